import { enCheck } from "./en-check.js";
import { enStrategies } from "./en-strategies.js";

export const en = {
  ...enStrategies,
  ...enCheck,

  number: "{value}",
  "tab.roll": "Roll",
  "tab.explain": "Explain",
  "tab.compare": "Compare",
  "tab.check": "Check",
  title: "rollboard: watch balls roll and marbles collide",
  undo: "Undo",
  "undo.label": "Undo (Ctrl+Z)",
  redo: "Redo",
  "redo.label": "Redo (Ctrl+Shift+Z)",
  copy: "Copy",
  copied: "Copied",
  download: "Download",
  working: "Working…",
  "progress.reading": "Getting the board…",
  "progress.solving": "Finding the basins…",
  "progress.drawing": "Drawing…",
  "progress.cancel": "Cancel",

  "notice.dismiss": "Dismiss",
  "notice.oldBrowser":
    "This browser lacks WebAssembly SIMD or OffscreenCanvas. Use a current Chrome, Edge or Firefox, or Safari 16.4 or later.",
  "notice.restarted": "The solver stopped and was restarted. Your last board is back.",
  "notice.stopped": "The solver keeps stopping. Reload the page to try again.",
  "notice.storageRefused":
    "This browser does not let the page save, so a reload will lose your board. Everything else works.",
  "notice.storageFull":
    "The browser's storage is full, so this board is not saved. Download it to keep it.",
  "notice.storageCorrupt": "The saved board is damaged, so an example is shown instead.",
  "notice.storageNewer":
    "The saved board comes from a newer rollboard, so an example is shown instead. Changing the board will replace it.",
  "notice.fileUnreadable": "That file could not be opened. Check that it is a file, not a folder.",
  "notice.copyFailed": "The browser refused to copy. Use Download instead.",

  problem: "Problem",
  "problem.balls": "Balls",
  "problem.marbles": "Marbles",
  "rule.lowest":
    "Each ball rolls to the smallest of its {neighbours} neighbours until none is smaller.",
  "rule.highest":
    "Each ball rolls to the largest of its {neighbours} neighbours until none is larger.",
  "rule.notJudge": "These are not the judge's rules.",
  "rule.marbles":
    "Each marble moves to the largest of its 4 neighbours, even downhill. Marbles that meet vanish.",
  "rules.neighbours": "Neighbours",
  "rules.toward": "Direction",
  "rules.eight": "8 neighbours",
  "rules.four": "4 neighbours",
  "rules.lowest": "To lowest",
  "rules.highest": "To highest",
  "rules.ticks": "Ticks to run",

  board: "Board",
  "input.placeholder": "Paste, type or drop a board",
  "input.open": "Open",
  "input.drop": "Drop the file to open it",
  "input.hidden": "This {rows} × {cols} board is too long to show as text.",
  "input.hiddenRefused": "This input cannot be shown as text.",

  "reading.balls": "{rows} × {cols} balls, with a size line",
  "reading.grid": "{rows} × {cols} balls, with no size line",
  "reading.marbles": "{rows} × {cols} marbles, with a size line",
  "message.read": "Read as {reading}.",
  "message.other": "Read as {reading}",
  "message.place": "Line {line}, column {column}",
  "note.ties":
    "{value} occurs more than once. A ball never moves to an equal cell, and takes the first of equal neighbours in reading order.",
  "note.beyond-judge-limits": "Its size or values are outside the judge's limits.",
  "note.skipped-text": "Text around the board was skipped.",

  "fault.empty": "There are no numbers yet. Give a size line such as “2 3”, then the rows.",
  "fault.binary": "This is binary data, not text. Save the board as plain text or CSV.",
  "fault.notANumber":
    "“{text}” is not a number. Use a whole number, and give any label a line of its own.",
  "fault.emptyCell": "A cell is empty. Fill it in, or remove the extra separator.",
  "fault.notAnInteger": "“{text}” is not a whole number. Round it, or scale all the values up.",
  "fault.outOfRange": "{text} is out of range. Use values from −2147483648 to 2147483647.",
  "fault.sizeTooSmall": "{found} is too small here. Use {least} or more.",
  "fault.sizeLineLength": "The size line has {found} {found|value|values}. It needs {expected}.",
  "fault.rowAgainstSize":
    "Row {row} has {found} {found|value|values}, but the size line says {expected}.",
  "fault.rowAgainstFirst": "Row {row} has {found} {found|value|values}, but row 1 has {expected}.",
  "fault.rowCount":
    "The size line says {expected} {expected|row|rows}, but there {found|is|are} {found}.",
  "fault.valueCount": "The size calls for {expected} values in all, but there are {found}.",
  "fault.interrupted":
    "The board is not complete where this text begins. Remove the text, or add what is missing.",
  "fault.unclosed": "This bracket is never closed, so the board may be cut off. Copy all of it.",
  "fault.sizeLineOrGrid":
    "This is either a {rows} × {cols} board whose rows do not match its size line, or a plain grid. Mend it, or pick a reading.",
  "fault.marblesOrGrid":
    "This is either a {side} × {side} Marbles board with its marbles missing or its line breaks misplaced, or a plain grid. Mend it, or pick a reading.",
  "fault.ballsOrMarbles":
    "This is either a {rows} × {cols} Balls board or a {side} × {side} Marbles board. Pick a reading.",
  "fault.secondBlock":
    "The numbers from here on may be more rows or something else, such as an answer. Remove them, or close the gap to make them rows.",
  "fault.indexColumn":
    "These look like column names, so the first column may hold row numbers or heights. Remove this line, and that column too if it holds row numbers.",
  "fault.labelledRow":
    "The numbers on this line may belong to the board or to a label. Remove the words before them, or the whole line.",
  "fault.lineNumbers":
    "The first column may hold line numbers or heights. Remove it, or write it as the other columns are.",
  "fault.statedShape":
    "This is either one row or a board of the shape that the text states. Write each row in its own brackets or on its own line.",
  "fault.thousands":
    "“{text}” may or may not contain a thousands separator. Write the values as plain digits.",
  "fault.marbleOffBoard":
    "The marble at ({row}, {col}) is off the board. Rows and columns run from 1 to {side}.",
  "fault.marbleRepeated":
    "A marble already starts at ({row}, {col}). Give each marble its own cell.",
  "fault.marbleLine":
    "This marble has {found} {found|value|values}. It needs two: the row and the column.",
  "fault.marbleCount":
    "The size line says {expected} {expected|marble|marbles}, but there {found|is|are} {found}.",
  "fault.tooManyMarbles": "The board has room for only {room} {room|marble|marbles}.",
  "fault.tooManyCells":
    "The board has more than 16,777,216 cells (4096 × 4096). Use a smaller one.",
  "fault.tooManyBytes": "The input is larger than 256 MiB. Use a smaller board.",
  "fault.tooManyTicks": "There are more than 1,000,000,000 ticks. Use fewer.",
  "fault.tooDeep": "Brackets are nested too deeply here. A board needs only two levels.",
  "fault.badOption": "The setting “{name}” cannot be used with this board.",

  examples: "Examples",
  "example.basins": "Three basins",
  "example.basins.point": "Three cells have no smaller neighbour. Every ball ends on one of them.",
  "example.ties": "Equal heights",
  "example.ties.point": "Every cell of a flat floor is a root of its own.",
  "example.corridor": "The long way round",
  "example.corridor.point":
    "The corner is 4 cells from the root, but its ball takes the whole spiral.",
  "example.rivers": "Rivers, 500 × 500",
  "example.rivers.point": "Paths join like rivers. Union-find walks each shared stretch only once.",
  "example.snake": "The snake, 500 × 500",
  "example.snake.point":
    "One path is over 124,000 cells long. This board makes simple solutions time out.",
  "example.collisions": "Collisions",
  "example.collisions.point": "Marbles vanish only if they land on one cell on the same tick.",
  "example.swap": "A swap",
  "example.swap.point": "These two pass through each other and never collide.",
  "example.plateaus": "Plateaus",
  "example.plateaus.point": "Among equal neighbours, the order is up, down, left, right.",

  generate: "Generate",
  "generate.shape": "Shape",
  "generate.rows": "Rows",
  "generate.cols": "Columns",
  "generate.side": "Side",
  "generate.marbles": "Marbles",
  "generate.auto": "auto",
  "generate.seed": "Seed",
  "generate.flip": "Flip",
  "generate.go": "New board",
  "shape.terrain": "Terrain",
  "shape.random": "Random",
  "shape.bowl": "Bowl",
  "shape.ramp": "Ramp",
  "shape.snake": "Snake",
  "shape.spiral": "Spiral",
  "shape.pits": "Pits",
  "shape.plateaus": "Plateaus",

  layers: "Layers",
  "layer.heights": "Heights",
  "layer.arrows": "Arrows",
  "layer.basins": "Basins",
  "layer.roots": "Roots",
  "layer.loops": "Loops",
  "layer.balls": "Balls",
  "layer.marbles": "Marbles",

  stage: "The board",
  "stage.edit": "Edit",
  "stage.edit.label": "Edit the board (E)",
  "stage.fit": "Fit",
  "stage.fit.label": "Fit to view (F)",
  "stage.zoomIn": "Zoom in (+)",
  "stage.zoomOut": "Zoom out (−)",
  "stage.editBalls": "Drag a cell onto another to swap them. Select one and type its height.",
  "stage.editMarbles": "Click to place or remove a marble. Drag a cell onto another to swap them.",
  "legend.balls": "balls",
  "legend.marble": "marble",
  "legend.next": "next cell",
  "legend.root": "root: balls stop here",
  "legend.loop": "loop",
  "legend.collision": "collision",
  "legend.basin": "one colour: one basin",
  "legend.number": "cell number",
  "legend.corner": "top left: height",
  "legend.link": "parent link",
  "legend.ownParent": "root",
  "legend.height": "darker: lower",

  now: "Now",
  "now.balls.start": "Every cell starts with one ball. Press Play to roll all {left}.",
  "now.balls.still": "Every cell is a root, so no ball moves.",
  "now.balls.tick":
    "Tick {tick}: {moved} {moved|ball|balls} moved. {arrived} of {left} {arrived|is|are} on a root.",
  "now.balls.end": "Tick {tick}: {moved} {moved|ball|balls} moved. Now all {left} are on a root.",
  "now.marbles.start":
    "{left} {left|marble is|marbles are} ready. Press Play to move {left|it|them}.",
  "now.marbles.still": "Nothing moves: the run has no ticks.",
  "now.marbles.none": "Tick {tick}: there are no marbles on the board.",
  "now.marbles.alone": "Tick {tick}: the marble has no neighbour, so it stays.",
  "now.marbles.calm":
    "Tick {tick}: {moved} {moved|marble|marbles} moved and none collided. {left} {left|is|are} left.",
  "now.marbles.tick":
    "Tick {tick}: {moved} marbles moved, and {vanished} collided and vanished. {left} {left|is|are} left.",

  "cell.none": "Cell",
  "cell.hint": "Point at a cell to see its path. Select it to change its height.",
  "cell.title": "Cell {cell}",
  "cell.root": "No neighbour is smaller than {height}, so this is a root.",
  "cell.peak": "No neighbour is larger than {height}, so this is a root.",
  "cell.rolls": "Its ball rolls {heights} and stops at {end} after {ticks} {ticks|tick|ticks}.",
  "cell.inLoop": "It forms a loop with {partner}: marbles go back and forth.",
  "cell.alone": "It has no neighbour, so a marble stays here.",
  "cell.climbs": "It leads {heights} into the loop at {end} after {ticks} {ticks|tick|ticks}.",
  "cell.vanishes": "Its marble vanishes on tick {tick}.",
  "cell.survives": "Its marble lasts to the end.",
  "cell.height": "Height of {cell}",
  "cell.marble": "Marble",
  "cell.marble.label": "Place or remove a marble (M)",

  "roots.balls": "{count} {count|root|roots}",
  "roots.marbles": "{count} {count|loop|loops}",
  "roots.root": "{cell}, height {height}",
  "roots.loop": "{cell} ↔ {partner}",
  "roots.ballCount": "{total} {total|ball|balls}",
  "roots.marbleCount": "{total} {total|survives|survive}",
  "roots.more": "Show more",

  answer: "Answer",
  "answer.stale": "Answer for the last good board",
  "answer.corner": "Top left corner only. Copy gives it all.",

  "playback.start": "Go to the start (Home)",
  "playback.back": "Step back (←)",
  "playback.play": "Play",
  "playback.pause": "Pause",
  "playback.forward": "Step forward (→)",
  "playback.end": "Go to the end (End)",
  "playback.timeline": "Timeline",
  "playback.tick": "Tick",
  "playback.of": "of {last}",
  "playback.speed": "Speed",
  "playback.rate": "{speed} {speed|tick|ticks}/s",
  "playback.step": "Step",
  "playback.stepRate": "{speed} {speed|step|steps}/s",
  "playback.whole": "All in 10 s",
  "key.space": "Space",
};
