// Moves into the history the programs that storage version 2 kept in localStorage. Each problem had
// a slot for each language, the name of the open one, and the program that was last replaced.

import catalogue from "#catalogue";
import { ALL_LANGUAGES, isLanguage } from "../common/languages.js";
import { Autosave } from "./autosave.js";
import { history, write } from "./kept.js";
import { ifAllowed } from "./tab.js";

/** @import { Problem } from "#wasm" */
/** @import { ProgramWork } from "./version.js" */

const SLOTS = ["replaced", "language", ...ALL_LANGUAGES];

/** @type {(problem: Problem, slot: string) => string} */
const keyOf = (problem, slot) => `rollboard.program.${problem}.${slot}`;

/** The slots are emptied only once their programs are in the database. */
export async function migrateProgramSlots() {
  const problems = catalogue.problems.map(({ id }) => id);
  const found = problems.flatMap(programsOf).filter(({ text }) => text.trim());
  if (found.length === 0) return;
  const autosave = new Autosave(history);
  for (const program of found) {
    if (history.find(program)?.language !== program.language) autosave.show(program);
  }
  if (!(await write())) return;
  for (const problem of problems) {
    for (const slot of SLOTS) localStorage.removeItem(keyOf(problem, slot));
  }
}

/**
 * The one that was open comes last, which makes it the newest.
 * @param {Problem} problem
 * @returns {ProgramWork[]}
 */
function programsOf(problem) {
  /** @param {string} slot */
  const read = (slot) => ifAllowed(() => localStorage.getItem(keyOf(problem, slot))) ?? "";
  const programs = [];
  const [, language, text] = /^(\w+)\n(.*)/s.exec(read("replaced")) ?? [];
  if (isLanguage(language)) programs.push({ problem, language, text });

  const open = read("language");
  const languages = ALL_LANGUAGES.filter((language) => language !== open);
  if (isLanguage(open)) languages.push(open);
  for (const language of languages) programs.push({ problem, language, text: read(language) });
  return programs;
}
