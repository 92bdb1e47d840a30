// Links and stored records as the page wrote them. Every later release must open them whole, so
// only a sentence may ever differ, and only for a change of wording.

import { expect, test } from "./app.js";
import { fixture } from "./cases.js";

const shown = (page) =>
  page.evaluate(() => {
    const byId = (id) => document.getElementById(id);
    return {
      mode: document.body.dataset.mode,
      text: byId("input").value,
      rules: `${byId("neighbours").value} ${byId("toward").value}`,
      speed: byId("speed").value,
      arrows: byId("layer-arrows").checked,
      selection:
        byId("selection")
          .textContent.match(/\d+,\s\d+/)?.[0]
          .replace(/\s/, " ") ?? "",
      zoom: Math.round(byId("stage").__zoom.k),
      output: byId("output").value,
      sentence: byId("caption").textContent,
    };
  });

/** The fixtures never change, so a sentence that has changed is given here. */
const REWORDED = {
  "Every marble has had its turn, and cell 19 holds 3. They collide and vanish.":
    "The scan is over, but 5 marbles got no turn. Cell (1,\u00a07) holds 3, so the program removes them.",
};

for (const { name, link, stored, shows: then } of fixture("version-1")) {
  const shows = { ...then, sentence: REWORDED[then.sentence] ?? then.sentence };
  test(`version 1 opens from a link and from storage: ${name}`, async ({ app, page }) => {
    await app.open(link);
    await expect.poll(() => shown(page)).toMatchObject(shows);
    for (const [key, record] of Object.entries(stored)) await app.record(key, record);
    await app.open();
    await expect.poll(() => shown(page)).toMatchObject(shows);
    await expect(app.notice).toBeHidden();
  });
}
