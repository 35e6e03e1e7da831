// @ts-check
import { bucketUrl } from "../api/http.js";
import { linkTo } from "../place.js";
import { exportTask, questionPanel } from "../ui/answers.js";
import { chosen, filterForm, PREFIX, REQUESTER, WINDOW } from "../ui/controls.js";
import { el } from "../ui/dom.js";
import { figures } from "../ui/figures.js";
import { count, timestamp, words } from "../ui/format.js";
import { badge, emptyState } from "../ui/notice.js";
import { literal, table } from "../ui/table.js";
import { KEY, OBJECT_SIZE } from "./columns.js";

/** @import { Execution } from "../api/executions.js" */
/** @import { Context } from "../place.js" */
/** @import { Field } from "../ui/controls.js" */

/**
 * @typedef {object} PlanRow
 * @property {string} key
 * @property {"DELETED" | "OVERWRITTEN"} change
 * @property {string} changedAt
 * @property {keyof typeof TONES} status
 * @property {keyof typeof STEPS | null} action
 * @property {keyof typeof EXPORTS | null} export
 * @property {boolean} writtenAgain
 * @property {number | null} size
 * @property {string | null} note
 * @property {string | null} [requester] only for a caller with `audit`
 * @property {boolean} [unattributed]
 */

/** @typedef {Pick<PlanRow, "status" | "action" | "writtenAgain"> & { keys?: number }} Counted */

/** @type {Field[]} */
const FIELDS = [
  ...WINDOW,
  {
    name: "undo",
    label: "Undo",
    choices: { "": "Deletes and overwrites", deletes: "Deletes", overwrites: "Overwrites" },
  },
  PREFIX,
  REQUESTER,
];

/** Only an anomaly's link sets it, so the form has it only then. @type {Field} */
const SAME_REQUESTER = { name: "sameRequesterAs", label: "By whoever made this change", width: "wide" };

const EXPORTS = {
  "delete-objects": {
    label: "Export markers to remove",
    file: "markers.ndjson",
    use: "Each line is the --delete of one “aws s3api delete-objects”.",
  },
  "delete-object": {
    label: "Export markers to remove singly",
    file: "single-markers.ndjson",
    use: "Each line is the --cli-input-json of one “aws s3api delete-object”.",
  },
  manifest: { label: "Export versions to copy", file: "manifest.csv", use: "A manifest for a Batch Operations copy." },
  "archived-manifest": {
    label: "Export archived versions",
    file: "archived-manifest.csv",
    use: "A manifest for a Batch Operations restore, and then for a copy.",
  },
  "manual-copies": {
    label: "Export versions to copy by hand",
    file: "manual-copies.ndjson",
    use: "Each line is a version that Batch Operations cannot copy.",
  },
};

/** A plan may have millions of keys. Its exports always have them all. */
const MOST_SHOWN = 10_000;

const TONES = /** @type {const} */ ({ RECOVERABLE: "good", INTACT: "neutral", LOST: "danger", UNKNOWN: "warning" });

const STEPS = {
  REMOVE_MARKERS: "Remove delete markers",
  COPY_VERSION: "Copy the old version",
  RESTORE_THEN_COPY: "Restore from archive, then copy",
};

/** @param {Context} context */
export function recovery(context) {
  const { place, bucket, signal } = context;
  const fields = place.has(SAME_REQUESTER.name) ? [...FIELDS, SAME_REQUESTER] : FIELDS;
  const form = filterForm(place, fields, "Make plan");
  if (!place.get("since")) {
    const anomaly = el("a", { href: linkTo("activity") }, "start from an anomaly");
    return [
      form,
      emptyState("When did it go wrong?", ["Enter when the damage began and who did it, or ", anomaly, "."]),
    ];
  }
  const url = bucketUrl(context, "journal/recovery-plan", { ...chosen(place, fields), limit: String(MOST_SHOWN) });

  const totals = () =>
    questionPanel(signal, {
      title: "Totals",
      note: "Of the whole plan",
      url: bucketUrl(context, "journal/recovery-plan/totals", chosen(place, fields)),
      draw: (/** @type {Execution<Counted>} */ { rows }) => figuresOf(rows),
    });

  /** @param {Execution<PlanRow>} answer */
  const tasks = (answer) =>
    [...exportsOf(answer), { label: "Export CSV", format: "csv", file: "recovery-plan.csv" }].map((as) =>
      exportTask(url, answer, { ...as, file: `${bucket}-${as.file}` }),
    );

  const note = "Nothing is changed until you carry it out.";
  return [form, questionPanel(signal, { title: "Plan", note, url, tasks, draw: (answer) => draw(answer, totals) })];
}

/** @param {Execution<PlanRow>} answer */
const exportsOf = ({ rows, truncated }) =>
  Object.entries(EXPORTS)
    .filter(([format]) => truncated || rows.some((row) => row.export === format))
    .map(([format, as]) => ({ ...as, format }));

/** @param {Counted[]} rows a plan's, or its totals' */
function figuresOf(rows) {
  const keys = (/** @type {(row: Counted) => boolean} */ test) =>
    count(rows.filter(test).reduce((sum, row) => sum + (row.keys ?? 1), 0));
  return figures([
    { label: "Can be brought back", value: keys((row) => row.action !== null), detail: "by this plan's steps" },
    { label: "Back already", value: keys((row) => row.status === "INTACT"), detail: "current again" },
    {
      label: "Written again",
      value: keys((row) => row.writtenAgain && row.status === "RECOVERABLE"),
      detail: "and so left alone",
    },
    { label: "Lost", value: keys((row) => row.status === "LOST"), detail: "the version is gone" },
    { label: "Unknown", value: keys((row) => row.status === "UNKNOWN"), detail: "the tables cannot tell" },
  ]);
}

/**
 * @param {Execution<PlanRow>} answer
 * @param {() => HTMLElement} totals costs a query, so it is asked only if the rows are not all here
 */
function draw(answer, totals) {
  const { rows, truncated } = answer;
  if (!rows[0]) {
    return emptyState("Nothing to undo", "No change of this kind deleted or overwrote an object in this window.");
  }
  return [
    truncated ? totals() : figuresOf(rows),
    ...exportsOf(answer).map(({ file, use }) => el("p", { class: "muted small" }, `${file}: ${use}`)),
    table(
      [
        KEY,
        { label: "Change (UTC)", cell: (row) => `${words(row.change)} ${timestamp(row.changedAt)}` },
        "requester" in rows[0] && {
          label: "Requester",
          cell: (row) => (row.unattributed ? badge("warning", "Not recorded") : literal(row.requester)),
        },
        OBJECT_SIZE,
        { label: "State", cell: (row) => badge(TONES[row.status], words(row.status)) },
        { label: "Step", kind: "prose", cell: stepOf },
      ],
      rows,
      truncated && "The exports have them all, and run one more query.",
    ),
  ];
}

/** @param {PlanRow} row */
const stepOf = ({ action, writtenAgain, note }) => [
  action ? STEPS[action] : writtenAgain ? "None: written again" : "None",
  note && el("p", { class: "muted small" }, note),
];
