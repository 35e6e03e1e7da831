// @ts-check
import { bucketUrl } from "../api/http.js";
import { HOUR } from "../charts/axes.js";
import { linkTo, valuesOf } from "../place.js";
import { questionPanel } from "../ui/answers.js";
import { el } from "../ui/dom.js";
import { bytes, count, dayAndClock, instant } from "../ui/format.js";
import { badge, emptyState } from "../ui/notice.js";
import { literal, table } from "../ui/table.js";

/** @import { Mark } from "../charts/columns.js" */
/** @import { Context, Values } from "../place.js" */

/**
 * @typedef {object} Anomaly
 * @property {string} time
 * @property {keyof typeof KINDS} kind
 * @property {number} events
 * @property {number} baseline
 * @property {number} bytesWritten
 * @property {number} baselineBytes
 * @property {boolean} unfinished
 * @property {string} prefix
 * @property {string} firstSeen
 * @property {string} lastSeen
 * @property {string | null} recoveryPlan
 * @property {string[]} otherRecoveryPlans
 * @property {string | null} [requester] only for a caller with `audit`
 * @property {number} [requesterShare]
 */

const KINDS = {
  DELETES: "deletes",
  OVERWRITES: "overwrites",
  SSE_C_WRITES: "SSE-C writes",
  WRITES: "writes",
  NEW_REQUESTER: "changes by a new account",
};

const whatOf = (/** @type {Anomaly} */ row) =>
  `${count(row.events)} ${KINDS[row.kind]}${row.kind === "WRITES" ? `, ${bytes(row.bytesWritten)}` : ""}`;

/**
 * @param {Context} context
 * @param {string} note
 * @param {Values} query
 * @param {(marks: Mark[]) => void} [found]
 */
export const anomaliesPanel = (context, note, query, found) =>
  questionPanel(context.signal, {
    title: "Anomalies",
    note,
    url: bucketUrl(context, "journal/anomalies", query),
    /** @param {{ rows: Anomaly[], truncated: boolean }} answer */
    draw({ rows, truncated }) {
      found?.(rows.map((row) => ({ time: Date.parse(row.time), label: whatOf(row) })));
      if (!rows[0]) {
        return emptyState("Nothing stands out", "No hour has far more deletes or writes than usual, or a new account.");
      }
      return table(
        [
          { label: "What", cell: (row) => badge("danger", whatOf(row)) },
          { label: "From (UTC)", cell: (row) => [dayAndClock(row.firstSeen), row.unfinished && " (this hour)"] },
          { label: "Usual peak", kind: "number", cell: usualOf },
          { label: "Mostly in", kind: "wide", cell: (row) => (row.prefix ? literal(row.prefix) : "The whole bucket") },
          "requester" in rows[0] && { label: "Requester", cell: requesterOf },
          { label: "Next", cell: nextSteps },
        ],
        rows,
        truncated && "Shorten the window for the older ones.",
      );
    },
  });

/** @param {Anomaly} row */
function usualOf({ kind, baseline, baselineBytes }) {
  if (kind === "NEW_REQUESTER") {
    return "Never seen";
  }
  return `${count(baseline)}${kind === "WRITES" ? ` (${bytes(baselineBytes)})` : ""} an hour`;
}

/** @param {Anomaly} row */
const requesterOf = ({ requester, requesterShare = 1 }) => [
  literal(requester),
  requesterShare < 1 && ` (${Math.floor(requesterShare * 100)}%)`,
];

/** @param {string} link a plan's path and query, as the API gives it */
const incidentOf = (link) => valuesOf(new URL(link, location.href).searchParams);

/** @param {Anomaly} anomaly */
function nextSteps({ kind, time, prefix, recoveryPlan, otherRecoveryPlans }) {
  const hour = { since: time, until: instant(Date.parse(time) + HOUR), prefix };
  const action = kind === "NEW_REQUESTER" ? null : kind === "DELETES" ? "DELETE" : "CREATE";
  const where = recoveryPlan ? { ...incidentOf(recoveryPlan), undo: null, sameRequesterAs: null } : hour;
  const plans = recoveryPlan ? [recoveryPlan, ...otherRecoveryPlans] : [];
  return [
    el("a", { href: linkTo("events", { ...where, action }) }, "See events"),
    ...plans.flatMap((link, index) => [
      " · ",
      el("a", { href: linkTo("recovery", incidentOf(link)) }, index === 0 ? "Plan recovery" : `Requester ${index + 1}`),
    ]),
  ];
}
