// The judge's report on the visitor's program. Whatever the program printed stays text.

import { memoized, watch } from "../changes.js";
import { bringIntoView, byId, fill, linkButton, make, onClick, say, show } from "../dom.js";
import { words } from "../words/words.js";
import { copy, copyStatus } from "./clipboard.js";

/** @typedef {import("../game/solution.js").Solution} Solution */
/** @typedef {import("../game/solution.js").Report} Report */

const LONGEST_OUTPUT = 20_000; // characters shown; the largest right answer is half that

/** @param {number} line from 1 */
function selectLine(line) {
  const area = byId("source", HTMLTextAreaElement);
  const lines = area.value.split("\n");
  const start = lines.slice(0, line - 1).reduce((sum, { length }) => sum + length + 1, 0);
  area.focus();
  area.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
  area.scrollTop = ((line - 1) / lines.length) * area.scrollHeight - area.clientHeight / 2;
}

/** @param {string} id @param {string} text */
function showText(id, text) {
  const area = byId(id, HTMLTextAreaElement);
  area.value = text;
  area.rows = Math.min(8, text.trimEnd().split("\n").length);
}

/** The verdict and its reasons. @param {Report} report */
function summarize({ verdict, judge, cases, detail, mistake, comparison, condition, location }) {
  const title = make("p", `verdict ${verdict}`, words.verdicts[verdict]);
  title.append(" ", make("small", "", words.tried(judge, cases)));
  const lines = [title, make("p", "", detail)];
  /** @type {import("../api.js").Comparison["mistakes"]} */
  const fitting = comparison?.mistakes;
  const named = fitting?.find(({ name }) => name === mistake);
  if (named) lines.push(make("p", "", make("b", "", words.likelyMistake), " ", named.detail));
  if (condition) lines.push(make("p", "", condition.detail));
  if (location) {
    const link = linkButton(words.line(location.line), () => selectLine(location.line));
    lines.push(make("p", "", link, " ", make("code", "", location.detail)));
  }
  return lines;
}

/** @param {Solution} solution */
export function connectReport(solution) {
  const input = () => solution.checked?.report.input ?? "";
  /** @param {string} text */
  const replay = (text) => {
    solution.replay(text);
    bringIntoView("scene");
  };
  onClick("replay-failure", () => replay(input()));
  onClick("replay-passing", () => replay(solution.checked?.report.passing_input ?? ""));
  onClick("copy-failure", () => copy(input(), byId("failing-input", HTMLTextAreaElement)));

  const showReport = memoized((/** @type {Report | undefined} */ report) => {
    show("report", report, "check");
    if (!report) return;
    const { verdict, notes = [], expected = "", output = "", stderr = "" } = report;
    const remarks = notes.map((note) => make("p", "aside", note));
    if (verdict === "incomplete")
      remarks.push(
        make(
          "p",
          "",
          linkButton(words.checkTheRest, () => bringIntoView("elsewhere")),
        ),
      );
    fill("summary", summarize(report), "check");
    fill("notes", remarks, "check");
    show("case", report.input, "check");
    show("replay-passing", report.passing_input, "check");
    showText("failing-input", input());
    showText("expected", expected);
    showText(
      "printed",
      output.length > LONGEST_OUTPUT ? `${output.slice(0, LONGEST_OUTPUT)}…` : output,
    );
    show("errors", stderr.trim(), "check");
    say("errors-label", verdict === "compile_error" ? words.compilerSaid : words.standardError);
    showText("stderr", stderr);
    // A compiler's first message matters most, and a program's last.
    byId("stderr").scrollTop = verdict === "compile_error" ? 0 : byId("stderr").scrollHeight;
  });
  watch(() => {
    showReport(solution.checked?.report);
    byId("report").classList.toggle("outdated", !solution.current || solution.run.waiting);
    say("failure-status", copyStatus(input()));
  });
}
