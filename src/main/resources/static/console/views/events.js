// @ts-check
import { PREFIX, REQUESTER, WINDOW } from "../ui/controls.js";

import { timestamp, words } from "../ui/format.js";
import { literal, swatch } from "../ui/table.js";
import { seriesOf } from "./actions.js";
import { KEY, OBJECT_SIZE } from "./columns.js";
import { searchView } from "./search.js";

/** @import { Context } from "../place.js" */
/** @import { Field } from "../ui/controls.js" */
/** @import { Column } from "../ui/table.js" */

/**
 * @typedef {object} EventRow
 * @property {string} key
 * @property {string} action
 * @property {string | null} removed
 * @property {string} recordTimestamp
 * @property {number | null} size
 * @property {string | null} [requester] only for a caller with `audit`
 * @property {string | null} [sourceIpAddress]
 */

/** @type {Field[]} */
const FIELDS = [
  ...WINDOW,
  PREFIX,
  {
    name: "action",
    label: "Action",
    choices: {
      "": "Any",
      CREATE: "Create",
      DELETE: "Any delete",
      DELETE_MARKER: "Delete marker",
      PERMANENT_DELETE: "Permanent delete",
      UPDATE_METADATA: "Update metadata",
    },
  },
  REQUESTER,
];

/** @param {Context} context */
export const events = (context) =>
  searchView(context, {
    things: "events",
    question: "journal/events",
    fields: FIELDS,
    hint: "The window is 24 hours unless you set its start, and the journal begins when it is enabled.",
    /** @type {(first: EventRow) => (Column<EventRow> | false)[]} */
    columns: (first) => [
      { label: "Time (UTC)", cell: (row) => timestamp(row.recordTimestamp) },
      {
        label: "Action",
        cell: ({ action, removed }) => [
          swatch(seriesOf(action).colour),
          words(action),
          removed && ` (${words(removed).toLowerCase()})`,
        ],
      },
      KEY,
      OBJECT_SIZE,
      "requester" in first && { label: "Requester", cell: (row) => literal(row.requester) },
      "sourceIpAddress" in first && { label: "Address", cell: (row) => literal(row.sourceIpAddress) },
    ],
  });
