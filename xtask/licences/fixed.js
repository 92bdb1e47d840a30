// The notices of code that comes already compiled, with no licence files to read: Rust's standard
// library, Pyodide, clang and the xz decoder. Copy each copyright line from its project's own notice.

import { readTerms } from "./terms.js";

/** @typedef {import("../licences.js").Package} Package */

/**
 * @typedef {object} Part
 * @property {string} name
 * @property {string[]} terms The licences that all apply to it, by the names that `readTerms` takes.
 * @property {string[]} [copyright] Its copyright lines, unless the terms hold them or it has none.
 */

const WASM = "wasm32-unknown-unknown";
const LLVM_TERMS = ["Apache-2.0", "LLVM-exception"];

/**
 * The notices of Rust's standard library, and of what it links into a program for this target.
 * @param {string} target
 * @returns {Package[]}
 */
export function standardLibrary(target = WASM) {
  const parts = [...RUST];
  if (target === WASM) {
    parts.push(RUST_ALLOCATOR);
  } else {
    parts.push(...RUST_NATIVE);
  }
  if (target.includes("musl")) {
    parts.push(...MUSL, MUSL_RUNTIME);
  }
  return parts.map(toPackage);
}

/**
 * The notices of all that is compiled into an npm package, or nothing if it has no fixed notices.
 * @param {string} name
 * @param {string} version
 * @returns {Package[] | undefined}
 */
export function compiledInto(name, version) {
  const compiled = COMPILED.get(name);
  if (!compiled) return undefined;
  if (compiled.version !== version) {
    throw new Error(
      `xtask/licences/fixed.js lists what ${name} ${compiled.version} holds. ` +
        `Check that list against ${version}, and then change its version.`,
    );
  }
  return compiled.parts.map(toPackage);
}

/**
 * @param {Part} part
 * @returns {Package}
 */
function toPackage({ name, terms, copyright = [] }) {
  const texts = [];
  for (const licence of terms) {
    const lines = [...copyright, readTerms(licence)];
    texts.push(lines.join("\n"));
  }
  return { name, texts };
}

/**
 * These are linked on every target. The list follows Rust 1.95 and 1.96.
 * @type {Part[]}
 */
const RUST = [
  {
    name: "Rust's standard library",
    terms: ["MIT"],
    copyright: [
      "Copyright The Rust Project Developers (see https://thanks.rust-lang.org)",
      "Copyright 2014 Alex Crichton",
      "Copyright 2019 The Crossbeam Project Developers",
    ],
  },
  { name: "Rust's Unicode tables", terms: ["Unicode-3.0"] },
  {
    name: "compiler_builtins",
    terms: ["MIT", "Apache-2.0", "LLVM-exception"],
    copyright: ["Copyright (c) 2009-2016 by the contributors listed in CREDITS.TXT"],
  },
  {
    name: "libm",
    terms: ["MIT"],
    copyright: [
      "Copyright (c) 2018 Jorge Aparicio",
      "Copyright © 2005-2020 Rich Felker, et al.",
      "Copyright © 1993,2004 Sun Microsystems",
      "Copyright © 2003-2011 David Schultz",
      "Copyright © 2003-2009 Steven G. Kargl",
      "Copyright © 2003-2009 Bruce D. Evans",
      "Copyright © 2008 Stephen L. Moshier",
      "Copyright © 2017-2018 Arm Limited",
    ],
  },
  { name: "cfg-if", terms: ["MIT"], copyright: ["Copyright (c) 2014 Alex Crichton"] },
  { name: "hashbrown", terms: ["MIT"], copyright: ["Copyright (c) 2016 Amanieu d'Antras"] },
  { name: "rustc-demangle", terms: ["MIT"], copyright: ["Copyright (c) 2014 Alex Crichton"] },
];

/**
 * Wasm has no system allocator, so the standard library brings one.
 * @type {Part}
 */
const RUST_ALLOCATOR = {
  name: "dlmalloc",
  terms: ["MIT"],
  copyright: ["Copyright (c) 2014 Alex Crichton"],
};

/**
 * Outside wasm, the standard library uses these to call the system and to print backtraces.
 * @type {Part[]}
 */
const RUST_NATIVE = [
  {
    name: "libc",
    terms: ["MIT"],
    copyright: ["Copyright (c) 2014-2020 The Rust Project Developers"],
  },
  {
    name: "addr2line",
    terms: ["MIT"],
    copyright: ["Copyright (c) 2016-2018 The gimli Developers"],
  },
  {
    name: "adler2",
    terms: ["MIT"],
    copyright: ["Copyright (C) Jonas Schievink <jonasschievink@gmail.com>"],
  },
  { name: "gimli", terms: ["MIT"], copyright: ["Copyright (c) 2015 The Rust Project Developers"] },
  { name: "memchr", terms: ["MIT"], copyright: ["Copyright (c) 2015 Andrew Gallant"] },
  {
    name: "miniz_oxide",
    terms: ["MIT"],
    copyright: [
      "Copyright 2013-2014 RAD Game Tools and Valve Software",
      "Copyright 2010-2014 Rich Geldreich and Tenacious Software LLC",
      "Copyright (c) 2017 Frommi",
      "Copyright (c) 2017-2024 oyvindln",
    ],
  },
  { name: "object", terms: ["MIT"], copyright: ["Copyright (c) 2015 The Gimli Developers"] },
];

