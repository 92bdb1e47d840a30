// What xtask/bundle.js supplies.

declare const WORKER_SOURCE: string;
declare const EDITOR_PART: string;
declare const EDITOR_STYLE: string;
/** For each kit and each of its files, the scripts in run/ that hold it. */
declare const KITS: Record<string, Record<string, string[]>>;

declare module "*.py" {
  const source: string;
  export default source;
}

declare module "#wasm-bytes" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}

declare module "#wasm-deflated" {
  export { default } from "#wasm-bytes";
}
