// The sentences of looking for a mend, and of showing one.

/** @type {typeof import("../en/mending.js").mending} */
export const mending = {
  "mend.starting": "간단한 수정 방법을 찾는 중…",
  "mend.trying": "간단한 수정 방법을 찾는 중… ({tried}가지 시도)",
  "mend.proving": "찾은 방법을 테스트하는 중…",
  "mend.none": "고칠 방법을 찾지 못했습니다.",
  "mend.found": "고칠 방법을 찾았습니다: {line}번 줄 보기",
  "mend.passes.one": "여기 한 곳만 고치면 모든 테스트를 통과합니다.",
  "mend.passes.two": "표시된 줄에서 두 곳을 고치면 모든 테스트를 통과합니다.",
  "mend.answersOnly.one":
    "여기 한 곳을 고치면 답만 맞게 됩니다. 이 브라우저에서 가장 큰 보드를 풀기에는 여전히 너무 느리거나 재귀가 너무 깊습니다.",
  "mend.answersOnly.two":
    "표시된 줄에서 두 곳을 고치면 답만 맞게 됩니다. 이 브라우저에서 가장 큰 보드를 풀기에는 여전히 너무 느리거나 재귀가 너무 깊습니다.",
  "mend.show.one": "고칠 내용 보기",
  "mend.show.two": "고칠 내용 보기",
  "mend.line": "{line}번 줄",
  "mend.afterLine": "{line}번 줄 다음",
  "mend.apply": "적용하고 다시 채점",
  "mend.applied": "고친 내용을 적용했습니다.",
  "mend.undo": "되돌리기",
};
