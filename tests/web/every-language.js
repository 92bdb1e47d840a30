// Tests that each language must pass. The file of a language calls these with its own programs.

import { readErrors } from "#wasm";
import { TIME_LIMIT } from "../../www/check/runner/toolchain.js";
import { BOARD } from "./app.js";
import { judgeRun, UNTIMED } from "./in-process.js";
import { expect, test, textOf } from "./runtimes.js";

const SUM_OF_BOARD = "51";
const PRINTS_SEVEN = {
  javascript: "console.log(7)",
  python: "print(7)",
  c: 'main() { puts("7"); }',
};

/** Each program adds up the numbers of its input. */
export function testReaders(language, sourcesByWay) {
  for (const [way, source] of Object.entries(sourcesByWay)) {
    test(`${language} runs unchanged with ${way}`, async ({ runtimes }) => {
      const { ending, printed, errors, readsFile } = await runtimes.run(language, source, BOARD);
      expect(ending, errors).toBe("finished");
      expect(printed.trim()).toBe(SUM_OF_BOARD);
      expect(readsFile).toBe(way === "input.txt");
    });
  }
}

/** In each program, the line that is at fault says "here". */
export function testErrorLines(language, { refused, crashing }) {
  const lineNamedBy = (errors, source) => source.split("\n")[readErrors(errors).line - 1];

  test(`${language} that does not compile names its line`, async ({ runtimes }) => {
    const { program, messages, isUnsupported } = await runtimes.compile(language, refused);
    expect(program).toBeUndefined();
    expect(isUnsupported).toBeFalsy();
    expect(lineNamedBy(messages, refused)).toContain("here");
  });

  test(`${language} that crashes names its line`, async ({ runtimes }) => {
    const { ending, errors } = await runtimes.run(language, crashing);
    expect(ending).toBe("crashed");
    expect(lineNamedBy(errors, crashing)).toContain("here");
  });
}

/** The program prints 1 unless it finds something that an earlier run has left. */
export function testFreshState(language, source) {
  test(`in ${language}, no state carries from one run to the next`, async ({ runtimes }) => {
    const toolchain = await runtimes.load(language, source);
    expect(textOf(await toolchain.run(""))).toBe("1\n");
    expect(textOf(await toolchain.run(""))).toBe("1\n");
  });
}

/** These programs read no input, so one run stands for all that the judge asks for. */
export function testUnruly(language, programs) {
  for (const { does, source, ending, verdict } of programs) {
    test(`${language} that ${does} gets a verdict, and the next one runs`, async ({ runtimes }) => {
      const run = await runtimes.run(language, source);
      expect(run.ending, run.errors).toBe(ending);
      const report = await judgeRun(language, source, run);
      expect(report.verdict).toBe(verdict);
      await expectNextToRun(runtimes, language);
    });
  }
}

/** The program loops for ever if it has any input. */
export function testEndlessLoop(language, source) {
  test(`${language} that loops for ever times out, and the next one runs`, async ({ runtimes }) => {
    const toolchain = await runtimes.load(language, source);
    // This loads the program, so the next call is the run itself.
    expect((await toolchain.run("")).ending).toBe("finished");
    const running = toolchain.run(BOARD);
    await runtimes.host.pass(TIME_LIMIT);
    const run = await running;
    expect(run.ending).toBe("timedOut");
    const report = await judgeRun(language, source, run);
    expect(report.verdict).toBe("timed-out");
    await expectNextToRun(runtimes, language);
  });
}

/** The program counts and prints for ever. */
export function testTraceLimits(language, source) {
  const task = { ...UNTIMED, input: "", rows: 1, cols: 1, wanted: null, logsReads: true };
  for (const limit of [{ steps: 100 }, { words: 100 }, { output: 100 }, { seconds: -1 }]) {
    const [name] = Object.keys(limit);
    test(`a trace of ${language} stops at its limit of ${name}`, async ({ runtimes }) => {
      const toolchain = await runtimes.load(language, source);
      const { ending, log, output } = await toolchain.trace({ ...task, ...limit });
      expect(ending).toBe("finished");
      expect(log.isCapped).toBe(true);
      // It keeps what it has, which is far less than any other limit would have let through.
      expect(output.length).toBeGreaterThan(0);
      expect(output.length).toBeLessThan(10_000);
    });
  }
}

async function expectNextToRun(runtimes, language) {
  expect((await runtimes.run(language, PRINTS_SEVEN[language])).printed).toBe("7\n");
}
