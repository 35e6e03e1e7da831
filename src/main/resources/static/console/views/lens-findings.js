// @ts-check
import { linkTo } from "../place.js";
import { questionPanel } from "../ui/answers.js";
import { el } from "../ui/dom.js";
import { bytes, counted, dollars, words } from "../ui/format.js";
import { emptyState } from "../ui/notice.js";
import { literal, table } from "../ui/table.js";
import { priceNote } from "./columns.js";

/** @import { Execution } from "../api/executions.js" */
/** @import { Values } from "../place.js" */

/**
 * @typedef {object} Finding
 * @property {string} finding
 * @property {string} bucket
 * @property {string | null} prefix
 * @property {number | null} bytes
 * @property {number | null} monthlyCostUsd
 * @property {number | null} monthlyCostMinUsd
 * @property {number | null} monthlyCostMaxUsd
 * @property {number | null} monthlySavingUsd
 * @property {boolean} otherRegionPrices
 * @property {number | null} observedDays
 * @property {string} nextStep
 */

/**
 * @param {AbortSignal} signal
 * @param {URL} url
 */
export const findingsPanel = (signal, url) =>
  questionPanel(signal, { title: "Findings", note: "They overlap, so their savings do not add up.", url, draw });

/** @param {Execution<Finding>} answer */
function draw(answer) {
  if (answer.rows.length === 0) {
    return emptyState("No waste found", "A metric that the configuration does not collect gives no finding.");
  }
  return [
    table(
      [
        { label: "Finding", kind: "wide", cell: described },
        {
          label: "Where",
          cell: ({ bucket, prefix }) => [
            el("a", { href: linkTo("overview", { bucket }) }, bucket),
            prefix !== null && el("p", {}, literal(prefix)),
          ],
        },
        { label: "Size", kind: "number", cell: (row) => bytes(row.bytes) },
        { label: "Monthly cost", kind: "number", cell: cost },
        { label: "Saves up to", kind: "number", cell: (row) => el("b", {}, dollars(row.monthlySavingUsd)) },
        { label: "Next", cell: nextLink },
      ],
      answer.rows,
      answer.truncated && "The others save less.",
    ),
    priceNote(answer),
  ];
}

/** @param {Finding} row */
const described = ({ finding, observedDays, otherRegionPrices, nextStep }) => [
  el("b", {}, words(finding)),
  observedDays !== null && ` · ${counted(observedDays, "day")} observed`,
  otherRegionPrices && " · at another Region's prices",
  el("p", { class: "muted" }, nextStep),
];

/** @param {Finding} row */
function cost({ monthlyCostUsd, monthlyCostMinUsd, monthlyCostMaxUsd }) {
  const [least, most] = [dollars(monthlyCostMinUsd), dollars(monthlyCostMaxUsd)];
  return [dollars(monthlyCostUsd), least !== most && el("p", { class: "small" }, `${least} to ${most}`)];
}

/** @param {Finding} row */
function nextLink({ finding, bucket, prefix }) {
  const preview = (/** @type {Values} */ rule) =>
    el("a", { href: linkTo("lifecycle", { bucket, days: "30", ...rule }) }, "Preview a rule");
  switch (finding) {
    case "COLD_PREFIX":
      // Without its slash, the prefix would also take in folders whose names merely start alike.
      return preview({ to: "GLACIER_IR", prefix: prefix?.replace(/\/?$/, "/") });
    case "NONCURRENT_VERSIONS":
    case "NO_NONCURRENT_EXPIRY":
      return preview({ versions: "noncurrent" });
    case "UNENCRYPTED":
      return el("a", { href: linkTo("objects", { bucket, encryption: "NONE" }) }, "List objects");
    default:
      return null;
  }
}
