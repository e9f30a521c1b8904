//! Rounds the game of a player who is first in, so that many hands share its solve, which is the costliest of a hand.
//!
//! Only deep stacks are rounded, and only where chips are all that counts.

use drill_table::{Action, Bounties, Chips, Rake, Setup, Table};

/// In big blinds: the least stack of each step, and what it counts as. A shorter one is left as it is.
const STEPS: [(Chips, Chips); 3] = [(75, 100), (50, 60), (33, 40)];
/// Where the player and most of those behind have this many, the highest step counts as that many.
const VERY_DEEP: (Chips, Chips) = (150, 200);
/// Raises are rounded to this part of a big blind.
const PARTS_OF_A_BLIND: Chips = 4;
/// In percent of the pot.
const RAKE_STEP: f32 = 2.5;
/// In big blinds. A cap counts as the first of these that is no smaller, or else the last.
const RAKE_CAPS: [f32; 4] = [0.5, 1.5, 4.0, 8.0];

fn rounded_rake(rake: Rake, big_blind: f32) -> Rake {
    let [.., largest] = RAKE_CAPS;
    let step = |cap: f32| RAKE_CAPS.into_iter().find(|&step| step * big_blind >= cap).unwrap_or(largest);
    Rake::new((rake.percent / RAKE_STEP).round() * RAKE_STEP, rake.cap.map(|cap| step(cap) * big_blind))
}

/// The setup and the action that stand for the table's. `None` where it must be solved as it is.
pub(super) fn rounded(table: &Table, played: Option<Action>) -> Option<(Setup, Option<Action>)> {
    let setup = table.setup();
    let seat = table.legal()?.seat;
    let is_for_chips = setup.prizes.known().is_none() && !matches!(setup.bounties, Bounties::Known(_));
    if !is_for_chips || table.moves().any(|made| made.paid > 0) {
        return None;
    }
    let big_blind = setup.min_bet;
    let behind = || (0..setup.stacks.len()).filter(|&other| other != seat && !table.seats()[other].folded);
    let most_at_risk = behind().map(|other| setup.stacks[other]).max()?.min(setup.stacks[seat]);
    let depth = |seat: usize| setup.stacks[seat].min(most_at_risk) / big_blind;
    let is_very_deep = 2 * behind().filter(|&other| depth(other) >= VERY_DEEP.0).count() > behind().count();
    let step = |seat: usize| match STEPS.iter().position(|&(least, _)| depth(seat) >= least)? {
        0 if is_very_deep => Some(VERY_DEEP.1 * big_blind),
        place => Some(STEPS[place].1 * big_blind),
    };
    let own = step(seat)?;
    let stack = |other: usize| match table.seats()[other].folded {
        true => own,
        false => step(other).unwrap_or(setup.stacks[other]),
    };
    let mut game = setup.clone();
    game.stacks = (0..setup.stacks.len()).map(stack).collect();
    game.rake = setup.rake.map(|rake| rounded_rake(rake, big_blind as f32));
    let part = (big_blind / PARTS_OF_A_BLIND).max(1);
    let played = match played {
        // Such a raise is for much of the stack.
        Some(Action::RaiseTo(total)) if PARTS_OF_A_BLIND * total > own.min(most_at_risk) => return None,
        Some(Action::RaiseTo(total)) => Some(Action::RaiseTo(
            total / big_blind * big_blind + (total % big_blind + part / 2) / part * part,
        )),
        other => other,
    };
    Some((game, played))
}
