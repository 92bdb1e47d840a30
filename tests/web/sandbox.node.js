// What becomes of a call that gets no answer.

import { PULSE_SECONDS, Sandbox } from "../../www/check/runner/sandbox.js";
import { TIME_LIMIT, Toolchain } from "../../www/check/runner/toolchain.js";
import { ask } from "./in-process.js";
import { expect, NodeHost, test } from "./runtimes.js";

/** Starts a run that never ends. */
async function startLooping(host) {
  const sandbox = new Sandbox("javascript", host);
  const toolchain = new Toolchain("javascript", sandbox, sandbox, ask);
  await toolchain.loadLanguage(() => {});
  await toolchain.compile("if (require('fs').readFileSync(0, 'utf8')) for (;;);");
  await toolchain.run("");
  return { sandbox, toolchain, running: toolchain.run("for ever") };
}

test("a run gets all of its time limit, and then a new worker takes the next", async () => {
  const host = new NodeHost();
  const { sandbox, toolchain, running } = await startLooping(host);
  await host.pass(TIME_LIMIT - 1);
  expect(sandbox.isOpen).toBe(true);
  await host.pass(1);
  expect(sandbox.isOpen).toBe(false);
  expect((await running).ending).toBe("timedOut");
  expect((await toolchain.run("")).ending).toBe("finished");
  sandbox.close();
});

test("a process that has stopped answering was killed, and did not run out of time", async () => {
  const host = new NodeHost();
  const { running } = await startLooping(host);
  host.answersPulse = false;
  await host.pass(TIME_LIMIT + PULSE_SECONDS);
  expect((await running).ending).toBe("killed");
});

test("stopping ends a run with no result, and leaves an idle sandbox ready", async () => {
  const host = new NodeHost();
  const { sandbox, toolchain, running } = await startLooping(host);
  await host.pass(0);
  sandbox.stop();
  await expect(running).rejects.toMatchObject({ why: "stopped" });
  await toolchain.run("");
  sandbox.stop();
  expect(sandbox.isOpen).toBe(true);
  sandbox.close();
});

test("a runtime that is missing or fails says which, and is closed", async () => {
  const cases = [
    { why: "missing", runtime: undefined },
    { why: "broken", runtime: { script: "throw new Error('at once')", files: {} } },
  ];
  for (const { why, runtime } of cases) {
    const host = new NodeHost();
    host.loadRuntime = async () => runtime;
    const sandbox = new Sandbox("javascript", host);
    await expect(sandbox.start(() => {})).rejects.toMatchObject({ why });
    expect(sandbox.isOpen).toBe(false);
  }
});

test("a call that a runtime does not have is an error, and no empty result", async () => {
  const sandbox = new Sandbox("wasi", new NodeHost());
  await sandbox.start(() => {});
  const compiling = sandbox.call("compile", { source: "", language: "c" }, 1);
  await expect(compiling).rejects.toMatchObject({ why: "broken" });
  expect(sandbox.isOpen).toBe(false);
});
