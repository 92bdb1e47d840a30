// What xtask/bundle.js supplies.

declare const WORKER_SOURCE: string;

declare module "#wasm-bytes" {
  const bytes: Uint8Array;
  export default bytes;
}
