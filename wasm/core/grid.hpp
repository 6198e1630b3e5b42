#pragma once

#include <span>

#include "core/bits.hpp"

namespace gridnim {

struct Cell {
  int row;
  int col;
  bool operator==(const Cell&) const = default;
};

inline constexpr Cell no_cell{.row = -1, .col = -1};

/// A view of a board, one bit a cell, in words that someone else owns.
///
/// Rows are aligned to the right: the last column is the top bit of a row's last word, and the
/// first word starts with `padding()` zeros. A cell's distance from the right edge is then the
/// complement of its bit index, which is what Lightbulb's arithmetic needs.
struct Grid {
  Word* words = nullptr;
  int rows = 0;
  int cols = 0;

  [[nodiscard]] int stride() const { return words_for(cols); }
  [[nodiscard]] int padding() const { return -cols & (word_bits - 1); }
  [[nodiscard]] int size() const { return rows * stride(); }

  [[nodiscard]] std::span<Word> row(int row) const {
    const std::size_t length = stride();
    return {words + (row * length), length};
  }

  [[nodiscard]] int word_of(int col) const { return (col + padding()) >> word_log; }
  [[nodiscard]] Word bit_of(int col) const { return bit(col + padding()); }
  [[nodiscard]] int col_of(int word, int index) const {
    return (word * word_bits) + index - padding();
  }

  /// The cell at a bit of `words[word]`.
  [[nodiscard]] Cell cell_of(int word, int index) const {
    return {word / stride(), col_of(word % stride(), index)};
  }

  /// The bits of a row's word that are cells and not padding.
  [[nodiscard]] Word cells_of(int word) const { return ~Word{0} << (word == 0 ? padding() : 0); }

  [[nodiscard]] bool contains(Cell cell) const {
    return cell.row >= 0 && cell.row < rows && cell.col >= 0 && cell.col < cols;
  }

  [[nodiscard]] bool on(Cell cell) const {
    return (row(cell.row)[word_of(cell.col)] & bit_of(cell.col)) != 0;
  }

  void flip(Cell cell) const { row(cell.row)[word_of(cell.col)] ^= bit_of(cell.col); }
};

}  // namespace gridnim
