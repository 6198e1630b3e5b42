#include "core/player.hpp"

#include <algorithm>
#include <bit>
#include <limits>

namespace gridnim {
namespace {

/// The safe cells of a grid, numbered in reading order.
class SafeCells {
 public:
  SafeCells(const Game& game, Grid grid) : game_(&game), grid_(grid) {
    for (int index = 0; index < grid.size(); ++index) size_ += std::popcount(word(index));
  }

  [[nodiscard]] int size() const { return size_; }

  Cell operator[](int nth) const {
    int index = 0;
    for (; nth >= std::popcount(word(index)); ++index) nth -= std::popcount(word(index));
    return grid_.cell_of(index, std::countr_zero(drop_lowest(word(index), nth)));
  }

  [[nodiscard]] Move random_move(Random& random) const {
    const Cell cell = (*this)[random.below(size_)];
    return game_->move(grid_, cell, random.below(game_->move_count(grid_, cell)));
  }

 private:
  [[nodiscard]] Word word(int index) const {
    return game_->safe(grid_, index / grid_.stride(), index % grid_.stride());
  }

  const Game* game_;
  Grid grid_;
  int size_ = 0;
};

int count_wins(const Game& game, Grid grid) {
  return game.winning_move_count({grid, *game.nimber(grid)});
}

}  // namespace

Move any_move(const Game& game, Position position, Random& random) {
  const SafeCells cells(game, position.grid);
  return cells.size() > 0 ? cells.random_move(random) : game.last_move(position.grid);
}

Move perfect_move(const Game& game, Position position, Random& random) {
  const Grid grid = position.grid;
  Move best;
  if (const int wins = game.winning_move_count(position); wins > 0) {
    (void)game.winning_moves(position, random.below(wins), {&best, 1});
    return best;
  }
  const SafeCells cells(game, grid);
  if (cells.size() == 0) return game.last_move(grid);

  int fewest = std::numeric_limits<int>::max();
  const auto consider = [&](Move move) {
    flip(grid, move);
    const int replies = count_wins(game, grid);
    flip(grid, move);
    if (replies < fewest) best = move;
    fewest = std::min(fewest, replies);
  };
  // Each trial reads the whole board a few times. This many take a few milliseconds.
  const int trials = 2 + (200'000 / (grid.size() + 32));
  const int most_moves_from_a_cell = std::max(1, game.move_count(grid, {0, 0}));
  if (cells.size() <= trials / most_moves_from_a_cell) {
    for (int nth = 0; nth < cells.size(); ++nth) {
      const Cell cell = cells[nth];
      for (int index = 0; index < game.move_count(grid, cell); ++index) {
        consider(game.move(grid, cell, index));
      }
    }
  } else {
    for (int trial = 0; trial < trials && fewest > 1; ++trial) consider(cells.random_move(random));
  }
  return best;
}

Move casual_move(const Game& game, Position position, Random& random) {
  const bool sees_it = random.below(SafeCells(game, position.grid).size()) < 2;
  return sees_it ? perfect_move(game, position, random) : any_move(game, position, random);
}

void make_puzzle(const Game& game, Grid grid, int level, Random& random) {
  const bool lost = level == 1 && random.below(5) == 0;
  const int least = lost ? 0 : 1;
  const int most = level == 1 ? least * 3 : 1;
  for (int wins = -1; wins < least || wins > most || game.part_count(grid) <= level;) {
    game.randomize(grid, game.puzzle_shape(level).percent, random);
    wins = count_wins(game, grid);
  }
}

}  // namespace gridnim
