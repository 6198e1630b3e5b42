// Both games by mex tables, with no closed form: a reference for boards too large to search.
#pragma once

#include <algorithm>

#include "oracle.hpp"

namespace textbook {

using oracle::Move;
using oracle::Rows;

struct Solution {
  int nimber = 0;
  std::vector<Move> winning_moves;
};

/// The mex of the values that `list` reports, all of which are below `limit`.
int mex(int limit, auto list) {
  std::vector<char> seen(limit + 1);
  list([&](int value) { seen[value] = 1; });
  return static_cast<int>(std::ranges::find(seen, 0) - seen.begin());
}

/// O(rows * cols * (rows + cols)).
inline Solution lightbulb(const Rows& board) {
  const int rows = static_cast<int>(board.size());
  const int cols = static_cast<int>(board[0].size());
  std::vector values(rows, std::vector<int>(cols));
  const auto for_each_move = [&](int row, int col, auto visit) {
    visit(Move{row, col, -1, -1}, 0);
    for (int c = col + 1; c < cols; ++c) visit(Move{row, col, row, c}, values[row][c]);
    for (int r = row + 1; r < rows; ++r) visit(Move{row, col, r, col}, values[r][col]);
  };
  Solution solution;
  for (int at = (rows * cols) - 1; at >= 0; --at) {
    const int row = at / cols;
    const int col = at % cols;
    values[row][col] = mex(rows + cols, [&](auto report) {
      for_each_move(row, col, [&](const Move&, int value) { report(value); });
    });
    if (board[row][col] == '1') solution.nimber ^= values[row][col];
  }
  for (int at = 0; at < rows * cols; ++at) {
    if (board[at / cols][at % cols] != '1') continue;
    const int target = solution.nimber ^ values[at / cols][at % cols];
    for_each_move(at / cols, at % cols, [&](const Move& move, int value) {
      if (value == target) solution.winning_moves.push_back(move);
    });
  }
  return solution;
}

/// Gap values by length and by what bounds each side: a black cell in row 0 or 1, or an edge.
class GapTable {
 public:
  static constexpr int edge = 2;

  /// O(longest ^ 2).
  explicit GapTable(int longest) : values_(longest + 1) {
    for (int length = 1; length <= longest; ++length) {
      for (int sides = 0; sides < 9; ++sides) {
        values_[length][sides] = mex(2 * (length + 1), [&](auto report) {
          for_each_move(length, sides / 3, sides % 3, [&](int, int, int value) { report(value); });
        });
      }
    }
  }

  [[nodiscard]] int value(int length, int left, int right) const {
    return values_[length][(left * 3) + right];
  }

  void for_each_move(int length, int left, int right, auto visit) const {
    for (int row = 0; row < 2; ++row) {
      const int end = length - static_cast<int>(right == 1 - row);
      for (int at = static_cast<int>(left == 1 - row); at < end; ++at) {
        visit(row, at, value(at, left, row) ^ value(length - 1 - at, row, right));
      }
    }
  }

 private:
  std::vector<std::array<int, 9>> values_;
};

inline Solution path(const Rows& board, const GapTable& table) {
  const int cols = static_cast<int>(board[0].size());
  const auto for_each_gap = [&](auto visit) {
    for (int col = 0, start = 0, left = GapTable::edge; col <= cols; ++col) {
      if (col < cols && board[0][col] == '.' && board[1][col] == '.') continue;
      const int right = col == cols ? GapTable::edge : static_cast<int>(board[1][col] == '#');
      visit(start, col - start, left, right);
      start = col + 1;
      left = right;
    }
  };
  Solution solution;
  for_each_gap([&](int, int length, int left, int right) {
    solution.nimber ^= table.value(length, left, right);
  });
  for_each_gap([&](int start, int length, int left, int right) {
    const int target = solution.nimber ^ table.value(length, left, right);
    table.for_each_move(length, left, right, [&](int row, int at, int value) {
      if (value == target) solution.winning_moves.push_back({row, start + at, -1, -1});
    });
  });
  std::ranges::sort(solution.winning_moves);
  return solution;
}

inline Solution path(const Rows& board) {
  return path(board, GapTable(static_cast<int>(board[0].size())));
}

}  // namespace textbook
