import { makeFragment } from "../app/link.js";
import { addressWith } from "../basics/address.js";
import { element } from "../basics/dom.js";
import { notify } from "../basics/notice.js";

/**
 * Browsers inside chat apps ignore a download. Each has an address that leads out to the real one.
 * @type {[RegExp, (fragment: string) => string][]}
 */
const WAYS_OUT = [
  [
    /KAKAOTALK/i,
    (fragment) =>
      `kakaotalk://web/openExternal?url=${encodeURIComponent(addressWith("", fragment))}`,
  ],
  [/\bLine\//, (fragment) => addressWith("openExternalBrowser=1", fragment)],
];

/**
 * @param {Blob} blob
 * @param {string} name
 */
export function download(blob, name) {
  const href = URL.createObjectURL(blob);
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);

  const wayOut = WAYS_OUT.find(([app]) => app.test(navigator.userAgent))?.[1];
  if (!wayOut) return;
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  const run = async () => location.assign(wayOut((await makeFragment()) ?? ""));
  notify("notice.inApp", { label: "notice.inApp.leave", run });
}
