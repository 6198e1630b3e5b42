// Path: blacken a white cell; whoever cuts the last white path from left to right loses.

#include <algorithm>
#include <bit>

#include "games/games.hpp"
#include "games/gaps.hpp"

namespace gridnim {
namespace {

/// The cells of a word that touch, by a side or a corner, a black cell in the other row.
Word threatened(Grid grid, int row, int w) {
  const auto other = grid.row(1 - row);
  const Word before = w > 0 ? other[w - 1] >> (word_bits - 1) : 0;
  const Word after = w + 1 < grid.stride() ? other[w + 1] << (word_bits - 1) : 0;
  return other[w] | (other[w] << 1) | (other[w] >> 1) | before | after;
}

/// The leftmost pair of black cells that cuts the path, on a board that has one.
std::unexpected<Fault> first_cut(Grid grid) {
  int w = 0;
  while ((grid.row(0)[w] & threatened(grid, 0, w)) == 0) ++w;
  const Cell top{0, grid.col_of(w, std::countr_zero(grid.row(0)[w] & threatened(grid, 0, w)))};
  Cell bottom{1, std::max(top.col - 1, 0)};
  while (!grid.on(bottom)) ++bottom.col;
  return fail(Code::no_path, top, bottom);
}

class Path final : public Game {
 public:
  [[nodiscard]] Format format() const override {
    return {.off = '.', .on = '#', .fixed_rows = true, .max_rows = 2, .max_cols = 1'000'000};
  }

  [[nodiscard]] bool legal(Grid grid, Move move) const override {
    return !grid.on(move.cell) && move.toggle == no_cell;
  }

  [[nodiscard]] Word safe(Grid grid, int row, int w) const override {
    return grid.cells_of(w) & ~(grid.row(row)[w] | threatened(grid, row, w));
  }

  [[nodiscard]] Move last_move(Grid grid) const override {
    return {.cell = {static_cast<int>(grid.on({0, 0})), 0}};
  }

  [[nodiscard]] Result<Nimber> nimber(Grid grid) const override {
    const auto top = grid.row(0);
    const auto bottom = grid.row(1);
    const auto clash = [](Word own, Word other, Word before) {
      return own & (other | (other << 1) | (before >> (word_bits - 1)));
    };
    Word cuts = clash(top[0], bottom[0], 0) | clash(bottom[0], top[0], 0);
    Word blacks = top[0] ^ bottom[0];
    for (std::size_t w = 1; w < top.size(); ++w) {
      cuts |= clash(top[w], bottom[w], bottom[w - 1]) | clash(bottom[w], top[w], top[w - 1]);
      blacks ^= top[w] ^ bottom[w];
    }
    if (cuts != 0) return first_cut(grid);

    const auto [left, right] = gaps::ends(grid);
    if (left.cols == grid.cols) return left.value;
    // The inner gaps telescope into one, with all their columns, between the outermost blacks.
    const int inner_cols = grid.cols - left.cols - right.cols - std::popcount(blacks);
    return left.value ^ right.value ^
           gaps::value(inner_cols, gaps::black_row(grid, left.cols),
                       gaps::black_row(grid, right.corner.col - 1));
  }

  [[nodiscard]] int winning_move_count(Position position) const override {
    int count = 0;
    for_each_winning_word(position, [&](int, int, Word cells) { count += std::popcount(cells); });
    return count;
  }

  [[nodiscard]] int winning_moves(Position position, int skip, std::span<Move> out) const override {
    int written = 0;
    for_each_winning_word(position, [&](int row, int w, Word cells) {
      const int skipped = std::min(skip, std::popcount(cells));
      skip -= skipped;
      if (skip > 0) return;
      for (cells = drop_lowest(cells, skipped); cells != 0 && written < std::ssize(out);
           cells = drop_lowest(cells)) {
        out[written++] = {.cell = {row, position.grid.col_of(w, std::countr_zero(cells))}};
      }
    });
    return written;
  }

  [[nodiscard]] int winning_moves_from(Position position, const Part& part, Cell cell,
                                       std::span<Move, 2> out) const override {
    out[0] = {.cell = cell};
    return static_cast<int>(value_after(position.grid, part, out[0]) == position.target(part));
  }

  [[nodiscard]] std::optional<Part> part_at(Grid grid, Cell cell) const override {
    const int right = gaps::next_black(grid, cell.col);
    if (right == cell.col) return {};
    return gaps::between(grid, gaps::previous_black(grid, cell.col), right);
  }

