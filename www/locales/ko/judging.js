// The sentences of judging and running a program.

/** @type {typeof import("../en/judging.js").judging} */
export const judging = {
  "judging.loading": "{language} 불러오는 중…",
  "judging.building": "{language} 실행 환경을 아직 빌드하는 중입니다. 끝나면 자동으로 이어집니다…",
  "judging.compiling": "컴파일하는 중…",
  "judging.test": "테스트 {total}개 중 {number}번째",
  "judging.searching": "통과하지 못한 테스트가 있습니다. 가장 작은 반례와 원인을 찾는 중…",
  "judging.running": "실행하는 중…",
  "judging.stop": "중지",
  "judging.stopped": "중지되어 결과가 없습니다.",
  "judging.broken":
    "이 브라우저에서는 {language} 실행이 안 되어 판정할 수 없습니다. 컴퓨터의 최신 Chrome이나 Firefox를 쓰거나, 터미널에서 채점하세요:",
  "judging.missing":
    "이 페이지 옆의 “run” 폴더에서 {language} 파일을 불러오지 못했습니다. 연결이 끊겼다면 다시 시도하세요. 페이지가 업데이트되었다면 새로 고치세요. 프로그램은 보관되어 있습니다. npm 패키지에는 C와 C++가 없습니다. 터미널에서 채점해도 됩니다:",
  "judging.unsupported":
    "판정할 수 없습니다. 아래에 나온 기능은 이 페이지에 없거나, 채점 서버와 다르게 동작하거나, 이름에 오타가 있습니다. 그 부분을 바꾸거나 터미널에서 채점하세요:",
  "judging.argumentOrder":
    "판정할 수 없습니다. {line}번 줄의 함수 호출은 두 인자에서 입력을 읽습니다. 채점 서버의 GCC는 마지막 인자부터, 이 페이지의 컴파일러는 첫 인자부터 계산합니다. 값을 한 문장에 하나씩 읽으세요.",
  "run.tooLarge": "실행은 {most}칸 이하의 보드에서만 할 수 있습니다.",
  "run.does-not-compile": "컴파일되지 않습니다.",
  "run.finished": "이 브라우저에서 {seconds}초 걸렸습니다.",
  "run.silent": "끝까지 실행되었지만 아무것도 출력하지 않았습니다.",
  "run.crashed": "이 보드에서 런타임 에러가 났습니다.",
  "run.timedOut": "이 브라우저에서 {limit}초가 지나 중지했습니다.",
  "run.flooded": "출력이 너무 많아 중지했습니다.",
  "run.tooDeep": "브라우저의 스택이 넘쳤습니다. 브라우저의 스택은 채점 서버보다 훨씬 작습니다.",
  "trace.stackOverflow":
    "Java 스택 트레이스입니다. 재귀가 너무 깊습니다. 경로는 124,750칸까지 길어지므로 반복문으로 따라가세요. 작은 보드에서 났다면 재귀가 끝나지 않는 것입니다.",
  "trace.indexOutOfBounds":
    "Java 스택 트레이스입니다. 인덱스가 배열 범위를 벗어났습니다. 이웃을 읽기 전에 범위를 확인하는지, 좌표를 0과 1 중 어디서부터 세는지 살펴보세요.",
  "trace.input":
    "Java 스택 트레이스입니다. 입력을 읽다가 {name} 예외가 났습니다. 채점 서버는 공백으로 구분한 수를 표준 입력으로 줍니다.",
  "trace.other": "Java 스택 트레이스입니다. {name} 예외로 프로그램이 멈췄습니다.",
  "judged.passed": "✓ 맞았습니다",
  "judged.wrong-answer": "✗ 틀렸습니다",
  "judged.crashed": "✗ 런타임 에러",
  "judged.timed-out": "✗ 시간 초과",
  "judged.does-not-compile": "✗ 컴파일 에러",
  "judged.too-deep": "△ 브라우저의 재귀 한도 초과",
  "judged.stale": "채점 후 코드가 바뀌었습니다. 다시 채점하세요.",
  "judged.slowest": "가장 느린 테스트는 이 브라우저에서 {seconds}초 걸렸습니다.",
  "judged.slow":
    "제한 시간 {allowed}초를 넘긴 테스트가 {slow}개 있습니다. 다만 채점 서버의 속도와 언어별 추가 시간은 이곳과 다릅니다.",
  "judged.smallest": "찾아낸 가장 작은 반례는 {rows} × {cols}입니다.",
  "judged.showBoard": "보드 보기",
  "judged.line": "{line}번 줄로 이동",
  "judged.endless": "이렇게 작은 보드에서 스택이 넘쳤으므로 재귀가 끝나지 않는 것으로 보입니다.",
  "judged.growth":
    "이 브라우저에서 걸린 시간은 {sizes}입니다. {side} × {side} 보드는 직전 보드보다 칸이 {cells}배 많은데, 시간은 {times}배 넘게 걸렸습니다.",
  "judged.size": "{side} × {side} {seconds}초",
  "judged.store":
    "가장 긴 경로에서는 {longestPath}번 이동하고, 공을 하나씩 옮기면 모두 {allMoves}번 움직입니다. 출발한 칸만이 아니라 경로 위의 모든 칸에 루트를 저장해서 같은 길을 한 번만 걷게 하세요.",
  "judged.loops": "끝나지 않는 반복문이나 느린 입출력이 있는지 살펴보세요.",
  "judged.recursion":
    "가장 긴 경로에서는 {longestPath}번 이동하고, 재귀 탐색은 이동할 때마다 한 단계씩 깊어집니다. 반복문으로 경로를 따라가거나 재귀 한도를 높이세요.",
  "judged.fits":
    "실행할 수 있었던 보드에서는 모두 맞았지만, 나머지 테스트에서는 브라우저의 스택이 넘쳤습니다.",
  "judged.fitted": "통과한 가장 큰 보드: {sizes}.",
  "judged.depth":
    "최대 크기에서는 호출이 약 {longestPath}단계까지 깊어집니다. 재귀를 반복문으로 바꾸면 어디서나 안전합니다.",
  "judged.shallow":
    "그 보드들의 경로는 짧으므로 스택을 채운 것은 플러드 필이나 긴 배열을 펼친 호출 같은 다른 부분입니다. 채점 서버에서도 넘칠 수 있습니다.",
  "judged.readsFile":
    "input.txt 파일이 없으면 실패하므로 여기서는 파일을 만들어 주었습니다. 채점 서버에는 이 파일이 없으니 제출하기 전에 표준 입력을 읽도록 바꾸세요.",
  "judged.long":
    "판정할 수 없습니다. 여기서는 틀렸지만, long과 size_t가 여기서는 32비트이고 채점 서버에서는 64비트여서 결과가 다를 수 있습니다. 터미널에서 채점하세요:",
  "judged.other":
    "입력을 읽는 방식이 ‘{problem}’ 문제와 맞지 않습니다. ‘{other}’ 문제의 작은 보드에서는 정답을 냅니다.",
  "judged.asOther": "‘{problem}’ 문제로 채점하기",
  "judged.more": "더 보기",
  "judged.wrongCount": "{rows} × {cols} 보드에서 출력은 {given}, 정답은 {expected}입니다.",
  "judged.wrongCells": "{rows} × {cols} 보드에서 출력의 {count}칸이 틀렸습니다.",
  "judged.crashedOn": "{rows} × {cols} 보드에서 런타임 에러가 났습니다.",
  "judged.alike": "비교한 모든 보드에서, 다음 실수가 있는 코드와 출력이 같습니다:",
  "judged.together": "비교한 모든 보드에서, 다음 두 실수가 함께 있는 코드와 출력이 같습니다:",
  "judged.rules": "어긴 규칙",
  "judged.play": "반례 재생",
  "way.up": "상",
  "way.down": "하",
  "way.left": "좌",
  "way.right": "우",
  "broken.wrong-sum": "출력의 합이 공의 개수와 다릅니다. 공을 빠뜨리거나 두 번 세면 안 됩니다.",
  "broken.empty-root":
    "가장 낮은 칸에 공이 없습니다. 더 작은 이웃이 없으면 공은 그 칸에 머물러야 합니다.",
  "broken.left-on-slope": "공이 비탈에 남아 있습니다. 더 작은 이웃이 없을 때까지 굴러야 합니다.",
  "broken.misses-neighbour":
    "더 작은 이웃이 하나 있는 칸에 공이 남아 있습니다. 8방향의 이웃을 모두 봐야 합니다.",
  "broken.wrong-root":
    "엉뚱한 웅덩이에서 멈추는 공이 있습니다. 이웃 중 가장 작은 칸으로 가야 합니다.",
  "broken.only-squares":
    "정사각형 보드에서는 맞지만 좁거나 아주 작은 보드에서는 틀립니다. 행과 열의 수는 서로 다를 수 있고, 1일 수도 있습니다.",
  "broken.counts-from-zero": "구슬이 한 행, 한 열씩 밀린 칸에서 출발합니다. 좌표는 1부터 셉니다.",
  "broken.swaps-row-and-column":
    "구슬이 행과 열이 뒤바뀐 칸에서 출발합니다. 좌표는 행, 열 순서입니다.",
  "broken.one-is-left": "구슬 두 개가 만났는데 하나를 남은 것으로 셉니다. 둘 다 사라져야 합니다.",
  "broken.miscounts-two": "구슬 두 개가 만나면 개수가 틀립니다. 둘 다 사라져야 합니다.",
  "broken.leaves-remains": "충돌한 구슬이 다음 틱에도 영향을 줍니다. 흔적 없이 사라져야 합니다.",
  "broken.miscounts-crowd":
    "구슬 두 개가 만날 때는 맞지만 더 많이 만나면 틀립니다. 모두 사라져야 합니다.",
  "broken.needs-higher":
    "더 높은 이웃이 없을 때 이동이 틀립니다. 그때도 이웃 중 가장 큰 칸으로 가야 합니다.",
  "broken.moves-twice": "한 틱에 두 번 움직이는 구슬이 있습니다. 한 번씩만 움직여야 합니다.",
  "broken.hits-leaver":
    "다른 구슬이 떠나는 칸으로 구슬이 들어가면 틀립니다. 모든 구슬은 동시에 움직여야 합니다.",
  "broken.takes-smallest": "구슬이 이웃 중 가장 작은 칸으로 갑니다. 가장 큰 칸으로 가야 합니다.",
  "broken.misses-largest":
    "이웃 중 가장 큰 칸으로 가지 않는 구슬이 있습니다. 언제나 그 칸으로 가야 합니다.",
  "broken.tie-order": "값이 같을 때 {order} 순으로 고릅니다. 상, 하, 좌, 우 순이어야 합니다.",
  "broken.wrong-tie":
    "두 이웃의 값이 같을 때 이동이 틀립니다. 상, 하, 좌, 우 순으로 골라야 합니다.",
  "broken.tick-short": "한 틱 전의 개수를 출력합니다. 정확히 t틱 뒤의 개수여야 합니다.",
  "broken.too-far":
    "구슬이 t틱에 갈 수 있는 것보다 멀리 갑니다. 한 칸씩 정확히 t번 움직여야 합니다.",
  "broken.second-tick":
    "따로 하면 맞는 두 틱을 이어서 하면 틀립니다. 직전 상태에서 이어서 t번 움직여야 합니다.",
  "broken.on-edge": "보드 안쪽에서는 맞는 이동이 가장자리에서는 틀립니다.",
  "broken.height-sizes":
    "높이의 순서가 같아도 값의 크기에 따라 답이 달라집니다. 답은 순서로만 정해져야 합니다.",
  "broken.many-ticks": "틱이 적을 때는 맞지만 100틱에서는 틀립니다. 채점에는 100틱까지 나옵니다.",
  "broken.large-board": "작은 보드에서는 맞지만 큰 보드에서는 실패합니다.",
  "judged.cure": "해결 방법 보기: {cure}",
  "trace.cure": "반복문 풀이 보기",
  "judging.earlier": "수정하기 전의 코드를 채점하고 있습니다.",
  "judging.rightOnSmall": "✓ 작은 보드에서는 모두 맞았습니다.",
  "judging.secondTry":
    "실행이 도중에 끊겼습니다. 기기가 잠시 멈춘 것일 수 있어 한 번 더 실행합니다.",
  "judging.reload": "새로 고침",
  "run.killed":
    "답을 출력하기 전에 브라우저가 실행을 강제 종료했습니다. 메모리가 부족할 때 생기는 일입니다. 이 기기에서 쓸 수 있는 메모리는 채점 서버의 제한보다 적을 수 있습니다.",
  "run.withFile":
    "이 브라우저에서 {seconds}초 걸렸지만 input.txt 파일이 있어야만 실행됩니다. 채점 서버는 표준 입력으로 보드를 줍니다.",
  "judged.judgeStack":
    "채점 서버의 스택에는 작은 함수의 호출이 약 {calls}단계까지 들어가므로 거기서는 통과할 가능성이 큽니다. 터미널에서 채점하면 같은 크기의 스택을 씁니다.",
  "judged.quadratic":
    "실행 시간이 칸 수의 제곱에 비례해 늘어납니다. 뱀 보드에서 잰 시간: {sizes}. 공마다 경로를 끝까지 따라간다면, 그 경로의 모든 칸에 루트를 저장하세요.",
  "judged.ranOn":
    "WebAssembly용 {runtime} 환경에서 실행했습니다. 채점 서버의 컴파일러는 다를 수 있습니다.",
  "judged.ranOnBrowser":
    "이 브라우저의 JavaScript 엔진에서 Node를 흉내 내어 실행했습니다. 채점 서버의 Node는 다를 수 있습니다.",
  "warning.missingReturn":
    "return 없이 끝날 수 있는 함수가 있습니다. C++에서는 이것만으로도 런타임 에러나 무한 루프가 생깁니다.",
  "warning.noEffect": "아무 일도 하지 않는 문장입니다. = 대신 ==를 쓰지 않았나요?",
  "warning.uninitialised": "값을 넣기 전에 변수를 읽습니다.",
  "warning.chainedComparison": "a <= b <= c는 c를 0이나 1과 비교합니다. 두 조건을 &&로 이으세요.",
  "warning.notAnAddress": "scanf에는 주소를 넘겨야 합니다. &를 빠뜨리지 않았나요?",
  "warning.outsideArray": "인덱스가 배열 범위를 벗어납니다.",
  "warning.overrun":
    "인덱스가 배열이나 vector의 범위를 벗어났습니다. 그 자리에 있는 값은 채점 서버마다 달라서, 통과할 수도 있고 틀릴 수도 있습니다.",
  "warning.emptyContainer": "빈 컨테이너에서 값을 꺼냈습니다. 그 결과는 채점 서버마다 다릅니다.",
  "warning.nameClash":
    "‘{subject}’ 이름이 표준 라이브러리와 겹쳐서, 여기서는 바꿔서 컴파일했습니다. 컴파일러에 따라 에러가 날 수 있습니다.",
  "warning.missingInclude": "#include <{subject}> 없이는 GCC에서 컴파일 에러가 날 수 있습니다.",
  "warning.mixedStreams":
    "sync_with_stdio(false) 뒤에 cin, cout을 scanf, printf와 섞어 쓰면 GCC에서는 입력이 사라지거나 출력 순서가 바뀝니다. 여기서는 그런 일이 없습니다.",
  "warning.voidMain":
    "main이 void라서 종료 코드가 정해지지 않습니다. 채점 서버는 런타임 에러로 판정할 수 있습니다.",
  "warning.annotation":
    "타입 힌트의 ‘{subject}’ 이름이 아직 정의되지 않았습니다. Python 3.14에서는 괜찮지만, 채점 서버의 버전이 더 낮으면 런타임 에러가 납니다.",
  "warning.newerLanguage":
    "{subject} 이상에서만 되는 코드입니다. 채점 서버의 버전은 더 낮을 수 있습니다.",
  "errors.repeated": "  [위 {lines}줄이 {times}번 더 반복됨]",
  "errors.outOfMemory": "메모리 부족",
  "errors.exitStatus": "종료 코드 {status}",
  "errors.noReturn": "{line}번 줄의 함수가 return 없이 끝났습니다.",
  tidied: "붙여 넣은 그대로는 실행되지 않아 다음을 정리했습니다: {names}.",
  "tidied.undo": "되돌리기",
  "clutter.credit": "블로그의 출처 문구",
  "clutter.fences": "마크다운 코드 블록 기호",
  "clutter.oddSpaces": "보이지 않는 공백이나 전각 공백",
  "clutter.curlyQuotes": "둥근 따옴표",
  "clutter.lineNumbers": "줄 번호",
  "clutter.indent": "모든 줄에 붙은 들여쓰기",
  "command.download": "명령줄 도구 내려받기",
  "command.install": "명령줄 도구를 설치하려면 rollboard 소스 폴더에서 실행하세요:",
  "program.download": "{language} 실행에 {megabytes} MB를 내려받습니다",
  "program.misfit.move": "‘{problem}’ 문제로 바꾸기",
  "program.misfit.balls":
    "처음에 수를 두 개 읽는 것으로 보입니다. ‘공’ 문제의 형식이며, ‘구슬’ 문제는 첫 줄에 수가 세 개 주어집니다.",
  "program.misfit.marbles":
    "처음에 수를 세 개 읽는 것으로 보입니다. ‘구슬’ 문제의 형식이며, ‘공’ 문제는 첫 줄에 수가 두 개 주어집니다.",
};
