// Ways to reach a moment at the practice table, whose deals are random.

export const button = (page, name) => page.getByRole("button", { name, exact: typeof name === "string" });

/** The storage of a visitor whose bots take no time to think. */
export const INSTANT = { speed: "1000" };

/** Bots of one archetype, one for each stack. */
export const bots = (archetype, ...stacks) =>
  stacks.map((stack, index) => ({ name: `Seat ${index + 2}`, archetype, skill: "novice", stack }));

/** Checks and calls through the routes, at one table after another, until the state is as wanted, and shows that table. */
export async function openAt(trainer, config, isWanted, options) {
  const MOST_TABLES = 5;
  const MOST_HANDS = 60;
  for (let tables = 0; tables < MOST_TABLES; tables++) {
    let { id, state } = await trainer.api("tables", { stack: 100, visibility: "reads", ...config });
    while (!isWanted(state) && state.hand_number <= MOST_HANDS) {
      state = await trainer.api(`tables/${id}/play`, {
        turn: state.turn,
        action: state.legal && "check_or_call",
      });
    }
    if (!isWanted(state)) continue;
    const page = await trainer.open("#table", { session: { table: id }, local: INSTANT, ...options });
    await page.getByRole("heading", { name: /^Hand/ }).waitFor();
    return { page, id, state };
  }
  throw new Error("no table reached the wanted state");
}
