// The sentences of judging and running a program.

export const judging = {
  "judging.loading": "Loading {language}…",
  "judging.building": "{language} is still being built. This goes on by itself once it is ready…",
  "judging.compiling": "Compiling…",
  "judging.test": "Test {number} of {total}",
  "judging.searching": "A test failed. Looking for the smallest board and the cause…",
  "judging.running": "Running…",
  "judging.stop": "Stop",
  "judging.stopped": "Stopped, with no verdict.",
  "judging.broken":
    "This browser cannot run {language}, so there is no verdict. Try a current Chrome or Firefox on a computer, or judge it in a terminal:",
  "judging.missing":
    "{language} could not be loaded from the folder “run” beside this page. If the connection dropped, try again. If the page has been updated, reload it; your program is kept. The npm package leaves out C and C++. Or judge it in a terminal:",
  "judging.unsupported":
    "No verdict: what is named below is missing from this page, works otherwise than on a judge, or is misspelt. Do without it, or judge the program in a terminal:",
  "judging.argumentOrder":
    "No verdict: line {line} reads input in two arguments of one call. A judge's GCC reads the last argument first, and this page's compiler the first. Read each value in a statement of its own.",
  "run.tooLarge": "Run takes boards of up to {most} cells.",
  "run.does-not-compile": "It does not compile.",
  "run.finished": "It ran in {seconds} s in this browser.",
  "run.silent": "It ran to its end, and printed nothing.",
  "run.crashed": "It crashed on this board.",
  "run.timedOut": "It was stopped after {limit} s in this browser.",
  "run.flooded": "It was stopped for printing too much.",
  "run.tooDeep": "This browser's own stack overflowed. It is far smaller than a judge's.",
  "trace.stackOverflow":
    "A Java stack trace: the recursion went too deep. A path can be 124,750 cells long, so follow it in a loop. On a small board, the recursion never ends.",
  "trace.indexOutOfBounds":
    "A Java stack trace: an index is outside its array. Check the bounds before a neighbour is read, and whether positions count from 0 or 1.",
  "trace.input":
    "A Java stack trace: {name}, while reading the input. A judge gives the board on standard input, as numbers with spaces between them.",
  "trace.other": "A Java stack trace: the program crashed with {name}.",
  "judged.passed": "✓ Passed",
  "judged.wrong-answer": "✗ Wrong answer",
  "judged.crashed": "✗ Crashed",
  "judged.timed-out": "✗ Too slow",
  "judged.does-not-compile": "✗ Does not compile",
  "judged.too-deep": "△ Too deep for this browser",
  "judged.stale": "You have changed the program since. Judge it again.",
  "judged.slowest": "The slowest test took {seconds} s in this browser.",
  "judged.slow":
    "A judge allows {allowed} s, and {slow} {slow|test|tests} took longer, but its speed and its allowance for your language differ.",
  "judged.smallest": "The smallest failing board found is {rows} × {cols}.",
  "judged.showBoard": "Show it",
  "judged.line": "Go to line {line}",
  "judged.endless":
    "The stack overflowed on a board this small, so the recursion probably never ends.",
  "judged.growth":
    "In this browser it solved {sizes}. {side} × {side} has {cells} times the cells of the last, and took over {times} times as long.",
  "judged.size": "{side} × {side} in {seconds} s",
  "judged.store":
    "Its longest path is {longestPath} moves, and walking every ball takes {allMoves}. Store the root for every cell on the path, not only for the one where it began, so that each path is walked once.",
  "judged.loops": "Look for an endless loop, or slow reading and printing.",
  "judged.recursion":
    "Its longest path is {longestPath} moves, and a recursive search goes one call deeper for each. Follow the path in a loop, or raise the recursion limit.",
  "judged.fits":
    "It was right wherever it could run, but this browser's own stack overflowed on the other tests.",
  "judged.fitted": "Largest boards passed: {sizes}.",
  "judged.depth":
    "At full size it needs about {longestPath} nested calls. A loop in place of the recursion is safe everywhere.",
  "judged.shallow":
    "The paths on those boards are short, so something else fills the stack, such as a flood fill or a long list spread into one call. That may overflow on a judge too.",
  "judged.readsFile":
    "It fails without input.txt, so it was given one here. A judge has none: read standard input before you submit it.",
  "judged.long":
    "No verdict: it failed here, where long and size_t have 32 bits, and it may rely on a judge's 64. Judge it in a terminal:",
  "judged.other": "Its input does not fit {problem}, but it solves small boards of {other}.",
  "judged.asOther": "Judge it as {problem}",
  "judged.more": "More",
  "judged.wrongCount":
    "On a {rows} × {cols} board, your program prints {given}. The answer is {expected}.",
  "judged.wrongCells":
    "On a {rows} × {cols} board, {count} {count|cell|cells} of your output {count|is|are} wrong.",
  "judged.crashedOn": "Your program crashed on a {rows} × {cols} board.",
  "judged.alike": "On every board compared, it prints what this mistake would give:",
  "judged.together":
    "On every board compared, it prints what these two mistakes would give together:",
  "judged.rules": "Broken rules",
  "judged.play": "Play its board",
  "way.up": "up",
  "way.down": "down",
  "way.left": "left",
  "way.right": "right",
  "broken.wrong-sum":
    "Your counts do not add up to the number of balls. None may be lost or counted twice.",
  "broken.empty-root":
    "Your output has no ball on the lowest cell. Balls must stay where no neighbour is smaller.",
  "broken.left-on-slope":
    "Your output leaves balls on a slope. They must roll on until no neighbour is smaller.",
  "broken.misses-neighbour":
    "Your balls stay on a cell that has one smaller neighbour. All eight neighbours count.",
  "broken.wrong-root":
    "Some of your balls end in the wrong hollow. Each must take its smallest neighbour.",
  "broken.only-squares":
    "Your program is right on square boards, and fails on a narrow or tiny one. Rows and columns may differ, down to one.",
  "broken.counts-from-zero":
    "Your marbles start one row and one column too far. Positions count from 1.",
  "broken.swaps-row-and-column":
    "Your marbles start with row and column swapped. A position is row, then column.",
  "broken.one-is-left": "Where two marbles meet, your program still counts one. Both must vanish.",
  "broken.miscounts-two": "Your count is wrong where two marbles meet. Both must vanish.",
  "broken.leaves-remains":
    "Marbles that have met still affect your next tick. They must vanish and leave nothing behind.",
  "broken.miscounts-crowd":
    "Your program is right where two marbles meet, and wrong where more do. All of them must vanish.",
  "broken.needs-higher":
    "Your move goes wrong when no neighbour is higher. The marble must still go to the largest one.",
  "broken.moves-twice": "Some of your marbles move twice in one tick. Each must move once.",
  "broken.hits-leaver":
    "Your program goes wrong when a marble steps onto a cell that another is leaving. All must move at the same moment.",
  "broken.takes-smallest":
    "Your marbles go to their smallest neighbour. They must go to the largest.",
  "broken.misses-largest": "Some of your marbles miss their largest neighbour. Each must go there.",
  "broken.tie-order": "Your ties go {order}. They must go up, down, left, right.",
  "broken.wrong-tie":
    "Your move goes wrong when two neighbours tie. Ties must go up, down, left, right.",
  "broken.tick-short": "Your count is one tick behind. It must be the count after exactly t ticks.",
  "broken.too-far":
    "Your marbles go further than t ticks allow. There must be exactly t, of one move each.",
  "broken.second-tick":
    "Two ticks that are right alone go wrong in a row. There must be t, each starting from the last.",
  "broken.on-edge":
    "Moves that your program gets right in the middle of the board go wrong on its edge.",
  "broken.height-sizes":
    "Your answer changes with the size of the heights. Only their order may matter.",
  "broken.many-ticks":
    "Your program is right for a few ticks, and fails for 100. A judge may ask for that many.",
  "broken.large-board": "Your program is right on small boards, and fails on a large one.",
  "judged.cure": "See the cure: {cure}",
  "trace.cure": "See it done in a loop",
  "judging.earlier": "This judges the program as it was before you changed it.",
  "judging.rightOnSmall": "✓ Right on all the small boards.",
  "judging.secondTry":
    "That run was cut off. It is being tried once more, in case this machine stalled.",
  "judging.reload": "Reload",
  "run.killed":
    "The browser ended it before it answered, as it does when memory runs out. This device may have less memory than a judge allows.",
  "run.withFile":
    "It ran in {seconds} s in this browser, but only with input.txt. A judge gives the board on standard input.",
  "judged.judgeStack":
    "The judge's stack holds about {calls} calls of a small function, so it may well pass there. The command judges it with that stack.",
  "judged.quadratic":
    "Its time grows quadratically with the cells: on the snake, {sizes}. If each ball walks its whole path, store the root for every cell on that path.",
  "judged.ranOn": "It ran on {runtime}, as WebAssembly. A judge's compiler may differ.",
  "judged.ranOnBrowser":
    "It ran on this browser's JavaScript engine, with stand-ins for Node. A judge's Node may differ.",
  "warning.missingReturn":
    "A function can end without a return. In C++ that alone can crash a program or hang it.",
  "warning.noEffect": "A statement does nothing. Is == meant to be =?",
  "warning.uninitialised": "A variable is read before it has a value.",
  "warning.chainedComparison": "a <= b <= c compares c with 0 or 1. Join two tests with &&.",
  "warning.notAnAddress": "scanf needs an address. Is & missing?",
  "warning.outsideArray": "An index is outside its array.",
  "warning.overrun":
    "An index went outside its array or vector. What lies there differs on a judge, which may accept the program or not.",
  "warning.emptyContainer":
    "An item was taken from an empty container. What that gives differs on a judge.",
  "warning.nameClash":
    "The library also has the name {subject}, so yours was renamed here. Some compilers refuse it.",
  "warning.missingInclude": "GCC may refuse this without #include <{subject}>.",
  "warning.mixedStreams":
    "After sync_with_stdio(false), GCC loses or reorders text when cin or cout is mixed with scanf or printf. Here it does not.",
  "warning.voidMain":
    "main is void, so its exit status is left to chance, and a judge may call that a runtime error.",
  "warning.annotation":
    "An annotation uses {subject}, which does not exist at that point. Python 3.14 lets that pass, and a judge's older Python crashes.",
  "warning.newerLanguage": "This needs {subject} or later, and a judge may have an older one.",
  "errors.repeated": "  [the {lines} {lines|line|lines} above, {times} more times]",
  "errors.outOfMemory": "Out of memory",
  "errors.exitStatus": "Exit status {status}",
  "errors.noReturn": "The function on line {line} ended without a return.",
  tidied: "It did not run as it was pasted, so this was tidied: {names}.",
  "tidied.undo": "Undo",
  "clutter.credit": "a blog's closing lines",
  "clutter.fences": "Markdown fences",
  "clutter.oddSpaces": "zero-width or wide spaces",
  "clutter.curlyQuotes": "curly quotes",
  "clutter.lineNumbers": "line numbers",
  "clutter.indent": "an indent on every line",
  "command.download": "Download the command",
  "command.install": "To install the command, run this in rollboard's source folder:",
  "program.download": "{language} loads {megabytes} MB to run",
  "program.misfit.move": "Switch to {problem}",
  "program.misfit.balls":
    "It seems to read two numbers first, as Balls gives them. Marbles gives three.",
  "program.misfit.marbles":
    "It seems to read three numbers first, as Marbles gives them. Balls gives two.",
};
