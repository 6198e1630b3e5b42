// What the reader is shown: marks on cells, the XOR ledger, and where a value comes from.
#pragma once

#include <span>

#include "core/game.hpp"

namespace gridnim {

/// Flags for one cell, below the value of its part. `Mark` in web/solver/marks.ts mirrors them.
namespace mark {
inline constexpr int on = 1;
inline constexpr int legal = 2;
inline constexpr int safe = 4;
inline constexpr int wins = 8;
inline constexpr int partner = 16;  ///< Completes a move that starts at the picked cell.
inline constexpr int in_part = 32;
inline constexpr int part_start = 64;
inline constexpr int part_end = 128;
inline constexpr int traced = 256;
inline constexpr int value_shift = 9;
}  // namespace mark

/// Marks for the cells of `area`, row by row. A board with a fault has no `nimber`, and shows
/// only which cells are on. Costs O(area) and one `part_at` for each part that a row meets.
void mark_cells(const Game& game, Grid grid, std::optional<Nimber> nimber, const Part& area,
                Cell picked, std::span<int> out);

/// Every part if they fit in `out`; otherwise as many unpaired ones as fit. O(words).
int ledger(const Game& game, Position position, std::span<Part> out);

/// The values from `first` to `last`.
struct ValueRun {
  Nimber first;
  Nimber last;
};

/// The values that one move can take `part` to, ascending. Its own value is their mex.
/// Costs O(moves in the part).
int reachable_values(const Game& game, Grid grid, const Part& part, std::span<ValueRun> out);

}  // namespace gridnim
