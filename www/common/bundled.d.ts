// What xtask/bundle.js supplies.

declare const WORKER_SOURCE: string;

declare module "#wasm-bytes" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}

declare module "#wasm-deflated" {
  export { default } from "#wasm-bytes";
}
