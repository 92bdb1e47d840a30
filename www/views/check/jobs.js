// A job is one press of Judge, Run or Watch. There is one at a time, and it can be stopped.

import { computed, effect } from "@preact/signals-core";
import { problem } from "../../app/board.js";
import { ask, ignoreLoss } from "../../app/engine.js";
import { settleBoard } from "../../app/keeping.js";
import { enqueue } from "../../app/queue.js";
import { byId, onClick } from "../../basics/dom.js";
import { owned } from "../../basics/signals.js";
import { LANGUAGES } from "../../common/languages.js";
import { t } from "../../locales/index.js";
import { doMendTask } from "../../runner/mending.js";
import { prepare } from "../../runner/preparing.js";
import { Runner, stopAll, stopUnlessSoonOver } from "../../runner/runner.js";
import { NoAnswer } from "../../runner/sandbox.js";
import { markLine } from "./editor.js";
import { isOnShow, onAnotherProgram, program, say, settleProgram } from "./program.js";
import { findTidying, showTidied } from "./tidying.js";
import { stopWatching } from "./watch/model.js";

/** @import { Warning } from "#wasm" */
/** @import { Program } from "../../common/program.js" */
/** @import { Key } from "../../locales/index.js" */
/** @import { Run } from "../../runner/runner.js" */

/**
 * What the progress bar says. With no `total`, the bar does not know how far along it is.
 * `known` is what has been learnt so far, in sentences.
 * @typedef {{ key: Key, values?: object, done?: number, total?: number, known?: () => string[] }} Activity
 */

const [activity, setActivity] = owned(/** @type {Activity | null} */ (null));

export const isWorking = computed(() => activity.value !== null);

/** @type {Job | undefined} */
let current;
/** It settles once the last task of a search for a mend has let go of its sandbox. */
let lastMendTask = Promise.resolve();

/** The program uses something that a judge may have and this page lacks. The message says what. */
class Unsupported extends Error {}

/** GCC would read the arguments of a call in another order. The message is that call's line. */
class DependsOnOrder extends Error {}

/** Once it has been stopped, each of its methods throws, which ends the work that called it. */
export class Job {
  /**
   * What the compiler said, if it refused the program.
   * @type {string | null}
   */
  compileErrors = null;
  /**
   * These come from the compiler, and from the runs so far.
   * @type {Warning[]}
   */
  warnings = [];
  /** It may rely on a judge's 64-bit types, so it can pass here but not fail. */
  hasShortLong = false;
  /** Its result is on show, and it only goes on to look for a mend. */
  isMending = false;
  /** @type {Promise<unknown>} */
  mendTask = Promise.resolve();
  #runner;

  /**
   * @param {Program} program As it was when the job began.
   * @param {boolean} outlivesEdits
   */
  constructor(program, outlivesEdits) {
    this.program = program;
    this.outlivesEdits = outlivesEdits;
    this.language = LANGUAGES[program.language];
    this.#runner = new Runner(program.language, (source) => ask("widenedC", source));
  }

  /** It failed without `input.txt`, and so is given one. */
  get readsFile() {
    return this.#runner.hasInputFile;
  }

  /** @param {Activity} activity */
  report(activity) {
    this.throwIfStopped();
    setActivity(activity);
  }

  throwIfStopped() {
    if (current !== this) throw new NoAnswer("stopped");
  }

  async compile() {
    const values = { language: this.language.name };
    this.report({ key: "judging.loading", values });
    // The job before this one has been told to stop, and has let go of its sandbox by then.
    await enqueue(async () => {});
    await lastMendTask;
    this.throwIfStopped();
    await this.#runner.loadLanguage(({ done, total, isBeingBuilt }) => {
      const key = isBeingBuilt ? "judging.building" : "judging.loading";
      this.report({ key, values, done, total });
    });
    this.report({ key: "judging.compiling" });
    const { text } = this.program;
    const tidied = await findTidying(this.program);
    this.throwIfStopped();
    const compiled = await prepare(this.#runner, problem.value.id, text, tidied?.text);
    const fromCompiler = await ask("warningsInMessages", compiled.messages, this.language.file);
    this.report({ key: "judging.running" });
    if (tidied && compiled.text !== text) {
      this.program = { ...this.program, text: tidied.text };
      if (isOnShow(text)) showTidied(tidied);
    }
    if (compiled.isUnsupported) throw new Unsupported(compiled.messages);
    if (!compiled.program) this.compileErrors = compiled.messages;
    else if (this.language.kits?.compiler === "clang") await this.#checkOrderOfArguments();
    this.hasShortLong = Boolean(compiled.hasShortLong);
    this.warnings = [...fromCompiler, ...(compiled.warnings ?? [])];
  }

  async #checkOrderOfArguments() {
    const line = await ask("lineThatDependsOnOrder", this.program.text);
    this.throwIfStopped();
    if (line) throw new DependsOnOrder(String(line));
  }

  /** @param {string} input */
  async run(input) {
    return this.#checked(await this.#runner.run(input));
  }

  /** @param {string} input It may not suit the program, so nothing that happens on it is a finding. */
  async tryOut(input) {
    const run = await this.#runner.run(input);
    this.throwIfStopped();
    return run;
  }

  /** @param {Parameters<Runner["trace"]>[0]} task */
  async trace(task) {
    return this.#checked(await this.#runner.trace(task));
  }

  /**
   * Compiles or runs a changed program, in the place of the user's own.
   * @param {import("#wasm").MendTask} task
   */
  async tryChange(task) {
    this.throwIfStopped();
    const running = doMendTask(this.#runner, task);
    this.mendTask = running;
    const run = await running;
    this.throwIfStopped();
    return run;
  }

  /**
   * Says something below the editor, and marks the line that the errors name.
   * @param {import("./program.js").Note} note
   */
  tell(note) {
    this.throwIfStopped();
    say(note);
    if (!isOnShow(this.program.text)) return;
    markLine("wrong", this.language.lineIn(note.errors ?? ""));
  }

  /** @param {Run} run */
  #checked(run) {
    this.throwIfStopped();
    if (run.ending === "unsupported") throw new Unsupported(run.errors);
    for (const warning of run.warnings ?? []) {
      const isKnown = this.warnings.some(
        ({ kind, line }) => kind === warning.kind && line === warning.line,
      );
      if (!isKnown) this.warnings.push(warning);
    }
    return run;
  }
}

