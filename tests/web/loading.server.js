// The editor and the runtimes come later than the page, and the page works meanwhile.

import { readFileSync } from "node:fs";
import { expect, test } from "./app.js";
import { bring, openCheck } from "./programs.js";

test("a language that is still being built says so, and runs once it is ready", async ({
  app,
  page,
}) => {
  const [, beingBuilt] = /BEING_BUILT: &str = r#"(.*)"#;/.exec(
    readFileSync("xtask/src/serve.rs", "utf8"),
  );
  await page.route("**/run/javascript-*", (route) =>
    route.fulfill({ contentType: "text/javascript", body: beingBuilt }),
  );
  await openCheck(app);
  await bring(app, "a.js", "console.log(7)");
  await page.click("#run");
  await expect(page.locator("#job")).toContainText("JavaScript is still being built");
  await page.click("#stop");
  await expect(page.locator("#job")).toBeHidden();

  await page.click("#run");
  await expect(page.locator("#job")).toContainText("JavaScript is still being built");
  await page.unrouteAll();
  await expect(page.locator("#output")).toHaveValue("7\n");
});

test("Judge works after a Cancel that came while the editor was loading", async ({ app, page }) => {
  let sendEditor;
  const mayBeSent = new Promise((resolve) => {
    sendEditor = resolve;
  });
  await page.route("**/run/editor-*", (route) => mayBeSent.then(() => route.continue()));
  await app.paste("console.log(7)");
  await app.holdUp("load");
  await page.click("#generate-now");
  sendEditor();
  await expect(page.locator("#editor")).toBeVisible();
  await page.click("#cancel");
  await app.idle();
  await page.click("#judge");
  await expect(page.locator("#judgement")).toHaveAttribute("data-verdict", "wrong-answer");
});

test("the editor links to the notices of what runs programs", async ({ app, page, context }) => {
  await openCheck(app);
  await bring(app, "a.py", "print(1)");
  const [notices] = await Promise.all([
    context.waitForEvent("page"),
    page.click("#editor-licences"),
  ]);
  await expect(notices.locator("body")).toContainText("@codemirror/view");
  await expect(notices.locator("body")).toContainText("Pyodide");
});

test("Judge starts at once while the editor downloads, on the text that it was pressed for", async ({
  app,
  page,
}) => {
  const held = [];
  await page.route(/run\/(editor|javascript)-/, (route) => held.push(route));
  await app.paste("console.log(7)");
  await page.click("#judge");
  await expect(page.locator("#job")).toContainText("JavaScript");
  await page.locator("#program").press("ControlOrMeta+End");
  await page.keyboard.type("(");
  await expect.poll(() => held.length).toBe(2);
  for (const route of held) await route.continue();
  await page.unrouteAll();
  await expect(page.locator("#judgement")).toContainText(/changed the program.*Wrong answer/s);
  await expect(page.locator("#judgement")).not.toHaveAttribute("data-verdict");
});

test("a runtime that does not arrive says to try again or reload, and trying again works", async ({
  app,
  page,
}) => {
  await page.route("**/run/javascript-*", (route) => route.abort());
  await openCheck(app);
  await bring(app, "a.js", "console.log(7)");
  await page.click("#run");
  await expect(page.locator("#program-says")).toContainText(/try again.*reload it/s);
  await page.unrouteAll();
  await page.click("#run");
  await expect(page.locator("#output")).toHaveValue("7\n");
  app.errors = app.errors.filter((error) => !error.includes("ERR_FAILED"));
});
