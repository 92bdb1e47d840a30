// The licence notices that go with some bundles.

import { crates, notices, npmPackages, standardLibrary } from "./licences.js";

/** @import { Bundle } from "./esbuild.js" */

const WASM = "wasm32-unknown-unknown";

/** @param {Bundle[]} bundles */
const packagesIn = (bundles) => npmPackages(bundles.flatMap(({ inputs }) => inputs));

/** @param {Bundle[]} bundles */
export const noticesOf = (bundles) => notices(packagesIn(bundles));

/** @param {Bundle[]} bundles One of them holds our wasm, and so the crates that it links. */
export function noticesWithWasm(bundles) {
  const inWasm = [...crates(WASM, "--no-default-features"), ...standardLibrary(WASM)];
  return notices([...inWasm, ...packagesIn(bundles)]);
}
