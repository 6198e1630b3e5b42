// Every number in an explanation, against the search.

#include "core/explain.hpp"

#include <algorithm>
#include <map>

#include "support.hpp"

namespace gridnim {
namespace {

std::vector<Part> all_parts(const Game& game, Grid grid) {
  std::vector<Part> parts(game.part_count(grid) + 1);
  parts.resize(game.parts(grid, parts));
  return parts;
}

TEST_P(EveryGame, PartsAddUpAndEachIsTheMexOfItsOptions) {
  for_each_position(10, [](Search& search, unsigned board, Position position) {
    const auto parts = all_parts(game(), position.grid);
    EXPECT_EQ(std::ssize(parts), game().part_count(position.grid));
    Nimber total = 0;
    for (const Part& part : parts) {
      total ^= part.value;
      std::set<int> expected;
      for (const auto& move : search.moves(board)) {
        const unsigned next = search.after(board, move);
        if (part.contains({move[0], move[1]}) && search.valid(next)) {
          expected.insert(search.nimber(next) ^ search.nimber(board) ^ part.value);
        }
      }
      std::set<int> reached;
      std::array<ValueRun, 16> runs{};
      for (const ValueRun run :
           std::span(runs).first(reachable_values(game(), position.grid, part, runs))) {
        for (Nimber value = run.first; value <= run.last; ++value) reached.insert(value);
      }
      EXPECT_EQ(reached, expected);
      EXPECT_EQ(part.value, oracle::mex(expected));
    }
    EXPECT_EQ(total, search.nimber(board));
  });
}

TEST_P(EveryGame, UnpairedPartsAreThoseWithAValueThatOccursAnOddNumberOfTimes) {
  for_each_position(GetParam().searchable_cells * 4 / 5, [](Search&, unsigned, Position position) {
    const auto parts = all_parts(game(), position.grid);
    std::array<Part, 16> unpaired{};
    std::map<Nimber, int> counts;
    for (const Part& part : parts) ++counts[part.value];
    for (const Part& part : std::span(unpaired).first(game().unpaired_parts(position, unpaired))) {
      EXPECT_EQ(counts[part.value]-- % 2, 1);
      EXPECT_TRUE(std::ranges::any_of(parts, [&](const Part& other) {
        return other.corner == part.corner && other.value == part.value;
      }));
    }
    for (const auto& [value, count] : counts) EXPECT_TRUE(value == 0 || count % 2 == 0);
  });
}

TEST_P(EveryGame, MarksTellLegalSafeAndWinningCellsApart) {
  for_each_position(10, [](Search& search, unsigned board, Position position) {
    const Grid grid = position.grid;
    std::vector<int> marks(static_cast<std::size_t>(grid.rows) * grid.cols);
    std::vector<int> expected(marks.size());
    for (const auto& move : search.moves(board)) {
      const unsigned next = search.after(board, move);
      int& flags = expected[(move[0] * grid.cols) + move[1]];
      flags |= mark::legal;
      if (search.valid(next)) flags |= mark::safe | (search.nimber(next) == 0 ? mark::wins : 0);
      if (move[0] + move[1] == 0 && move[2] >= 0)
        expected[(move[2] * grid.cols) + move[3]] |= mark::partner;
    }
    mark_cells(game(), grid, position.nimber, {{0, 0}, grid.rows, grid.cols, 0}, {0, 0}, marks);
    for (int& flags : marks) flags &= mark::legal | mark::safe | mark::wins | mark::partner;
    EXPECT_EQ(marks, expected);
  });
}

}  // namespace
}  // namespace gridnim
