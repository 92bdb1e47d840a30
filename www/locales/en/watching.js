// The sentences of Watch.

export const watching = {
  "watch.tooLarge": "Watch takes boards of up to {most} cells. ",
  "watch.small": "Watch a small one of the same shape",
  "watch.nothing": "There is nothing to watch: it ended before anything could be recorded.",
  "watch.noGrids":
    "Only Python and JavaScript are followed line by line. In other languages, print your whole grid after each tick, a row to a line: each becomes a frame. This output has no grid of the board's size.",
  "watch.array": "The array on show",
  "watch.drawnAs": "How it is drawn",
  "watch.as.counts": "as balls",
  "watch.as.parents": "as arrows",
  "watch.as.flags": "as shading",
  "watch.as.numbers": "as numbers",
  "watch.visits": "Visits to each cell",
  "watch.printedGrid": "Your printed grid",
  "watch.own": "Your {name}",
  "watch.right.links": "Right: each next cell",
  "watch.right.end": "Right, at the end",
  "watch.right.tick": "Right, after tick {tick}",
  "watch.stop": "Close",
  "watch.previous": "‹ Change",
  "watch.next": "Change ›",
  "watch.firstWrong": "First wrong step",
  "watch.variables": "Variables",
  "watch.printed": "Printed",
  "watch.nothingYet": "(nothing yet)",
  "watch.start": "Your program takes {length} steps here.\nPress → to follow it.",
  "watch.start.wrong":
    "Your program takes {length} steps here, and goes wrong.\nPress → to follow it, or go to the first wrong step.",
  "watch.end.right": "The program has ended, and its answer for this board is right.",
  "watch.end.wrong": "The program has ended, and its answer is wrong.",
  "watch.end.unknown": "That was the last grid. The output ends with no answer to judge.",
  "watch.capped": "Recording stopped after {steps} steps, before the program ended.",
  "watch.grid": "Grid {number} of those that the program printed.",
  "watch.call": "Line {line}: {call} begins, {depth} {depth|call|calls} deep.",
  "watch.return": "The call returns to line {line}.",
  "watch.line": "Line {line}: {change}.",
  "watch.same": "Line {line} runs.",
  "watch.prints": "Line {line} prints.",
  "watch.becomes": "{entry} becomes {value}",
  "watch.removed": "{entry} is removed",
  "watch.many": "{count} cells of {name} change",
  "misstep.link":
    "Line {line} is where it first goes wrong: {change}. From {from} the way leads to {to}, so the parent must be that cell or one further on.",
  "misstep.root":
    "Line {line} is where it first goes wrong: {change}. But {from} has no smaller neighbour, so it should stay a root.",
  "misstep.pour":
    "Line {line} is where it first goes wrong: {change}. But the balls of {from} should have gone to {to}.",
  "misstep.tooMany":
    "Line {line} is where it first goes wrong: {change}, and stays too high. That cell should end with {expected}.",
  "misstep.unbalanced":
    "Line {line} is where it first goes wrong: {change}, but no other cell makes up for it. The number of balls should never change.",
  "misstep.astray":
    "Line {line} is where it first goes wrong: {change}, but the marble from {from} should have gone to {to}.",
  "misstep.crowded":
    "Line {line} is where it first goes wrong: {change}, but in tick {tick} that cell should get {expected} {expected|marble|marbles}.",
  "misstep.cleared":
    "Line {line} is where it first goes wrong: {change}, but after tick {tick} that cell should hold {expected}.",
  "misstep.placed":
    "Line {line} is where it first goes wrong: {change}, but no marble should start there. The input counts rows and columns from 1.",
  "misstep.extraTick":
    "Line {line} is where it first goes wrong: {change} in tick {tick}, but it should have stopped after the tick before.",
  "misstep.unsure":
    "Line {line}: {change}, where {expected} is right. This is the last change of a wrong cell, and all that can be told.",
  "misstep.tickEnd":
    "Here tick {tick} ends, with marbles that differ from the right ones. No single change is to blame, so this is all that can be told.",
  "misstep.output":
    "Line {line} prints a wrong answer, but no wrong change of an array was found. This is all that can be told.",
  "misstep.prints":
    "The answer is wrong, but no printed grid shows where. This is all that can be told.",
  "misstep.grid":
    "This is the first printed grid that is no right tick. Beside it is the board after tick {tick}.",
  "misstep.crash": "The program crashes on line {line}. {errors}",
};
