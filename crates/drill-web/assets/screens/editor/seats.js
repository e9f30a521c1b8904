// Who sits at the practice table: the choices, and what is wrong with a set-up.

/** @import {Archetype, SeatConfig, Skill, TableConfig, Visibility} from "../../../types/requests.js" */

/** @type {Record<Archetype | "", string>} */
export const ARCHETYPES = {
  nit: "Nit",
  tag: "TAG",
  lag: "LAG",
  maniac: "Maniac",
  "calling-station": "Calling Station",
  "loose-fish": "Loose Fish",
  "old-man": "Old Man",
  "monster-tag": "Monster TAG",
  "": "Mystery",
};
/** @type {Record<Skill, string>} */
export const SKILLS = {
  novice: "Novice",
  beginner: "Beginner",
  medium: "Medium",
  hard: "Hard",
  ultra: "Ultra",
};
/** @type {Record<Visibility, string>} */
export const VISIBILITY = {
  nothing: "Nothing",
  stats: "Statistics",
  reads: "Reads and tells",
  everything: "Everything",
};

export const MOST_BOTS = 8;
export const MOST_LETTERS = 40;
/** In big blinds. */
export const STACKS = { min: 10, max: 1000 };
export const USUAL_STACK = 100;
/** What the table and its log call the learner. */
const HERO_NAMES = ["you", "hero"];

export const PRESETS = {
  "Mixed table": "tag:medium nit:medium lag:medium calling-station:medium maniac:medium",
  "Soft game": "calling-station:novice loose-fish:beginner old-man:novice loose-fish:novice nit:beginner",
  "Tough game": "tag:ultra lag:hard monster-tag:ultra tag:hard lag:ultra",
  "Full ring":
    "nit:medium tag:medium old-man:medium loose-fish:beginner tag:hard lag:medium calling-station:medium nit:hard",
  "Heads-up": "lag:hard",
  "Guess the players": ":medium :medium :medium :medium :medium",
};

/**
 * The learner is in seat 1.
 * @param {number} index A bot's.
 */
export const seatNumber = (index) => index + 2;

/**
 * @param {string} profile
 * @param {number} index
 * @returns {SeatConfig}
 */
function bot(profile, index) {
  const [archetype, skill] = /** @type {[Archetype | "", Skill]} */ (profile.split(":"));
  return { name: `Seat ${seatNumber(index)}`, archetype: archetype || null, skill, stack: USUAL_STACK };
}

/** @param {string} preset */
export const botsOf = (preset) => preset.split(" ").map(bot);

/** @param {string} name */
const nameKey = (name) => name.trim().replace(/\s+/g, " ").toLowerCase().normalize();

/**
 * A bot to add, under a name that no other has.
 * @param {SeatConfig[]} bots
 */
export function extraBot(bots) {
  for (let index = bots.length; ; index++) {
    const extra = bot("tag:medium", index);
    if (bots.every(({ name }) => nameKey(name) !== nameKey(extra.name))) return extra;
  }
}

/**
 * What stops the table from opening, each with the index of its bot where it has one.
 * @param {TableConfig} config
 * @returns {{text: string, index?: number}[]}
 */
export function faults({ bots, stack }) {
  const isStack = (/** @type {number} */ size) =>
    Number.isInteger(size) && size >= STACKS.min && size <= STACKS.max;
  const rule = `must be a whole number from ${STACKS.min} to ${STACKS.max} BB.`;
  const found = [];
  for (const [index, seat] of bots.entries()) {
    const name = seat.name.trim();
    const place = `Seat ${seatNumber(index)}`;
    const who = name && name !== place ? `${place} (${name})` : place;
    if (!name) found.push({ index, text: `${who} needs a name.` });
    if (!isStack(seat.stack)) found.push({ index, text: `${who}: the stack ${rule}` });
  }
  if (!isStack(stack)) found.push({ text: `Your stack ${rule}` });
  return found;
}

/**
 * A sentence for each bot whose name is taken. The server is what numbers them.
 * @param {SeatConfig[]} bots
 */
export function sharedNames(bots) {
  const keys = bots.map(({ name }) => nameKey(name));
  return keys.flatMap((key, index) => {
    const first = keys.indexOf(key);
    const isHeros = HERO_NAMES.includes(key);
    if (!key || (first === index && !isHeros)) return [];
    const owner = isHeros ? "what the table calls you" : `also the name of seat ${seatNumber(first)}`;
    return [
      `Seat ${seatNumber(index)}: “${bots[index].name.trim()}” is ${owner}, so it will get a number after it.`,
    ];
  });
}
