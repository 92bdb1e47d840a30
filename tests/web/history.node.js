// The rule that the history only adds, against a model that knows nothing of drafts or records.

import "fake-indexeddb/auto";
import { expect, test } from "@playwright/test";
import fc from "fast-check";
import { clear } from "idb-keyval";
import { sourceOf } from "../../www/common/source.js";
import { Autosave } from "../../www/saving/autosave.js";
import { beyondBounds } from "../../www/saving/bounds.js";
import * as database from "../../www/saving/database.js";
import { History } from "../../www/saving/history.js";
import { pack, unpack } from "../../www/saving/packing.js";
import { textOf } from "../../www/saving/version.js";

const KINDS = {
  programs: (text) => ({ problem: "balls", language: "python", text }),
  boards: (text) => ({ source: sourceOf(text), reading: { problem: "balls", rows: 1, cols: 1 } }),
};

/** Two tabs over one database, and the texts that must still be in it. */
class Browser {
  now = 1_000_000;
  isFull = false;
  mustStay = new Set();
  #count = 0;

  constructor(workOf) {
    this.workOf = workOf;
  }

  freshText() {
    return `text number ${this.#count++} `;
  }

  async open() {
    await clear(database.store);
    this.tabs = [new Tab(this), new Tab(this)];
    for (const tab of this.tabs) await tab.load();
  }

  /** What a tab that is opened after all others have been closed finds. */
  async textsInTheEnd() {
    this.isFull = false;
    for (const tab of this.tabs) {
      await tab.reload();
      await tab.history.write();
    }
    const { versions } = await database.read();
    return versions.map(textOf);
  }
}

class Tab {
  text = "";
  steps = [];

  constructor(browser) {
    this.browser = browser;
  }

  async load(saved) {
    const write = (writes) => {
      if (this.browser.isFull) throw new DOMException("full", "QuotaExceededError");
      return database.write(writes);
    };
    this.history = new History({ read: database.read, write }, () => {});
    this.autosave = new Autosave(this.history);
    await this.history.read();
    if (saved) this.history.resume(saved.backlog);
    this.steps = [];
    if (saved?.work) this.autosave.resume(saved.work, this.browser.now);
  }

  reload() {
    this.#mustStay();
    return this.load(unpack(pack({ backlog: this.history.backlog, work: this.work })));
  }

  #mustStay() {
    if (this.work && !this.work.canBeMadeAgain) this.browser.mustStay.add(this.text);
  }

  #set(work) {
    if (this.work) this.steps.push(this.work);
    this.work = work;
    this.text = work ? textOf(work) : "";
  }

  #show(work) {
    this.#mustStay();
    this.#set(this.autosave.show(work, this.browser.now));
    this.#mustStay();
  }

  #key(text) {
    this.browser.now += 100;
    if (text === "") {
      this.autosave.empty(this.browser.now);
      this.#set(undefined);
      return;
    }
    const row = this.work?.canBeMadeAgain ? undefined : this.work?.row;
    this.#set(this.autosave.type({ ...this.browser.workOf(text), row }, this.browser.now));
  }

  paste() {
    this.#show(this.browser.workOf(this.browser.freshText()));
  }

  edit() {
    const row = this.work?.canBeMadeAgain ? undefined : this.work?.row;
    this.#show({ ...this.browser.workOf(this.text + this.browser.freshText()), row });
  }

  generate(times) {
    for (let time = 0; time < 4 * times; time++) {
      this.#show({ ...this.browser.workOf(this.browser.freshText()), canBeMadeAgain: true });
    }
  }

  type(keys) {
    const fresh = [...this.browser.freshText()].reverse();
    for (const key of fresh.slice(0, keys + 1)) this.#key(this.text + key);
    this.wasTyping = true;
  }

  /** Types two dozen characters, erases some, and types on. */
  retype(keys) {
    for (let word = 0; word < 2; word++) this.type(12);
    this.erase(keys);
    this.type(0);
  }

  /** Opens what the other tab is typing, which then types on. */
  async interrupt() {
    const other = this.browser.tabs.find((tab) => tab !== this);
    other.type(2);
    await other.write();
    this.openFromList(0);
    other.type(2);
  }

  /** Correcting a typo loses nothing that matters. Erasing more than that must lose nothing at all. */
  erase(keys) {
    if (this.wasTyping && keys > 8) this.#mustStay();
    for (let key = 0; key < keys && this.text; key++) this.#key(this.text.slice(0, -1));
    this.wasTyping = false;
  }

  eraseAll() {
    this.erase(Infinity);
  }

  undo() {
    const earlier = this.steps.pop();
    if (earlier) this.#show(earlier);
  }

  judge() {
    this.autosave.settle();
    this.#mustStay();
  }

  wait() {
    this.browser.now += 3000;
    for (const tab of this.browser.tabs) tab.#mustStay();
  }

  openFromList(place) {
    const { versions } = this.history;
    if (versions.length > 0) this.#show(versions[place % versions.length]);
  }

  async removeAndUndo(place) {
    const { versions } = this.history;
    if (versions.length === 0) return;
    const { row } = versions[place % versions.length];
    this.history.remove(row);
    await this.write();
    this.history.restore(row);
  }

  async write() {
    const { ids } = await this.history.write();
    for (const tab of this.browser.tabs) {
      if (tab !== this) await tab.history.read(ids);
    }
  }

  /** The other tab does not hear of it, as if its message were still on the way. */
  writeUnheard() {
    return this.history.write();
  }

  fillOrEmptyStorage() {
    this.browser.isFull = !this.browser.isFull;
  }
}

