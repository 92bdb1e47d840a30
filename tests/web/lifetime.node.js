import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { runInNewContext } from "node:vm";
import { expect, test } from "@playwright/test";
import init, { check, Simulation, solve, Trace } from "../../dist/pkg/rollboard.js";

const BOARD = "1 3\n3 2 1\n";
const ANSWER = "0 0 3\n";
const CLASSES = { Simulation: [Simulation, BOARD], Trace: [Trace, BOARD, "compress"] };

test.beforeAll(() => init());

function codeOf(action) {
  try {
    action();
  } catch (error) {
    return error instanceof Error && error.code;
  }
}

test("use before init() has finished is refused", async () => {
  // The query gives a copy that no other test has started.
  const fresh = await import(new URL("../../dist/pkg/rollboard.js?fresh", import.meta.url));
  const codes = () =>
    [
      () => fresh.solve(BOARD),
      () => fresh.check(BOARD, ANSWER),
      () => fresh.generate({ shape: "ramp", rows: 1, cols: 3 }),
      () => new fresh.Simulation(BOARD),
      () => new fresh.Trace(BOARD, "compress"),
    ].map(codeOf);
  expect(codes()).toEqual(Array(5).fill("not-initialised"));
  const starting = fresh.default();
  expect(codes()).toEqual(Array(5).fill("not-initialised"));
  await starting;
  expect(codes()).toEqual(Array(5).fill(undefined));
});

for (const [name, [Class, ...values]] of Object.entries(CLASSES)) {
  test(`a freed ${name} refuses everything but free()`, () => {
    const members = Reflect.ownKeys(Class.prototype).filter(
      (key) => key !== "constructor" && key !== "free" && key !== Symbol.dispose,
    );
    expect(members).toEqual(expect.arrayContaining(["step", "seek"]));
    for (const release of ["free", Symbol.dispose]) {
      const object = new Class(...values);
      object[release]();
      expect(() => object[Symbol.dispose]()).not.toThrow();
      for (const key of members) {
        const code = codeOf(() => object[key]());
        expect(code, String(key)).toBe("freed");
      }
      expect(object.free()).toBeUndefined();
    }
  });

  test(`${name} is an ordinary class`, () => {
    class Mine extends Class {}
    expect(Class.name).toBe(name);
    expect(new Class(...values).constructor).toBe(Class);
    expect(new Class(...values)).toBeInstanceOf(Class);
    expect(new Mine(...values)).toBeInstanceOf(Mine);
    expect(new Mine(...values).step()).toBe(true);
  });
}

test("any number of calls on a freed object leaves the library usable", () => {
  const simulation = new Simulation(BOARD);
  for (let call = 0; call < 100_000; call++) {
    simulation.free();
    codeOf(() => simulation.step());
  }
  expect(solve(BOARD)).toBe(ANSWER);
});

test("a Uint8Array from another realm is accepted, and nothing that only resembles one", () => {
  const foreign = (text, type = "Uint8Array") =>
    runInNewContext(`${type}.from(bytes)`, { bytes: Buffer.from(text) });
  expect(foreign(BOARD)).not.toBeInstanceOf(Uint8Array);
  expect(solve(foreign(BOARD))).toBe(ANSWER);
  expect(check(foreign(BOARD), foreign(ANSWER)).ok).toBe(true);
  expect(check(BOARD, runInNewContext("new Uint8Array(2 ** 28 + 1).fill(32)")).ok).toBe(false);
  expect(new Simulation(foreign(BOARD)).cols).toBe(3);
  expect(new Trace(foreign(BOARD), "compress").complete).toBe(true);
  for (const other of [foreign(BOARD, "Uint16Array"), { [Symbol.toStringTag]: "Uint8Array" }]) {
    expect(codeOf(() => solve(other))).toBe("option");
  }
});

test("the classes are types as well as values, in strict TypeScript", () => {
  const { outputDir } = test.info();
  mkdirSync(outputDir, { recursive: true });
  writeFileSync(
    `${outputDir}/user.ts`,
    `import { type Options, Simulation, solve, Trace } from "rollboard";
const options: Options = { neighbours: 4 };
using simulation: Simulation = new Simulation("", options);
export const size = (of: Simulation | Trace): number => (of instanceof Trace ? of.length : of.rows);
export class Mine extends Trace {}
// @ts-expect-error
export const trace: Trace = simulation;
// @ts-expect-error
solve(1);
`,
  );
  const flags = "--ignoreConfig --strict --noEmit --module nodenext --target es2022".split(" ");
  const tsc = ["node_modules/typescript/bin/tsc", ...flags, `${outputDir}/user.ts`];
  const { stdout, status } = spawnSync(process.execPath, tsc, { encoding: "utf8" });
  expect([stdout, status]).toEqual(["", 0]);
});
