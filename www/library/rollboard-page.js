#!/usr/bin/env node
// Opens the page that came with the package.

import { spawn } from "node:child_process";

const USAGE = `Usage: rollboard-page [--print]

Opens rollboard in your browser. --print only prints its file:// address.`;

/** @type {Record<string, string[] | undefined>} */
const OPENERS = { darwin: ["open"], win32: ["rundll32", "url.dll,FileProtocolHandler"] };

const address = new URL("../../dist/index.html", import.meta.url).href;
const flags = process.argv.slice(2).join(" ");

if (flags === "--help" || flags === "-h") {
  console.log(USAGE);
} else if (flags !== "" && flags !== "--print") {
  console.error(`Unknown argument: ${flags}\n\n${USAGE}`);
  process.exitCode = 2;
} else {
  console.log(address);
  if (flags === "") open();
}

function open() {
  const [program, ...args] = OPENERS[process.platform] ?? ["xdg-open"];
  const opener = spawn(program, [...args, address], { stdio: "ignore", detached: true });
  const fail = () => {
    console.error(`${program} could not open a browser. Open the address above yourself.`);
    process.exit(1);
  };
  opener.on("error", fail).on("exit", (status) => (status ? fail() : process.exit()));
  // Some openers last as long as the browser does.
  setTimeout(() => process.exit(), 2000);
}
