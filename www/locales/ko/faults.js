// What a program was seen to do wrong.

export const faults = {
  "fault.move": "{from} 칸의 {piece} {went}. {must}.",
  "move.ball": "공이",
  "move.marble": "구슬이",
  "move.went": "{where} 갔습니다",
  "move.went.stay": "제자리에 남았습니다",
  "move.lost": "어디에도 놓이지 않았습니다",
  "move.must": "{where} 가야 합니다",
  "move.must.stay": "제자리에 있어야 합니다",
  "move.up": "위로",
  "move.down": "아래로",
  "move.left": "왼쪽으로",
  "move.right": "오른쪽으로",
  "move.to": "{cell} 칸으로",
  "cause.tie": "두 칸 모두 값이 {height}이고, 선택된 칸은 {line}번 줄에서 읽었습니다.",
  "cause.tie.first": "{line}번 줄에서 같은 값({height})을 두 번 만났고, 먼저 본 칸이 남았습니다.",
  "cause.tie.last": "{line}번 줄에서 같은 값({height})을 두 번 만났고, 나중에 본 칸이 남았습니다.",
  "cause.ownHeight":
    "{line}번 줄에서 구슬이 있는 칸의 값({height})을 읽었습니다. 구슬은 이웃이 모두 더 작아도 움직입니다.",
  "cause.neverRead": "{line}번 줄에서 이웃을 살피면서 {right} 칸의 값({height})은 읽지 않았습니다.",
  "cause.passedOver":
    "이웃은 {line}번 줄에서 확인합니다. {right} 칸의 값({height})을 읽었지만 고르지 않았습니다.",
  "cause.asText":
    "{line}번 줄에서 값을 문자열로 읽었습니다. 문자열로는 '{chosen}', '{height}'의 대소가 뒤바뀝니다.",
  "cause.wrapped": "{line}번 줄에서 {entry} 값을 읽었습니다. 음수 인덱스는 반대쪽 끝부터 셉니다.",
  "cause.noNeighbour": "{line}번 줄에서 이웃이 아닌 {entry} 값을 읽었습니다.",
  "cause.backwards": "{line}번 줄에서 두 칸을 반대 방향으로 이었습니다.",
  "cause.stored": "이 이동은 {storedBy}번 줄에서 저장했습니다. 칸을 고른 줄은 찾지 못했습니다.",
  "cause.unseen": "원인이 된 줄은 찾지 못했습니다.",
  "fault.elsewhere":
    "{tick}번째 틱에 구슬은 {from} 칸에 있는데, {line}번 줄은 {around} 칸의 이웃을 봅니다.",
  "fault.elsewhere.stored":
    "구슬은 {from} 칸에 있는데 프로그램은 {around} 칸의 이웃을 봅니다. {line}번 줄에서 저장한 위치는 {stored}입니다.",
  "fault.elsewhere.fromOne": "입력은 1부터 셉니다.",
  "fault.movedTwice":
    "{from} 칸의 구슬은 {tick}번째 틱에 이미 움직였는데, {line}번 줄에서 {to} 칸으로 또 옮깁니다.",
  "fault.ghost": "{tick}번째 틱에 {line}번 줄에서, 구슬이 없는 {from} 칸의 구슬을 옮깁니다.",
  "fault.tooMany":
    "{tick}번째 틱에 남은 구슬은 {alive}개인데 그보다 많이 놓습니다. {line}번 줄에서 오면 안 되는 칸에 놓습니다.",
  "fault.stray": "{tick}번째 틱에 {line}번 줄에서 {cell} 칸에 구슬을 하나 더 놓습니다.",
  "fault.sharedRows":
    "{line}번 줄부터 {name} 배열의 행이 같은 리스트입니다. 그래서 구슬 하나를 놓으면 열 전체가 채워집니다.",
  "fault.oneList":
    "{line}번 줄부터 {name}, {other} 두 이름이 같은 배열을 가리킵니다. 그래서 {tick}번째 틱에 한쪽을 바꾸면 다른 쪽도 바뀝니다.",
  "fault.notEmptied":
    "{tick}번째 틱에 채우는 {name} 배열이 비어 있지 않습니다. {cell} 칸에 이전 구슬이 남아 있습니다.",
  "fault.notEmptied.since":
    "{tick}번째 틱에 채우는 {name} 배열이 비어 있지 않습니다. {cell} 칸에 이전 구슬이 남아 있습니다. 이 칸을 마지막으로 비운 곳은 {line}번 줄입니다.",
  "fault.merged":
    "{cell} 칸에서 구슬 {arrived}개가 만나는데, {line}번 줄 뒤에도 {name} 배열에는 1개뿐입니다. 모두 사라져야 합니다.",
  "fault.clearedEarly":
    "{cell} 칸에서 만난 구슬 {arrived}개는 모두 사라져야 합니다. {line}번 줄이 마지막 구슬이 오기 전에 {name} 배열의 이 칸을 비워서 그 구슬이 남습니다.",
  "fault.left":
    "{cell} 칸에서 구슬 {arrived}개가 만나는데, {tick}번째 틱 뒤에도 {name} 배열에 {held}개가 남습니다. 모두 사라져야 합니다.",
  "fault.left.line":
    "{cell} 칸에서 만난 구슬 {arrived}개는 모두 사라져야 합니다. {line}번 줄에서 이 칸을 다룬 뒤에도 {name} 배열에 {held}개가 남습니다.",
  "fault.erased":
    "{cell} 칸에 혼자 온 구슬은 남아야 하는데, {line}번 줄에서 {name} 배열의 그 구슬을 지웁니다.",
  "fault.wrongEnd":
    "{tick}번째 틱 뒤에 {name} 배열의 {cell} 칸은 {expected}개여야 하는데 {held}개입니다. 어느 줄 때문인지는 찾지 못했습니다.",
  "fault.rounds": "t는 {wanted}인데 {line}번 줄에서 시작하는 반복문은 {made}번 돕니다.",
  "fault.miscounted":
    "{name} 배열은 구슬 {held}개로 올바르게 끝나는데, 프로그램은 다른 수를 출력합니다.",
  "fault.unbalanced":
    "{line}번 줄에서 {name} 배열의 {cell} 칸을 바꾸는데, 다른 칸이 그만큼 바뀌지 않습니다. 공의 총 개수는 변하면 안 됩니다.",
  "fault.overfull":
    "{cell} 칸에는 공이 {expected}개 모여야 하는데 {line}번 줄에서 더 셉니다. 공을 그리로 보낸 줄은 찾지 못했습니다.",
  "fault.grid": "처음으로 틀린 격자입니다. 표시한 칸이 {tick}틱 뒤의 올바른 보드와 다릅니다.",
  "fault.crash": "런타임 에러가 납니다. {errors}",
  "fault.crash.line": "{line}번 줄에서 런타임 에러가 납니다. {errors}",
};
