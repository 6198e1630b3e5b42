// The solver against mex tables, on seeded boards whose sizes straddle the vector and word widths.

#include "textbook.hpp"

#include <random>

#include "support.hpp"

namespace gridnim {
namespace {

constexpr std::array sizes{1, 2, 15, 16, 17, 50, 63, 64, 65, 127, 128, 129};

void expect_agreement(const Game& game, const Rows& rows, const textbook::Solution& expected) {
  Board board(game, rows);
  const Position position = board.position();
  const auto& moves = expected.winning_moves;
  const int count = static_cast<int>(moves.size());
  SCOPED_TRACE(testing::Message() << rows.size() << " by " << rows[0].size());
  ASSERT_EQ(position.nimber, expected.nimber);
  ASSERT_EQ(game.winning_move_count(position), count);
  ASSERT_EQ(list_wins(game, position, 0, count + 1), moves);
  const int skip = count * 2 / 3;
  const auto page = moves.begin() + skip;
  ASSERT_EQ(list_wins(game, position, skip, 3),
            std::vector(page, page + std::min(3, count - skip)));
}

/// Checks a random board, then the same board with a small nimber, which few random ones have.
void check_lightbulb(int rows, int cols, unsigned percent, std::mt19937& random) {
  Rows board(rows, std::string(cols, '0'));
  for (std::string& row : board) {
    for (char& cell : row) cell = random() % 100 < percent ? '1' : '0';
  }
  const auto solution = textbook::lightbulb(board);
  expect_agreement(lightbulb(), board, solution);
  if (solution.winning_moves.empty()) return;
  const auto [row, col, toggle_row, toggle_col] = solution.winning_moves[0];
  board[row][col] ^= 1;
  if (toggle_row >= 0) board[toggle_row][toggle_col] ^= 1;
  board.back()[cols - 1 - (random() % std::min(cols, 4))] ^= 1;
  expect_agreement(lightbulb(), board, textbook::lightbulb(board));
}

TEST(Textbook, LightbulbAroundWordSizes) {
  std::mt19937 random(2);
  for (const int rows : sizes) {
    for (const int cols : sizes) check_lightbulb(rows, cols, 1 + (random() % 100), random);
  }
}

TEST(Textbook, LightbulbLarge) {
  std::mt19937 random(3);
  for (const auto& [rows, cols] :
       {std::pair{300, 270}, {4096, 3}, {3, 4096}, {70, 1030}, {1030, 70}}) {
    check_lightbulb(rows, cols, 50, random);
  }
  for (const Rows& full : {Rows(4096, "1"), Rows(1, std::string(4096, '1'))}) {
    expect_agreement(lightbulb(), full, textbook::lightbulb(full));
  }
}

TEST(Textbook, Path) {
  const textbook::GapTable table(1000);
  std::mt19937 random(4);
  std::vector<int> widths(sizes.begin(), sizes.end());
  widths.insert(widths.end(), {999, 1000, 100'000});
  for (const int cols : widths) {
    for (int run = 0; run < (cols > 1000 ? 6 : 200); ++run) {
      const unsigned permille = cols > 1000 ? 200 : std::array{0, 2, 20, 200, 800}[run % 5];
      Rows board(2, std::string(cols, '.'));
      for (int col = 0; col < cols; ++col) {
        const auto row = random() % 2;
        const bool cuts = col > 0 && board[1 - row][col - 1] == '#';
        if (!cuts && random() % 1000 < permille) board[row][col] = '#';
      }
      expect_agreement(path(), board, textbook::path(board, table));
    }
  }
}

}  // namespace
}  // namespace gridnim
