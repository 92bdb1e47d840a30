import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { build } from "esbuild";

// Node would load gifenc's CommonJS entry, which has no named exports.
async function paletteFor(pixels) {
  const { outputFiles } = await build({
    entryPoints: ["www/worker/export/gif-colours.js"],
    bundle: true,
    format: "esm",
    write: false,
  });
  const { GifColours } = await import(`data:text/javascript;base64,${btoa(outputFiles[0].text)}`);
  const colours = new GifColours();
  colours.sample(pixels);
  return { palette: colours.palette, indexes: colours.indexesOf(pixels) };
}

test("65,536 colours are all close to one of 255", async () => {
  const pixels = Uint32Array.from({ length: 65_536 }, (_, at) => at);
  const { palette, indexes } = await paletteFor(pixels);
  expect(palette).toHaveLength(255);
  const errors = pixels.map((pixel, at) => {
    const [red, green, blue] = palette[indexes[at]];
    return Math.hypot(red - (pixel & 255), green - (pixel >> 8), blue);
  });
  expect(errors.reduce((worst, error) => Math.max(worst, error))).toBeLessThan(20);
});

for (const count of [1, 200, 255]) {
  test(`${count} colours are kept exactly`, async () => {
    const { palette } = await paletteFor(
      Uint32Array.from({ length: 7 * count }, (_, at) => at / 7),
    );
    expect(palette.map(([red]) => red)).toEqual([...Array(count).keys()]);
  });
}

test("the page has none of gifenc's quantizer", () => {
  // Its options and the fields of its bins, which minifying leaves as they are.
  const traces = /rgb565|oneBitAlpha|useSqrt|\bmtm\b/g;
  expect(readFileSync("node_modules/gifenc/dist/gifenc.esm.js", "utf8")).toMatch(traces);
  expect(readFileSync("dist/index.html", "utf8").match(traces)).toBeNull();
});