  [[nodiscard]] Nimber value_after(Grid grid, const Part& part, Move move) const override {
    const int left = part.corner.col - 1;
    const int right = part.corner.col + part.cols;
    const auto [row, col] = move.cell;
    return gaps::value(col - left - 1, gaps::black_row(grid, left), row) ^
           gaps::value(right - col - 1, row, gaps::black_row(grid, right));
  }

  [[nodiscard]] int part_count(Grid grid) const override {
    int count = 0;
    Word before = 0;
    for (int w = 0; w < grid.stride(); ++w) {
      const Word white = grid.cells_of(w) & ~gaps::taken(grid, w);
      count += std::popcount(white & ~((white << 1) | before));
      before = white >> (word_bits - 1);
    }
    return count;
  }

  [[nodiscard]] int parts(Grid grid, std::span<Part> out) const override {
    int written = 0;
    gaps::for_each(grid, [&](const Part& gap) {
      out[written++] = gap;
      return written < std::ssize(out);
    });
    return written;
  }

  [[nodiscard]] int unpaired_parts(Position position, std::span<Part> out) const override {
    const auto [left, right] = gaps::ends(position.grid);
    int written = 0;
    if (left.value > 1 && left.value != right.value) out[written++] = left;
    if (right.value > 1 && left.value != right.value) out[written++] = right;
    // Every other gap is worth 0 or 1, so at most one more is left.
    Nimber rest = position.nimber;
    for (const Part& gap : out.first(written)) rest ^= gap.value;
    if (rest == 0) return written;
    gaps::for_each(position.grid, [&](const Part& gap) {
      out[written] = gap;
      return gap.value != 1;
    });
    return written + 1;
  }

  /// The line keeps to the row opposite the last black cell, and crosses over in mid-gap.
  [[nodiscard]] bool traced(Grid grid, const Part* part, Cell cell) const override {
    if (part == nullptr) return !grid.on(cell);
    const int left = gaps::black_row(grid, part->corner.col - 1);
    const int right = gaps::black_row(grid, part->corner.col + part->cols);
    const int avoid_before = left == gaps::edge ? std::max(right, 0) : left;
    const int avoid_after = right == gaps::edge ? avoid_before : right;
    const int middle = part->corner.col + (part->cols / 2);
    return (cell.col <= middle && cell.row != avoid_before) ||
           (cell.col >= middle && cell.row != avoid_after);
  }

  void randomize(Grid grid, int percent, Random& random) const override {
    std::fill_n(grid.words, grid.size(), 0);
    for (int col = 0, row = random.below(2); col < grid.cols; ++col) {
      if (random.below(100) < percent) {
        grid.flip({row, col});
      } else {
        row = random.below(2);  // Only a white column lets the black cells change rows.
      }
    }
  }

  [[nodiscard]] PuzzleShape puzzle_shape(int level) const override {
    return {.rows = 2, .cols = 2 + (5 * level), .percent = 20};
  }

 private:
  /// Calls `visit(row, word, cells)` with the winning cells, in reading order.
  void for_each_winning_word(Position position, auto visit) const {
    const Grid grid = position.grid;
    const auto [left, right] = gaps::ends(grid);
    const auto visit_if_winning = [&](const Part& gap, Cell cell) {
      if (gap.contains(cell) && is_safe(grid, cell) &&
          value_after(grid, gap, {.cell = cell}) == position.target(gap)) {
        visit(cell.row, grid.word_of(cell.col), grid.bit_of(cell.col));
      }
    };
    for (int row = 0; row < 2; ++row) {
      if (left.cols == grid.cols) {
        visit_if_winning(left, {row, grid.cols / 2});
        continue;
      }
      // A move `k` columns from an edge leaves `k` or `k ^ 1`, so two columns can reach a target.
      const int from_left = position.target(left) & ~1;
      for (const int k : {0, 1}) visit_if_winning(left, {row, from_left + k});
      // A safe move in an inner gap swaps its value between 0 and 1.
      if (position.nimber == 1) {
        const int first = left.cols;
        const int last = right.corner.col - 1;
        for (int w = grid.word_of(first); w <= grid.word_of(last); ++w) {
          Word cells = safe(grid, row, w);
          if (w == grid.word_of(first)) cells &= -grid.bit_of(first);
          if (w == grid.word_of(last)) cells &= grid.bit_of(last) - 1;
          visit(row, w, cells);
        }
      }
      const int from_right = position.target(right) & ~1;
      for (const int k : {1, 0}) visit_if_winning(right, {row, grid.cols - 1 - from_right - k});
    }
  }
};

}  // namespace

const Game& path() {
  static constexpr Path game;
  return game;
}

}  // namespace gridnim
