// Tests that each language must pass. The file of a language calls these with its own programs.

import { LANGUAGES } from "../../www/common/languages.js";
import { TIME_LIMIT } from "../../www/runner/driver.js";
import { BOARD } from "./app.js";
import { judgeRuns, UNTIMED } from "./in-process.js";
import { expect, test, textOf } from "./kits.js";

const SUM_OF_BOARD = "51";
const PRINTS_SEVEN = {
  javascript: "console.log(7)",
  python: "print(7)",
  c: 'main() { puts("7"); }',
};

/** Each program adds up the numbers of its input. */
export function testReaders(language, sourcesByWay) {
  for (const [way, source] of Object.entries(sourcesByWay)) {
    test(`${language} runs unchanged with ${way}`, async ({ kits }) => {
      const { ending, printed, errors, readsFile } = await kits.run(language, source, BOARD);
      expect(ending, errors).toBe("finished");
      expect(printed.trim()).toBe(SUM_OF_BOARD);
      expect(readsFile).toBe(way === "input.txt");
    });
  }
}

/** In each program, the line that is at fault says "here". */
export function testErrorLines(language, { refused, crashing }) {
  const lineNamedBy = (errors, source) =>
    source.split("\n")[LANGUAGES[language].lineIn(errors) - 1];

  test(`${language} that does not compile names its line`, async ({ kits }) => {
    const { program, messages, isUnsupported } = await kits.compile(language, refused);
    expect(program).toBeUndefined();
    expect(isUnsupported).toBeFalsy();
    expect(lineNamedBy(messages, refused)).toContain("here");
  });

  test(`${language} that crashes names its line`, async ({ kits }) => {
    const { ending, errors } = await kits.run(language, crashing);
    expect(ending).toBe("crashed");
    expect(lineNamedBy(errors, crashing)).toContain("here");
  });
}

/** The program prints 1 unless it finds something that an earlier run has left. */
export function testFreshState(language, source) {
  test(`in ${language}, no state carries from one run to the next`, async ({ kits }) => {
    const driver = await kits.load(language, source);
    expect(textOf(await driver.run(""))).toBe("1\n");
    expect(textOf(await driver.run(""))).toBe("1\n");
  });
}

/** These programs read no input, so one run stands for all that the judge asks for. */
export function testUnruly(language, programs) {
  for (const { does, source, ending, verdict } of programs) {
    test(`${language} that ${does} gets a verdict, and the next one runs`, async ({ kits }) => {
      const run = await kits.run(language, source);
      expect(run.ending, run.errors).toBe(ending);
      const facts = await judgeRuns("balls", { language, text: source }, () => run);
      expect(facts.verdict).toBe(verdict);
      await expectNextToRun(kits, language);
    });
  }
}

/** The program loops for ever if it has any input. */
export function testEndlessLoop(language, source) {
  test(`${language} that loops for ever times out, and the next one runs`, async ({ kits }) => {
    const driver = await kits.load(language, source);
    // This loads the program, so the next call is the run itself.
    expect((await driver.run("")).ending).toBe("finished");
    const running = driver.run(BOARD);
    await kits.host.pass(TIME_LIMIT);
    const run = await running;
    expect(run.ending).toBe("timedOut");
    const facts = await judgeRuns("balls", { language, text: source }, () => run);
    expect(facts.verdict).toBe("timed-out");
    await expectNextToRun(kits, language);
  });
}

/** The program counts and prints for ever. */
export function testTraceLimits(language, source) {
  const task = { ...UNTIMED, input: "", rows: 1, cols: 1, wanted: null, logsReads: true };
  for (const limit of [{ steps: 100 }, { words: 100 }, { output: 100 }, { seconds: -1 }]) {
    const [name] = Object.keys(limit);
    test(`a trace of ${language} stops at its limit of ${name}`, async ({ kits }) => {
      const driver = await kits.load(language, source);
      const { ending, log, output } = await driver.trace({ ...task, ...limit });
      expect(ending).toBe("finished");
      expect(log.isCapped).toBe(true);
      // It keeps what it has, which is far less than any other limit would have let through.
      expect(output.length).toBeGreaterThan(0);
      expect(output.length).toBeLessThan(10_000);
    });
  }
}

async function expectNextToRun(kits, language) {
  expect((await kits.run(language, PRINTS_SEVEN[language])).printed).toBe("7\n");
}