/**
 * musl is the C library of the Linux command, of Emscripten and of wasi-libc.
 * @type {Part[]}
 */
const MUSL = [
  {
    name: "musl",
    terms: ["MIT"],
    copyright: [
      "Copyright © 2005-2020 Rich Felker, et al.",
      "Copyright © 2017-2018 Arm Limited",
      "Copyright © 2011 Valentin Ochs",
    ],
  },
  {
    name: "musl's mathematics from Sun",
    terms: ["SunPro"],
    copyright: [
      "Copyright © 1993,2004 Sun Microsystems",
      "Copyright © 2003-2011 David Schultz",
      "Copyright © 2003-2009 Steven G. Kargl",
      "Copyright © 2003-2009 Bruce D. Evans",
    ],
  },
  {
    name: "musl's mathematics from FreeBSD",
    terms: ["BSD-2-Clause-author"],
    copyright: [
      "Copyright © 2003-2011 David Schultz",
      "Copyright © 2003-2009 Steven G. Kargl",
      "Copyright © 2003-2009 Bruce D. Evans",
    ],
  },
  {
    name: "musl's mathematics for long double",
    terms: ["ISC"],
    copyright: ["Copyright © 2008 Stephen L. Moshier"],
  },
  {
    name: "musl's regular expressions (TRE)",
    terms: ["BSD-2-Clause"],
    copyright: ["Copyright © 2001-2008 Ville Laurikari"],
  },
  {
    name: "musl's DES",
    terms: ["BSD-3-Clause"],
    copyright: ["Copyright © 1994 David Burren", "Copyright © 2000,2002,2010,2012 Solar Designer"],
  },
];

/**
 * With musl, Rust also links these statically, in place of the system's libgcc.
 * @type {Part}
 */
const MUSL_RUNTIME = { name: "LLVM's libunwind and compiler-rt", terms: LLVM_TERMS };

/**
 * Both Emscripten and the clang runtime hold these. Their older code is also under MIT.
 * @type {Part[]}
 */
const CPP_RUNTIME = [
  { name: "libc++, libc++abi and compiler-rt", terms: LLVM_TERMS },
  {
    name: "libc++, libc++abi and compiler-rt",
    terms: ["MIT"],
    copyright: ["Copyright (c) 2009-2014 by the contributors listed in CREDITS.TXT"],
  },
  { name: "libc++'s Unicode tables", terms: ["Unicode-DFS-2016"] },
];

/**
 * Pyodide's Makefile.envs and cpython/Setup.local say what it links, and CPython's
 * Doc/license.rst says what CPython has taken in. The MPL asks for the address of the source.
 * @type {Part[]}
 */
const PYODIDE = [
  { name: "Pyodide, with its source at https://github.com/pyodide/pyodide", terms: ["MPL-2.0"] },
  { name: "hiwire, with its source at https://github.com/pyodide/hiwire", terms: ["MPL-2.0"] },
  {
    name: "error-stack-parser and stackframe",
    terms: ["MIT"],
    copyright: ["Copyright (c) 2017 Eric Wendelin and other contributors"],
  },
  {
    name: "@arrowood.dev/socket",
    terms: ["MIT"],
    copyright: ["Copyright (c) 2023 Ethan Arrowood"],
  },
  { name: "CPython, as Pyodide patches it to run in a browser", terms: ["cpython"] },
  { name: "Software incorporated in CPython", terms: ["cpython-parts"] },
  { name: "CPython's Unicode tables", terms: ["Unicode-3.0"] },
  {
    name: "Expat",
    terms: ["MIT"],
    copyright: [
      "Copyright (c) 1998-2000 Thai Open Source Software Center Ltd and Clark Cooper",
      "Copyright (c) 2001-2025 Expat maintainers",
    ],
  },
  {
    name: "HACL*",
    terms: ["MIT"],
    copyright: [
      "Copyright (c) 2016-2022 INRIA, CMU and Microsoft Corporation",
      "Copyright (c) 2022-2023 HACL* Contributors",
    ],
  },
  {
    name: "libmpdec",
    terms: ["BSD-2-Clause-author"],
    copyright: ["Copyright (c) 2008-2024 Stefan Krah. All rights reserved."],
  },
  {
    name: "mimalloc",
    terms: ["MIT"],
    copyright: ["Copyright (c) 2018-2021 Microsoft Corporation, Daan Leijen"],
  },
  {
    name: "SipHash24",
    terms: ["MIT"],
    copyright: ["Copyright (c) 2013 Marek Majkowski <marek@popcount.org>"],
  },
  {
    name: "uvloop",
    terms: ["MIT"],
    copyright: ["Copyright (c) 2015-2021 MagicStack Inc. http://magic.io"],
  },
  {
    name: "FreeBSD's Global Unbounded Sequences",
    terms: ["qsbr"],
    copyright: ["Copyright (c) 2019,2020 Jeffrey Roberson <jeff@FreeBSD.org>"],
  },
  {
    name: "pyzstd",
    terms: ["BSD-3-Clause"],
    copyright: ["Copyright (c) 2020-present, Ma Lin and contributors. All rights reserved."],
  },
  { name: "bzip2", terms: ["bzip2"] },
  {
    name: "libffi",
    terms: ["MIT"],
    copyright: ["Copyright (c) 1996-2025 Anthony Green, Red Hat, Inc and others."],
  },
  { name: "SQLite", terms: ["public-domain"] },
  { name: "liblzma, from XZ Utils 5.2", terms: ["public-domain"] },
  {
    name: "zlib",
    terms: ["Zlib"],
    copyright: ["Copyright (C) 1995-2024 Jean-loup Gailly and Mark Adler"],
  },
  {
    name: "Zstandard",
    terms: ["zstd"],
    copyright: ["Copyright (c) Meta Platforms, Inc. and affiliates. All rights reserved."],
  },
  {
    name: "Emscripten",
    terms: ["MIT"],
    copyright: [
      "Copyright (c) 2010-2014 Emscripten authors, see AUTHORS file.",
      "Copyright Joyent, Inc. and other Node contributors. All rights reserved.",
    ],
  },
  { name: "MiniLZ4", terms: ["MIT"], copyright: ["Copyright (c) 2012 Pierre Curto"] },
  { name: "Doug Lea's malloc", terms: ["public-domain"] },
  ...MUSL,
  ...CPP_RUNTIME,
];

