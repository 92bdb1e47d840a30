// Starts a worker in a frame with no origin, where it has no storage, no page and no network.

/** The worker inherits this policy. It allows scripts to be made and run, but no request. */
const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' blob:; worker-src blob:";

/** The frame starts the worker. After that it only answers the pulse, to show that it is alive. */
const FRAME = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>
onmessage = ({ source, data: script, ports: [line, pulse] }) => {
  if (source !== parent || !pulse) return;
  onmessage = null;
  const blob = new Blob([script], { type: "text/javascript" });
  self.worker = new Worker(URL.createObjectURL(blob));
  worker.onerror = (event) => {
    event.preventDefault();
    pulse.postMessage(event.message);
  };
  worker.postMessage(null, [line]);
  pulse.onmessage = () => pulse.postMessage(null);
};
</script>`;

/** @type {import("./sandbox.js").Host["startWorker"]} */
export function startInFrame(script, line, pulse) {
  const frame = document.createElement("iframe");
  frame.hidden = true;
  frame.sandbox.add("allow-scripts");
  frame.srcdoc = FRAME;
  frame.onload = () => frame.contentWindow?.postMessage(script, "*", [line, pulse]);
  document.body.append(frame);
  return () => frame.remove();
}
