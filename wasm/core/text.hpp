// Between rows of characters and packed bits.
#pragma once

#include <span>
#include <string_view>

#include "core/fault.hpp"
#include "core/grid.hpp"

namespace gridnim {

/// How a game's boards are written, and which sizes it takes.
struct Format {
  char off;
  char on;
  bool fixed_rows;  ///< A board has exactly `max_rows` rows.
  int max_rows;
  int max_cols;
};

Result<> check_shape(const Format& format, int rows, int cols);

/// Fills rows of `grid` from `first_row` on. `text` holds whole rows with nothing between them.
Result<> pack(const Format& format, std::string_view text, Grid grid, int first_row);

/// The inverse of `pack`.
void unpack(const Format& format, Grid grid, int first_row, std::span<char> text);

}  // namespace gridnim
