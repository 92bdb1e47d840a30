// The globals that a JavaScript program sees, and putting them back after it has run.

import { Buffer } from "buffer";
import { EventEmitter } from "events";

/** A worker's globals in lower case are removed, but for these, which Node has too. */
const ALSO_IN_NODE = new Set(
  `atob btoa decodeURI decodeURIComponent encodeURI encodeURIComponent escape eval globalThis
  isFinite isNaN parseFloat parseInt performance queueMicrotask structuredClone undefined
  unescape`.split(/\s+/),
);

const TypedArray = Object.getPrototypeOf(Int32Array);
const CLASSES = [
  Object,
  Function,
  Array,
  String,
  Number,
  Boolean,
  BigInt,
  RegExp,
  Date,
  Error,
  Promise,
  Map,
  Set,
  Int32Array,
  Uint8Array,
  TypedArray,
  Buffer,
  EventEmitter,
];
const PROTOTYPES = CLASSES.map((builtIn) => builtIn.prototype);

// These are taken now, because a program may replace them.
const { ownKeys, deleteProperty, getOwnPropertyDescriptor } = Reflect;
const { assign, is } = Object;
const scope = globalThis;

/** A change to any of these would reach the next run. */
const WATCHED = [...CLASSES, ...PROTOTYPES, Math, JSON, scope];

export class Globals {
  #names;
  #values;

  /** Removes what only a browser has, and remembers the rest. */
  constructor() {
    removeBrowserGlobals();
    this.#names = new Set(ownKeys(scope));
    this.#values = watchedValues();
  }

  /** @param {object} globals */
  add(globals) {
    assign(scope, globals);
  }

  /** Removes the globals that were added, whether by us or by the program. */
  removeAdded() {
    for (const name of ownKeys(scope)) {
      if (!this.#names.has(name)) deleteProperty(scope, name);
    }
  }

  /** Tells whether a program has changed what is built in. Only a new worker undoes that. */
  haveChanged() {
    const values = watchedValues();
    if (values.length !== this.#values.length) return true;
    for (let at = 0; at < values.length; at++) {
      if (!is(values[at], this.#values[at])) return true;
    }
    return false;
  }
}

/** An undeclared `name` or `location` must be the program's own, as it is in Node. */
function removeBrowserGlobals() {
  // A worker inherits most of its globals.
  for (let owner = scope; owner !== Object.prototype; owner = Object.getPrototypeOf(owner)) {
    for (const name of Object.keys(owner)) {
      const isClass = /^[A-Z]/.test(name);
      if (!isClass && !ALSO_IN_NODE.has(name)) deleteProperty(owner, name);
    }
  }
  // It is not enumerable, so the loop has missed it.
  deleteProperty(scope, "console");
}

/** It uses no iterator and no method of an array, since a program may have replaced those. */
function watchedValues() {
  /** @type {unknown[]} */
  const values = [];
  for (let ownerAt = 0; ownerAt < WATCHED.length; ownerAt++) {
    const owner = WATCHED[ownerAt];
    const keys = ownKeys(owner);
    for (let keyAt = 0; keyAt < keys.length; keyAt++) {
      values[values.length] = getOwnPropertyDescriptor(owner, keys[keyAt])?.value;
    }
  }
  return values;
}
