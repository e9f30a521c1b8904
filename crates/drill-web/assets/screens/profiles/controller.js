// Changes profiles on the server, and moves every tab on from one that is gone.
import { outcomeOf, request } from "../../shell/api.js";
import { byId } from "../../shell/dom.js";
import {
  DEFAULT_PROFILE,
  dropFilters,
  followRename,
  isSameName,
  leaveProfile,
  moveFilters,
  pickProfile,
  profile,
  showName,
} from "../../shell/profile.js";
import { Store } from "../../shell/store.js";
import { counted } from "../../shell/words.js";
import { storedAs } from "./state.js";
import { drawProfiles } from "./view.js";

/** @import {DialogPage, ProfilesState} from "./state.js" */

/** @param {() => unknown} redraw Draws the screen again, for another profile. */
export function startProfilePicker(redraw) {
  const store = new Store(/** @type {ProfilesState} */ ({ stored: [], page: null }));
  const otherTabs = new BroadcastChannel("profiles");
  const update = async (/** @type {Promise<string[]>} */ names) => store.set({ stored: await names });
  const spelling = (/** @type {string} */ name) => storedAs(store.state, name) ?? name;

  function changed() {
    showName();
    redraw();
  }

  /** @param {string} name A route that changes a profile needs it to be stored. */
  async function ensure(name) {
    if (!storedAs(store.state, name)) await update(request("POST profiles", { name }));
  }

  /** @param {() => Promise<DialogPage>} ask A page that has to ask the server first. */
  async function load(ask) {
    const { reply, error } = await outcomeOf(ask());
    store.set({ page: reply ?? { name: "failed", error, retry: () => load(ask) } });
  }

  /** @type {(gone: string, successor: string) => void} Any tab's next answer would bring the profile back. */
  function replace(gone, successor) {
    otherTabs.postMessage({ gone, successor });
    if (leaveProfile(gone, successor) || isSameName(profile(), successor)) changed();
    store.set({ page: { name: "list" } });
  }

  /** @param {string} name */
  function pick(name) {
    const isChange = name !== profile();
    pickProfile(name);
    store.set({ page: null });
    if (isChange) changed();
  }

  drawProfiles(store, {
    pick,
    async create(name) {
      const taken = storedAs(store.state, name);
      if (taken) throw new Error(`There is already a profile called ${taken}. Pick it from the list.`);
      await ensure(name);
      pick(spelling(name));
    },
    async rename(from, to) {
      await ensure(from);
      await update(request("POST profiles/rename", { from, to }));
      moveFilters(from, spelling(to));
      replace(from, spelling(to));
    },
    async merge(from, into) {
      await ensure(into);
      await update(request("POST profiles/merge", { from, into }));
      dropFilters(from);
      replace(from, into);
    },
    async remove(name) {
      await update(request("POST profiles/delete", { name }));
      dropFilters(name);
      // Another person's profile must never take over unasked, so the default one does.
      const current = await request("GET profiles/current", { name: DEFAULT_PROFILE });
      if (!isSameName(current, DEFAULT_PROFILE)) await ensure(DEFAULT_PROFILE);
      replace(name, DEFAULT_PROFILE);
    },
    warn: (name, of) =>
      load(async () => {
        await ensure(of);
        const { total } = await request("GET progress", { profile: of });
        const { stored } = await request("GET hands", { profile: of });
        const hands = stored > 0 && counted(stored, "stored hand");
        return { name, of, holdings: { answers: counted(total.answers, "answer"), hands } };
      }),
    async onRestored(name, news) {
      await update(request("GET profiles", null));
      pickProfile(name);
      changed();
      store.set({ page: { name: "list", news } });
    },
  });
  byId("profile").onclick = () =>
    load(async () => {
      await followRename();
      await update(request("GET profiles", null));
      return { name: "list" };
    });
  otherTabs.onmessage = ({ data }) => {
    store.set({ page: null });
    if (leaveProfile(data.gone, data.successor)) changed();
  };
}
