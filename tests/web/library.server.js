import { expect, test } from "./app.js";

test("the library starts with no argument in a browser", async ({ app }) => {
  const answer = await app.page.evaluate(async () => {
    const library = await import("/pkg/rollboard.js");
    await library.default();
    return library.solve("1 3\n3 2 1\n");
  });
  expect(answer).toBe("0 0 3\n");
});
