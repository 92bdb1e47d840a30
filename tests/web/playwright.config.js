import { defineConfig } from "@playwright/test";

// `cargo xtask test` supplies the browser, the server and the command.
const { ROLLBOARD_BROWSER, ROLLBOARD_SERVER } = process.env;
const file = new URL("../../dist/index.html", import.meta.url).href;

export default defineConfig({
  outputDir: "../../target/playwright",
  reporter: "dot",
  forbidOnly: true,
  fullyParallel: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 20_000 },
  use: {
    viewport: { width: 1440, height: 810 },
    launchOptions: { executablePath: ROLLBOARD_BROWSER },
  },
  projects: [
    // The longest tests come first, so that no worker is left alone with one at the end.
    { name: "engines", testMatch: "*.engines.js" },
    {
      name: "at-length",
      testMatch: ["*.page.js", "*.node.js"],
      grep: /@slow/,
      use: { baseURL: file },
    },
    { name: "node", testMatch: "*.node.js", grepInvert: /@slow/ },
    { name: "runtimes", testMatch: "*.runtime.js" },
    { name: "file", testMatch: "*.page.js", grepInvert: /@slow/, use: { baseURL: file } },
    { name: "server", testMatch: "*.server.js", use: { baseURL: ROLLBOARD_SERVER } },
  ],
});
