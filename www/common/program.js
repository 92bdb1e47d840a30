// Tells a program's source from a board.

/** Each file name with what gives its language away, the least mistakable first. */
const SIGNS = {
  "main.cpp": /^[ \t\u00a0]*#\s*include\s*[<"]/m,
  "Main.java": /\bstatic\s+void\s+main\b|^[ \t\u00a0]*import\s+java\./m,
  "main.js": /\brequire\s*\(|\bconsole\.log\b/,
  "main.py": /\binput\s*\(|\bsys\.stdin\b|^[ \t\u00a0]*def\s+\w+\s*\(/m,
};

/** @type {(text: string) => string | undefined} */
export const programName = (text) => Object.entries(SIGNS).find(([, sign]) => sign.test(text))?.[0];
