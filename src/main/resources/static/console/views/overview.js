// @ts-check
import { bucketUrl } from "../api/http.js";
import { questionPanel } from "../ui/answers.js";
import { figures } from "../ui/figures.js";
import { bytes, counted, dollars, share } from "../ui/format.js";
import { anomaliesPanel } from "./anomalies.js";
import { ages, storageClasses } from "./breakdowns.js";
import { priceNote } from "./columns.js";

/** @import { Execution } from "../api/executions.js" */
/** @import { Context } from "../place.js" */

/**
 * @typedef {object} Summary
 * @property {number} objects
 * @property {number | null} bytes
 * @property {number} noncurrentVersions
 * @property {number | null} noncurrentBytes
 * @property {number} deleteMarkers
 * @property {number | null} monthlyCostUsd
 * @property {number | null} monthlyCostMinUsd
 * @property {number | null} noncurrentMonthlyCostUsd
 */

/** In seconds. People keep coming back to this view, and each visit would scan the inventory three times. */
const MAX_AGE = 600;

/** @param {Context} context */
export function overview(context) {
  const { signal } = context;
  const breakdown = (/** @type {string} */ by) => ({
    note: "Current versions",
    half: true,
    url: bucketUrl(context, "inventory/breakdown", { by }),
    maxAge: MAX_AGE,
  });
  return [
    questionPanel(signal, {
      title: "Totals",
      url: bucketUrl(context, "inventory/summary"),
      maxAge: MAX_AGE,
      /** @param {Execution<Summary>} answer */
      draw: (answer) => [...answer.rows.map(totals), priceNote(answer)],
    }),
    questionPanel(signal, { title: "Storage classes", ...breakdown("storageClass"), draw: storageClasses }),
    questionPanel(signal, { title: "Age", ...breakdown("age"), draw: ages }),
    anomaliesPanel(context, "In the last 24 hours", {}),
  ];
}

/**
 * @param {number | null} cost
 * @param {Pick<Summary, "bytes" | "noncurrentBytes" | "monthlyCostMinUsd">} row
 */
function costDetail(cost, row) {
  if (cost === null || row.bytes === null || row.noncurrentBytes === null) {
    return "A storage class has no price, or a size is unknown";
  }
  return dollars(row.monthlyCostMinUsd) === dollars(cost)
    ? `${bytes(row.bytes + row.noncurrentBytes)} in all versions`
    : `or as little as ${dollars(row.monthlyCostMinUsd)}, by access tier`;
}

/** @param {Summary} row */
const totals = ({ monthlyCostUsd: cost, noncurrentMonthlyCostUsd: noncurrentCost, ...row }) =>
  figures([
    { label: "Current", value: bytes(row.bytes), detail: counted(row.objects, "object") },
    {
      label: "Noncurrent",
      value: bytes(row.noncurrentBytes),
      detail: `${counted(row.noncurrentVersions, "version")}, ${counted(row.deleteMarkers, "marker")}`,
    },
    {
      label: "Monthly cost",
      value: dollars(cost),
      detail: costDetail(cost, row),
    },
    {
      label: "Of that, noncurrent",
      value: dollars(noncurrentCost),
      detail: cost && noncurrentCost !== null ? `${share(noncurrentCost, cost)} of the cost` : "",
    },
  ]);
