// How a text was read, or why it was not.

export const reading = {
  "reading.balls": "{rows} × {cols} balls, with a size line",
  "reading.grid": "{rows} × {cols} balls, with no size line",
  "reading.marbles": "{rows} × {cols} marbles, with a size line",
  "message.read": "Read as {reading}.",
  "message.other": "Read as {reading}",
  "message.place": "Line {line}, column {column}",
  "message.mendElsewhere":
    "This text is too long to edit here. Mend that line in your editor, and paste or open it again.",
  "message.program": "This looks like a program, not a board.",
  "message.drop.row": "Drop the first row",
  "message.drop.column": "Drop the first column",
  "message.drop.both": "Drop both",
  stale: "The board's text could not be read, so this is for the last good board.",
  "note.ties":
    "{value} occurs more than once. A ball never moves to an equal cell, and takes the first of equal neighbours in reading order.",
  "note.beyond-judge-limits": "Its size or values are outside the judge's limits.",
  "note.skipped-text": "Text around the board was skipped.",
  "note.skipped-text.quoted": "Text around the board was skipped: “{text}”.",
  "note.maybe-header":
    "The first row or column counts up, and was read as heights. Remove it if it is a header.",

  "fault.empty": "There are no numbers yet. Give a size line such as “2 3”, then the rows.",
  "fault.binary":
    "This is binary data, or text in UTF-32 or in UTF-16 with no byte order mark. Save the board as plain text or CSV, in UTF-8.",
  "fault.unknownEncoding":
    "“{text}” has a character in an encoding that was not recognised. Save the board in UTF-8.",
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
  "fault.sizeOrCount":
    "The first line looks like a size or a count of cases. Remove it and give one board, or write the size as rows and columns, such as “3 3”.",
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
};
