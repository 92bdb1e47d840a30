// Large boards and far ticks, each against a solve from the same run.

import { interleave, library, report, SHAPES } from "./measure.js";

export async function scale() {
  const { generate, Simulation, solve, Trace } = await library();
  /** @type {(shape: string, side: number, more?: object) => string} */
  const board = (shape, side, more) => generate({ shape, rows: side, cols: side, ...more });

  const ratios = SHAPES.map((shape) => {
    const [small, large] = interleave(
      [board(shape, 500), board(shape, 1600)].map((text) => () => solve(text)),
      11,
    );
    return { shape, ratio: large / 1600 ** 2 / (small / 500 ** 2) };
  });
  const [worst] = ratios.toSorted((one, other) => other.ratio - one.ratio);
  report("Time per cell, 1600² against 500², worst shape", "≤", 1.5, worst.ratio, "×", worst.shape);

  const snake = board("snake", 500);
  const corridor = { problem: "marbles", ticks: 1e9 };
  for (const [problem, text] of [
    ["balls", snake],
    ["marbles", board("snake", 500, { ...corridor, marbles: 250_000 })],
  ]) {
    const simulation = new Simulation(text);
    const seeks = [1, 1000, 62_000, 124_000, 1e9].map((tick) => () => {
      simulation.seek(tick);
      return simulation.balls();
    });
    const [solving, ...seeking] = interleave([() => solve(snake), ...seeks], 15);
    report(
      `\`seek\` and \`balls()\` on the snake, ${problem}, worst tick`,
      "≤",
      2,
      Math.max(...seeking) / solving,
      " solves",
    );
    simulation.free();
  }

  const texts = [board("snake", 1000), board("snake", 1000, { ...corridor, marbles: 1e6 })];
  const [balls, marbles] = interleave(
    texts.map((text) => () => solve(text)),
    9,
  );
  report("A million marbles in one corridor, t = 10⁹", "≤", 20, marbles / balls, " solves");

  const seekTimes = ["compress", "carry", "sweep"].map((strategy) => {
    const trace = new Trace(snake, strategy);
    const times = interleave([() => trace.seek(trace.length), () => trace.seek(0)], 5);
    trace.free();
    return Math.max(...times);
  });
  report("`Trace.seek` from end to end on the snake", "≤", 100, Math.max(...seekTimes), " ms");
}
