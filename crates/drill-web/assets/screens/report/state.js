// A report as it fills in, its address, and the order of its boards.
import { addressOf } from "../../shell/address.js";
import { readStudy } from "../../shell/study-link.js";

/** @import {ReportReply, ReportRow} from "../../../types/replies.js" */
/** @import {ReportRequest, ReportScope} from "../../../types/requests.js" */

/**
 * @typedef {object} ReportState
 * @property {ReportRequest} request
 * @property {?ReportReply} view
 * @property {string} order `texture`, `equity`, `ev`, or an action's place.
 * @property {boolean} isRunning
 * @property {unknown} error
 */

/** @type {(request: ReportRequest, place?: object) => string} */
export const reportAddress = ({ spot, over, flops, rules }, place) =>
  addressOf("study/report", { ...spot, over, flops, rules: rules || null, ...place });

/** @type {(params: URLSearchParams) => ReportState} */
export const firstState = (params) => ({
  request: {
    spot: readStudy(params),
    over: /** @type {ReportScope} */ (params.get("over")),
    flops: params.has("flops") ? Number(params.get("flops")) || 0 : undefined,
    rules: params.has("rules"),
  },
  view: null,
  order: params.get("order") ?? "texture",
  isRunning: false,
  error: null,
});

/** @type {(rows: ReportRow[], order: string, textures: ReportRow[]) => ReportRow[]} From the most, and then from the highest card. */
export function sorted(rows, order, textures) {
  /** @param {ReportRow} row */
  function figure(row) {
    if (order === "equity" || order === "ev") return row[order];
    if (/^\d+$/.test(order)) return row.frequencies[Number(order)] ?? -1;
    return -textures.findIndex(({ texture }) => texture === row.texture);
  }
  /** @type {(one: ReportRow, other: ReportRow) => number} */
  const byCards = (one, other) =>
    one.cards.map((card, place) => other.cards[place].rank - card.rank).find(Boolean) ?? 0;
  return rows.toSorted((one, other) => figure(other) - figure(one) || byCards(one, other));
}
