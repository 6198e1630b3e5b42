#include "core/explain.hpp"

#include <algorithm>
#include <bitset>

namespace gridnim {
namespace {

constexpr int flag(bool condition, int value) { return condition ? value : 0; }

int part_marks(const Game& game, Position position, const Part& part, Cell cell) {
  std::array<Move, 2> moves;
  const bool safe = game.is_safe(position.grid, cell);
  const bool wins = safe && game.winning_moves_from(position, part, cell, moves) > 0;
  return mark::in_part | flag(safe, mark::safe) | flag(wins, mark::wins) |
         flag(cell.col == part.corner.col, mark::part_start) |
         flag(cell.col == part.corner.col + part.cols - 1, mark::part_end) |
         (part.value << mark::value_shift);
}

}  // namespace

void mark_cells(const Game& game, Grid grid, std::optional<Nimber> nimber, const Part& area,
                Cell picked, std::span<int> out) {
  std::optional<Part> part;
  for (int index = 0; int& marks : out) {
    const Cell cell{area.corner.row + (index / area.cols), area.corner.col + (index % area.cols)};
    ++index;
    marks = flag(grid.on(cell), mark::on);
    if (!nimber) continue;
    if (!part || !part->contains(cell)) part = game.part_at(grid, cell);
    if (part) marks |= part_marks(game, {grid, *nimber}, *part, cell);
    marks |= flag(game.legal(grid, {.cell = cell}), mark::legal) |
             flag(picked != no_cell && game.legal(grid, {picked, cell}), mark::partner) |
             flag(game.traced(grid, part ? &*part : nullptr, cell), mark::traced);
  }
}

int ledger(const Game& game, Position position, std::span<Part> out) {
  return game.part_count(position.grid) <= std::ssize(out) ? game.parts(position.grid, out)
                                                           : game.unpaired_parts(position, out);
}

int reachable_values(const Game& game, Grid grid, const Part& part, std::span<ValueRun> out) {
  static std::bitset<value_limit> reached;  // Too large for the stack; left clear after each call.
  Nimber largest = -1;
  for (int row = part.corner.row; row < part.corner.row + part.rows; ++row) {
    for (int col = part.corner.col; col < part.corner.col + part.cols; ++col) {
      const Cell cell{row, col};
      const int moves = game.move_count(grid, cell);
      for (int index = 0; index < moves; ++index) {
        const Nimber value = game.value_after(grid, part, game.move(grid, cell, index));
        reached[value] = true;
        largest = std::max(largest, value);
      }
    }
  }
  int runs = 0;
  for (Nimber value = 0; value <= largest; ++value) {
    if (!reached[value]) continue;
    reached[value] = false;
    if (runs > 0 && out[runs - 1].last == value - 1) {
      out[runs - 1].last = value;
    } else if (runs < std::ssize(out)) {
      out[runs++] = {value, value};
    }
  }
  return runs;
}

}  // namespace gridnim
