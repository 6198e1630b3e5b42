// The contest entry points: the ten examples, and bad input.

#include <random>

#include "support.hpp"

namespace gridnim {
namespace {

TEST(Contest, LightbulbExamples) {
  EXPECT_EQ(LightbulbGame::countWinningMoves({"000", "000", "000"}), 0);
  EXPECT_EQ(LightbulbGame::countWinningMoves({"0000", "0100", "0000"}), 1);
  EXPECT_EQ(LightbulbGame::countWinningMoves({"00000", "01001", "00000"}), 1);
  EXPECT_EQ(LightbulbGame::countWinningMoves({"10", "01"}), 0);
  EXPECT_EQ(LightbulbGame::countWinningMoves({"1111", "1110"}), 3);
}

TEST(Contest, PathExamples) {
  EXPECT_EQ(PathGame::judge({"#..", "..."}), "Snuke");
  EXPECT_EQ(PathGame::judge({"#", "."}), "Sothe");
  EXPECT_EQ(PathGame::judge({".....", "..#.."}), "Sothe");
  EXPECT_EQ(PathGame::judge({".#...", "....."}), "Snuke");
  EXPECT_EQ(PathGame::judge({".....#..#........##.......", "..........#..........#...."}), "Snuke");
}

std::optional<Fault> fault_of(const Game& game, const Rows& rows) {
  try {
    const Board board(game, rows);
    return {};
  } catch (const BoardError& error) {
    return error.fault();
  }
}

void expect_fault(const Game& game, const Rows& rows, Code code, Cell cell = no_cell) {
  const auto fault = fault_of(game, rows);
  if (!fault) FAIL() << "The board was accepted.";
  EXPECT_EQ(fault->code, code);
  EXPECT_EQ(fault->cell, cell);
}

TEST(BadInput, NamesTheCauseAndThePlace) {
  expect_fault(lightbulb(), {}, Code::empty);
  expect_fault(lightbulb(), {""}, Code::empty);
  expect_fault(lightbulb(), {"01", "0"}, Code::ragged, {1, -1});
  expect_fault(lightbulb(), Rows(4097, "0"), Code::too_large);
  expect_fault(lightbulb(), {std::string(4097, '0')}, Code::too_large);
  expect_fault(path(), {"..", "..", ".."}, Code::row_count);
  expect_fault(path(), {".#.", "..#"}, Code::no_path, {0, 1});
  expect_fault(path(), Rows(2, std::string(1'000'001, '.')), Code::too_large);
}

TEST(BadInput, FindsABadCellInEveryColumn) {
  for (const int cols : {1, 15, 16, 17, 50, 63, 64, 65, 130}) {
    for (int col = 0; col < cols; ++col) {
      Rows rows(2, std::string(cols, '1'));
      rows[1][col] = '\xB1';
      expect_fault(lightbulb(), rows, Code::bad_cell, {1, col});
    }
  }
}

TEST(BadInput, FindsACutAcrossEveryColumn) {
  for (int at = 0; at < 2 * 199; ++at) {
    const int row = at % 2;
    const int col = at / 2;
    Rows rows(2, std::string(200, '.'));
    rows[row][col] = rows[1 - row][col + 1] = '#';
    expect_fault(path(), rows, Code::no_path, {0, col + row});
  }
}

TEST_P(EveryGame, FuzzedRowsGiveTheirBoardOrAFault) {
  const char* runs = std::getenv("FUZZ_RUNS");
  std::mt19937 random(1);
  const Format format = game().format();
  int accepted = 0;
  for (int run = runs != nullptr ? std::stoi(runs) : 5000; run > 0; --run) {
    Rows rows(random() % 4, std::string(random() % 140, format.off));
    for (std::string& row : rows) {
      for (char& cell : row) cell = random() % 20 == 0 ? format.on : cell;
      if (random() % 8 == 0)
        row.insert(random() % (row.size() + 1), 1, static_cast<char>(random()));
      if (random() % 8 == 0 && !row.empty())
        row[random() % row.size()] = static_cast<char>(random());
    }
    if (fault_of(game(), rows)) continue;
    ++accepted;
    ASSERT_EQ(to_rows(game(), Board(game(), rows).position().grid), rows);
  }
  EXPECT_GT(accepted, 0);
}

}  // namespace
}  // namespace gridnim
