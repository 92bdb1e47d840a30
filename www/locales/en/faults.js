// What a program was seen to do wrong.

export const faults = {
  "fault.move": "The {piece} on {from} {went}; it {must}.",
  "move.ball": "ball",
  "move.marble": "marble",
  "move.went": "went {where}",
  "move.went.stay": "stayed",
  "move.lost": "was never put down",
  "move.must": "must go {where}",
  "move.must.stay": "must stay",
  "move.up": "up",
  "move.down": "down",
  "move.left": "left",
  "move.right": "right",
  "move.to": "to {cell}",
  "cause.tie": "Both cells are {height}, and line {line} read the one that was taken.",
  "cause.tie.first": "Line {line} met two {height}s, and the first was kept.",
  "cause.tie.last": "Line {line} met two {height}s, and the later was kept.",
  "cause.ownHeight":
    "Line {line} read the marble's own height, {height}, but a marble moves even if every neighbour is lower.",
  "cause.neverRead": "Line {line} reads the heights, but never read the {height} on {right}.",
  "cause.passedOver":
    "Line {line} is where the neighbours were tried. The {height} on {right} was read, and not taken.",
  "cause.asText":
    "Line {line} read the heights as text, and text puts '{chosen}' and '{height}' in the other order.",
  "cause.wrapped": "Line {line} read {entry}, and a negative index counts from the far end.",
  "cause.noNeighbour": "Line {line} read {entry}, which is no neighbour.",
  "cause.backwards": "Line {line} linked the two cells the wrong way round.",
  "cause.stored": "Line {storedBy} stored that move; the line that chose it was not seen.",
  "cause.unseen": "The line that caused this was not found.",
  "fault.elsewhere":
    "In tick {tick} the marble is on {from}, but line {line} looks around {around}.",
  "fault.elsewhere.stored":
    "The marble is on {from}, but the program looks around {around}. Line {line} stored it as {stored}.",
  "fault.elsewhere.fromOne": "The input counts from 1.",
  "fault.movedTwice":
    "The marble on {from} has moved already in tick {tick}, and line {line} moves it again, to {to}.",
  "fault.ghost": "In tick {tick}, line {line} moves a marble from {from}, where there is none.",
  "fault.tooMany":
    "In tick {tick}, more marbles are put down than the {alive} alive. Line {line} puts one where none should come.",
  "fault.stray": "In tick {tick}, line {line} puts one marble too many on {cell}.",
  "fault.sharedRows":
    "Since line {line}, the rows of {name} are one list, so a marble that is put down fills a whole column.",
  "fault.oneList":
    "Since line {line}, {name} and {other} are two names for the same cells, so in tick {tick} changing one changes the other.",
  "fault.notEmptied":
    "{name} is not empty when tick {tick} fills it: it still has an earlier marble on {cell}.",
  "fault.notEmptied.since":
    "{name} is not empty when tick {tick} fills it: it still has an earlier marble on {cell}. Line {line} was the last to empty that cell.",
  "fault.merged":
    "{arrived} marbles meet on {cell}, but after line {line}, {name} counts only one there. All of them must vanish.",
  "fault.clearedEarly":
    "{arrived} marbles meet on {cell} and must all vanish. Line {line} empties that cell of {name} before the last has come, so that one stays.",
  "fault.left":
    "{arrived} marbles meet on {cell}, and {name} still has {held} there after tick {tick}. All of them must vanish.",
  "fault.left.line":
    "{arrived} marbles meet on {cell} and must all vanish. Line {line} dealt with that cell, and {name} still has {held} there.",
  "fault.erased":
    "One marble comes to {cell} alone and must live, but line {line} takes it off {name}.",
  "fault.wrongEnd":
    "After tick {tick}, {name} has {held} on {cell}, and must have {expected}. No single line was seen to cause it.",
  "fault.rounds":
    "t is {wanted}, but the loop that starts at line {line} goes round {made} {made|time|times}.",
  "fault.miscounted":
    "{name} ends right, with {held} {held|marble|marbles}, but the program prints another number.",
  "fault.unbalanced":
    "Line {line} changes {name} on {cell}, and no other cell makes up for it. The number of balls must never change.",
  "fault.overfull":
    "Line {line} counts one ball too many on {cell}, where {expected} must end. The line that sent it there was not seen.",
  "fault.grid":
    "This is the first printed grid that is wrong. The marked cells differ from the board after tick {tick}.",
  "fault.crash": "The program crashes. {errors}",
  "fault.crash.line": "The program crashes on line {line}. {errors}",
};
