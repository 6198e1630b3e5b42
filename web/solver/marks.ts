/** What there is to know about a cell, as bits. They mirror `mark` in wasm/core/explain.hpp. */
export const ON = 1;
export const LEGAL = 2;
export const SAFE = 4;
export const WINS = 8;
export const PARTNER = 16;
export const IN_PART = 32;
export const PART_START = 64;
export const PART_END = 128;
export const TRACED = 256;

/** The value of the part that the cell belongs to. */
export const partValue = (marks: number): number => marks >> 9;
