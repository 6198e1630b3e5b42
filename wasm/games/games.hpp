#pragma once

#include <array>

#include "core/game.hpp"

namespace gridnim {

const Game& lightbulb();
const Game& path();

/// Every game, in the order of `GAMES` in web/solver/games.ts.
inline constexpr std::array games{lightbulb, path};

}  // namespace gridnim
