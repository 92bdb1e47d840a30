// The sentences of Watch.

export const watching = {
  "watch.tooLarge": "따라가기는 {most}칸 이하의 보드에서만 됩니다. ",
  "watch.small": "같은 모양의 작은 보드에서 따라가기",
  "watch.nothing": "기록을 남기기 전에 끝나서 따라갈 내용이 없습니다.",
  "watch.noGrids":
    "한 줄씩 따라갈 수 있는 언어는 Python과 JavaScript입니다. 다른 언어에서는 틱마다 격자 전체를 한 줄에 한 행씩 출력하면 그 격자를 차례로 보여 줍니다. 이 출력에는 보드 크기의 격자가 없습니다.",
  "watch.array": "보여 줄 배열",
  "watch.drawnAs": "그리는 방법",
  "watch.as.counts": "공으로",
  "watch.as.parents": "화살표로",
  "watch.as.flags": "음영으로",
  "watch.as.numbers": "숫자로",
  "watch.visits": "칸별 방문 횟수",
  "watch.printedGrid": "내가 출력한 격자",
  "watch.own": "내 {name}",
  "watch.right.links": "정답: 다음 칸",
  "watch.right.end": "정답: 마지막 상태",
  "watch.right.tick": "정답: {tick}틱 뒤",
  "watch.stop": "닫기",
  "watch.previous": "‹ 이전 변경",
  "watch.next": "다음 변경 ›",
  "watch.firstWrong": "처음 틀린 곳",
  "watch.variables": "변수",
  "watch.printed": "출력",
  "watch.nothingYet": "(아직 없음)",
  "watch.start": "내 프로그램은 이 보드에서 {length}스텝을 거칩니다.\n→ 버튼으로 따라가 보세요.",
  "watch.start.wrong":
    "내 프로그램은 이 보드에서 {length}스텝을 거치고, 도중에 틀립니다.\n→ 버튼으로 따라가거나 처음 틀린 곳으로 가 보세요.",
  "watch.end.right": "프로그램이 끝났습니다. 이 보드에서는 정답입니다.",
  "watch.end.wrong": "프로그램이 끝났습니다. 오답입니다.",
  "watch.end.unknown": "마지막 격자입니다. 출력 끝에 채점할 답이 없습니다.",
  "watch.capped": "프로그램이 끝나기 전, {steps}스텝에서 기록을 멈췄습니다.",
  "watch.grid": "프로그램이 {number}번째로 출력한 격자입니다.",
  "watch.call": "{line}번 줄: {call} 호출, 깊이 {depth}.",
  "watch.return": "호출이 끝나 {line}번 줄로 돌아옵니다.",
  "watch.line": "{line}번 줄: {change}.",
  "watch.same": "{line}번 줄을 실행합니다.",
  "watch.prints": "{line}번 줄에서 출력합니다.",
  "watch.becomes": "{entry} = {value}",
  "watch.removed": "{entry} 삭제",
  "watch.many": "{name} 배열에서 {count}칸 변경",
  "misstep.link":
    "{line}번 줄에서 처음 틀립니다: {change}. {from} 칸의 공은 {to} 칸으로 가므로, 부모는 그 칸이거나 경로에서 그 뒤에 오는 칸이어야 합니다.",
  "misstep.root":
    "{line}번 줄에서 처음 틀립니다: {change}. {from} 칸에는 더 작은 이웃이 없으므로 루트로 남아야 합니다.",
  "misstep.pour":
    "{line}번 줄에서 처음 틀립니다: {change}. {from} 칸의 공은 {to} 칸으로 가야 합니다.",
  "misstep.tooMany":
    "{line}번 줄에서 처음 틀립니다: {change}. 이 칸의 공은 마지막에 {expected}개여야 하는데, 여기서부터 계속 그보다 많습니다.",
  "misstep.unbalanced":
    "{line}번 줄에서 처음 틀립니다: {change}. 다른 칸이 그만큼 바뀌지 않았습니다. 공의 총 개수는 변하면 안 됩니다.",
  "misstep.astray":
    "{line}번 줄에서 처음 틀립니다: {change}. {from} 칸의 구슬은 {to} 칸으로 가야 합니다.",
  "misstep.crowded":
    "{line}번 줄에서 처음 틀립니다: {change}. {tick}번째 틱에 이 칸으로 오는 구슬은 {expected}개여야 합니다.",
  "misstep.cleared":
    "{line}번 줄에서 처음 틀립니다: {change}. {tick}번째 틱이 끝나면 이 칸의 구슬은 {expected}개여야 합니다.",
  "misstep.placed":
    "{line}번 줄에서 처음 틀립니다: {change}. 이 칸에서 시작하는 구슬은 없습니다. 입력은 행과 열을 1부터 셉니다.",
  "misstep.extraTick":
    "{line}번 줄에서 처음 틀립니다: {change}. 지금은 {tick}번째 틱인데, 바로 앞 틱에서 멈췄어야 합니다.",
  "misstep.unsure":
    "{line}번 줄: {change}. 올바른 값은 {expected}입니다. 틀린 칸의 값이 마지막으로 바뀐 곳입니다. 더 자세한 원인은 알 수 없습니다.",
  "misstep.tickEnd":
    "여기서 {tick}번째 틱이 끝나는데, 구슬이 정답과 다릅니다. 어느 변경 때문인지는 찾지 못했습니다.",
  "misstep.output": "{line}번 줄에서 오답을 출력하지만, 배열이 잘못 바뀐 곳은 찾지 못했습니다.",
  "misstep.prints": "오답이지만, 출력한 격자로는 어디서 틀렸는지 알 수 없습니다.",
  "misstep.grid": "정답과 처음으로 달라진 격자입니다. 옆은 {tick}틱 뒤의 올바른 보드입니다.",
  "misstep.crash": "{line}번 줄에서 런타임 에러가 납니다. {errors}",
};
