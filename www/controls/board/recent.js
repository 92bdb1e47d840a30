// The list of recent boards.

import { effect } from "@preact/signals-core";
import { reopen } from "../../app/changes.js";
import { current } from "../../app/history.js";
import { byId, element } from "../../basics/dom.js";
import { isRecipe } from "../../common/source.js";
import { t } from "../../locales/index.js";
import { isListed, MOST_BOARDS, MOST_MEBIBYTES, recent, remove } from "../../saving/recent.js";
import { revealBoard } from "../stage/stage.js";

/** @import { Entry } from "../../app/history.js" */

const PREVIEW = 60;

export function setUpRecent() {
  effect(() => {
    const listed = recent.value.filter(isListed);
    byId("recent").replaceChildren(...listed.map(item));
    byId("recent-title").textContent = t("recent", { count: listed.length });
    byId("recent-hint").textContent = t("recent.hint", {
      count: MOST_BOARDS,
      size: MOST_MEBIBYTES,
    });
  });
}

/** @param {Entry} entry */
function item(entry) {
  const { id, reading, source, refused } = entry;
  const name = refused ? t("recent.refused") : `${reading.rows} × ${reading.cols}`;
  const marks = refused ? [] : [t(`problem.${reading.problem}`)];
  if (!refused && source.edits.length > 0) marks.push(t("recent.edited"));
  const about = [...marks, preview((refused ?? source).content)].filter(Boolean).join(" · ");
  const open = element(
    "button",
    { type: "button", onclick: () => reopen(entry, true).then(revealBoard) },
    element("b", {}, name),
    " ",
    element("span", { className: "hint" }, about),
  );
  open.ariaCurrent = String(id === current.value?.id);
  const label = t("recent.remove", { name });
  const onclick = () => {
    if (current.value?.id === id) current.value.isRemoved = true;
    remove(id);
    byId("recent-title").focus();
  };
  return element(
    "li",
    {},
    open,
    element("button", { className: "quiet icon remove", ariaLabel: label, title: label, onclick }),
  );
}

/** @param {Entry["source"]["content"]} content */
function preview(content) {
  if (typeof content === "string")
    return content
      .slice(0, PREVIEW)
      .trim()
      .replace(/\s*\n\s*/g, " / ");
  if (!isRecipe(content)) return "";
  const name = t(/** @type {"shape.snake"} */ (`shape.${content.shape}`));
  return t("recent.recipe", {
    name: content.flip ? t("check.flipped", { name }) : name,
    seed: String(content.seed ?? 0),
  });
}
