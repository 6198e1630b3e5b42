#pragma once

#include <cstdint>
#include <expected>

#include "core/grid.hpp"

namespace gridnim {

/// The order is that of `CODES` in web/solver/errors.ts.
enum class Code : std::uint8_t { empty, ragged, bad_cell, row_count, no_path, too_large };

/// Why a board cannot be solved, and where. A cut path has two culprits.
struct Fault {
  Code code{};
  Cell cell = no_cell;
  Cell other = no_cell;
};

template <class T = void>
using Result = std::expected<T, Fault>;

constexpr std::unexpected<Fault> fail(Code code, Cell cell = no_cell, Cell other = no_cell) {
  return std::unexpected(Fault{.code = code, .cell = cell, .other = other});
}

}  // namespace gridnim
