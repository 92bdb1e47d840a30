// Turns the three records of storage version 1 into versions in the history.

import { delMany, getMany } from "idb-keyval";
import { isSource, sourceOf } from "../common/source.js";
import { Autosave } from "../saving/autosave.js";
import { store } from "../saving/database.js";
import { history, write } from "../saving/kept.js";
import { markAsOld, migrated } from "../saving/old-files.js";
import { isListed } from "../saving/version.js";
import { ask } from "./engine.js";
import { forWorker } from "./queue.js";

/** A view with no board was a view of this. */
const OPENING_EXAMPLE = `6 7
36 34 23 22 15  8 13
26 35 39 40 32 16  7
19 31 37 42 38 20  4
25 21 24 27 30 11  2
29 17 14 12  9  3  6
41 33 28 18 10  1  5
`;

/**
 * A record goes only once its board is stored anew. One that cannot be read stays, as a stray.
 * @returns {Promise<{ latest?: import("./undo.js").Entry, strays: any[] }>}
 */
export async function migrate() {
  const [board, view, displaced] = await getMany(["board", "view", "displaced"], store);
  const { mode, strategy, layers, speed, boardId } = view?.version === 1 ? view : {};
  const settings = { mode, strategy, layers, speed };
  const example = { source: { ...sourceOf(OPENING_EXAMPLE), example: "basins" } };
  const done = view?.version === 1 ? ["view"] : [];
  const strays = [];
  /** @type {Autosave<import("../saving/version.js").BoardWork>} */
  const autosave = new Autosave(history);
  let latest;
  for (const [key, record, hasView] of [
    ["displaced", displaced, false],
    ["view", boardId === null ? { version: 1, entry: example } : undefined, true],
    // Another tab may have saved its view since.
    ["board", board, boardId === board?.id],
  ]) {
    if (record === undefined) continue;
    const entry = await entryOf(record, hasView ? view : settings);
    if (entry) latest = autosave.show(entry);
    const isEmptied = key === "displaced" && record?.version === 1 && !record.entry;
    if (entry || isEmptied) done.push(key);
    else strays.push(record);
  }
  if (done.length > 0 && (await write())) await delMany(done, store);
  return { latest, strays };
}

/** @type {(record: any, view: object) => Promise<import("./undo.js").Entry | undefined>} */
async function entryOf(record, view) {
  const { source, refused } = (record?.version === 1 && record.entry) || {};
  if (!isSource(source) || !(refused === undefined || isSource(refused))) return;
  for (const kept of [source, refused]) {
    if (!(kept?.content instanceof Blob)) continue;
    markAsOld(kept.content);
    kept.content = await migrated(kept.content);
  }
  const input = await forWorker(source.content);
  const reading = input !== null && (await ask("readingOf", input, source));
  if (!reading) return;
  return {
    source,
    refused,
    reading,
    view,
    canBeMadeAgain: !isListed({ source, refused, reading }),
  };
}
