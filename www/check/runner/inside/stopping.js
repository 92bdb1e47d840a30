// WebKit ends a worker only while it runs JavaScript. A loop in wasm would go on for ever, on a core of
// its own. So there, and only there since it costs time, wasm is made to call JavaScript now and then.

/** Only JavaScriptCore gives an error a `line`. */
export const MUST_CALL_JAVASCRIPT = "line" in new Error();

/**
 * WebKit misses even those calls at times. The page has given a run up long before this, so a run that
 * gets so far ends itself.
 */
export const SECONDS_UNTIL_ABANDONED = 15;

/** These make clang call the function below in every block of a program. */
export const FLAGS_TO_CALL_JAVASCRIPT = [
  ...["-Xclang", "-fsanitize-coverage-type=3", "-Xclang", "-fsanitize-coverage-trace-pc"],
  // Without this, clang leaves out a loop that is one block.
  ...["-Xclang", "-fsanitize-coverage-no-prune"],
  ...["-include", "stopping.h"],
];

export const STOPPING_HEADER = `#ifdef __cplusplus
extern "C" {
#endif
void __rollboard_breathe(void);
__attribute__((no_sanitize("coverage"))) void __sanitizer_cov_trace_pc(void) {
  static unsigned short blocks;
  if (!++blocks) __rollboard_breathe();
}
#ifdef __cplusplus
}
#endif
`;
