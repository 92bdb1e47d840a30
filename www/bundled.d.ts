// What xtask/bundle.js supplies.

declare const WORKER_SOURCE: string;

declare module "#wasm-bytes" {
  /** Deflated in the worker, and plain in the library. */
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}
