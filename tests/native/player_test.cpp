// The opponents and the puzzles, against the search.

#include "core/player.hpp"

#include <algorithm>

#include "support.hpp"

namespace gridnim {
namespace {

// By induction, this is a win from every won position against every line of play.
TEST_P(EveryGame, PerfectPlayWinsWhenItCanAndOtherwiseLeavesFewestReplies) {
  Random random(5);
  for_each_position(GetParam().searchable_cells * 3 / 4,
                    [&](Search& search, unsigned board, Position position) {
                      const Move move = perfect_move(game(), position, random);
                      EXPECT_EQ(to_rows(game(), position.grid), search.text(board));
                      const auto moves = search.moves(board);
                      if (moves.empty()) {
                        EXPECT_EQ(move.cell, no_cell);
                        return;
                      }
                      ASSERT_TRUE(std::ranges::contains(moves, plain(move)));
                      const auto replies = [&](const oracle::Move& choice) {
                        const unsigned next = search.after(board, choice);
                        return search.valid(next) ? search.winning_moves(next).size() : SIZE_MAX;
                      };
                      for (const auto& other : moves)
                        EXPECT_LE(replies(plain(move)), replies(other));
                    });
}

TEST_P(EveryGame, CasualPlayIsLegalAndSometimesThrowsAWinAway) {
  Random random(6);
  int kept = 0;
  int thrown = 0;
  for_each_position(10, [&](Search& search, unsigned board, Position position) {
    if (position.nimber == 0) return;
    const oracle::Move move = plain(casual_move(game(), position, random));
    ASSERT_TRUE(std::ranges::contains(search.moves(board), move));
    ASSERT_TRUE(search.valid(search.after(board, move)));
    ++(search.nimber(search.after(board, move)) == 0 ? kept : thrown);
  });
  EXPECT_GT(kept, thrown / 10);
  EXPECT_GT(thrown, kept / 10);
}

/// By the search where that is feasible, and otherwise by the mex tables.
std::size_t count_wins(const Subject& subject, const Rows& rows) {
  const int height = static_cast<int>(rows.size());
  const int width = static_cast<int>(rows[0].size());
  if (height * width > 24) return subject.tables(rows).winning_moves.size();
  Search search(subject.rules, height, width);
  return search.winning_moves(search.number(rows)).size();
}

TEST_P(EveryGame, PuzzlesHaveTheNumberOfWinningMovesThatTheirLevelPromises) {
  for (int level = 1; level <= 3; ++level) {
    const PuzzleShape shape = game().puzzle_shape(level);
    std::vector<Word> words(shape.rows);
    const Grid grid{words.data(), shape.rows, shape.cols};
    std::set<std::size_t> counts;
    for (int seed = 0; seed < 60; ++seed) {
      Random random(seed);
      make_puzzle(game(), grid, level, random);
      counts.insert(count_wins(GetParam(), to_rows(game(), grid)));
    }
    if (level > 1) {
      EXPECT_EQ(counts, std::set<std::size_t>{1});
    } else {
      EXPECT_TRUE(counts.contains(0) && counts.contains(1) && *counts.rbegin() <= 3);
    }
  }
}

}  // namespace
}  // namespace gridnim
