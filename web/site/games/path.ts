import type { About } from "./about.ts";

export const path: About = {
  name: "path",
  title: "Path",
  invitation:
    "Click a cell to change it, or drag across several. A ring wins, a dot is safe but loses, and a cross cuts the path.",
  rules:
    "White cells that share a side join the left edge to the right. Snuke and Sothe take turns to blacken one white cell, Snuke first. Whoever cuts the last path loses.",
  credit: "Topcoder SRM 637, PathGame",
  starter: "....#......./........#...",
  examples: [
    "#../...",
    "#/.",
    "...../..#..",
    ".#.../.....",
    ".....#..#........##......./..........#..........#....",
  ],
  contest: { rows: 2, cols: 1000 },
  fixedRows: true,
  invertible: false,
};
