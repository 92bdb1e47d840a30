// The program on show: the user's own for this problem, or one that came with a link.

import { batch, computed } from "@preact/signals-core";
import { problem } from "../../app/board.js";
import { owned } from "../../basics/signals.js";
import { isLanguage } from "../../common/languages.js";
import { LONGEST_PROGRAM, languageOf } from "../../common/program.js";
import { store, stored } from "../../saving/programs.js";

/** @import { Language } from "../../common/languages.js" */
/** @import { Program } from "../../common/program.js" */

const [visiting, setVisiting] = owned(/** @type {Program | null} */ (null));
/** Counts the times that a whole program was brought. */
const [arrivals, setArrivals] = owned(0);
/**
 * What is said below the editor.
 * @typedef {{ key: import("../../locales/index.js").Key, values?: object, errors?: string, offersCommand?: boolean, offer?: import("../../basics/notice.js").Action }} Note
 */
export const [note, say] = owned(/** @type {Note | null} */ (null));

export { arrivals, visiting };

/** A program that is typed from nothing has its language recognised as it grows. */
let isGuessing = false;

/** @param {string} name A language, "language", or "replaced". */
const slot = (name) => `${problem.value.id}.${name}`;

const own = computed(() => {
  const chosen = stored(slot("language"));
  const language = isLanguage(chosen) ? chosen : "python";
  return { language, text: stored(slot(language)) };
});
/** @type {import("@preact/signals-core").ReadonlySignal<Program>} */
export const program = computed(() => visiting.value ?? own.value);

/** The program that the last one brought took the place of. */
export const replaced = computed(() => {
  const [, language, text] = /^(\w+)\n(.+)/s.exec(stored(slot("replaced"))) ?? [];
  return isLanguage(language) && !visiting.value ? { language, text } : null;
});

/** @param {Program} program */
function keep({ language, text }) {
  batch(() => {
    store(slot(language), text);
    store(slot("language"), language);
  });
}

export function refuseAsTooLong() {
  say({ key: "program.tooLong", values: { most: LONGEST_PROGRAM } });
}

/**
 * Whether a program may be this long. If not, the user is told.
 * @param {number} length
 */
export function fits(length) {
  if (length <= LONGEST_PROGRAM) return true;
  refuseAsTooLong();
  return false;
}

/**
 * Calls back whenever another program takes the place of the one on show. An edit does not count.
 * @param {() => void} listener
 */
export function onAnotherProgram(listener) {
  const identity = computed(
    () => `${problem.value.id} ${program.value.language} ${arrivals.value}`,
  );
  let known = identity.peek();
  identity.subscribe((now) => {
    if (now !== known) listener();
    known = now;
  });
}

/** @param {string} text As it stands in the editor. */
export function write(text) {
  const { language, text: before } = program.value;
  if (visiting.value) return setVisiting({ language, text });
  isGuessing ||= before === "" && !stored(slot("language"));
  const guess = isGuessing && languageOf(text);
  batch(() => {
    const moves = guess && !stored(slot(guess));
    if (moves) store(slot(language), "");
    keep({ language: moves ? guess : language, text });
  });
}

/** @type {(text: string, language?: Language) => void} */
export function bring(given, language = languageOf(given) ?? program.value.language) {
  if (!fits(given.length)) return;
  const text = given.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n");
  const lost = [{ language, text: stored(slot(language)) }, own.value].find(
    (earlier) => earlier.text.trim() && earlier.text !== text,
  );
  isGuessing = false;
  batch(() => {
    if (lost) store(slot("replaced"), `${lost.language}\n${lost.text}`);
    keep({ language, text });
    setVisiting(null);
    say(null);
    setArrivals(arrivals.value + 1);
  });
}

export const bringBack = () =>
  replaced.value && bring(replaced.value.text, replaced.value.language);

/**
 * Opens the program that is saved in that language, unless the one on show is meant to be in it.
 * @param {Language} language
 */
export function chooseLanguage(language) {
  const { text, language: before } = program.value;
  const looksLike = languageOf(text);
  isGuessing = false;
  if (visiting.value) return setVisiting({ language, text });
  if (!text.trim() || (stored(slot(language)) && looksLike && looksLike !== language)) {
    return store(slot("language"), language);
  }
  batch(() => {
    if (looksLike !== before) store(slot(before), "");
    bring(text, language);
  });
}

/** @param {any} given From a link or a snapshot. Anything else ends the visit. */
export function visit(given) {
  const { language, text, watch } = given ?? {};
  const isProgram = isLanguage(language) && typeof text === "string" && fits(text.length);
  if (given !== visiting.peek()) setVisiting(isProgram ? { language, text, watch } : null);
}
