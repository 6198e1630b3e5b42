import type { GameName } from "../../solver/games.ts";
import type { About } from "./about.ts";
import { lightbulb } from "./lightbulb.ts";
import { path } from "./path.ts";

export const ABOUT: Record<GameName, About> = { lightbulb, path };
