// Tells a second board that was pasted into the text area from more rows for the first.

import { sourceOf } from "../common/source.js";
import { board, refusal } from "./board.js";
import { ask } from "./engine.js";

/** @param {string} text */
const readingOf = (text) => ask("readingOf", text, sourceOf(""));

/** @param {import("./changes.js").Typing} typing */
export async function isSecondBoard({ text, pasted, hadSelection }) {
  if (!pasted || pasted.trim() === text.trim()) return false;
  const second = await readingOf(pasted);
  const isWhole = second && (second.rows > 1 || (second.sizeLine && pasted.trim().includes("\n")));
  if (!isWhole) return false;

  // A size line that was typed alone reads as a board of one row.
  const first = refusal.value ? undefined : board.value?.reading;
  const isOverWhole = Boolean(first && (first.rows > 1 || first.sizeLine));
  const areMarbles = first?.problem === "marbles" && !second.sizeLine && second.cols === 2;
  const joined = await readingOf(text);
  const areMoreRows = !second.sizeLine && joined?.rows === (first?.rows ?? 0) + second.rows;
  if (isOverWhole && !hadSelection) return !areMarbles && !areMoreRows;
  return second.sizeLine && !joined;
}
