import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

export const root = join(import.meta.dirname, "..");

export function step(title: string): void {
  console.log(`\n▸ ${title}`);
}

export function fail(message: string): never {
  console.error(`\n${message}`);
  process.exit(1);
}

/** Runs a command in the project's root with its output shown, and stops everything if it fails. */
export function run(command: string, ...args: string[]): void {
  const { status, error } = spawnSync(command, args, { cwd: root, stdio: "inherit" });
  if (status !== 0) fail(`Failed: ${[command, ...args].join(" ")}\n${error?.message ?? ""}`);
}

export function output(command: string, ...args: string[]): string {
  return spawnSync(command, args, { cwd: root, encoding: "utf8" }).stdout?.trim() ?? "";
}

/** The full path of a program on `PATH`. */
export function which(program: string): string | undefined {
  return (process.env.PATH ?? "")
    .split(delimiter)
    .map((folder) => join(folder, program))
    .find(existsSync);
}
