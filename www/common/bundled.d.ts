// What the build supplies.

declare const WORKER_SOURCE: string;
/** The name of the editor's script in run/. */
declare const EDITOR_PART: string;
/** Where the command can be downloaded. It is empty unless the build was told. */
declare const RELEASE_ADDRESS: string;

declare module "*.py" {
  const source: string;
  export default source;
}

declare module "#wasm-bytes" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}

declare module "#wasm-xz" {
  export { default } from "#wasm-bytes";
}
