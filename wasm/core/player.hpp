// The computer as an opponent and as a setter of puzzles.
#pragma once

#include "core/game.hpp"

namespace gridnim {

/// A safe move from a random cell; failing that, the game's `last_move`.
Move any_move(const Game& game, Position position, Random& random);

/// A winning move if there is one. Otherwise the move that leaves the fewest winning replies:
/// of all moves on a small board, and of a sample, of bounded total cost, on a large one.
/// The grid is borrowed as scratch space and restored.
Move perfect_move(const Game& game, Position position, Random& random);

/// Plays as a person might: sees the end of a game coming, and often errs before then.
Move casual_move(const Game& game, Position position, Random& random);

/// Fills a grid of the level's `puzzle_shape`. From level 2 on there is exactly one winning move;
/// at level 1, one puzzle in five has none.
void make_puzzle(const Game& game, Grid grid, int level, Random& random);

}  // namespace gridnim