const ACTIONS = [
  ...["paste", "edit", "generate", "type", "type", "type", "erase", "eraseAll", "undo", "judge"],
  ...["wait", "openFromList", "removeAndUndo", "write", "write", "writeUnheard", "reload"],
  ...["retype", "interrupt", "fillOrEmptyStorage"],
];
const step = fc.tuple(fc.nat(1), fc.constantFrom(...ACTIONS), fc.nat(12));

for (const [kind, workOf] of Object.entries(KINDS)) {
  test(`${kind}: whatever two tabs do, what was brought, judged or left standing stays`, async () => {
    const property = fc.asyncProperty(
      fc.array(step, { maxLength: 40, size: "max" }),
      async (steps) => {
        const browser = new Browser(workOf);
        await browser.open();
        for (const [tab, action, amount] of steps) await browser.tabs[tab][action](amount);
        const texts = await browser.textsInTheEnd();
        expect([...browser.mustStay].filter((text) => !texts.includes(text))).toEqual([]);
      },
    );
    await fc.assert(property, { seed: 21, numRuns: 600 });
  });
}

test("typing with a typo or two leaves one version, and each pause one more", async () => {
  const browser = new Browser(KINDS.programs);
  await browser.open();
  const [tab] = browser.tabs;
  for (let round = 0; round < 2; round++) {
    for (let typo = 0; typo < 3; typo++) {
      tab.type(10);
      tab.erase(2);
    }
    tab.type(3);
    tab.wait();
  }
  expect(tab.history.versions.map(textOf)).toEqual([...browser.mustStay].reverse());
});

test("a version that the storage refuses keeps no other one out", async () => {
  const stored = [];
  async function write(writes) {
    const texts = writes.map(([, version]) => version.text);
    if (texts.includes("large")) throw new DOMException("full", "QuotaExceededError");
    stored.push(...texts);
  }
  const history = new History({ write }, () => {});
  for (const text of ["large", "small"]) new Autosave(history).show(KINDS.programs(text));
  expect((await history.write()).error.name).toBe("QuotaExceededError");
  expect(stored).toEqual(["small"]);
  expect(history.backlog.entries.map(textOf)).toEqual(["large"]);
});

test("a draft stays stored while the storage refuses the next", async () => {
  const browser = new Browser(KINDS.programs);
  await browser.open();
  let hasRoom = true;
  function write(writes) {
    if (!hasRoom && writes.some(([, version]) => version)) throw new Error("full");
    return database.write(writes);
  }
  const history = new History({ write }, () => {});
  const autosave = new Autosave(history);
  const { row } = autosave.type(KINDS.programs("typed"), 0);
  await history.write();
  hasRoom = false;
  autosave.type({ ...KINDS.programs("typed!"), row }, 100);
  await history.write();
  expect((await database.read()).versions.map(textOf)).toEqual(["typed"]);
});

/** The name gives the row by its letter, and the age by its digit. A capital can be made again. */
function versions(names, mebibytes = {}) {
  return names.split(" ").map((id) => ({
    ...KINDS.boards(mebibytes[id] ? new Blob([new Uint8Array(mebibytes[id] << 20)]) : id),
    id,
    row: id[0],
    time: Number(id[1]),
    canBeMadeAgain: id[0] < "a",
  }));
}
const idsBeyond = (...given) => beyondBounds(...given).map(({ id }) => id);

test("what can be made again never takes the place of the user's own work", () => {
  const bounds = { madeAgain: 2, earlier: 1, mebibytes: 9 };
  expect(idsBeyond(versions("A1 B1 C1 D1 a2 a1 b1 c1"), bounds)).toEqual(["C1", "D1"]);
});

test("the longest row gives up versions first, and its first and latest last", () => {
  const all = versions("a5 a4 a3 a2 a1 b2 b1");
  const beyond = (earlier) => idsBeyond(all, { madeAgain: 9, earlier, mebibytes: 9 });
  expect(beyond(5)).toEqual([]);
  expect(beyond(3)).toEqual(["a2", "a3"]);
  expect(beyond(0)).toEqual(["a2", "a3", "a4", "b1", "a1"]);
});

test("files make room in the same order, and a version with none is never dropped for them", () => {
  const all = versions("A1 a3 a2 a1 b1", { A1: 1, a3: 1, a2: 1, b1: 1 });
  const beyond = (mebibytes) => idsBeyond(all, { madeAgain: 9, earlier: 9, mebibytes });
  expect(beyond(4)).toEqual([]);
  expect(beyond(3)).toEqual(["A1"]);
  expect(beyond(1)).toEqual(["a2", "A1"]);
});
