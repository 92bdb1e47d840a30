// What becomes of a call that gets no answer.

import { Driver, TIME_LIMIT } from "../../www/runner/driver.js";
import { PULSE_SECONDS, Sandbox } from "../../www/runner/sandbox.js";
import { expect, NodeHost, test } from "./kits.js";

/** Starts a run that never ends. */
async function startLooping(host) {
  const sandbox = new Sandbox("javascript", host);
  const driver = new Driver("javascript", sandbox, sandbox);
  await driver.loadLanguage(() => {});
  await driver.compile("if (require('fs').readFileSync(0, 'utf8')) for (;;);");
  await driver.run("");
  return { sandbox, driver, running: driver.run("for ever") };
}

test("a run gets all of its time limit, and then a new worker takes the next", async () => {
  const host = new NodeHost();
  const { sandbox, driver, running } = await startLooping(host);
  await host.pass(TIME_LIMIT - 1);
  expect(sandbox.isOpen).toBe(true);
  await host.pass(1);
  expect(sandbox.isOpen).toBe(false);
  expect((await running).ending).toBe("timedOut");
  expect((await driver.run("")).ending).toBe("finished");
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
  const { sandbox, driver, running } = await startLooping(host);
  await host.pass(0);
  sandbox.stop();
  await expect(running).rejects.toMatchObject({ why: "stopped" });
  await driver.run("");
  sandbox.stop();
  expect(sandbox.isOpen).toBe(true);
  sandbox.close();
});

test("a kit that is missing or fails says which, and is closed", async () => {
  const cases = [
    { why: "missing", kit: undefined },
    { why: "broken", kit: { script: "throw new Error('at once')", files: {} } },
  ];
  for (const { why, kit } of cases) {
    const host = new NodeHost();
    host.loadKit = async () => kit;
    const sandbox = new Sandbox("javascript", host);
    await expect(sandbox.start(() => {})).rejects.toMatchObject({ why });
    expect(sandbox.isOpen).toBe(false);
  }
});

test("a call that a kit does not have is an error, and no empty result", async () => {
  const sandbox = new Sandbox("wasi", new NodeHost());
  await sandbox.start(() => {});
  const compiling = sandbox.call("compile", { source: "", language: "c" }, 1);
  await expect(compiling).rejects.toMatchObject({ why: "broken" });
  expect(sandbox.isOpen).toBe(false);
});
