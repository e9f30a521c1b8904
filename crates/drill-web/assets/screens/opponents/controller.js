// Lists the pools and the players of a profile's hands, and finds one by name.
import { addressOf, keepPlace } from "../../shell/address.js";
import { api } from "../../shell/api.js";
import { fill, h } from "../../shell/dom.js";
import { attempt } from "../../shell/errors.js";
import { Latest } from "../../shell/latest.js";
import { profile } from "../../shell/profile.js";
import { NOTATION, field } from "../../widgets/fields.js";
import { handTabs } from "../hands/tabs.js";
import { drawOpponents } from "./view.js";

/** @import {Show} from "../../shell/address.js" */

const SCREEN = "hands/opponents";

/** @type {Show} */
export async function showOpponents(root, { params, leaving }) {
  const requests = new Latest(leaving);
  const body = h("div.stack");

  /** @param {string} name */
  async function find(name) {
    const signal = requests.start();
    const opponents = await api("GET opponents", { profile: profile(), name });
    if (signal.aborted) return;
    keepPlace(leaving, addressOf(SCREEN, { name }));
    fill(body, ...drawOpponents(opponents, name));
  }

  const name = params.get("name") ?? "";
  await find(name);
  const search = field("Find a player", { ...NOTATION, type: "search", value: name }, (input) =>
    attempt(() => find(input.value)),
  );
  fill(root, h("h1", "Your opponents"), handTabs(SCREEN), h("div.row", search), body);
}
