// The globals that a JavaScript program sees, and putting them back after it.

/** Of a worker's lower-case globals, these are the ones that Node has too. */
const SHARED =
  /^([A-Z]|globalThis$|undefined$|eval$|is|parse|(de|en)codeURI|(un)?escape$|[ab]to[ab]$|performance$|structuredClone$|queueMicrotask$)/;
const BUILT_IN = [
  ...[Object, Function, Array, String, Number, Boolean, BigInt, RegExp, Date, Error, Promise],
  ...[Map, Set, Math, JSON, Int32Array, Uint8Array, Object.getPrototypeOf(Int32Array)],
].flatMap((owner) => [owner, owner.prototype ?? {}]);
const { ownKeys, deleteProperty, getOwnPropertyDescriptor } = Reflect;
const { is } = Object;
const scope = globalThis;

/** @type {Set<string | symbol>} */
let names;
/** @type {unknown[]} */
let untouched;

/** It calls no method that a program could have replaced. */
function contents() {
  const all = [];
  for (let owner = 0; owner <= BUILT_IN.length; owner++) {
    const object = BUILT_IN[owner] ?? scope;
    for (let keys = ownKeys(object), at = 0; at < keys.length; at++) {
      all[all.length] = getOwnPropertyDescriptor(object, keys[at])?.value;
    }
  }
  return all;
}

/** An undeclared `name` or `location` must be the program's own, as it is in Node. */
export function makeGlobals() {
  for (let owner = scope; owner !== Object.prototype; owner = Object.getPrototypeOf(owner)) {
    for (const name of Object.keys(owner)) if (!SHARED.test(name)) deleteProperty(owner, name);
  }
  deleteProperty(scope, "console");
  names = new Set(ownKeys(scope));
  untouched = contents();
}

/** False if the program has changed what is built in. Only a new worker mends that. */
export function restoreGlobals() {
  for (const name of ownKeys(scope)) if (!names.has(name)) deleteProperty(scope, name);
  const now = contents();
  for (let at = 0; at < now.length; at++) if (!is(now[at], untouched[at])) return false;
  return now.length === untouched.length;
}
