// Both games from their rules alone. Nothing here includes, or is included by, the solver.
#pragma once

#include <array>
#include <cstdint>
#include <set>
#include <string>
#include <unordered_map>
#include <vector>

namespace oracle {

using Rows = std::vector<std::string>;

/// Row and column, then the toggled row and column or -1, -1.
using Move = std::array<int, 4>;

inline int mex(const std::set<int>& values) {
  int least = 0;
  while (values.contains(least)) ++least;
  return least;
}

/// Every board of one size. A board is a number with one bit a cell, in reading order.
class Search {
 public:
  enum Rules : std::uint8_t { lightbulb, path };

  Search(Rules rules, int rows, int cols)
      : rules_(rules), rows_(rows), cols_(cols), boards_(1U << (rows * cols)) {}

  [[nodiscard]] unsigned boards() const { return boards_; }

  [[nodiscard]] Rows text(unsigned board) const {
    const std::string cells = rules_ == path ? ".#" : "01";
    Rows rows(rows_);
    for (int at = 0; at < rows_ * cols_; ++at) rows[at / cols_] += cells[board >> at & 1];
    return rows;
  }

  [[nodiscard]] unsigned number(const Rows& rows) const {
    unsigned board = 0;
    for (int at = 0; at < rows_ * cols_; ++at) {
      if (std::string("#1").contains(rows[at / cols_][at % cols_])) board |= 1U << at;
    }
    return board;
  }

  /// For Path, whether a flood of white cells from the left edge reaches the right one.
  [[nodiscard]] bool valid(unsigned board) const {
    if (rules_ == lightbulb) return true;
    const unsigned white = ~board & (boards() - 1);
    const unsigned left = cell(0, 0) | cell(1, 0);
    const unsigned right = left << (cols_ - 1);
    unsigned wet = left & white;
    for (unsigned before = 0; wet != before;) {
      before = wet;
      wet |= white & ((wet & ~right) << 1 | (wet & ~left) >> 1 | wet << cols_ | wet >> cols_);
    }
    return (wet & right) != 0;
  }

  [[nodiscard]] unsigned after(unsigned board, const Move& move) const {
    return board ^ cell(move[0], move[1]) ^ (move[2] < 0 ? 0 : cell(move[2], move[3]));
  }

  /// Every move that the rules allow, in reading order, those that cut the path included.
  [[nodiscard]] std::vector<Move> moves(unsigned board) const {
    std::vector<Move> moves;
    for (int at = 0; at < rows_ * cols_; ++at) {
      const int row = at / cols_;
      const int col = at % cols_;
      const bool on = (board & cell(row, col)) != 0;
      if (on != (rules_ == lightbulb)) continue;
      moves.push_back({row, col, -1, -1});
      if (rules_ == path) continue;
      for (int right = col + 1; right < cols_; ++right) moves.push_back({row, col, row, right});
      for (int below = row + 1; below < rows_; ++below) moves.push_back({row, col, below, col});
    }
    return moves;
  }

  int nimber(unsigned board) {
    if (!nimbers_.contains(board)) {
      std::set<int> values;
      for (const Move& move : moves(board)) {
        if (valid(after(board, move))) values.insert(nimber(after(board, move)));
      }
      nimbers_.emplace(board, mex(values));
    }
    return nimbers_[board];
  }

  std::vector<Move> winning_moves(unsigned board) {
    std::vector<Move> all = moves(board);
    std::erase_if(all, [&](const Move& move) {
      return !valid(after(board, move)) || nimber(after(board, move)) != 0;
    });
    return all;
  }

 private:
  [[nodiscard]] unsigned cell(int row, int col) const { return 1U << ((row * cols_) + col); }

  Rules rules_;
  int rows_;
  int cols_;
  unsigned boards_;
  std::unordered_map<unsigned, int> nimbers_;
};

}  // namespace oracle
