// Lightbulb: switch a lit bulb off, then toggle at most one to its right or below it.

#include <bit>

#include "games/diagonals.hpp"
#include "games/games.hpp"

namespace gridnim {
namespace {

int from_bottom(Grid grid, Cell cell) { return grid.rows - 1 - cell.row; }
int from_right(Grid grid, Cell cell) { return grid.cols - 1 - cell.col; }

Part bulb(Grid grid, Cell cell) {
  const Nimber value = (from_bottom(grid, cell) ^ from_right(grid, cell)) + 1;
  return {.corner = cell, .rows = 1, .cols = 1, .value = value};
}

/// Any lit bulb on a diagonal that has one.
Cell find_lit(Grid grid, int diagonal) {
  for (int row = 0;; ++row) {
    const Cell cell{row, grid.cols - 1 - (diagonal ^ (grid.rows - 1 - row))};
    if (cell.col >= 0 && grid.on(cell)) return cell;
  }
}

class Lightbulb final : public Game {
 public:
  [[nodiscard]] Format format() const override {
    return {.off = '0',
            .on = '1',
            .fixed_rows = false,
            .max_rows = diagonals::max_side,
            .max_cols = diagonals::max_side};
  }

  [[nodiscard]] bool legal(Grid grid, Move move) const override {
    const auto [cell, toggle] = move;
    return grid.on(cell) &&
           (toggle == no_cell || (toggle.row == cell.row && toggle.col > cell.col) ||
            (toggle.col == cell.col && toggle.row > cell.row));
  }

  [[nodiscard]] Word safe(Grid grid, int row, int word) const override {
    return grid.row(row)[word];
  }

  [[nodiscard]] int move_count(Grid grid, Cell cell) const override {
    return 1 + from_right(grid, cell) + from_bottom(grid, cell);
  }

  [[nodiscard]] Move move(Grid grid, Cell cell, int index) const override {
    if (index == 0) return {.cell = cell};
    const int down = index - from_right(grid, cell);
    return {cell, down > 0 ? Cell{cell.row + down, cell.col} : Cell{cell.row, cell.col + index}};
  }

  [[nodiscard]] Result<Nimber> nimber(Grid grid) const override {
    return diagonals::total_value(diagonals::odd(grid), diagonals::extent(grid));
  }

  [[nodiscard]] int winning_move_count(Position position) const override {
    if (position.nimber == 0) return 0;
    const diagonals::Winners winners(position);
    int count = 0;
    for (int row = 0; row < position.grid.rows; ++row) count += winners.count(row);
    return count;
  }

  [[nodiscard]] int winning_moves(Position position, int skip, std::span<Move> out) const override {
    if (position.nimber == 0) return 0;
    const Grid grid = position.grid;
    const diagonals::Winners winners(position);
    int written = 0;
    for (int row = 0; row < grid.rows; ++row) {
      if (const int in_row = winners.count(row); in_row <= skip) {
        skip -= in_row;
        continue;
      }
      for (int w = 0; w < grid.stride(); ++w) {
        for (Word starts = winners.starts(row, w); starts != 0; starts = drop_lowest(starts)) {
          const Cell cell{row, grid.col_of(w, std::countr_zero(starts))};
          std::array<Move, 2> moves;
          const int found = winning_moves_from(position, bulb(grid, cell), cell, moves);
          for (const Move move : std::span(moves).first(found)) {
            if (written == std::ssize(out)) return written;
            if (skip > 0) {
              --skip;
            } else {
              out[written++] = move;
            }
          }
        }
      }
    }
    return written;
  }

  [[nodiscard]] int winning_moves_from(Position position, const Part& part, Cell cell,
                                       std::span<Move, 2> out) const override {
    const int diagonal = position.target(part) - 1;
    const int i = from_bottom(position.grid, cell);
    const int j = from_right(position.grid, cell);
    int found = 0;
    if (diagonal < 0) {
      out[found++] = {.cell = cell};
      return found;
    }
    if (const int right = j - (diagonal ^ i); right > 0)
      out[found++] = {cell, {cell.row, cell.col + right}};
    if (const int down = i - (diagonal ^ j); down > 0)
      out[found++] = {cell, {cell.row + down, cell.col}};
    return found;
  }

  [[nodiscard]] std::optional<Part> part_at(Grid grid, Cell cell) const override {
    return bulb(grid, cell);
  }

  [[nodiscard]] Nimber value_after(Grid grid, const Part& /*part*/, Move move) const override {
    return move.toggle == no_cell ? 0 : bulb(grid, move.toggle).value;
  }

  [[nodiscard]] int part_count(Grid grid) const override {
    int count = 0;
    for (const Word word : std::span(grid.words, grid.size())) count += std::popcount(word);
    return count;
  }

  [[nodiscard]] int parts(Grid grid, std::span<Part> out) const override {
    int written = 0;
    for (int index = 0; const Word word : std::span(grid.words, grid.size())) {
      for (Word lit = word; lit != 0 && written < std::ssize(out); lit = drop_lowest(lit)) {
        out[written++] = bulb(grid, grid.cell_of(index, std::countr_zero(lit)));
      }
      ++index;
    }
    return written;
  }

  [[nodiscard]] int unpaired_parts(Position position, std::span<Part> out) const override {
    const diagonals::Set odd = diagonals::odd(position.grid);
    int written = 0;
    for (int d = diagonals::max_side - 1; d >= 0 && written < std::ssize(out); --d) {
      if ((odd[d / word_bits] & bit(d)) != 0) {
        out[written++] = bulb(position.grid, find_lit(position.grid, d));
      }
    }
    return written;
  }

  void randomize(Grid grid, int percent, Random& random) const override {
    for (int row = 0; row < grid.rows; ++row) {
      for (int w = 0; Word& word : grid.row(row)) word = random.word(percent) & grid.cells_of(w++);
    }
  }

  [[nodiscard]] PuzzleShape puzzle_shape(int level) const override {
    return {.rows = 1 + (2 * level), .cols = 2 + (2 * level), .percent = 28 - (4 * level)};
  }
};

}  // namespace

const Game& lightbulb() {
  static constexpr Lightbulb game;
  return game;
}

}  // namespace gridnim
