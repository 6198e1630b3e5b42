#pragma once

#include <optional>
#include <span>

#include "core/fault.hpp"
#include "core/grid.hpp"
#include "core/random.hpp"
#include "core/text.hpp"

namespace gridnim {

using Nimber = int;

/// No part of any game is worth this much.
inline constexpr Nimber value_limit = 1 << 20;

/// A move flips `cell`, and `toggle` too unless that is `no_cell`.
struct Move {
  Cell cell = no_cell;
  Cell toggle = no_cell;
  bool operator==(const Move&) const = default;
};

/// Plays a move, or takes it back.
inline void flip(Grid grid, Move move) {
  grid.flip(move.cell);
  if (move.toggle != no_cell) grid.flip(move.toggle);
}

/// One of the independent games that a position is the sum of: a rectangle of cells.
struct Part {
  Cell corner;
  int rows;
  int cols;
  Nimber value;

  [[nodiscard]] bool contains(Cell cell) const {
    return cell.row >= corner.row && cell.row < corner.row + rows && cell.col >= corner.col &&
           cell.col < corner.col + cols;
  }
};

/// A grid that `Game::nimber` has accepted, with its result.
struct Position {
  Grid grid;
  Nimber nimber = 0;

  /// The value that a winning move leaves `part` with.
  [[nodiscard]] Nimber target(const Part& part) const { return part.value ^ nimber; }
};

/// The size and the density of generated puzzles at one level.
struct PuzzleShape {
  int rows;
  int cols;
  int percent;
};

/// The rules and the theory of one game. Implementations hold no state.
///
/// A *safe* move is a legal one that does not lose on the spot. The theory sees only safe moves.
/// Functions that take `out` fill as much of it as they can and return the number written.
/// Unless a comment says otherwise, a call costs O(1).
class Game {
 public:
  [[nodiscard]] virtual Format format() const = 0;

  // The rules.

  /// Whether the rules allow a move whose cells are on the board.
  [[nodiscard]] virtual bool legal(Grid grid, Move move) const = 0;
  /// The cells in one word of a row at which a safe move starts.
  [[nodiscard]] virtual Word safe(Grid grid, int row, int word) const = 0;
  /// How many safe moves start at a cell, or would if its part were in play.
  [[nodiscard]] virtual int move_count(Grid grid, Cell cell) const {
    return static_cast<int>(is_safe(grid, cell));
  }
  /// One of those moves, for an `index` below their count.
  [[nodiscard]] virtual Move move(Grid /*grid*/, Cell cell, int /*index*/) const {
    return {.cell = cell};
  }
  /// A legal move that is there when no safe one is. Its cell is `no_cell` if there is none.
  [[nodiscard]] virtual Move last_move(Grid /*grid*/) const { return {}; }

  // The solution. The first three cost O(words).

  [[nodiscard]] virtual Result<Nimber> nimber(Grid grid) const = 0;
  [[nodiscard]] virtual int winning_move_count(Position position) const = 0;
  /// The winning moves in reading order, after the first `skip`.
  [[nodiscard]] virtual int winning_moves(Position position, int skip,
                                          std::span<Move> out) const = 0;
  /// The winning moves, two at most, that start at a safe `cell` of `part`.
  [[nodiscard]] virtual int winning_moves_from(Position position, const Part& part, Cell cell,
                                               std::span<Move, 2> out) const = 0;

  // The explanation. All but `value_after` cost O(words).

  /// The part that a cell belongs to, or would if it were in play.
  [[nodiscard]] virtual std::optional<Part> part_at(Grid grid, Cell cell) const = 0;
  /// What is left of a part's value after a safe move in it.
  [[nodiscard]] virtual Nimber value_after(Grid grid, const Part& part, Move move) const = 0;
  [[nodiscard]] virtual int part_count(Grid grid) const = 0;
  /// The parts in play, in reading order.
  [[nodiscard]] virtual int parts(Grid grid, std::span<Part> out) const = 0;
  /// Parts that are left when those of equal value have cancelled in pairs.
  [[nodiscard]] virtual int unpaired_parts(Position position, std::span<Part> out) const = 0;
  /// Whether the drawing traces a line through this cell; `part` is null outside any.
  [[nodiscard]] virtual bool traced(Grid /*grid*/, const Part* /*part*/, Cell /*cell*/) const {
    return false;
  }

  // New boards.

  /// Overwrites `grid` with a board that `nimber` accepts, about `percent` full. O(cells).
  virtual void randomize(Grid grid, int percent, Random& random) const = 0;
  /// For levels 1 to 3. Stored seeds depend on these and on `randomize`.
  [[nodiscard]] virtual PuzzleShape puzzle_shape(int level) const = 0;

  [[nodiscard]] bool is_safe(Grid grid, Cell cell) const {
    return (safe(grid, cell.row, grid.word_of(cell.col)) & grid.bit_of(cell.col)) != 0;
  }

  /// `legal`, for any numbers at all.
  [[nodiscard]] bool allows(Grid grid, Move move) const {
    return grid.contains(move.cell) && (move.toggle == no_cell || grid.contains(move.toggle)) &&
           legal(grid, move);
  }

 protected:
  ~Game() = default;
};

}  // namespace gridnim