/**
 * Compiles the program on show, and hands it to `work`, even if it does not compile.
 * @param {(job: Job) => Promise<void>} work
 * @param {{ outlivesEdits?: boolean }} [how] A job whose result points at lines ends with an edit.
 */
export async function perform(work, { outlivesEdits = false } = {}) {
  const { language, text } = program.value;
  stop();
  if (!LANGUAGES[language].kits) return;
  stopWatching();
  clearNote();
  settleProgram();
  settleBoard();
  const job = new Job({ language, text }, outlivesEdits);
  current = job;
  try {
    await job.compile();
    await work(job);
  } catch (error) {
    if (current === job) explainFailure(job, error);
  } finally {
    if (current === job) end();
  }
}

/** The board on show, as a program reads it. */
export async function boardText() {
  const text = await enqueue(async () => {
    const blob = await ask("text");
    return blob.text();
  });
  if (text === undefined) throw new NoAnswer("stopped");
  return text;
}

function stop() {
  const job = current;
  end();
  if (job?.isMending) {
    lastMendTask = stopUnlessSoonOver(job.mendTask);
  } else if (job) {
    say({ key: "judging.stopped" });
    stopAll();
  }
}

function end() {
  current = undefined;
  setActivity(null);
}

function clearNote() {
  say(null);
  markLine("wrong", undefined);
}

/**
 * @param {Job} job
 * @param {unknown} error
 */
function explainFailure(job, error) {
  if (job.isMending) {
    // The verdict stands, whatever has cut the search short.
    if (!(error instanceof NoAnswer)) ignoreLoss(error);
  } else if (error instanceof Unsupported) {
    job.tell({ key: "judging.unsupported", errors: error.message.trim(), offersCommand: true });
  } else if (error instanceof DependsOnOrder) {
    job.tell({ key: "judging.argumentOrder", values: { line: error.message } });
  } else if (error instanceof NoAnswer && error.why === "stopped") {
    say({ key: "judging.stopped" });
  } else if (error instanceof NoAnswer) {
    say({
      key: error.why === "missing" ? "judging.missing" : "judging.broken",
      offer: { label: "judging.reload", run: () => location.reload() },
      values: { language: job.language.name },
      errors: error.message.trim(),
      offersCommand: true,
    });
  } else {
    say({ key: "judging.stopped" });
    ignoreLoss(error);
  }
}

export function setUpJobs() {
  onClick("stop", stop);
  onAnotherProgram(() => {
    stop();
    clearNote();
  });
  computed(() => program.value.text).subscribe((text) => {
    if (current && !current.outlivesEdits && text !== current.program.text) stop();
  });
  effect(() => showActivity(activity.value));
}

/** @param {Activity | null} activity */
function showActivity(activity) {
  const row = byId("job");
  const wasHidden = row.hidden;
  row.hidden = !activity;
  byId("job-text").textContent = activity ? t(activity.key, activity.values) : "";
  const known = activity?.known?.().join("\n") ?? "";
  // Writing the same words again would have a screen reader repeat them.
  if (byId("job-known").textContent !== known) byId("job-known").textContent = known;
  if (!activity) return;
  const bar = byId("job-bar", HTMLProgressElement);
  if (activity.total) {
    bar.max = activity.total;
    bar.value = activity.done ?? 0;
  } else {
    bar.removeAttribute("value");
  }
  if (wasHidden) row.scrollIntoView({ block: "nearest" });
}
