// Glue between the solver's types and the references'.
#pragma once

#include <gtest/gtest.h>

#include <algorithm>

#include "native/gridnim.hpp"
#include "oracle.hpp"
#include "textbook.hpp"

namespace gridnim {

using oracle::Rows;
using oracle::Search;

inline oracle::Move plain(Move move) {
  return {move.cell.row, move.cell.col, move.toggle.row, move.toggle.col};
}

inline std::vector<oracle::Move> list_wins(const Game& game, Position position, int skip,
                                           int limit) {
  std::vector<Move> moves(limit);
  moves.resize(game.winning_moves(position, skip, moves));
  std::vector<oracle::Move> result(moves.size());
  std::ranges::transform(moves, result.begin(), plain);
  return result;
}

inline Rows to_rows(const Game& game, Grid grid) {
  Rows rows(grid.rows, std::string(grid.cols, '?'));
  for (int row = 0; row < grid.rows; ++row) unpack(game.format(), grid, row, rows[row]);
  return rows;
}

/// A game, its two references, and the most cells at which to try every board.
struct Subject {
  const char* name;
  const Game& (*game)();
  Search::Rules rules;
  textbook::Solution (*tables)(const Rows&);
  int searchable_cells;
};

inline constexpr std::array subjects{
    Subject{"lightbulb", lightbulb, Search::lightbulb, textbook::lightbulb, 14},
    Subject{"path", path, Search::path, textbook::path, 20}};

/// Tests that every game must pass.
class EveryGame : public testing::TestWithParam<Subject> {
 protected:
  static const Game& game() { return GetParam().game(); }

  /// Calls `check(search, board)` for every board of up to `cells` cells, cut ones included.
  static void for_each_board(int cells, auto check) {
    const Format format = game().format();
    for (int rows = 1; rows <= cells; ++rows) {
      for (int cols = 1; rows * cols <= cells && check_shape(format, rows, cols); ++cols) {
        Search search(GetParam().rules, rows, cols);
        for (unsigned board = 0; board < search.boards(); ++board) {
          check(search, board);
          if (HasFailure()) FAIL() << testing::PrintToString(search.text(board));
        }
      }
    }
  }

  /// Calls `check(search, board, position)` for every board that can be solved.
  static void for_each_position(int cells, auto check) {
    for_each_board(cells, [&](Search& search, unsigned board) {
      if (search.valid(board)) check(search, board, Board(game(), search.text(board)).position());
    });
  }
};

}  // namespace gridnim
