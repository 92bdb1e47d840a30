// Playwright drives only its own builds of Firefox and WebKit. These drive the real ones, each
// behind the same few calls.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:net";
import { expect } from "@playwright/test";
import puppeteer from "puppeteer-core";

export async function firefox(preferences = {}) {
  const executablePath = process.env.ROLLBOARD_FIREFOX;
  // Puppeteer would let local files share an origin, which no user's Firefox does.
  const extraPrefsFirefox = { "security.fileuri.strict_origin_policy": true, ...preferences };
  const browser = await puppeteer.launch({ browser: "firefox", executablePath, extraPrefsFirefox });
  const page = await browser.newPage();
  await page.setViewport({ width: 1440, height: 810 });
  return {
    goto: (address) => page.goto(address),
    reload: () => page.reload(),
    run: (action, ...args) => page.evaluate(action, ...args),
    click: (selector) => page.click(selector),
    upload: async (selector, path) => (await page.$(selector)).uploadFile(path),
    async withControl(key) {
      const modifier = process.platform === "darwin" ? "Meta" : "Control";
      await page.keyboard.down(modifier);
      await page.keyboard.press(key);
      await page.keyboard.up(modifier);
    },
    close: () => browser.close(),
  };
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** The hundredths of a second that a process and all that it started have run for. */
function processorTimeOf(leader) {
  const table = execFileSync("ps", ["-o", "pid=", "--sid", String(leader)], { encoding: "utf8" });
  let time = 0;
  for (const id of table.trim().split(/\s+/)) {
    const [, afterName] = readFileSync(`/proc/${id}/stat`, "utf8").split(") ");
    const [user, system] = afterName.split(" ").slice(11, 13).map(Number);
    time += user + system;
  }
  return time;
}

/** Plain WebDriver. Its window is a private one. */
export async function webkit() {
  const port = await freePort();
  const driver = spawn(
    "xvfb-run",
    ["-a", "-s", "-screen 0 1500x1000x24", process.env.ROLLBOARD_WEBKIT, `--port=${port}`],
    {
      env: { ...process.env, WEBKIT_DISABLE_DMABUF_RENDERER: "1" },
      stdio: "ignore",
      detached: true,
    },
  );
  const stop = () => process.kill(-driver.pid);
  let base = `http://127.0.0.1:${port}`;
  async function call(path, body, method = body ? "POST" : "GET") {
    const { value } = await (
      await fetch(base + path, { method, body: JSON.stringify(body) })
    ).json();
    if (value?.error) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }
  try {
    await expect(() => call("/status")).toPass({ timeout: 30_000 });
    base += `/session/${(await call("/session", { capabilities: {} })).sessionId}`;
    await call("/window/rect", { width: 1440, height: 900 });
  } catch (error) {
    stop();
    throw error;
  }
  const find = async (value) =>
    `/element/${Object.values(await call("/element", { using: "css selector", value }))[0]}`;
  return {
    goto: (url) => call("/url", { url }),
    reload: () => call("/refresh", {}),
    run: (action, ...args) =>
      call("/execute/sync", { script: `return (${action})(...arguments)`, args }),
    click: async (selector) => call(`${await find(selector)}/click`, {}),
    upload: async (selector, text) => call(`${await find(selector)}/value`, { text }),
    withControl(key) {
      const [down, up] = ["keyDown", "keyUp"].map((type) =>
        ["\uE009", key].map((value) => ({ type, value })),
      );
      return call("/actions", {
        actions: [{ type: "key", id: "keys", actions: [...down, ...up.reverse()] }],
      });
    },
    processorTime: () => processorTimeOf(driver.pid),
    close: () => call("", undefined, "DELETE").finally(stop),
  };
}
