// The WebAssembly interface: free functions over one workspace in memory that never grows.
//
// A caller names a game and a size with `open`, fills the workspace, calls `solve`, and asks
// questions. Text goes in, and lists come out, through `window`. Lists are arrays of the core's
// structs, which hold only ints; web/solver/position.ts reads them field by field.

#include <emscripten/bind.h>

#include <algorithm>
#include <type_traits>

#include "core/explain.hpp"
#include "core/player.hpp"
#include "games/games.hpp"

namespace gridnim {
namespace {

constexpr int window_bytes = 1 << 20;  // Holds the longest row of any game.
constexpr int max_words = 1 << 18;     // Holds the largest board of any game.

alignas(16) std::array<char, window_bytes> window;
alignas(16) std::array<Word, max_words> words;

const Game* game = nullptr;
Grid grid;
std::optional<Nimber> nimber;

Position position() { return {grid, nimber.value_or(0)}; }

/// The window as room for up to `limit` results.
template <class T>
std::span<T> results(int limit) {
  static_assert(std::has_unique_object_representations_v<T> && alignof(T) == alignof(int));
  return {reinterpret_cast<T*>(window.data()),
          std::min<std::size_t>(limit, window_bytes / sizeof(T))};
}

void give(const auto& value) { results<std::remove_cvref_t<decltype(value)>>(1)[0] = value; }

/// Tells whether all went well, and otherwise leaves the code and the two cells in the window.
template <class T>
bool succeeded(const Result<T>& result) {
  if (!result) {
    const auto [code, cell, other] = result.error();
    give(std::array{static_cast<int>(code), cell.row, cell.col, other.row, other.col});
  }
  return result.has_value();
}

int address(const void* pointer) {
  return static_cast<int>(reinterpret_cast<std::uintptr_t>(pointer));
}

}  // namespace

EMSCRIPTEN_BINDINGS(gridnim) {
  using emscripten::function;

  function("windowAddress", +[] { return address(window.data()); });
  function("windowBytes", +[] { return window_bytes; });
  function("gridAddress", +[] { return address(words.data()); });
  function("gridBytes", +[] { return grid.size() * static_cast<int>(sizeof(Word)); });

  function("maxRows(game)", +[](int index) { return games[index]().format().max_rows; });
  function("maxCols(game)", +[](int index) { return games[index]().format().max_cols; });
  function(
      "open(game, rows, cols)", +[](int index, int rows, int cols) {
        game = &games[index]();
        grid = {words.data(), rows, cols};
        return succeeded(check_shape(game->format(), rows, cols));
      });
  function(
      "pack(firstRow, rows)", +[](int first_row, int rows) {
        const std::string_view text(window.data(), rows * grid.cols);
        return succeeded(pack(game->format(), text, grid, first_row));
      });
  function(
      "unpack(firstRow, rows)", +[](int first_row, int rows) {
        unpack(game->format(), grid, first_row, std::span(window).first(rows * grid.cols));
      });
  function("flip(row, col)", +[](int row, int col) { grid.flip({row, col}); });
  function(
      "randomize(percent, seed)", +[](int percent, int seed) {
        Random random(seed);
        game->randomize(grid, percent, random);
      });
  function(
      "makePuzzle(game, level, seed)", +[](int index, int level, int seed) {
        game = &games[index]();
        const PuzzleShape shape = game->puzzle_shape(level);
        grid = {words.data(), shape.rows, shape.cols};
        Random random(seed);
        make_puzzle(*game, grid, level, random);
        give(shape);
      });

  // Returns the nimber, or -1 after a fault. The questions below need it to have been called.
  function(
      "solve", +[] {
        const Result<Nimber> result = game->nimber(grid);
        nimber = succeeded(result) ? std::optional(*result) : std::nullopt;
        return nimber.value_or(-1);
      });
  function("winningMoveCount", +[] { return game->winning_move_count(position()); });
  function(
      "winningMoves(skip, limit)", +[](int skip, int limit) {
        return game->winning_moves(position(), skip, results<Move>(limit));
      });
  function(
      "winningMovesFrom(row, col)", +[](int row, int col) {
        const Cell cell{row, col};
        const auto part = game->part_at(grid, cell);
        if (!part || !game->is_safe(grid, cell)) return 0;
        return game->winning_moves_from(position(), *part, cell, results<Move>(2).first<2>());
      });
  function(
      "allows(row, col, toggleRow, toggleCol)",
      +[](int row, int col, int toggle_row, int toggle_col) {
        return game->allows(grid, {{row, col}, {toggle_row, toggle_col}});
      });
  function(
      "chooseMove(skill, seed)", +[](int skill, int seed) {
        Random random(seed);
        give(std::array{any_move, casual_move, perfect_move}[skill](*game, position(), random));
      });

  function(
      "marks(row, col, rows, cols, pickedRow, pickedCol)",
      +[](int row, int col, int rows, int cols, int picked_row, int picked_col) {
        const Part area{.corner = {row, col}, .rows = rows, .cols = cols, .value = 0};
        mark_cells(*game, grid, nimber, area, {picked_row, picked_col}, results<int>(rows * cols));
      });
  function("partCount", +[] { return game->part_count(grid); });
  function(
      "ledger(limit)", +[](int limit) { return ledger(*game, position(), results<Part>(limit)); });
  function(
      "partAt(row, col)", +[](int row, int col) {
        const auto part = game->part_at(grid, {row, col});
        if (part) give(*part);
        return static_cast<int>(part.has_value());
      });
  function(
      "reachableValues(row, col, limit)", +[](int row, int col, int limit) {
        const auto part = game->part_at(grid, {row, col});
        return part ? reachable_values(*game, grid, *part, results<ValueRun>(limit)) : 0;
      });
}

}  // namespace gridnim
