import { createHash } from "node:crypto";
import { expect, test } from "@playwright/test";
import catalogue from "#catalogue";
import init, * as library from "../../dist/pkg/rollboard.js";
import { CASES, fixture } from "./cases.js";
import { rollboard } from "./command.js";

const { check, generate, Simulation, solve, Trace } = library;
const BOARD = "3 3\n1 3 4\n5 6 7\n8 9 2\n";
const ANSWER = "6 0 0\n0 0 0\n0 0 3\n";

const SMALL = {
  balls: { shape: "terrain", rows: 5, cols: 6 },
  marbles: { shape: "plateaus", rows: 5, cols: 5 },
};

test.beforeAll(() => init());

function thrownBy(action) {
  try {
    action();
  } catch (error) {
    return error;
  }
  throw new Error("nothing was thrown");
}

test("exports only the public interface", () => {
  expect(Object.keys(library).sort()).toEqual([
    "Simulation",
    "Trace",
    "check",
    "default",
    "generate",
    "solve",
  ]);
});

test("solves strings and bytes, with options", () => {
  expect(solve(BOARD)).toBe(ANSWER);
  expect(solve(new TextEncoder().encode(BOARD), { problem: undefined })).toBe(ANSWER);
  expect(solve("2 2\n1 4\n3 2\n", { neighbours: 4 })).toBe("3 0\n0 1\n");
  expect(solve(BOARD, { toward: "highest" })).toBe("0 0 0\n0 0 0\n0 9 0\n");
  expect(solve("2 2 1\n1 1\n1 2\n1 2\n2 1\n")).toBe("0\n");
});

test("a simulation steps, seeks and hands out copies", () => {
  const simulation = new Simulation(BOARD);
  expect(simulation).toMatchObject({ rows: 3, cols: 3, tick: 0, lastTick: 2, notes: [] });
  expect(simulation.next()).toEqual(Uint32Array.of(0, 0, 1, 0, 0, 8, 3, 8, 8));
  expect(simulation.roots()).toEqual(Uint32Array.of(0, 0, 0, 0, 0, 8, 0, 8, 8));
  expect(simulation.step()).toBe(true);
  simulation.balls().fill(9);
  expect(simulation.balls()).toEqual(Uint32Array.of(4, 1, 0, 1, 0, 0, 0, 0, 3));
  for (const [wanted, reached] of [
    [99, 2],
    [-1, 0],
    [2 ** 32, 2],
    [1.9, 1],
    [NaN, 0],
    [Infinity, 2],
  ]) {
    simulation.seek(wanted);
    expect(simulation.tick, `seek(${wanted})`).toBe(reached);
  }
  expect(simulation.step()).toBe(false);
  simulation.free();
});

test("stepping a trace back restores every state exactly", () => {
  for (const { id: problem, strategies } of catalogue.problems) {
    const board = generate({ problem, ...SMALL[problem] });
    for (const strategy of strategies) {
      const trace = new Trace(board, strategy);
      const look = () =>
        JSON.stringify([trace.position, trace.state(), trace.parents(), trace.balls()]);
      const forwards = [look()];
      while (trace.step()) forwards.push(look());
      expect([forwards.length, trace.complete]).toEqual([trace.length + 1, true]);
      const backwards = forwards.map((_, back) => {
        trace.seek(trace.length - back);
        return look();
      });
      expect(backwards.reverse(), strategy).toEqual(forwards);
      trace.free();
    }
  }
});

test("a deep find shows its top 32 frames", () => {
  const trace = new Trace(generate({ shape: "ramp", rows: 1, cols: 100, flip: true }), "compress");
  while (trace.state().event.kind !== "found") trace.step();
  const { depth, frames, counters } = trace.state();
  expect([depth, counters.deepest, counters.linksFollowed, frames.length]).toEqual([
    100, 100, 99, 32,
  ]);
  expect([frames[0], frames[31]]).toEqual(
    [99, 68].map((cell) => ({ name: "find", cells: [cell] })),
  );
});

test("check judges strings and bytes, and throws only for a bad input", () => {
  expect(check(BOARD, new TextEncoder().encode(ANSWER))).toMatchObject({ ok: true, reason: "ok" });
  expect(check(BOARD, "4 1 0 \r\n1 0 0 \r\n0 0 3")).toEqual({
    ok: false,
    reason: "wrong-values",
    message: expect.stringContaining("consistent with: one-tick"),
    wrongCells: Uint32Array.of(0, 1, 3),
    mistakes: ["one-tick"],
  });
  expect(check("2 2\n1 4\n3 2\n", "3 0 0 1", { neighbours: 4 }).ok).toBe(true);
  expect(check(BOARD, Buffer.alloc(2 ** 28 + 1, "1 ")).reason).toBe("wrong-shape");
  expect(thrownBy(() => check("1 2\n3", ANSWER)).code).toBe("row-length");
  expect(thrownBy(() => check(BOARD, 6)).code).toBe("option");
});

