// A worker in a frame with no origin: it has no storage, no page and no network.

import { loadKit } from "./kit-loader.js";

const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' blob:; worker-src blob:";
/** It starts the worker, and then only answers, to show that its process is alive. */
const FRAME = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>
onmessage = ({ data, ports: [line, pulse] }) => {
  onmessage = null;
  self.worker = new Worker(URL.createObjectURL(new Blob([data], { type: "text/javascript" })));
  worker.onerror = (event) => { event.preventDefault(); pulse.postMessage(event.message); };
  worker.postMessage(null, [line]);
  pulse.onmessage = () => pulse.postMessage(null);
};
</script>`;
const START_SECONDS = 180;
const MOST_MISSED_BEATS = 3;

/** @typedef {"missing" | "broken" | "timedOut" | "killed" | "stopped"} Cause */

/** The sandbox gave no answer, and is closed. */
export class NoAnswer extends Error {
  /** @param {Cause} why @param {string} [detail] */
  constructor(why, detail = "") {
    super(detail);
    this.why = why;
  }
}

export class Sandbox {
  #kit;
  /** @type {import("./kit-loader.js").LoadedKit | undefined} */
  #loaded;
  /** @type {{ frame: HTMLElement, line: MessagePort, pulse: MessagePort } | undefined} */
  #open;
  /** @type {((error: NoAnswer) => void) | undefined} */
  #fail;

  /** @param {import("../common/languages.js").Kit} kit */
  constructor(kit) {
    this.#kit = kit;
  }

  get isOpen() {
    return Boolean(this.#open);
  }

  /** @param {(progress: import("./kit-loader.js").KitProgress) => void} report */
  async start(report) {
    if (this.#open) return;
    this.#loaded ??= await this.#unlessClosed(loadKit(this.#kit, report));
    if (!this.#loaded) throw new NoAnswer("missing");
    const { script, files } = this.#loaded;

    const frame = Object.assign(document.createElement("iframe"), { hidden: true, srcdoc: FRAME });
    frame.sandbox.add("allow-scripts");
    const [line, pulse] = [new MessageChannel(), new MessageChannel()];
    frame.onload = () => frame.contentWindow?.postMessage(script, "*", [line.port2, pulse.port2]);
    document.body.append(frame);
    this.#open = { frame, line: line.port1, pulse: pulse.port1 };
    await this.call("start", files, START_SECONDS);
  }

  /**
   * One at a time.
   * @param {string} name
   * @param {unknown} given
   * @param {number} seconds Counted, not timed, so that a sleeping laptop is no time-out.
   * @returns {Promise<any>}
   */
  call(name, given, seconds) {
    if (!this.#open) return Promise.reject(new NoAnswer("stopped"));
    const { line, pulse } = this.#open;
    let [left, missed] = [seconds, 0];
    const clock = setInterval(() => {
      if (--left === 0) this.close(missed < MOST_MISSED_BEATS ? "timedOut" : "killed");
      missed++;
      pulse.postMessage(null);
    }, 1000);
    pulse.onmessage = ({ data }) => {
      missed = 0;
      if (data !== null) this.close("broken", data);
    };
    const reply = new Promise((resolve) => {
      line.onmessage = ({ data }) =>
        data?.error ? this.close("broken", String(data.error)) : resolve(data);
    });
    line.postMessage({ name, given });
    return this.#unlessClosed(reply).finally(() => clearInterval(clock));
  }

  /** Ends what it is doing, if anything. An idle one stays ready. */
  stop() {
    if (this.#fail) this.close();
  }

  /** @param {Cause} [why] @param {string} [detail] */
  close(why = "stopped", detail = "") {
    this.#open?.frame.remove();
    this.#open?.line.close();
    this.#open?.pulse.close();
    this.#open = undefined;
    this.#fail?.(new NoAnswer(why, detail));
  }

  /** @type {<T>(work: Promise<T>) => Promise<T>} */
  #unlessClosed(work) {
    return new Promise((resolve, reject) => {
      this.#fail = reject;
      work.then(resolve, reject);
    }).finally(() => {
      this.#fail = undefined;
    });
  }
}
