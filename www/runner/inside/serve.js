// The sandbox's side of its line to the page. It must be imported before any library.

/** @type {Record<string, string[]>} */
let files = {};

/** @param {string} name One of the kit's files. */
export function open(name) {
  const parts = files[name].values();
  const zipped = new ReadableStream({
    pull(stream) {
      const { value } = parts.next();
      if (value === undefined) return stream.close();
      const binary = atob(value);
      const bytes = new Uint8Array(binary.length);
      for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
      stream.enqueue(bytes);
    },
  });
  const headers = { "Content-Type": "application/wasm" };
  return new Response(zipped.pipeThrough(new DecompressionStream("gzip")), { headers });
}

// Pyodide and clang fetch their files.
globalThis.fetch = async (address) => open(String(address).split("/").at(-1) ?? "");

/** @param {{ start?: () => unknown } & Record<string, (given: any) => unknown>} commands */
export function serve(commands) {
  /** @param {MessageEvent} event */
  const connect = ({ ports: [line] }) => {
    line.onmessage = async ({ data: { name, given } }) => {
      try {
        if (name === "start") files = given;
        line.postMessage(await commands[name]?.(given));
      } catch (error) {
        line.postMessage({ error: String(error) });
      }
      files = {};
    };
  };
  addEventListener("message", connect, { once: true });
}
