// How a text was read, or why it was not.

export const reading = {
  "reading.balls": "{rows} × {cols} 공 보드(크기 줄 있음)",
  "reading.grid": "{rows} × {cols} 공 보드(크기 줄 없음)",
  "reading.marbles": "{rows} × {cols} 구슬 보드(크기 줄 있음)",
  "message.read": "{reading}로 읽었습니다.",
  "message.other": "{reading}로 읽기",
  "message.place": "{line}번째 줄 {column}번째 글자",
  "message.mendElsewhere":
    "너무 길어서 여기서는 고칠 수 없습니다. 편집기에서 그 줄을 고친 뒤 다시 붙여 넣거나 여세요.",
  "message.program": "보드가 아니라 프로그램 같습니다.",
  "message.drop.row": "첫 행 빼기",
  "message.drop.column": "첫 열 빼기",
  "message.drop.both": "둘 다 빼기",
  stale: "입력한 보드를 읽지 못해, 마지막으로 제대로 읽은 보드를 사용합니다.",
  "note.ties":
    "같은 값({value})이 여러 번 나옵니다. 공은 높이가 같은 칸으로는 가지 않으며, 후보가 여럿이면 가장 위쪽, 그중 가장 왼쪽 칸을 고릅니다.",
  "note.beyond-judge-limits": "크기나 값이 원래 문제의 제한을 벗어납니다.",
  "note.skipped-text": "보드 앞뒤의 글은 건너뛰었습니다.",
  "note.skipped-text.quoted": "보드 앞뒤의 글은 건너뛰었습니다: “{text}”",
  "note.maybe-header":
    "첫 행이나 첫 열의 값이 번호처럼 1씩 커지지만 높이로 읽었습니다. 행 번호나 열 번호라면 지우세요.",

  "fault.empty": "아직 숫자가 없습니다. “2 3”처럼 크기를 한 줄 적고, 그 아래에 각 행을 적으세요.",
  "fault.binary":
    "바이너리 데이터이거나, UTF-32 또는 BOM 없는 UTF-16 텍스트입니다. 보드를 UTF-8 일반 텍스트나 CSV로 저장하세요.",
  "fault.unknownEncoding":
    "“{text}” 부분에 인코딩을 알 수 없는 문자가 있습니다. 보드를 UTF-8로 저장하세요.",
  "fault.notANumber": "“{text}” 부분은 숫자가 아닙니다. 정수를 적고, 설명은 별도의 줄에 적으세요.",
  "fault.emptyCell": "빈칸이 있습니다. 값을 채우거나 불필요한 구분 기호를 지우세요.",
  "fault.notAnInteger": "“{text}” 값은 정수가 아닙니다. 반올림하거나 모든 값에 같은 수를 곱하세요.",
  "fault.outOfRange":
    "{text} 값은 범위를 벗어납니다. −2147483648부터 2147483647까지 쓸 수 있습니다.",
  "fault.sizeTooSmall": "값({found})이 너무 작습니다. {least} 이상이어야 합니다.",
  "fault.sizeLineLength": "크기 줄에 값이 {found}개 있습니다. {expected}개여야 합니다.",
  "fault.rowAgainstSize":
    "{row}행에 값이 {found}개 있지만, 크기 줄에 따르면 {expected}개여야 합니다.",
  "fault.rowAgainstFirst": "{row}행에는 값이 {found}개, 1행에는 {expected}개 있습니다.",
  "fault.sizeOrCount":
    "첫 줄이 보드 크기나 테스트 케이스 수처럼 보입니다. 이 줄을 지우고 보드 하나만 남기거나, “3 3”처럼 행과 열의 수를 함께 적으세요.",
  "fault.rowCount": "크기 줄에 따르면 행이 {expected}개여야 하는데 {found}개 있습니다.",
  "fault.valueCount": "이 크기라면 값이 모두 {expected}개여야 하는데 {found}개 있습니다.",
  "fault.interrupted": "보드가 끝나기 전에 이 글이 나옵니다. 글을 지우거나 빠진 부분을 채우세요.",
  "fault.unclosed": "이 괄호가 닫히지 않았습니다. 보드가 잘렸을 수 있으니 전체를 다시 복사하세요.",
  "fault.sizeLineOrGrid":
    "크기 줄과 행이 맞지 않는 {rows} × {cols} 보드일 수도, 크기 줄이 없는 보드일 수도 있습니다. 입력을 고치거나 읽는 방법을 고르세요.",
  "fault.marblesOrGrid":
    "구슬 좌표가 빠졌거나 줄바꿈이 잘못된 {side} × {side} 구슬 보드일 수도, 크기 줄이 없는 보드일 수도 있습니다. 입력을 고치거나 읽는 방법을 고르세요.",
  "fault.ballsOrMarbles":
    "{rows} × {cols} 공 보드일 수도, {side} × {side} 구슬 보드일 수도 있습니다. 읽는 방법을 고르세요.",
  "fault.secondBlock":
    "여기부터 나오는 숫자가 보드의 행인지 정답 같은 다른 내용인지 알 수 없습니다. 지우거나, 행이라면 보드에 바로 이어 적으세요.",
  "fault.indexColumn":
    "이 줄이 열 이름처럼 보여서 첫 열이 행 번호인지 높이인지 알 수 없습니다. 이 줄을 지우고, 첫 열이 행 번호라면 그 열도 지우세요.",
  "fault.labelledRow":
    "이 줄의 숫자가 보드의 일부인지 설명인지 알 수 없습니다. 숫자 앞의 글이나 줄 전체를 지우세요.",
  "fault.lineNumbers":
    "첫 열이 줄 번호인지 높이인지 알 수 없습니다. 첫 열을 지우거나 다른 열과 같은 형식으로 적으세요.",
  "fault.statedShape":
    "한 행짜리 보드인지, 입력에 적힌 크기의 보드인지 알 수 없습니다. 행마다 괄호로 묶거나 줄을 바꾸세요.",
  "fault.thousands":
    "“{text}”에 쓰인 기호가 천 단위 구분 기호인지 알 수 없습니다. 값을 숫자로만 적으세요.",
  "fault.marbleOffBoard":
    "({row}, {col})에 놓인 구슬이 보드 밖에 있습니다. 행과 열은 1부터 {side}까지입니다.",
  "fault.marbleRepeated":
    "({row}, {col}) 칸에는 이미 구슬이 있습니다. 구슬마다 다른 칸을 지정하세요.",
  "fault.marbleLine": "이 구슬의 좌표에 값이 {found}개 있습니다. 행과 열, 두 개가 필요합니다.",
  "fault.marbleCount": "크기 줄에 따르면 구슬이 {expected}개여야 하는데 {found}개 있습니다.",
  "fault.tooManyMarbles": "이 보드에는 구슬을 {room}개까지만 놓을 수 있습니다.",
  "fault.tooManyCells": "보드가 16,777,216칸(4096 × 4096)을 넘습니다. 더 작은 보드를 사용하세요.",
  "fault.tooManyBytes": "입력이 256 MiB를 넘습니다. 더 작은 보드를 사용하세요.",
  "fault.tooManyTicks": "틱 수가 1,000,000,000을 넘습니다. 더 작은 값을 사용하세요.",
  "fault.tooDeep": "괄호가 너무 깊이 중첩되어 있습니다. 보드에는 두 겹이면 충분합니다.",
  "fault.badOption": "“{name}” 설정은 이 보드에 쓸 수 없습니다.",
};
