#include "core/text.hpp"

#include <algorithm>
#include <array>
#include <xsimd/xsimd.hpp>

namespace gridnim {
namespace {

using Bytes = xsimd::make_sized_batch_t<std::uint8_t, 16>;
constexpr int lanes = Bytes::size;

/// Turns characters into bits, sixteen at a time, and remembers whether all of them were cells.
class Packer {
 public:
  explicit Packer(const Format& format) : format_(format), off_(format.off), on_(format.on) {}

  [[nodiscard]] bool clean() const { return strays_ == 0 && xsimd::all(cells_); }

  [[gnu::always_inline]] Word word(const char* text) {
    Word bits = 0;
#pragma GCC unroll 4
    for (int at = 0; at < word_bits; at += lanes) bits |= batch(text + at) << at;
    return bits;
  }

  /// Up to 64 characters. The last load overlaps the one before, so none reads past the end.
  Word partial_word(const char* text, int length) {
    Word bits = 0;
    if (length >= lanes) {
      for (int at = 0; at < length - lanes; at += lanes) bits |= batch(text + at) << at;
      return bits | (batch(text + length - lanes) << (length - lanes));
    }
    for (int at = 0; at < length; ++at) {
      const bool on = text[at] == format_.on;
      bits |= static_cast<Word>(on) << at;
      strays_ += static_cast<int>(text[at] != format_.off) - static_cast<int>(on);
    }
    return bits;
  }

 private:
  [[gnu::always_inline]] Word batch(const char* text) {
    const auto bytes = Bytes::load_unaligned(reinterpret_cast<const std::uint8_t*>(text));
    const auto on = bytes == on_;
    cells_ &= on | (bytes == off_);
    return on.mask();
  }

  Format format_;
  Bytes off_;
  Bytes on_;
  Bytes::batch_bool_type cells_{true};
  int strays_ = 0;
};

}  // namespace

Result<> check_shape(const Format& format, int rows, int cols) {
  if (rows <= 0 || cols <= 0) return fail(Code::empty);
  if (format.fixed_rows && rows != format.max_rows) return fail(Code::row_count);
  if (rows > format.max_rows || cols > format.max_cols) return fail(Code::too_large);
  return {};
}

Result<> pack(const Format& format, std::string_view text, Grid grid, int first_row) {
  Packer packer(format);
  const int padding = grid.padding();
  const int head = word_bits - padding;
  Word* out = grid.row(first_row).data();
  for (const char* row = text.data(); row != text.data() + text.size(); row += grid.cols) {
    // In a wide row, a whole word is quicker to read, and the shift drops the excess.
    *out++ = (grid.cols >= word_bits ? packer.word(row) : packer.partial_word(row, head))
             << padding;
    for (int col = head; col < grid.cols; col += word_bits) *out++ = packer.word(row + col);
  }
  if (packer.clean()) return {};

  int at = 0;
  while (text[at] == format.off || text[at] == format.on) ++at;
  return fail(Code::bad_cell, {.row = first_row + (at / grid.cols), .col = at % grid.cols});
}

void unpack(const Format& format, Grid grid, int first_row, std::span<char> text) {
  const Bytes off(format.off);
  const Bytes on(format.on);
  const Word* in = grid.row(first_row).data();
  std::array<std::uint8_t, word_bits> letters{};
  const auto spell = [&](Word word, std::uint8_t* out) {
    for (int at = 0; at < word_bits; at += lanes) {
      xsimd::select(Bytes::batch_bool_type::from_mask(word >> at & 0xFFFF), on, off)
          .store_unaligned(out + at);
    }
  };
  const int head = word_bits - grid.padding();
  for (std::size_t at = 0; at < text.size(); at += grid.cols) {
    auto* row = reinterpret_cast<std::uint8_t*>(&text[at]);
    spell(*in++, letters.data());
    std::copy_n(letters.end() - head, head, row);
    for (int col = head; col < grid.cols; col += word_bits) spell(*in++, row + col);
  }
}

}  // namespace gridnim
