// Looks at the text of a C or C++ program, without parsing it.

const COMMENT_OR_STRING = /\/\/[^\n]*|\/\*.*?(\*\/|$)|(?=")(?<!include *)"(\\.|[^"\\\n])*"/gs;
/** Solutions keep their debugging in blocks that a judge's flags leave out. */
const LEFT_OUT_BLOCK =
  /^[ \t]*#[ \t]*(ifdef (?!ONLINE_JUDGE)|ifndef ONLINE_JUDGE|if 0).*?(^[ \t]*#[ \t]*(else|endif)|$(?!.))/gms;

/**
 * Turns comments, strings and blocks that are left out into spaces. All the rest stays where it is.
 * @param {string} source
 */
export function codeOf(source) {
  /** @param {string} text */
  const blankOut = (text) => text.replace(/[^\n]/g, " ");
  return source.replace(COMMENT_OR_STRING, blankOut).replace(LEFT_OUT_BLOCK, blankOut);
}

/** @type {(source: string, header: string) => boolean} */
export function includes(source, header) {
  for (const [, name] of source.matchAll(/^[ \t]*#[ \t]*include[ \t]*[<"]([^>"\n]*)/gm)) {
    if (name === header) return true;
  }
  return false;
}

/** @param {string} source */
export const includesEverything = (source) => includes(source, "bits/stdc++.h");

/** @type {(source: string, offset: number) => number} */
export const lineAt = (source, offset) => source.slice(0, offset).split("\n").length;