test("notes carry their details", () => {
  expect(new Simulation("5 1 4\n6 9 1\n").notes).toEqual([
    { code: "no-size-line", rows: 2, cols: 3 },
    { code: "ties", value: 1 },
  ]);
});

test("bad arguments name their cause and leave the instance usable", () => {
  const ramp = { shape: "ramp", rows: 2, cols: 2 };
  for (const [action, word] of [
    [() => solve(BOARD, { neighbors: 4 }), "“neighbors”: unknown"],
    [() => solve(BOARD, { neighbours: 6 }), "“neighbours”: expected 4 or 8"],
    [() => solve(BOARD, { toward: "up" }), "`lowest` or `highest`"],
    [() => solve(BOARD, "marbles"), "expected an object"],
    [() => solve(42), "string or a Uint8Array"],
    [() => new Simulation(null), "string or a Uint8Array"],
    [() => new Trace(BOARD, "two-boards"), "use one of simulate, union"],
    [() => new Trace(BOARD), "“strategy”"],
    [() => generate(), "expected an object"],
    [() => generate({ shape: "ramp", rows: 2 }), "cols"],
    [() => generate({ ...ramp, shape: "cube" }), "`terrain`"],
    [() => generate({ ...ramp, rows: -1 }), "“rows”"],
    [() => generate({ ...ramp, seed: 0.5 }), "“seed”"],
  ]) {
    const error = thrownBy(action);
    expect(error).toBeInstanceOf(Error);
    expect([error.code, error.message]).toEqual(["option", expect.stringContaining(word)]);
  }
  expect(thrownBy(() => solve(new Uint8Array(2 ** 28 + 1))).code).toBe("too-large");
  expect(solve(BOARD)).toBe(ANSWER);
});

for (const flip of [false, true]) {
  test(`the 500 × 500 snake runs${flip ? ", flipped" : ""}`, () => {
    const text = generate({ shape: "snake", rows: 500, cols: 500, flip });
    const simulation = new Simulation(text);
    expect(simulation.lastTick).toBe(124_750);
    const root = flip ? 499 : 499 * 500;
    simulation.seek(simulation.lastTick - 1);
    expect(simulation.balls()[root]).toBeLessThan(250_000);
    simulation.step();
    expect(simulation.balls()[root]).toBe(250_000);
    expect(solve(text).split(/\s/).indexOf("250000")).toBe(root);
  });
}

// Links and seeds depend on these, so they must never be updated.
for (const [shape, { digest, ...sample }] of Object.entries(fixture("generators"))) {
  test(`${shape} is the same natively, in wasm and in every release`, () => {
    const recipes = [
      { problem: "marbles", shape, rows: 20, cols: 20, seed: 7 },
      { problem: "marbles", shape, rows: 33, cols: 33, flip: true, marbles: 50, ticks: 9 },
      { shape, rows: 131, cols: 200, seed: 2 ** 53 - 1 },
      { shape, rows: 6, cols: 5, flip: true },
    ].filter(({ problem }) => problem || shape !== "plateaus");
    expect(generate(sample.recipe)).toBe(sample.text);
    const hash = createHash("sha256");
    for (const recipe of recipes) {
      expect(generate(recipe)).toBe(rollboard("gen", recipe).stdout);
      hash.update(generate(recipe));
    }
    expect(hash.digest("hex").slice(0, 16)).toBe(digest);
  });
}

test("every input form, through the library", () => {
  for (const { name, text, bytes, options, answer, note, error, line, column } of CASES) {
    for (const input of text === undefined ? [bytes] : [text, bytes]) {
      if (error) {
        const thrown = thrownBy(() => solve(input, options));
        expect([thrown.code, line && thrown.line, column && thrown.column], name).toEqual([
          error,
          line,
          column,
        ]);
        continue;
      }
      expect(solve(input, options), name).toBe(answer);
      if (note)
        expect(
          new Simulation(input, options).notes.map(({ code }) => code),
          name,
        ).toContain(note);
    }
  }
});

test("every input form, through the command line", () => {
  for (const { name, bytes, options, answer = "", note, error, line } of CASES) {
    const { status, stdout, stderr } = rollboard("solve", options, bytes);
    expect([status, stdout], name).toEqual([error ? 2 : 0, answer]);
    if (note) expect(stderr, name).toContain(`note[${note}]`);
    if (error) expect(stderr, name).toContain(`error[${error}]: ${line ? `Line ${line},` : ""}`);
  }
});
