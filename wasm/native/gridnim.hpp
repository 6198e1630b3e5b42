// The native library: the two contest entry points, and boards for use with `gridnim::Game`.
#pragma once

#include <span>
#include <stdexcept>
#include <string>
#include <vector>

#include "games/games.hpp"

namespace gridnim {

/// Thrown for a board that cannot be solved. `what()` names the cause and the place.
class BoardError : public std::invalid_argument {
 public:
  explicit BoardError(const Fault& fault);
  [[nodiscard]] const Fault& fault() const { return fault_; }

 private:
  Fault fault_;
};

/// A checked and solved position that owns its cells.
class Board {
 public:
  /// Throws `BoardError`. O(cells).
  Board(const Game& game, std::span<const std::string> rows);

  [[nodiscard]] Position position() { return {{words_.data(), rows_, cols_}, nimber_}; }

 private:
  int rows_;
  int cols_;
  std::vector<Word> words_;
  Nimber nimber_ = 0;
};

}  // namespace gridnim

struct LightbulbGame {
  static int countWinningMoves(const std::vector<std::string>& board);
};

struct PathGame {
  static std::string judge(const std::vector<std::string>& board);
};
