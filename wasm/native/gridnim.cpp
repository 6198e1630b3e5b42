#include "native/gridnim.hpp"

#include <algorithm>
#include <format>
#include <limits>
#include <utility>

namespace gridnim {
namespace {

std::string describe(const Fault& fault) {
  const auto [row, col] = fault.cell;
  switch (fault.code) {
    case Code::empty:
      return "The board has no cells.";
    case Code::ragged:
      return std::format("Row {} differs in length from row 0.", row);
    case Code::bad_cell:
      return std::format("Row {}, column {} is not a cell of this game.", row, col);
    case Code::row_count:
      return "The board has the wrong number of rows for this game.";
    case Code::no_path:
      return std::format("The path is cut by ({}, {}) and ({}, {}).", row, col, fault.other.row,
                         fault.other.col);
    case Code::too_large:
      return "The board is larger than this game's limit.";
  }
  std::unreachable();
}

template <class T>
T or_throw(const Result<T>& result) {
  if (!result) throw BoardError(result.error());
  return *result;
}

int length(const auto& range) {
  return static_cast<int>(std::min<std::size_t>(range.size(), std::numeric_limits<int>::max()));
}

}  // namespace

BoardError::BoardError(const Fault& fault) : invalid_argument(describe(fault)), fault_(fault) {}

Board::Board(const Game& game, std::span<const std::string> rows)
    : rows_(length(rows)), cols_(rows.empty() ? 0 : length(rows[0])) {
  const Format format = game.format();
  or_throw(check_shape(format, rows_, cols_));
  words_.resize(position().grid.size());
  for (int row = 0; row < rows_; ++row) {
    if (length(rows[row]) != cols_) throw BoardError({.code = Code::ragged, .cell = {row, -1}});
    or_throw(pack(format, rows[row], position().grid, row));
  }
  nimber_ = or_throw(game.nimber(position().grid));
}

}  // namespace gridnim

int LightbulbGame::countWinningMoves(const std::vector<std::string>& board) {
  const gridnim::Game& game = gridnim::lightbulb();
  return game.winning_move_count(gridnim::Board(game, board).position());
}

std::string PathGame::judge(const std::vector<std::string>& board) {
  return gridnim::Board(gridnim::path(), board).position().nimber != 0 ? "Snuke" : "Sothe";
}
