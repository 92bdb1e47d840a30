// Around the watched array: its menus, the buttons that skip, the calls, the variables and the output.

import { byId, effect, element, send, t, view } from "#page";
import { markLine } from "../editor.js";
import {
  array,
  choose,
  followChoice,
  goToFirstWrong,
  nameOf,
  ROLES,
  role,
  step,
  stopWatching,
  watched,
} from "./model.js";

/** @import { Key } from "../../locales/index.js" */

const LAST_PRINTED = 2000;

/** @type {<T extends HTMLElement>(node: T, key: Key, property?: "textContent" | "ariaLabel" | "title") => T} */
function worded(node, key, property = "textContent") {
  effect(() => {
    node[property] = t(key);
  });
  return node;
}

/** @type {(id: string, key: Key, onclick: () => unknown) => HTMLButtonElement} */
const button = (id, key, onclick) => worded(element("button", { id, onclick }), key);

export function setUpWatch() {
  followChoice();
  const [menus, skips, state, lit] = [
    makeMenus(),
    makeSkips(),
    makeState(),
    element("pre", { id: "watch-line", ariaHidden: "true" }),
  ];
  byId("panes").before(menus);
  document.querySelector("#playback .scrubber")?.before(skips);
  byId("side").prepend(state);
  byId("caption").before(lit);
  effect(() => {
    const isOnShow = view.value.show === "watch";
    document.body.classList.toggle("watching", isOnShow);
    for (const node of [menus, skips, state, lit]) node.hidden = !isOnShow;
  });
  watched.subscribe((run) => run && menus.scrollIntoView({ block: "start" }));
  effect(() => {
    lit.textContent = markLine("lit", step.value?.line).trim();
  });
}

function makeMenus() {
  const arrays = worded(element("select", { id: "watched" }), "watch.array", "ariaLabel");
  const roles = worded(element("select", { id: "drawn-as" }), "watch.drawnAs", "ariaLabel");
  const capped = element("span", { id: "watch-capped", className: "hint" });
  arrays.onchange = () => choose(arrays.selectedIndex);
  roles.onchange = () => choose(array.value, ROLES[roles.selectedIndex]);
  effect(() => {
    const { arrays: all = [], complete = true, length = 0 } = watched.value ?? {};
    const names = [...all.keys(), ...(all[0]?.[0] === "" ? [] : [all.length])].map(nameOf);
    arrays.replaceChildren(...names.map((name) => new Option(name)));
    roles.replaceChildren(...ROLES.map((id) => new Option(t(`watch.as.${id}`), id)));
    arrays.selectedIndex = array.value;
    Object.assign(roles, { value: role.value, hidden: !role.value });
    capped.textContent = complete ? "" : t("watch.capped", { steps: length - 1 });
  });
  return element(
    "div",
    { id: "watch-menus" },
    arrays,
    roles,
    capped,
    button("stop-watching", "watch.stop", stopWatching),
  );
}

function makeSkips() {
  const previous = button("previous-change", "watch.previous", () => send("skipToChange", false));
  const next = button("next-change", "watch.next", () => send("skipToChange", true));
  const wrong = button("first-wrong", "watch.firstWrong", goToFirstWrong);
  previous.setAttribute("aria-keyshortcuts", "B");
  next.setAttribute("aria-keyshortcuts", "N");
  effect(() => {
    wrong.disabled = !watched.value?.firstWrong;
    previous.disabled = next.disabled = !role.value;
  });
  return element("div", { id: "watch-skips", className: "transport skips" }, previous, next, wrong);
}

function makeState() {
  const variables = element("ul", { id: "variables" });
  const calls = element("ol", { id: "watch-stack" });
  const printed = worded(element("pre", { id: "printed", tabIndex: 0 }), "watch.printed", "title");
  effect(() => {
    if (!step.value || !watched.value) return;
    const { depth, printed: length } = step.value;
    variables.replaceChildren(
      ...step.value.variables.map(([name, value, isNew]) =>
        element("li", { className: isNew ? "new" : "" }, `${name} = ${value}`),
      ),
    );
    const hidden = depth - step.value.calls.length;
    const outer = hidden > 0 ? t("explain.moreCalls", { count: hidden }) : t("explain.main");
    calls.replaceChildren(...[...step.value.calls, outer].map((call) => element("li", {}, call)));
    const tail = watched.value.output.subarray(Math.max(0, length - LAST_PRINTED), length);
    printed.textContent = new TextDecoder().decode(tail) || t("watch.nothingYet");
    printed.scrollTop = printed.scrollHeight;
  });
  /** @type {(key: Key, content: HTMLElement) => HTMLElement} */
  const section = (key, content) => element("section", {}, worded(element("h2", {}), key), content);
  return element(
    "div",
    { id: "watch-state" },
    section("watch.variables", variables),
    section("explain.stack", calls),
    section("watch.printed", printed),
  );
}
