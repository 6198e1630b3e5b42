#pragma once

#include <array>
#include <cstdint>

namespace gridnim {

using Word = std::uint64_t;

inline constexpr int word_bits = 64;
inline constexpr int word_log = 6;

constexpr Word bit(int index) { return Word{1} << (index & (word_bits - 1)); }

constexpr int words_for(int bits) { return (bits + word_bits - 1) >> word_log; }

/// Mask `k` holds the positions whose index has bit `k` set.
inline constexpr std::array<Word, word_log> index_masks{
    0xAAAA'AAAA'AAAA'AAAA, 0xCCCC'CCCC'CCCC'CCCC, 0xF0F0'F0F0'F0F0'F0F0,
    0xFF00'FF00'FF00'FF00, 0xFFFF'0000'FFFF'0000, 0xFFFF'FFFF'0000'0000};

/// Moves the bit at each index `b` to `b ^ (1 << k)`.
[[gnu::always_inline]] constexpr Word swap_blocks(Word word, int k) {
  const int shift = 1 << k;
  return ((word & index_masks[k]) >> shift) | ((word << shift) & index_masks[k]);
}

/// Moves the bit at each index `b` to `b ^ (by % 64)`: a butterfly, and its own inverse.
[[gnu::always_inline]] constexpr Word xor_indices(Word word, int by) {
#pragma GCC unroll 6
  for (int k = 0; k < word_log; ++k) {
    if ((by >> k & 1) != 0) word = swap_blocks(word, k);
  }
  return word;
}

/// Drops the lowest `count` set bits.
constexpr Word drop_lowest(Word word, int count = 1) {
  for (; count > 0; --count) word &= word - 1;
  return word;
}

}  // namespace gridnim
