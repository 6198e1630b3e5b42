#pragma once

#include <cstdint>

#include "core/bits.hpp"

namespace gridnim {

/// SplitMix64. Unlike the standard distributions it gives the same numbers on every platform,
/// which stored puzzle seeds rely on.
class Random {
 public:
  explicit Random(std::uint32_t seed) : state_(seed) {}

  Word word() {
    Word mixed = state_ += 0x9E37'79B9'7F4A'7C15;
    mixed = (mixed ^ (mixed >> 30)) * 0xBF58'476D'1CE4'E5B9;
    mixed = (mixed ^ (mixed >> 27)) * 0x94D0'49BB'1331'11EB;
    return mixed ^ (mixed >> 31);
  }

  int below(int limit) { return static_cast<int>(((word() >> 32) * limit) >> 32); }

  /// A word in which each bit is set with a chance of `percent`, to the nearest 1/256 below.
  Word word(int percent) {
    if (percent >= 100) return ~Word{0};
    const int chance = percent * 256 / 100;
    Word bits = 0;
    for (int k = 0; k < 8; ++k) bits = (chance >> k & 1) != 0 ? bits | word() : bits & word();
    return bits;
  }

 private:
  Word state_;
};

}  // namespace gridnim
