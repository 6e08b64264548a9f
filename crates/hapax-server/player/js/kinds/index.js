// The one list of kinds.

import { bridges } from "./bridges/index.js";
import { grid } from "./grid/index.js";
import { liar } from "./liar/index.js";
import { path } from "./path/index.js";
import { web } from "./web/index.js";

/** @type {import("../types").Kind[]} */
export const KINDS = [grid, liar, path, web, bridges];

/** @param {string | undefined} name */
export function kindNamed(name) {
  const kind = KINDS.find((each) => each.name === name);
  if (!kind) throw new Error("There is no such puzzle here.");
  return kind;
}
