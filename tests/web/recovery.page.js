import { ANSWER, BOARD, expect, SOURCE, test } from "./app.js";
import { rollboard } from "./command.js";

const savedAt = (app, tick) =>
  expect.poll(async () => (await app.stored())[0]?.view.tick).toBe(tick);

test("a reload restores a 500 × 500 board, its rules, edits, view and position", async ({
  app,
  page,
}) => {
  await app.paste(rollboard("gen", { shape: "terrain", rows: 500, cols: 500 }).stdout);
  await app.changeEverything();
  const look = async () => [
    await app.camera(),
    await app.download("#download-answer"),
    await page.textContent("#cell-title"),
  ];
  await page.mouse.move(0, 0);
  await savedAt(app, 17);
  const before = await look();

  await app.open();
  await app.expectTick(17);
  expect(await look()).toEqual(before);
  await expect(page.locator("#neighbours")).toHaveValue("4");
  await expect(page.locator("#speed")).toHaveValue("30");
  await expect(page.locator("#layer-arrows")).not.toBeChecked();
});

test("a reload keeps text that could not be read", async ({ app }) => {
  await app.paste(BOARD);
  await app.paste("1 2\n3 oops");
  await expect.poll(async () => (await app.stored())[0]?.refused).toBeTruthy();
  await app.open();
  await expect(app.input).toHaveValue("1 2\n3 oops");
  await expect(app.message).toContainText("“oops”");
  await app.expectAnswer(ANSWER);
});

test("corrupt or newer storage gives an example and says so", async ({ app }) => {
  const saved = (source) => ({ version: 1, id: "a", entry: { source } });
  for (const [board, word] of [
    ["junk", "damaged"],
    [null, "damaged"],
    [saved({ ...SOURCE, content: "3 3\n1" }), "damaged"],
    [saved({ ...SOURCE, content: { shape: 5 } }), "damaged"],
    [saved({ ...SOURCE, edits: [{ swap: [0, 99] }] }), "damaged"],
    [saved({ ...SOURCE, edits: ["junk"] }), "damaged"],
    [saved({ ...SOURCE, rules: { neighbours: 5 } }), "damaged"],
    [{ version: 2 }, "newer"],
  ]) {
    await app.record("board", board);
    await app.record("view", {
      version: 1,
      boardId: null,
      camera: { k: "x" },
      selected: 1e9,
      layers: 7,
    });
    await app.open();
    await expect(app.notice).toContainText(word);
    await expect(app.message).toContainText("Read as 6 × 7");
    expect(await app.record("board"), "left as it was").toEqual(board);
  }
});

for (const [word, sabotage] of [
  [
    "does not let the page save",
    () => {
      IDBFactory.prototype.open = () => {
        throw new DOMException("denied", "SecurityError");
      };
    },
  ],
  [
    "storage is full",
    () => {
      IDBObjectStore.prototype.put = () => {
        throw new DOMException("full", "QuotaExceededError");
      };
    },
  ],
]) {
  test(`works and says so when the browser ${word}`, async ({ closedApp: app, page }) => {
    await page.addInitScript(sabotage);
    await app.open();
    await app.paste(BOARD);
    await app.expectAnswer(ANSWER);
    await expect(app.notice).toContainText(word);
  });
}

for (const [death, kill] of [
  ["is killed in silence", () => self.close()],
  ["traps", () => void setTimeout(() => reportError(new WebAssembly.RuntimeError("unreachable")))],
]) {
  test(`a worker that ${death} is replaced, and the board restored`, async ({ app, page }) => {
    await app.paste(BOARD);
    await page.keyboard.press("ArrowRight");
    await app.expectBalls("oo. o.. ..o");
    await page
      .workers()[0]
      .evaluate(kill)
      .catch(() => {});
    await expect(app.notice).toContainText("restarted");
    await app.expectBalls("oo. o.. ..o");
    await app.expectTick(1);
    await page.keyboard.press("ArrowRight");
    await app.expectBalls("o.. ... ..o");
    app.errors = app.errors.filter((error) => !error.includes("unreachable"));
  });
}

test("a board pasted while the worker is dead still arrives", async ({ app, page }) => {
  await page
    .workers()[0]
    .evaluate(() => self.close())
    .catch(() => {});
  await app.paste(BOARD);
  await app.expectAnswer(ANSWER);
  await app.expectBalls("ooo ooo ooo");
});

test("the page is not left busy by a task that throws", async ({ app, page }) => {
  await page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message, handed) {
      if (message.name === "mark") throw new Error("a fault of the page");
      postMessage.call(this, message, handed);
    };
  });
  await page.click("#tab-check");
  await expect.poll(() => app.errors).toContain("a fault of the page");
  await app.idle();
  await app.show("roll");
  await app.paste(BOARD);
  await app.expectAnswer(ANSWER);
  app.errors = app.errors.filter((error) => error !== "a fault of the page");
});

test("no copy of the worker's script is kept, however often it is replaced", async ({
  closedApp: app,
  page,
}) => {
  await page.addInitScript(() => {
    const { createObjectURL, revokeObjectURL } = URL;
    window.addresses = { made: 0, kept: new Set() };
    URL.createObjectURL = (blob) => {
      const address = createObjectURL(blob);
      addresses.made++;
      addresses.kept.add(address);
      return address;
    };
    URL.revokeObjectURL = (address) => {
      addresses.kept.delete(address);
      revokeObjectURL(address);
    };
  });
  await app.open();
  await app.holdUp("load");
  await page.click("#generate-now");
  await page.click("#cancel");
  await app.idle();
  expect(await page.evaluate(() => [addresses.made, addresses.kept.size])).toEqual([2, 0]);
});

test("a browser that is too old is told so", async ({ closedApp: app, page }) => {
  await page.addInitScript(() => delete globalThis.OffscreenCanvas);
  await page.goto(app.address);
  await expect(app.notice).toContainText("Safari 17.2");
});

test("with scripts off, the page says so in both languages", async ({ browser, baseURL }) => {
  const page = await browser.newPage({ javaScriptEnabled: false });
  await page.goto(baseURL);
  await expect(page.locator("noscript p:visible")).toHaveCount(2);
  await expect(page.locator("button:visible")).toHaveCount(0);
  await page.close();
});
