// The source box, the check's progress, and the command that does the same outside a browser.

import { memoized, watch } from "../changes.js";
import { bringIntoView, byId, enable, onClick, onSubmit, say } from "../dom.js";
import { LANGUAGES } from "../game/solution.js";
import { words } from "../words/words.js";
import { copy, copyStatus } from "./clipboard.js";
import { TextBox } from "./textbox.js";

/** @typedef {import("../game/solution.js").Solution} Solution */
/** @typedef {keyof typeof LANGUAGES} Language */

/** @param {string} name of a file */
function languageOf(name) {
  const ending = name.split(".").at(-1)?.toLowerCase() ?? "";
  const languages = /** @type {Language[]} */ (Object.keys(LANGUAGES));
  return languages.find((language) => LANGUAGES[language].endings.includes(ending));
}

/** @param {Solution} solution */
function status({ run, progress, checked, current, language, needsCommand, downloads }) {
  if (run.waiting) return words.progress(progress);
  if (run.failure) return run.failure;
  if (needsCommand) return words.useCommand(language);
  if (checked) return current ? words.verdicts[checked.report.verdict] : words.changedSince;
  return words.solveHint(downloads[language] ?? 0);
}

/** @param {Solution} solution */
export function connectSolve(solution) {
  const { run } = solution;
  const [language, judge] = ["language", "judge"].map((id) => byId(id, HTMLSelectElement));
  const bar = byId("progress", HTMLProgressElement);
  const box = new TextBox(
    "source",
    (source) => solution.edit({ source }),
    (name) => solution.edit({ language: languageOf(name) ?? solution.language }),
  );

  async function check() {
    if (run.waiting) return;
    const before = solution.checked;
    box.failure = null;
    await solution.check();
    if (solution.checked !== before) bringIntoView("summary");
    else if (solution.needsCommand) bringIntoView("elsewhere");
  }

  language.addEventListener("change", () =>
    solution.edit({ language: /** @type {Language} */ (language.value) }),
  );
  judge.addEventListener("change", () => solution.edit({ judge: judge.value }));
  onSubmit("solve", check);
  onClick("stop", () => solution.stop());
  box.area.addEventListener("keydown", ({ key, ctrlKey, metaKey }) => {
    if (key === "Enter" && (ctrlKey || metaKey)) check();
  });

  // Writing to a menu closes it in some browsers, and progress redraws often.
  const showChoices = memoized((/** @type {string[]} */ ...values) => {
    [language.value, judge.value] = values;
  });
  watch(() => {
    box.show(solution.source);
    showChoices(solution.language, solution.judge);
    enable("check", !run.waiting);
    enable("stop", run.waiting);
    say("solve-status", box.failure ?? status(solution));
    byId("solve-status").ariaBusy = String(run.waiting); // a screen reader waits for the verdict
    const { done = 0, total } = solution.progress;
    bar.classList.toggle("idle", !run.waiting);
    if (run.waiting && !total) bar.removeAttribute("value");
    else bar.value = total ? done / total : 0;
  });
  connectCommand(solution);
  return box;
}

/** @param {Solution} solution */
function connectCommand(solution) {
  const area = byId("command", HTMLTextAreaElement);
  const server = new URL(".", location.href).href.replace(/\/$/, "");
  const command = () =>
    `python3 check.py --server ${server} --judge ${solution.judge} ${LANGUAGES[solution.language || "cpp"].file}`;
  const showCommand = memoized((/** @type {string} */ text) => (area.value = text));
  onClick("copy-command", () => copy(command(), area));
  watch(() => {
    showCommand(command());
    say("command-status", copyStatus(command()));
  });
}
