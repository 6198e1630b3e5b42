// Both games searched from their rules alone, on boards written as rows joined by "/".

const flip = (board, { row, col }) => {
  const at = row * (board.indexOf("/") + 1) + col;
  return board.slice(0, at) + { 0: "1", 1: "0", ".": "#" }[board[at]] + board.slice(at + 1);
};

export const after = (board, move) =>
  move.toggle ? flip(flip(board, move), move.toggle) : flip(board, move);

/** Whether a walk over white cells crosses a Path board. Any Lightbulb board passes. */
export function connected(board) {
  const [top, bottom] = board.split("/");
  let [upper, lower] = [true, true];
  for (let col = 0; col < top.length && board.includes("#"); col++) {
    const entered = (upper && top[col] === ".") || (lower && bottom[col] === ".");
    [upper, lower] = [entered && top[col] === ".", entered && bottom[col] === "."];
  }
  return upper || lower;
}

export function* moves(board) {
  const rows = board.split("/");
  for (const [row, cells] of rows.entries()) {
    for (const [col, cell] of [...cells].entries()) {
      if (cell === "." || cell === "1") yield { row, col };
      if (cell !== "1") continue;
      for (let right = col + 1; right < cells.length; right++)
        yield { row, col, toggle: { row, col: right } };
      for (let below = row + 1; below < rows.length; below++) yield { row, col, toggle: { row: below, col } };
    }
  }
}

const known = new Map();

export function nimber(board) {
  return known.getOrInsertComputed(board, () => {
    const options = moves(board).map((move) => after(board, move));
    const values = new Set(options.filter(connected).map(nimber));
    let least = 0;
    while (values.has(least)) least++;
    return least;
  });
}

export const winningMoves = (board) =>
  [...moves(board)].filter((move) => connected(after(board, move)) && nimber(after(board, move)) === 0);

/** Every playable board of a size. */
export function* allBoards(cells, rows, cols) {
  for (let bits = 0; bits < 2 ** (rows * cols); bits++) {
    const row = (r) => Array.from({ length: cols }, (_, c) => cells[(bits >> (r * cols + c)) & 1]).join("");
    const board = Array.from({ length: rows }, (_, r) => row(r)).join("/");
    if (connected(board)) yield board;
  }
}