/**
 * YoWASP's manifest says ISC and its README says Apache-2.0, so both are given.
 * @type {Part[]}
 */
const CLANG = [
  {
    name: "YoWASP Clang",
    terms: ["ISC", "Apache-2.0"],
    copyright: ["Copyright (C) Catherine <whitequark@whitequark.org>"],
  },
  {
    name: "@yowasp/runtime",
    terms: ["ISC"],
    copyright: ["Copyright (C) Catherine <whitequark@whitequark.org>"],
  },
  { name: "nanotar", terms: ["MIT"], copyright: ["Copyright (c) Pooya Parsa <pooya@pi0.io>"] },
  { name: "jco's bindings and WASI adapter", terms: LLVM_TERMS },
  { name: "LLVM, Clang and LLD", terms: LLVM_TERMS },
  {
    name: "LLVM's older code",
    terms: ["NCSA"],
    copyright: [
      "Copyright (c) 2003-2019 University of Illinois at Urbana-Champaign. All rights reserved.",
    ],
  },
  {
    name: "LLVM's regular expressions",
    terms: ["Spencer-94"],
    copyright: ["Copyright 1992, 1993, 1994 Henry Spencer. All rights reserved."],
  },
  {
    name: "LLVM's regular expressions",
    terms: ["BSD-3-Clause-regents"],
    copyright: ["Copyright 1992, 1993, 1994 The Regents of the University of California"],
  },
  { name: "LLVM's strlcpy", terms: ["ISC"], copyright: ["Copyright (c) 1998 Todd C. Miller"] },
  { name: "LLVM's Unicode tables", terms: ["Unicode-DFS-2016"] },
  { name: "xxHash", terms: ["BSD-2-Clause"], copyright: ["Copyright (C) 2012-2016, Yann Collet."] },
  { name: "wasi-libc", terms: LLVM_TERMS },
  {
    name: "cloudlibc",
    terms: ["BSD-2-Clause-author"],
    copyright: ["Copyright (c) 2015-2017 Nuxi (https://nuxi.nl/) and contributors."],
  },
  {
    name: "musl-fts",
    terms: ["BSD-3-Clause-regents"],
    copyright: [
      "Copyright (c) 1989, 1993 The Regents of the University of California. All rights reserved.",
    ],
  },
  { name: "Doug Lea's malloc", terms: ["public-domain"] },
  ...MUSL,
  ...CPP_RUNTIME,
];

/**
 * The head of the package's script names these.
 * @type {Part[]}
 */
const XZ_DECOMPRESS = [
  {
    name: "xz-decompress, from xzwasm",
    terms: ["MIT"],
    copyright: ["Copyright (c) Steve Sanderson"],
  },
  { name: "walloc", terms: ["MIT"], copyright: ["Copyright (c) 2020 Igalia, S.L."] },
  { name: "XZ Embedded", terms: ["public-domain"] },
];

/** Each list holds for one version of its package, since another version may link other code. */
const COMPILED = new Map([
  ["pyodide", { version: "314.0.8", parts: PYODIDE }],
  ["@yowasp/clang", { version: "22.0.0-git20695-13", parts: CLANG }],
  ["xz-decompress", { version: "0.2.3", parts: XZ_DECOMPRESS }],
]);
