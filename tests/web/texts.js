// What the worker writes on its canvases.

export const watchTexts = (page) =>
  page.workers()[0].evaluate(() => {
    const { prototype } = OffscreenCanvasRenderingContext2D;
    const { fillText } = prototype;
    self.texts = new Map();
    prototype.fillText = function (text, ...place) {
      const size = Number(/([\d.]+)px/.exec(this.font)[1]);
      if (text) self.texts.set(text, (self.texts.get(text) ?? new Set()).add(size));
      fillText.call(this, text, ...place);
    };
  });

/** Each text with one of its sizes. */
export async function sizesOn(page, pick = Math.min) {
  const all = await page
    .workers()[0]
    .evaluate(() => [...self.texts].map(([text, sizes]) => [text, [...sizes]]));
  return Object.fromEntries(all.map(([text, sizes]) => [text, pick(...sizes)]));
}

export const textsOn = async (page) => Object.keys(await sizesOn(page));
export const forgetTexts = (page) => page.workers()[0].evaluate(() => self.texts.clear());
