import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { initSync, keepPanicMessages, ParsedBoard, Scene } from "#wasm";

test("a panic is thrown with its message and its place", () => {
  initSync({ module: readFileSync("target/bindings/rollboard_bg.wasm") });
  keepPanicMessages();
  const scene = new Scene(ParsedBoard.read("1 1\n1\n", {}, { rules: {}, edits: [] }));
  const area = { top: 0, left: 0, bottom: 1, right: 1 };
  const layers = { heights: true, basins: true, roots: true, balls: true };
  const noColours = new Uint8Array(0);
  expect(() =>
    scene.paint(area, { block: 1, soft: false, relief: false }, layers, noColours),
  ).toThrow(/pixels\.rs:\d+.*out of range for slice/s);
});
