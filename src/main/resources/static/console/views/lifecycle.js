// @ts-check
import { bucketUrl } from "../api/http.js";
import { linkTo } from "../place.js";
import { questionPanel } from "../ui/answers.js";
import { chosen, filterForm, OBJECT_FILTERS, PREFIX } from "../ui/controls.js";
import { el } from "../ui/dom.js";
import { figures } from "../ui/figures.js";
import { bytes, count, counted, dollars, UNKNOWN } from "../ui/format.js";
import { emptyState } from "../ui/notice.js";
import { priceNote } from "./columns.js";

/** @import { Execution } from "../api/executions.js" */
/** @import { Context } from "../place.js" */
/** @import { Field } from "../ui/controls.js" */

/**
 * @typedef {object} Preview
 * @property {number} objects
 * @property {number | null} bytes
 * @property {number | null} monthlySavingUsd
 * @property {number | null} transitionCostUsd
 * @property {number | null} earlyDeletionCostUsd
 * @property {number | null} breakEvenMonths
 * @property {number | null} maxBreakEvenMonths
 * @property {number} tooSmallObjects
 * @property {number} ineligibleObjects
 * @property {object} rule
 */

const CLASSES = ["STANDARD_IA", "INTELLIGENT_TIERING", "ONEZONE_IA", "GLACIER_IR", "GLACIER", "DEEP_ARCHIVE"];

/** @type {Field[]} */
const FIELDS = [
  {
    name: "to",
    label: "Action",
    choices: { "": "Expire", ...Object.fromEntries(CLASSES.map((name) => [name, `Move to ${name}`])) },
    width: "wide",
  },
  { name: "versions", label: "Versions", choices: { "": "Current", noncurrent: "Noncurrent" } },
  { name: "days", label: "After days", example: "30", width: "narrow" },
  PREFIX,
  ...OBJECT_FILTERS,
];

/** @param {Context} context */
export function lifecycle(context) {
  const { place, signal } = context;
  const form = filterForm(place, FIELDS, "Preview");
  if (!place.get("days")) {
    const href = linkTo("lifecycle", { versions: "noncurrent", days: "30" });
    const example = el("a", { href }, "expiring noncurrent versions after 30 days");
    return [form, emptyState("Which rule?", ["Choose an action and a number of days, or try ", example, "."])];
  }
  const query = { action: place.get("to") ? "transition" : "expire", ...chosen(place, FIELDS) };
  return [
    form,
    questionPanel(signal, {
      title: "Preview",
      note: "Nothing is changed.",
      url: bucketUrl(context, "inventory/lifecycle-preview", query),
      /** @param {Execution<Preview>} answer */
      draw: (answer) => [...answer.rows.flatMap(effects), priceNote(answer)],
    }),
  ];
}

/** @param {Preview} preview */
function effects({ monthlySavingUsd: saving, transitionCostUsd: moving, earlyDeletionCostUsd: early, ...preview }) {
  const months = preview.breakEvenMonths;
  const latest = Math.ceil(preview.maxBreakEvenMonths ?? 0);
  return [
    figures([
      { label: "Affected", value: bytes(preview.bytes), detail: counted(preview.objects, "object") },
      { label: "Monthly saving", value: dollars(saving), detail: "on storage" },
      {
        label: "One-off charges",
        value: dollars(moving === null || early === null ? null : moving + early),
        detail: `${dollars(moving)} to move, ${dollars(early)} early deletion`,
      },
      {
        label: "Breaks even",
        value:
          saving === null
            ? UNKNOWN
            : months === null
              ? "Never"
              : months === 0
                ? "At once"
                : `In month ${count(Math.ceil(months))}`,
        detail: latest > Math.ceil(months ?? 0) ? `or as late as month ${count(latest)}, with early deletion` : "",
      },
    ]),
    preview.tooSmallObjects + preview.ineligibleObjects > 0 &&
      el(
        "p",
        {},
        `Left as they are: ${count(preview.tooSmallObjects)} too small, ${count(preview.ineligibleObjects)} in a class that cannot move there.`,
      ),
    el("p", {}, "The rule as S3 takes it. Merge it with the bucket's other rules, which it would otherwise replace."),
    el("pre", { class: "rule" }, JSON.stringify(preview.rule, null, 2)),
  ];
}
