// The sandbox's side of its line to the page.

/** @import { CallName, Calls, CallResult, Call } from "../protocol.js" */

/**
 * The calls that a runtime answers.
 * @template Code
 * @typedef {{
 *   [Name in CallName]?: (given: Calls<Code>[Name]["given"]) => MaybeLater<Calls<Code>[Name]["result"]>
 * }} Handlers
 */

/**
 * @template Result
 * @typedef {Result | Promise<Result>} MaybeLater
 */

/**
 * @template Code
 * @param {Handlers<Code>} handlers
 */
export function serve(handlers) {
  /** @param {MessageEvent} event The worker's first message brings the line. */
  function connect(event) {
    const [line] = event.ports;
    line.onmessage = async ({ data: request }) => {
      line.postMessage(await answer(handlers, request));
    };
  }
  addEventListener("message", connect, { once: true });
}

/**
 * @template Code
 * @template {CallName} Name
 * @param {Handlers<Code>} handlers
 * @param {Call<Name, Code>} request
 * @returns {Promise<CallResult<Name, Code>>}
 */
async function answer(handlers, { name, given }) {
  const handler = handlers[name];
  if (!handler) return { error: `This runtime has no call named ${name}.` };
  try {
    return { result: await handler(given) };
  } catch (error) {
    return { error: String(error) };
  }
}
