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
  const int classes = static_cast<int>(std::bit_ceil<unsigned>(std::min(grid.rows, word_bits)));
  // Rows 64 apart need the same butterfly. Taking such classes of rows in Gray-code order, the sum
  // so far is one stage of a butterfly away from the next class, and rows are added as they are.
  Set sum{};
  int low = 0;
  for (int step = 1;; ++step) {
    for (int i = low; i < grid.rows; i += word_bits) {
      const Word* row = grid.row(grid.rows - 1 - i).data();
      for (int w = 0; w <= last; ++w) sum[w ^ (i >> word_log)] ^= row[last - w];
    }
    if (step == classes) break;
    const int k = std::countr_zero<unsigned>(step);
    low ^= 1 << k;
    for (Word& word : std::span(sum).first(words)) word = swap_blocks(word, k);
  }
  for (Word& word : std::span(sum).first(words)) word = xor_indices(word, ~low);
  return sum;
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

/// The winning moves of a won position, a word of bulbs at a time.
///
/// From diagonal `d` the winning partner is on diagonal `((d + 1) ^ nimber) - 1`. Let `h` be the
/// top bit in which the two differ: a bulb can reach the partner down its column if `i` has bit
/// `h`, and along its row if `j` has. As `h` depends on `d` alone, both tests are sets of
/// diagonals.
class Winners {
 public:
  explicit Winners(Position position) : grid_(position.grid), words_(extent(grid_)) {
    for (int w = 0; w < words_; ++w) classify(w, position.nimber);
  }

  [[nodiscard, gnu::always_inline]] int count(int row) const {
    const int i = grid_.rows - 1 - row;
    const Masks masks = masks_of(i);
    int count = 0;
    for (int w = grid_.stride(); Word lit : grid_.row(row)) {
      const auto [down, along] = masks[--w];
      // A mask of all zeros or all ones, as most are, does not care in which order the bulbs come.
      if (((down + 1) | (along + 1)) > 1) lit = xor_indices(lit, ~i);
      count += std::popcount(lit & down) + std::popcount(lit & along);
    }
    return count;
  }

  /// The bulbs in a word of a row that start a winning move.
  [[nodiscard]] Word starts(int row, int word) const {
    const int i = grid_.rows - 1 - row;
    const auto [down, along] = masks_of(i)[grid_.stride() - 1 - word];
    return grid_.row(row)[word] & xor_indices(down | along, ~i);
  }

 private:
  /// The tables as one row sees them.
  struct Masks {
    const Word* by_low;
    const Word* by_high;
    const Word* one_way;
    int high;

    /// Of the diagonals that cross word `w` from the right: those that win down the column, and
    /// those that win along the row or by toggling nothing.
    std::pair<Word, Word> operator[](int w) const {
      const Word down = by_low[w ^ high] | by_high[w ^ high];
      return {down, down ^ one_way[w ^ high]};
    }
  };

  [[nodiscard]] Masks masks_of(int i) const {
    const int high = i >> word_log;
    const std::size_t step = words_;
    return {&by_low_[(i & (word_bits - 1)) * step], &by_high_[high * step], one_way_.data(), high};
  }

  /// Finds `h` for the 64 diagonals of a word at once, with one word for each bit of a number.
  void classify(int w, Nimber nimber) {
    std::array<Word, side_log + 1> own;
    std::array<Word, side_log + 1> by_h;
    Word carry = ~Word{0};
    Word borrow = ~Word{0};
    const int bits = std::bit_width<unsigned>(words_) + word_log;
    for (int k = 0; k < bits; ++k) {
      own[k] = k < word_log ? index_masks[k] : -static_cast<Word>(w >> (k - word_log) & 1);
      const Word target = own[k] ^ carry ^ -static_cast<Word>(nimber >> k & 1);
      by_h[k] = own[k] ^ target ^ borrow;
      carry &= own[k];
      borrow &= ~target;
    }
    // A borrow that is left over means a target of zero: the one move is to toggle nothing.
    Word settled = borrow;
    one_way_[w] = borrow;
    for (int h = bits - 1; h >= 0; --h) {
      by_h[h] &= ~settled;
      settled |= by_h[h];
      one_way_[w] |= by_h[h] & own[h];
    }
    tabulate(&by_low_[w], std::min(grid_.rows, word_bits), by_h.data());
    tabulate(&by_high_[w], words_for(grid_.rows), &by_h[word_log]);
  }

  /// Sets entry `n` of a table's column to the union of `by_bit[k]` over the bits `k` of `n`.
  void tabulate(Word* column, int entries, const Word* by_bit) const {
    const std::ptrdiff_t step = words_;
    column[0] = 0;
    for (int n = 1; n < entries; ++n) {
      column[n * step] = column[(n & (n - 1)) * step] | by_bit[std::countr_zero<unsigned>(n)];
    }
  }

  using Table = std::array<Word, word_bits * std::tuple_size_v<Set>>;

  Grid grid_;
  int words_;
  Set one_way_;    ///< The diagonals on which every bulb has exactly one winning move.
  Table by_low_;   ///< For the low six bits of `i`, the diagonals whose `h` is one of them.
  Table by_high_;  ///< The same for the other bits.
};

}  // namespace gridnim::diagonals
