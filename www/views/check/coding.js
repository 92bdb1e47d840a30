// The user's program in the page: how it comes in, and the editor, which is loaded when it is wanted.

import { effect } from "@preact/signals-core";
import { board, problem } from "../../app/board.js";
import { byId, element, onClick, showText } from "../../app/dom.js";
import { ask } from "../../app/engine.js";
import { loadPart } from "../../app/parts.js";
import { enqueue } from "../../app/queue.js";
import * as shared from "../../app/shared.js";
import { openView } from "../../app/view.js";
import { isLanguage, LANGUAGES } from "../../common/languages.js";
import {
  javaExceptionIn,
  LONGEST_PROGRAM,
  languageOf,
  languageOfFile,
} from "../../common/program.js";
import { onCopy } from "../../controls/copy.js";
import { t } from "../../locales/index.js";
import { output } from "./model.js";
import {
  bring,
  bringBack,
  chooseLanguage,
  isTooLong,
  note,
  program,
  replaced,
  say,
  visit,
  visiting,
  write,
} from "./program.js";

/** @type {Promise<import("../../editor/main.js").Editor | undefined> | undefined} */
let editor;
/** @type {Promise<unknown>} */
let arriving = Promise.resolve();

function openEditor() {
  editor ??= loadPart(EDITOR_PART, shared).then((loaded) => {
    if (loaded) return loaded;
    editor = undefined;
    say({ key: "program.missing", offersCommand: true });
  });
  return editor;
}

/**
 * It waits for a board that is on its way, as that decides the problem.
 * @param {string | File} given
 * @param {import("../../common/languages.js").Language} [language]
 */
export function takeProgram(given, language) {
  openView("check");
  arriving = enqueue(async () => {
    if (typeof given === "string") return bring(given, language);
    // No encoding takes more than four bytes for a character.
    if (given.size > 4 * LONGEST_PROGRAM) return isTooLong(given.size);
    const bytes = await given.arrayBuffer().catch(() => null);
    if (!bytes) return say({ key: "notice.fileUnreadable" });
    const text = await ask("decode", new Uint8Array(bytes));
    if (text.includes("\0")) return say({ key: "program.binary" });
    bring(text, languageOfFile(given.name));
  });
  arriving.then(openEditor).then((opened) => opened?.focus());
}

/**
 * Takes a text that is a program, or what Java said of one.
 * @param {string} text
 */
export function takeIfCode(text) {
  if (javaExceptionIn(text)) {
    openView("check");
    openEditor().then((opened) => opened?.explainTrace(text));
  } else if (languageOf(text)) takeProgram(text);
  else return false;
  return true;
}

/** @param {() => boolean} isOpen */
export function setUpCoding(isOpen) {
  const field = byId("program", HTMLTextAreaElement);
  field.onfocus = openEditor;
  field.oninput = () =>
    isTooLong(field.value.length) ? showText(field, program.value.text) : write(field.value);
  effect(() => {
    showText(field, program.value.text);
    if (isOpen() && board.value && program.value.text) openEditor();
  });

  const menu = byId("program-language", HTMLSelectElement);
  menu.append(...Object.entries(LANGUAGES).map(([id, { name }]) => new Option(name, id)));
  menu.onchange = () => isLanguage(menu.value) && chooseLanguage(menu.value);
  effect(() => {
    menu.value = program.value.language;
  });

  const picker = byId("program-file", HTMLInputElement);
  onClick("open-program", () => picker.click());
  picker.onchange = () => {
    if (picker.files?.[0]) takeProgram(picker.files[0]);
    picker.value = "";
  };

  for (const action of /** @type {const} */ (["judge", "run", "watch"])) {
    onClick(action, async () => {
      await arriving;
      await enqueue(async () => {});
      const { language, text } = program.value;
      const hasPrints = action === "watch" && output.value && (language === "java" || !text.trim());
      if (hasPrints) (await openEditor())?.watchPasted();
      else if (!text.trim()) say({ key: "program.none" });
      else if (language === "java") say({ key: "program.java", offersCommand: true });
      else (await openEditor())?.[action]();
    });
  }
  setUpNotes();
}

function setUpNotes() {
  onClick("bring-back", bringBack);
  onClick("own-program", () => visit(null));
  onClick("keep-program", () => bring(program.value.text, program.value.language));
  const command = () =>
    `rollboard check --problem ${problem.value.id} ${LANGUAGES[program.value.language].file}`;
  onCopy("copy-command", command);
  effect(() => {
    byId("visitor").hidden = !visiting.value;
    byId("bring-back").hidden = !replaced.value;
    const isJava = program.value.language === "java";
    /** @type {typeof note.value} */
    const said = note.value ?? (isJava ? { key: "program.java", offersCommand: true } : null);
    byId("program-note").hidden = !said;
    byId("program-says").replaceChildren(
      said ? t(said.key, said.values) : "",
      said?.offer
        ? element("button", { className: "link", onclick: said.offer.run }, t(said.offer.label))
        : "",
      said?.errors ? element("pre", { tabIndex: 0 }, said.errors) : "",
    );
    byId("command-row").hidden = !said?.offersCommand;
    byId("command").textContent = command();
  });
}
