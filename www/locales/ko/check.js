// The sentences of Check.

export const check = {
  "check.output": "프로그램의 출력",
  "check.origin.link": "링크에 담겨 온 출력입니다. 내 프로그램의 결과가 아닙니다.",
  "check.origin.earlier": "프로그램을 고치기 전의 출력입니다.",
  "check.placeholder": "여기에 붙여 넣거나 파일을 놓으세요",
  "check.hidden": "출력을 불러왔지만 너무 길어서 표시하지 않습니다",
  "check.how": "이 보드를 입력으로 직접 실행하고, 출력을 붙여 넣어도 됩니다.",
  "check.tryLarge": "작은 보드만으로는 부족합니다. 아래의 뱀과 뒤집은 뱀도 넣어 보세요.",
  "check.tryLong": "큰 보드이지만 경로가 짧습니다. 아래의 뱀과 뒤집은 뱀도 넣어 보세요.",
  "check.tryBothWays":
    "어려운 보드를 통과했습니다. 긴 경로는 한 방향만 통과하기도 하므로 뒤집은 보드까지 둘 다 확인하세요.",
  "check.trySeries": "답 하나만으로는 부족합니다. 아래 보드들도 넣어 보세요.",
  "check.wrongCell": "{cell} ✓{expected} ✗{given}",
  "check.clickCell": "표시된 칸을 누르면 그 칸의 공을 다시 재생합니다.",
  "check.replay":
    "밝게 표시된 칸의 공 {expected}개가 {cell} 칸에 모여야 합니다. 내 출력은 {given}입니다.",
  "check.replayEmpty":
    "{cell} 칸에는 공이 남지 않고 {root} 칸까지 굴러가야 합니다. 내 출력은 {given}입니다.",
  "check.diagnosis": "의심되는 원인",
  "check.match": "다음 실수를 했을 때 나오는 출력과 정확히 같습니다.",
  "check.consistent":
    "다음 실수를 했을 때의 출력과 같지만 우연일 수도 있습니다. 아래 보드들로 가려낼 수 있습니다.",
  "check.noMatch": "알려진 실수 중에는 이런 출력을 내는 것이 없습니다.",
  "check.right": "올바른 이동",
  "check.mistaken": "이 실수를 했을 때",
  "check.atEnd": "칸별 이동과 최종 개수입니다. 다른 부분은 주황색입니다.",
  "check.atStart": "구슬의 시작 위치입니다. 다른 부분은 주황색입니다.",
  "check.atTick": "{tick}번째 틱의 이동과 그 결과입니다. 다른 부분은 주황색입니다.",
  "check.corner": "왼쪽 위 칸은 ({top}, {left})입니다.",
  "check.samples": "큰 테스트 보드",
  "check.samplesHint":
    "문제가 허용하는 최대 크기입니다. 내려받으면 현재 보드도 그 보드로 바뀝니다.",
  "check.flipped": "뒤집은 {name}",
  "legend.wrong": "틀린 칸: ✓ 정답, ✗ 내 출력",

  "verdict.right": "맞았습니다.",
  "verdict.wrongCells": "{count}칸이 틀렸습니다.",
  "verdict.wrongCount": "정답은 {expected}, 내 출력은 {given}입니다.",
  "verdict.nothing": "출력이 비어 있습니다.",
  "verdict.valueCount":
    "값이 {expected}개여야 하는데 {given}개를 출력했습니다. 이 보드의 출력이 맞나요?",
  "verdict.lineCount":
    "출력은 {lines}줄인데 정답은 {cols}개씩 {rows}줄입니다. 행과 열이 바뀌지 않았나요?",
  "verdict.strayText": "출력 {line}번째 줄의 “{text}” 부분은 정수가 아닙니다. 정답만 출력하세요.",

  "series.title": "반례로 실수 가려내기",
  "series.how": "보드마다 프로그램을 실행하고 출력을 적으세요.",
  "series.board": "보드 {number}",
  "series.field": "{name}의 내 출력",
  "series.placeholder": "출력",
  "series.right": "✓",
  "series.wrongCount": "✗ 정답 {expected}",
  "series.unreadable": "✗ 수 하나만",
  "series.allRight": "보드 {count}개에서 맞았습니다.",
  "series.noMatch": "알려진 실수 중에는 이 출력들과 모두 일치하는 것이 없습니다.",
  "series.match": "다음 실수를 했을 때의 출력과 같습니다.",
  "series.remaining": "보드 {remaining}개가 남았습니다.",

  "mistake.one-tick.name": "한 틱만 진행.",
  "mistake.one-tick.why": "한 틱 뒤에 멈추거나, 바뀐 보드를 다음 틱으로 넘기지 않았을 수 있습니다.",
  "mistake.four-neighbours.name": "대각선 누락.",
  "mistake.four-neighbours.why": "4방향만 확인했을 수 있습니다. 공은 8방향을 모두 봅니다.",
  "mistake.first-smaller.name": "최솟값이 아닌 칸.",
  "mistake.first-smaller.why":
    "더 작은 칸 중 처음이나 마지막에 찾은 칸을 골랐을 수 있습니다. 공이 있는 칸이 아니라 지금까지의 최솟값과 비교하세요.",
  "mistake.keeps-passing.name": "공이 남아 있음.",
  "mistake.keeps-passing.why":
    "공을 다음 칸으로 넘긴 뒤 원래 칸을 0으로 만들지 않았을 수 있습니다.",
  "mistake.union-by-size.name": "크기 기준 합치기.",
  "mistake.union-by-size.why":
    "더 큰 집합의 루트를 새 루트로 삼았을 수 있습니다. 여기서 루트는 공이 멈추는 칸이므로 낮은 칸 쪽의 루트를 남겨야 합니다.",
  "mistake.stays-on-peak.name": "봉우리에서 멈춤.",
  "mistake.stays-on-peak.why":
    "더 큰 칸이 있을 때만 구슬을 옮겼을 수 있습니다. 구슬은 내리막이더라도 항상 움직입니다.",
  "mistake.merges.name": "구슬이 합쳐짐.",
  "mistake.merges.why": "도착 칸에 1을 더하지 않고 1을 대입해서 충돌을 놓쳤을 수 있습니다.",
  "mistake.tie-order.name": "우선순위가 다름.",
  "mistake.tie-order.why":
    "우선순위는 상하좌우 순입니다. 방향을 다른 순서로 적었거나, >= 비교 때문에 같은 값 중 마지막 칸을 골랐을 수 있습니다.",
  "mistake.zero-based.name": "0부터 센 좌표.",
  "mistake.zero-based.why":
    "구슬의 좌표를 그대로 인덱스로 썼을 수 있습니다. 좌표는 1부터 시작합니다.",
  "mistake.in-place.name": "보드 하나만 사용.",
  "mistake.in-place.why":
    "훑고 있는 보드에서 바로 옮기는 바람에, 구슬이 두 번 움직이거나 아직 떠나지 않은 구슬과 겹쳤을 수 있습니다.",
  "check.passed": "지금까지 통과: {of}개 중 {count}개",
  "check.forgetPassed": "기록 지우기",
  "verdict.debug":
    "답 앞에 디버그용으로 보이는 줄이 있어 채점 서버에서는 틀립니다. 그 줄을 빼고 보면:",
  program: "내 프로그램",
  "program.placeholder": "코드를 붙여 넣거나 입력하세요",
  "program.language": "프로그램의 언어",
  "program.open": "열기",
  "program.run": "실행",
  "program.judge": "채점하기",
  "program.send": "‘채점’에서 열기",
  "program.try": "고쳐 보기",
  "program.try.label": "이 코드를 ‘채점’에서 고쳐 보기",
  programs: "내 프로그램 ({count})",
  "programs.empty": "가져오거나 입력한 프로그램은 모두 여기에 보관됩니다.",
  "programs.listing": "해설에서 가져옴",
  "programs.fromLink": "링크에서 가져옴",
  "program.visiting": "링크에 담긴 프로그램입니다. 내 프로그램은 그대로 보관되어 있습니다.",
  "program.own": "내 프로그램으로 돌아가기",
  "program.keep": "내 프로그램으로 저장",
  "program.none": "먼저 프로그램을 붙여 넣거나, 열거나, 입력하세요.",
  "program.tooLong": "프로그램은 {most}자까지만 넣을 수 있습니다. 아무것도 바꾸지 않았습니다.",
  "program.binary":
    "텍스트 파일이 아니거나, UTF-32 또는 BOM 없는 UTF-16 파일입니다. UTF-8로 저장한 소스 파일을 여세요.",
  "program.java":
    "Java는 브라우저에서 실행할 수 없습니다. 출력이나 스택 트레이스를 ‘프로그램의 출력’ 칸에 붙여 넣거나, 터미널에서 채점하세요:",
  "program.missing":
    "프로그램을 실행하려면 이 페이지 옆에 “run” 폴더가 있어야 하는데 불러오지 못했습니다. 릴리스의 zip 파일에 들어 있고, “cargo xtask build”로 만들 수도 있습니다. 터미널에서 채점해도 됩니다:",
  "program.licences": "편집기와 실행 환경의 라이선스",
  "program.watch": "따라가기",
};
