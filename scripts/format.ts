import { format } from "./lint.ts";

format();
