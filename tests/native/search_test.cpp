// The solver against a search from the rules, on every small board.

#include <algorithm>

#include "support.hpp"

namespace gridnim {

INSTANTIATE_TEST_SUITE_P(Games, EveryGame, testing::ValuesIn(subjects),
                         [](const auto& info) { return info.param.name; });

TEST_P(EveryGame, ValuesCountsAndMoveListsMatchTheSearch) {
  for_each_position(GetParam().searchable_cells,
                    [](Search& search, unsigned board, Position position) {
                      const auto expected = search.winning_moves(board);
                      const int count = static_cast<int>(expected.size());
                      EXPECT_EQ(position.nimber, search.nimber(board));
                      EXPECT_EQ(game().winning_move_count(position), count);
                      EXPECT_EQ(list_wins(game(), position, 0, count + 1), expected);
                    });
}

TEST_P(EveryGame, RefusesExactlyTheBoardsThatTheRulesDo) {
  for_each_board(GetParam().searchable_cells, [](Search& search, unsigned board) {
    const Rows rows = search.text(board);
    std::vector<Word> words(rows.size());
    const Grid grid{words.data(), static_cast<int>(rows.size()), static_cast<int>(rows[0].size())};
    for (int row = 0; row < grid.rows; ++row)
      ASSERT_TRUE(pack(game().format(), rows[row], grid, row));
    const Result<Nimber> result = game().nimber(grid);
    ASSERT_EQ(result.has_value(), search.valid(board));
    if (result) return;
    const unsigned culprits = search.after(0, plain({result.error().cell, result.error().other}));
    EXPECT_EQ(board & culprits, culprits);
    EXPECT_FALSE(search.valid(culprits));
  });
}

TEST_P(EveryGame, AllowsExactlyTheMovesThatTheRulesDo) {
  for_each_position(6, [](Search& search, unsigned board, Position position) {
    std::vector<Cell> cells;
    for (int row = -1; row <= position.grid.rows; ++row) {
      for (int col = -1; col <= position.grid.cols; ++col) cells.push_back({row, col});
    }
    std::vector<oracle::Move> allowed;
    for (const Cell cell : cells) {
      for (const Cell toggle : cells) {
        if (game().allows(position.grid, {cell, toggle})) allowed.push_back(plain({cell, toggle}));
      }
    }
    EXPECT_EQ(allowed, search.moves(board));
  });
}

}  // namespace gridnim
