// Path's gaps: the runs of all-white columns that a position splits into.
#pragma once

#include <bit>

#include "core/game.hpp"

namespace gridnim::gaps {

/// Stands for the row of a black cell where a gap ends at an edge instead.
inline constexpr int edge = -1;

/// The value of `length` white columns between black cells in the given rows.
constexpr Nimber value(int length, int left, int right) {
  if ((left == edge) != (right == edge)) return length;
  return (length ^ left ^ right) & 1;
}

/// The row of the black cell in a column that has one, or `edge` off the board.
inline int black_row(Grid grid, int col) {
  return col < 0 || col == grid.cols ? edge : static_cast<int>(grid.on({1, col}));
}

/// The columns in a word that have a black cell.
inline Word taken(Grid grid, int w) { return grid.row(0)[w] | grid.row(1)[w]; }

/// The first column from `col` on with a black cell, or the width. O(distance / 64).
inline int next_black(Grid grid, int col) {
  if (col == grid.cols) return col;
  int w = grid.word_of(col);
  Word word = taken(grid, w) & -grid.bit_of(col);
  while (word == 0 && w + 1 < grid.stride()) word = taken(grid, ++w);
  return grid.col_of(w, std::countr_zero(word));
}

/// The last column up to `col` with a black cell, or -1. O(distance / 64).
inline int previous_black(Grid grid, int col) {
  int w = grid.word_of(col);
  Word word = taken(grid, w) & ((grid.bit_of(col) << 1) - 1);
  while (word == 0 && w > 0) word = taken(grid, --w);
  return word == 0 ? -1 : grid.col_of(w, std::bit_width(word) - 1);
}

/// The gap strictly between two columns.
inline Part between(Grid grid, int left, int right) {
  const int length = right - left - 1;
  return {.corner = {0, left + 1},
          .rows = 2,
          .cols = length,
          .value = value(length, black_row(grid, left), black_row(grid, right))};
}

/// Calls `visit` with each gap from the left, for as long as it returns true.
void for_each(Grid grid, auto visit) {
  for (int left = -1; left < grid.cols;) {
    const int right = next_black(grid, left + 1);
    if (right > left + 1 && !visit(between(grid, left, right))) return;
    left = right;
  }
}

/// The two gaps at the edges. Either may have no columns; on an empty board, the second has none.
struct Ends {
  Part left;
  Part right;
};

inline Ends ends(Grid grid) {
  const int first = next_black(grid, 0);
  const Part left = between(grid, -1, first);
  if (first == grid.cols) return {left, {.corner = {0, first}, .rows = 2, .cols = 0, .value = 0}};
  return {left, between(grid, previous_black(grid, grid.cols - 1), grid.cols)};
}

}  // namespace gridnim::gaps
