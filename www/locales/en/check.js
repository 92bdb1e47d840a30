// The sentences of Check.

export const check = {
  "check.output": "Its output",
  "check.origin.link": "This output came with the link. It says nothing about a program of yours.",
  "check.origin.earlier": "This output is from before you changed the program.",
  "check.placeholder": "Paste or drop it here",
  "check.hidden": "The output is loaded, but is too long to show",
  "check.how": "Or run it yourself on this board, and paste what it prints.",
  "check.tryLarge": "Small boards prove little: try the snake below, both ways.",
  "check.tryLong": "This board is large, but its paths are short: try the snake below, both ways.",
  "check.tryBothWays":
    "That was a hard one. A program can pass a long path one way and fail it flipped, so be sure to try both.",
  "check.trySeries": "One number proves little: try the boards below.",
  "check.wrongCell": "{cell} ✓{expected} ✗{given}",
  "check.clickCell": "Click a marked cell to replay its balls.",
  "check.replay":
    "The {expected} {expected|ball|balls} of the bright cells should end on {cell}. Your output has {given}.",
  "check.replayEmpty":
    "No ball should end on {cell}: they roll on to {root}. Your output has {given}.",
  "check.diagnosis": "What may be wrong",
  "check.match":
    "Your output is exactly what {count|this mistake|each of these mistakes} would give.",
  "check.consistent":
    "Your output is consistent with {count|this mistake|these mistakes}, perhaps by chance. The boards below tell them apart.",
  "check.noMatch": "No known mistake gives this output.",
  "check.right": "Right",
  "check.mistaken": "With this mistake",
  "check.atEnd": "Each cell's move, and the final counts. Differences are in orange.",
  "check.atStart": "Where the marbles start. Differences are in orange.",
  "check.atTick": "The moves of tick {tick}, and the marbles after it. Differences are in orange.",
  "check.corner": "The top left cell is ({top}, {left}).",
  "check.samples": "Large test boards",
  "check.samplesHint":
    "These have the largest size that the problem allows. The one you download becomes the current board.",
  "check.flipped": "{name}, flipped",
  "legend.wrong": "wrong cell: ✓ should be, ✗ your output",

  "verdict.right": "The output is right.",
  "verdict.wrongCells": "{count} {count|cell is|cells are} wrong.",
  "verdict.wrongCount": "The answer is {expected}, but your output is {given}.",
  "verdict.nothing": "The output is empty.",
  "verdict.valueCount":
    "Your output has {given} {given|value|values}, but the answer has {expected}. Is it for this board?",
  "verdict.lineCount":
    "Your output has {lines} {lines|line|lines}, but the answer has {rows} {rows|line|lines} of {cols}. Are rows and columns swapped?",
  "verdict.strayText":
    "Line {line} of your output has “{text}”, which is no plain integer. Print only the answer.",

  "series.title": "Tell the mistakes apart",
  "series.how": "Run your program on each of these boards, and enter what it prints.",
  "series.board": "Board {number}",
  "series.field": "Your output for {name}",
  "series.placeholder": "output",
  "series.right": "✓",
  "series.wrongCount": "✗ it is {expected}",
  "series.unreadable": "✗ one number",
  "series.allRight": "Right on {count} {count|board|boards}.",
  "series.noMatch": "No known mistake gives all of these outputs.",
  "series.match": "Your outputs are consistent with:",
  "series.remaining": "{remaining} more {remaining|board|boards} to go.",

  "mistake.one-tick.name": "Only one tick.",
  "mistake.one-tick.why":
    "The program may stop after one tick, or not carry the board into the next.",
  "mistake.four-neighbours.name": "No diagonals.",
  "mistake.four-neighbours.why": "The program may look at 4 neighbours. A ball looks at all 8.",
  "mistake.first-smaller.name": "Not the smallest.",
  "mistake.first-smaller.why":
    "The program may take the first or last smaller neighbour. Compare with the best so far, not with the ball's own cell.",
  "mistake.keeps-passing.name": "Balls left behind.",
  "mistake.keeps-passing.why":
    "The program may pour a cell's balls onward without setting that cell to 0.",
  "mistake.union-by-size.name": "Union by size.",
  "mistake.union-by-size.why":
    "The program may let the larger set's root win. Here the root is where balls stop, so the lower cell's must win.",
  "mistake.stays-on-peak.name": "Stays on a peak.",
  "mistake.stays-on-peak.why":
    "The program may move a marble only to a larger cell. A marble always moves, even downhill.",
  "mistake.merges.name": "Marbles merge.",
  "mistake.merges.why":
    "The program may set the target cell to 1 where it should add 1, so that it never sees a collision.",
  "mistake.tie-order.name": "Another tie order.",
  "mistake.tie-order.why":
    "The order is up, down, left, right. The program may list them otherwise, or use >= so that the last of equals wins.",
  "mistake.zero-based.name": "Counted from 0.",
  "mistake.zero-based.why":
    "The program may use the marbles' positions as they come. They count from 1.",
  "mistake.in-place.name": "One board.",
  "mistake.in-place.why":
    "The program may move marbles on the board that it is scanning, so that one moves twice or lands on one that has not left.",
  "check.passed": "Passed so far: {count} of {of}",
  "check.forgetPassed": "Start again",
  "verdict.debug":
    "It prints other lines first, perhaps for debugging, and a judge would fail it for them. After those:",
  program: "Your program",
  "program.placeholder": "Paste, drop or type it here",
  "program.language": "The program's language",
  "program.open": "Open",
  "program.run": "Run",
  "program.judge": "Judge it",
  "program.send": "Open it in Check",
  "program.try": "Edit",
  "program.try.label": "Edit and judge this code in Check",
  programs: "Your programs ({count})",
  "programs.empty": "Each program that you bring or type is kept here.",
  "programs.listing": "from Explain",
  "programs.fromLink": "from a link",
  "program.visiting": "This program came with a link. Your own is kept.",
  "program.own": "Back to mine",
  "program.keep": "Make this one mine",
  "program.none": "Paste, open or type a program first.",
  "program.tooLong":
    "That is over {most} characters, the most that a program may have here. Nothing was changed.",
  "program.binary":
    "That file is not text, or is in UTF-32 or in UTF-16 with no byte order mark. Open the source, saved as UTF-8.",
  "program.java":
    "Java cannot run in a browser. Paste its output or its stack trace under “Its output”, or judge it in a terminal:",
  "program.missing":
    "To run programs, this page needs the folder “run” beside it, which could not be loaded. The release's zip has it, and “cargo xtask build” makes it. Or judge the program in a terminal:",
  "program.licences": "Licences of the editor and the languages",
  "program.watch": "Watch",
};
