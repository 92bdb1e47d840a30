import { inflateSync } from "node:zlib";
import { ANSWER, BOARD, expect, linkTo, pack, test } from "./app.js";
import { takeClock } from "./clock.js";
import { rollboard } from "./command.js";
import { pasteOutput } from "./programs.js";

const unpack = (link) => JSON.parse(inflateSync(Buffer.from(link.slice(4), "base64url")));

test("Share copies a link that restores the board, its rules, the view and the tick", async ({
  app,
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.generate("terrain", 500, 500);
  await app.changeEverything();
  await expect(app.caption).toContainText("Tick 17");
  const look = async () => [
    Object.values(await app.camera()).map((value) => value.toFixed(4)),
    await app.download("#download-answer"),
    await page.textContent("#height-label"),
    await page.isChecked("#layer-arrows"),
    await page.inputValue("#speed"),
    await app.caption.textContent(),
  ];
  const before = await look();

  const link = await app.share();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(app.address + link);
  expect(unpack(link).source.content).toMatchObject({ shape: "terrain", rows: 500 });
  await expect(page.locator("#only-here")).toBeVisible();
  await page.keyboard.press("Escape");
  await app.paste(BOARD);
  await app.open(link);
  expect(await look()).toEqual(before);
});

test("a link into Explain names the phase, the cell and the offset", async ({ app, page }) => {
  await app.paste("1 4\n4 3 2 1\n");
  await app.show("explain");
  await app.timeline.fill("18");
  await expect(app.caption).toContainText("Cell 0 pointed at 1");
  const link = await app.share();
  expect(unpack(link).view.bookmark).toEqual({ phase: "count", number: 1, cell: 0, offset: 7 });
  await page.keyboard.press("Escape");
  await page.selectOption("#strategy", "sweep");
  await app.open(link);
  await expect(app.caption).toContainText("Cell 0 pointed at 1");
  await expect(page.locator("#strategy")).toHaveValue("compress");
});

for (const way of ["in a new page", "in the open page"]) {
  test(`Undo brings back the visitor's own board from a link opened ${way}`, async ({
    app,
    page,
  }) => {
    await app.paste("1 4\n4 3 2 1\n");
    await page.keyboard.press("End");
    await expect.poll(async () => (await app.stored())[0]?.view.tick).toBe(3);
    const stored = await app.stored();
    const link = linkTo({}, { mode: "explain", tick: 1 });
    await (way === "in a new page" ? app.open(link) : page.goto(app.address + link));
    await expect(app.input).toHaveValue(BOARD);
    await page.keyboard.press("ArrowRight");
    await app.expectTick(1);
    expect(await app.stored()).toEqual(stored);

    await page.click("#undo");
    await expect(app.input).toHaveValue("1 4\n4 3 2 1\n");
    await expect(app.caption).toContainText("Tick 3");
    await expect(page).toHaveURL(app.address);
    await page.click("#redo");
    await expect(page).toHaveURL(app.address + link);
  });
}

test("changing a link's board makes it the visitor's own", async ({ closedApp: app, page }) => {
  await app.open(linkTo({}, { selected: 0 }));
  await page.keyboard.type("0\n");
  await expect(page).toHaveURL(app.address);
  await expect.poll(async () => (await app.stored())[0]?.source.edits.length).toBe(1);
  await page.reload();
  await expect(app.input).toHaveValue(BOARD.replace("1", "0"));
});

test("a file goes into a link as its board, whatever its encoding", async ({ app, page }) => {
  const buffer = Buffer.from("\ufeff1,3,4\r\n5,6,7\r\n8,9,2\r\n", "utf16le");
  await page.setInputFiles("#file", { name: "board.csv", mimeType: "text/csv", buffer });
  await app.expectAnswer(ANSWER);
  await app.open(await app.share());
  await expect(app.input).toHaveValue(BOARD);
});

test("a board too large for a link is offered as a file", async ({ app, page }) => {
  const board = rollboard("gen", { shape: "random", rows: 200, cols: 200 }).stdout;
  await app.paste(board);
  expect(await app.share()).toBe("");
  await expect(page.locator("#link-status")).toContainText("too large for a link");
  await expect(page.locator("#embed")).toBeHidden();
  expect(await app.download("#share-file")).toBe(board);
});

test("Share still copies where there is no clipboard API", async ({ closedApp: app, page }) => {
  await page.addInitScript(() => {
    delete Navigator.prototype.clipboard;
    addEventListener("copy", (event) => {
      window.copied = event.clipboardData.getData("text/plain");
    });
  });
  await app.open();
  const link = await app.share();
  expect(await page.evaluate(() => window.copied)).toBe(app.address + link);
});

test("a bad link gets a message, and the visitor's board stays", async ({ app, page }) => {
  await app.paste("1 2\n2 1\n");
  const good = linkTo({});
  const typo = good.slice(0, 30) + (good[30] === "A" ? "B" : "A") + good.slice(31);
  const bad = [
    ...["#junk", "#v1.", "#v0.AA", good.slice(0, -3), typo, pack("null"), pack("{")].map((link) => [
      link,
      "damaged",
    ]),
    ...[
      { content: "3 3\n1" },
      { content: 7 },
      { rules: { toward: null } },
      { edits: [{ swap: [0, 99] }] },
      { reading: { x: 1 } },
    ].map((source) => [linkTo(source), "damaged"]),
    [good.replace("v1", "v2"), "newer"],
    [pack(Buffer.alloc(2 ** 28, " ")), "more than the limits"],
    [linkTo({ content: { shape: "ramp", rows: 5000, cols: 5000 } }), "more than the limits"],
  ];
  for (const [link, word] of bad) {
    await page.evaluate((link) => {
      location.hash = link;
    }, link);
    await expect(app.notice, link.slice(0, 60)).toContainText(word);
    await expect(app.message).toContainText("Read as 1 × 2");
    await page.click("#dismiss");
  }
  await app.open(good.slice(0, -3));
  await expect(app.notice).toContainText("damaged");
  await app.expectAnswer("0 2\n");
  await app.open(`${good}).`);
  await app.expectAnswer(ANSWER);
});

test("a camera absurdly far out does not stop the page", async ({ closedApp: app, page }) => {
  await app.open(linkTo({}, { camera: { x: 50, y: 50, k: 2e-10 } }));
  await page.keyboard.press("ArrowRight");
  await app.expectTick(1);
  await expect(app.notice).toBeHidden();
});

test("nonsense in a link's view is passed over", async ({ closedApp: app }) => {
  const camera = { left: 0, top: 0, across: 0, down: "x" };
  for (const view of [
    7,
    {
      mode: "explain",
      strategy: "?",
      bookmark: { phase: 1 },
      camera,
      selected: 99,
      tick: -1,
      speed: {},
    },
  ]) {
    await app.open(linkTo({}, view));
    await expect(app.input).toHaveValue(BOARD);
    await app.expectTick(0);
  }
});

test("what a visitor does under a link outlives a reload, and Undo then Redo", async ({
  closedApp: app,
  page,
}) => {
  const link = linkTo({});
  await app.open(link);
  await app.show("check");
  await app.paste("9 9 9");
  await page.reload();
  await expect(page.locator("#output")).toHaveValue("9 9 9");
  await page.click("#undo");
  await expect(app.message).toContainText("6 × 7");
  await page.click("#redo");
  await expect(page.locator("#output")).toHaveValue("9 9 9");
  await app.open(link);
  await expect(page.locator("#tab-roll")).toHaveAttribute("aria-pressed", "true");
});

test("a link keeps Check's position and output, and Compare's chart", async ({ app, page }) => {
  await app.paste(BOARD);
  await app.show("check");
  await app.paste("4 1 0\n1 0 0\n0 0 3\n");
  await takeClock(page);
  await page.click("#wrong-cells button");
  await expect(page.locator("#play")).toContainText("Pause");
  await app.timeline.fill("1");
  await expect(page.locator("#play")).toContainText("Play");
  await app.open(await app.shareWithProgram());
  await expect(page.locator("#replay")).toContainText("should end on (1, 1)");
  // The worker answers in order, so a replay would have begun before this download.
  await app.download("#download-board");
  expect([await app.timeline.inputValue(), await page.textContent("#play-label")]).toEqual([
    "1",
    "Play",
  ]);

  await app.unfold("#marbles", "click");
  await pasteOutput(app, "7");
  const withOutput = await app.shareWithProgram();
  await page.keyboard.press("Escape");
  await pasteOutput(app, "");
  await app.show("compare");
  await page.selectOption("#chart-shape", "bowl");
  const chart = await app.share();
  await page.keyboard.press("Escape");
  await page.selectOption("#chart-shape", "ramp");
  await app.open(withOutput);
  await expect(page.locator("#output")).toHaveValue("7");
  await app.open(chart);
  await expect(page.locator("#chart-title")).toContainText("Bowl");
});

test("a link from a wide screen keeps its cells readable on a narrow one", async ({
  app,
  page,
}) => {
  await app.generate("terrain", 500, 500);
  await app.show("explain");
  await expect.poll(async () => (await app.camera()).k).toBe(95);
  const link = await app.share();
  await page.setViewportSize({ width: 390, height: 844 });
  await app.open(link);
  expect((await app.camera()).k).toBe(95);
});

test("a link into Explain keeps a view that was moved away from the current cell", async ({
  app,
  page,
}) => {
  await app.generate("terrain", 100, 100);
  await app.show("explain");
  await expect.poll(async () => (await app.camera()).k).toBe(74);
  await app.drag([800, 400], [500, 200]);
  const { x } = await app.camera();
  const link = await app.share();
  await app.open(link);
  await expect(page.locator("#trees canvas")).toBeVisible();
  expect((await app.camera()).x).toBeCloseTo(x);
});

test("a pasted link is opened, whichever copy of the page it names", async ({ app }) => {
  await app.paste(`file:///elsewhere/index.html${linkTo({})}\n`);
  await app.expectAnswer(ANSWER);
});

test("Check says when it uses the last good board", async ({ app, page }) => {
  await app.paste("2 2\n1 2\n3 x\n");
  await app.show("check");
  await expect(page.locator("[data-stale]:visible")).toHaveCount(1);
});
