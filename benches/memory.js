// Peak memory, and the page's size. Wasm memory never shrinks, so its size is its peak.

import { readFileSync, rmSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { launch } from "./launch.js";
import { COMMAND, library, report, saved } from "./measure.js";

const SIDE = 4096;
const UNCHANGED = { rules: {}, edits: [] };
let instances = 0;

/** The page's own bindings, with a memory that nothing has used. */
async function freshWasm() {
  const address = new URL(`../target/bindings/rollboard.js?${++instances}`, import.meta.url);
  /** @type {typeof import("#wasm")} */
  const wasm = await import(address.href);
  const { memory } = wasm.initSync({ module: readFileSync("target/bindings/rollboard_bg.wasm") });
  return { ...wasm, bytes: () => memory.buffer.byteLength };
}

export async function memory() {
  const { generate } = await library();
  for (const shape of ["random", "snake"]) {
    const file = saved("huge.in", generate({ shape, rows: SIDE, cols: SIDE }));
    const { peakBytes } = launch([COMMAND, "solve"], file);
    report(
      `Peak memory of \`rollboard solve\`, 4096² ${shape}`,
      "≤",
      16,
      peakBytes / SIDE ** 2,
      " B a cell",
    );

    const [input, { ParsedBoard, Scene, bytes }] = [readFileSync(file), await freshWasm()];
    const scene = new Scene(ParsedBoard.read(input, {}, UNCHANGED));
    scene.seek(2);
    scene.ballsBefore({ top: 0, left: 0, bottom: 9, right: 9 });
    report(
      `Peak wasm memory in Roll, input included, 4096² ${shape}`,
      "≤",
      48,
      bytes() / SIDE ** 2,
      " B a cell",
    );
    rmSync(file);
  }

  const crowded = {
    problem: /** @type {const} */ ("marbles"),
    shape: "plateaus",
    marbles: SIDE ** 2,
  };
  const marbles = await freshWasm();
  new marbles.Simulation(Buffer.from(generate({ ...crowded, rows: SIDE, cols: SIDE }))).balls();
  report(
    "Peak wasm memory of a `Simulation`, a marble on each cell of 4096²",
    "≤",
    550,
    marbles.bytes() / 1e6,
    " MB",
  );

  const traced = await freshWasm();
  for (const strategy of ["compress", "carry", "sweep"]) {
    for (const flip of [false, true])
      new traced.Trace(generate({ shape: "snake", rows: 500, cols: 500, flip }), strategy).free();
  }
  report("Peak wasm memory of a full trace of either snake", "≤", 256, traced.bytes() / 1e6, " MB");

  const { ParsedBoard, Scene, bytes } = await freshWasm();
  const sizes = Array.from({ length: 200 }, (_, seed) => {
    new Scene(
      ParsedBoard.generate(
        { shape: seed % 2 ? "random" : "snake", rows: 500, cols: 500, seed },
        UNCHANGED,
      ),
    ).free();
    return bytes();
  });
  report(
    "Growth of wasm memory from the 10th to the 200th board",
    "≤",
    0,
    (sizes[199] - sizes[9]) / 1e6,
    " MB",
  );
  report(
    "`dist/index.html`, gzipped",
    "≤",
    750,
    gzipSync(readFileSync("dist/index.html")).length / 1e3,
    " kB",
  );
}
