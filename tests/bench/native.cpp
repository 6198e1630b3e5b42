// Times the native entry point and the textbook tables on the board that arrives on standard input.
// Prints microseconds per call for each; the second is 0 where the tables would take too long.

#include <algorithm>
#include <chrono>
#include <iostream>
#include <print>

#include "../native/textbook.hpp"
#include "native/gridnim.hpp"

namespace {

double microseconds(auto work) {
  using Clock = std::chrono::steady_clock;
  std::array<double, 7> rounds{};
  for (double& round : rounds) {
    const auto start = Clock::now();
    std::chrono::duration<double, std::micro> spent{};
    int calls = 0;
    for (int batch = 1; spent.count() < 10'000; batch *= 2, spent = Clock::now() - start) {
      for (int call = 0; call < batch; ++call, ++calls) {
        [[maybe_unused]] const volatile auto result = work();
      }
    }
    round = spent.count() / calls;
  }
  std::ranges::sort(rounds);
  return rounds[rounds.size() / 2];
}

}  // namespace

int main() try {
  std::vector<std::string> rows;
  for (std::string row; std::cin >> row;) rows.push_back(row);
  const bool is_path = std::string_view(".#").contains(rows.at(0).at(0));
  const int cols = static_cast<int>(rows[0].size());

  const auto solver = [&] {
    return is_path ? PathGame::judge(rows).back() : LightbulbGame::countWinningMoves(rows);
  };
  const auto tables = [&] {
    return (is_path ? textbook::path(rows) : textbook::lightbulb(rows)).nimber;
  };
  const bool feasible = std::max(static_cast<int>(rows.size()), cols) <= (is_path ? 1000 : 500);
  std::println("{} {}", microseconds(solver), feasible ? microseconds(tables) : 0);
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
