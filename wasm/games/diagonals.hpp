// Lightbulb's arithmetic on whole words.
//
// A bulb `i` rows from the bottom and `j` columns from the right lies on "diagonal" `i ^ j` and is
// worth one more than that. docs/theory.md proves what is used here.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

#include "core/game.hpp"

namespace gridnim::diagonals {

inline constexpr int side_log = 12;
inline constexpr int max_side = 1 << side_log;

/// One bit for each diagonal.
using Set = std::array<Word, max_side / word_bits>;

/// How many words of a `Set` this grid reaches.
inline int extent(Grid grid) {
  return static_cast<int>(std::bit_ceil<unsigned>(words_for(std::max(grid.rows, grid.cols))));
}

/// The diagonals with an odd number of lit bulbs.
inline Set odd(Grid grid) {
  const int words = extent(grid);
  const int last = grid.stride() - 1;
  Set result{};
  Set sum;
  // Rows 64 apart need the same butterfly, so they are added up first and share one.
  for (int low = 0; low < std::min(grid.rows, word_bits); ++low) {
    std::fill_n(sum.begin(), words, 0);
    for (int i = low; i < grid.rows; i += word_bits) {
      const Word* row = grid.row(grid.rows - 1 - i).data();
      for (int w = 0; w <= last; ++w) sum[w ^ (i >> word_log)] ^= row[last - w];
    }
    for (int w = 0; w < words; ++w) result[w] ^= xor_indices(sum[w], ~low);
  }
  return result;
}

/// The XOR of `d + 1` over the diagonals `d` in the first `words` of a set.
inline Nimber total_value(const Set& set, int words) {
  Nimber total = 0;
  Word folded = 0;
  Word carry = 0;
  for (int w = 0; w <= words; ++w) {
    const Word word = w < words ? set[w] : 0;
    const Word values = (word << 1) | std::exchange(carry, word >> (word_bits - 1));
    total ^= (std::popcount(values) & 1) * (w << word_log);
    folded ^= values;
  }
  for (int k = 0; k < word_log; ++k) total ^= (std::popcount(folded & index_masks[k]) & 1) << k;
  return total;
}

/// Visits the rows of a won position from the top, with their winning moves.
///
/// From diagonal `d` the winning partner is on diagonal `((d + 1) ^ nimber) - 1`. Let `h` be the
/// top bit in which the two differ: a bulb can reach the partner down its column if `i` has bit
/// `h`, and along its row if `j` has. As `h` depends on `d` alone, both tests are masks over
/// diagonals.
class WinningRows {
 public:
  explicit WinningRows(Position position) : grid_(position.grid), words_(extent(grid_)) {
    for (int w = 0; w < words_; ++w) classify(w, position.nimber);
  }

  /// Moves on to the next row and counts its winning moves.
  int next() {
    const int i = grid_.rows - 1 - ++row_;
    for (unsigned changed = i ^ std::exchange(i_, i); changed != 0; changed &= changed - 1) {
      const Set& flipped = by_bit_[std::countr_zero(changed)];
      for (int w = 0; w < words_; ++w) down_[w] ^= flipped[w];
    }
    const auto row = grid_.row(row_);
    int count = 0;
    for (int w = 0; const Word word : row) {
      const int d = diagonal_word(w++);
      const Word lit = xor_indices(word, ~i);
      count += std::popcount(lit & down_[d]) + std::popcount(lit & (down_[d] ^ one_way_[d]));
    }
    return count;
  }

  /// The bulbs in a word of the current row that start a winning move.
  [[nodiscard]] Word starts(int w) const {
    const int d = diagonal_word(w);
    return grid_.row(row_)[w] & xor_indices(down_[d] | one_way_[d], ~i_);
  }

 private:
  [[nodiscard]] int diagonal_word(int w) const {
    return (grid_.stride() - 1 - w) ^ (i_ >> word_log);
  }

  /// Finds `h` for the 64 diagonals of a word at once, with one word for each bit of a number.
  void classify(int w, Nimber nimber) {
    std::array<Word, side_log + 1> own;
    std::array<Word, side_log + 1> differs;
    Word carry = ~Word{0};
    Word borrow = ~Word{0};
    const int bits = std::bit_width<unsigned>(words_) + word_log;
    for (int k = 0; k < bits; ++k) {
      own[k] = k < word_log ? index_masks[k] : -Word(w >> (k - word_log) & 1);
      const Word target = own[k] ^ carry ^ -Word(nimber >> k & 1);
      differs[k] = own[k] ^ target ^ borrow;
      carry &= own[k];
      borrow &= ~target;
    }
    // A borrow that is left over means a target of zero: the one move is to toggle nothing.
    Word settled = borrow;
    one_way_[w] = borrow;
    down_[w] = 0;
    for (int h = bits - 1; h >= 0; --h) {
      by_bit_[h][w] = differs[h] & ~settled;
      one_way_[w] |= by_bit_[h][w] & own[h];
      settled |= differs[h];
    }
  }

  Grid grid_;
  int words_;
  int row_ = -1;
  int i_ = 0;
  std::array<Set, side_log + 1> by_bit_;  ///< The diagonals with each value of `h`.
  Set one_way_;                           ///< Those on which every bulb has just one winning move.
  Set down_;                              ///< Those that win down the column in the current row.
};

}  // namespace gridnim::diagonals
