// The sentences of looking for a mend, and of showing one.

export const mending = {
  "mend.starting": "Looking for a small change that mends it…",
  "mend.trying": "Looking for a small change that mends it: {tried} so far…",
  "mend.proving": "Holding a change against the tests…",
  "mend.none": "No mend was found.",
  "mend.found": "A mend was found: see line {line}",
  "mend.passes.one": "With one change here, it passes every test.",
  "mend.passes.two": "With two changes, on the marked lines, it passes every test.",
  "mend.answersOnly.one":
    "One change here mends the answers only. It is still too slow or too deep for the largest boards in this browser.",
  "mend.answersOnly.two":
    "Two changes, on the marked lines, mend the answers only. It is still too slow or too deep for the largest boards in this browser.",
  "mend.show.one": "Show the change",
  "mend.show.two": "Show the changes",
  "mend.line": "Line {line}",
  "mend.afterLine": "After line {line}",
  "mend.apply": "Apply and judge again",
  "mend.applied": "The mend has been applied.",
  "mend.undo": "Undo",
};
