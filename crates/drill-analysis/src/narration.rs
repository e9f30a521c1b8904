//! A hand's story and its actions' labels, in words.

use std::ops::Sub;

use drill_core::{ActionText, BigBlinds, Cards, PhraseValue, SeatName, Street, capitalised, listed};
use drill_eval::Combo;
use drill_solver::{Action, Decision};
use drill_table::{Chips, Move, Table, phrases};

use crate::Node;

/// The size of table that a story does not mention.
const USUAL_TABLE: usize = 6;
/// In big blinds. Before the flop, such a stack is named where hero has twice as much.
const SHORT_STACK: Chips = 12;

/// An EV as it is printed: whole hundredths of a big blind, so that zero has no sign and differences add up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Worth(i32);

impl Worth {
    pub(crate) const ZERO: Self = Self(0);

    pub(crate) fn of(chips: f32, big_blind: u32) -> Self {
        Self((chips / big_blind as f32 * 100.0).round() as i32)
    }
}

impl Sub for Worth {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

impl From<Worth> for PhraseValue {
    fn from(worth: Worth) -> Self {
        let big_blinds = f64::from(worth.0) / 100.0;
        Self::big_blinds(big_blinds, format!("{big_blinds:.2} BB"))
    }
}

/// One of a decision's actions, for putting into words.
pub fn action_text(
    action: Action,
    Node { decision, round, .. }: &Node,
    big_blind: u32,
) -> ActionText<BigBlinds> {
    let is_all_in = round.after(action).seats[decision.player].stack == 0;
    ActionText::new(action.kind, BigBlinds::new(action.amount, big_blind))
        .all_in(is_all_in)
        .percent_of_pot(percent_of_pot(action.amount.into(), decision))
}

/// The same for a move at a table, where the shorter stack's last chip may not be this player's.
pub(crate) fn text_of_move(made: &Move, decision: &Decision, big_blind: u32) -> ActionText<BigBlinds> {
    made.text(|chips| BigBlinds::new(chips, big_blind.into()))
        .percent_of_pot(percent_of_pot(made.amount(), decision))
}

fn percent_of_pot(chips: Chips, decision: &Decision) -> u32 {
    let pot = Chips::from(decision.pot);
    u32::try_from((100 * chips + pot / 2) / pot).unwrap_or(u32::MAX)
}

/// How deep the hand is, with the table's size: `, 100 BB deep`, or hero's stack and then those that matter.
fn depth(table: &Table, hero: SeatName, size: &str) -> String {
    let live = (0..table.seats().len()).filter(|&seat| table.seats()[seat].is_live());
    let mut stacks: Vec<_> = live.map(|seat| (table.seat_name(seat), table.setup().stacks[seat])).collect();
    stacks.sort_by_key(|&(position, _)| position != hero);
    let own = table.in_big_blinds(stacks[0].1);
    match stacks[..] {
        [(_, chips), ref others @ ..] if others.iter().all(|&(_, other)| other == chips) => {
            format!(", {own} deep{size}")
        }
        [_, (villain, other)] => {
            format!(" with {own}{size}, and {} has {}", villain.player(), table.in_big_blinds(other))
        }
        [_, ref others @ ..] => {
            // Before the flop, only the last raiser's stack and the very short ones are of much account.
            let raiser =
                table.moves().rfind(|made| made.kind.is_aggressive()).map(|made| table.seat_name(made.seat));
            let matters = |&&(seat, chips): &&(SeatName, Chips)| match table.board().street() {
                Street::Preflop if Some(seat) == raiser => chips < stacks[0].1,
                Street::Preflop => chips <= SHORT_STACK * table.setup().min_bet && 2 * chips <= stacks[0].1,
                _ => others.len() == 2,
            };
            let has = |&(seat, chips): &(SeatName, Chips)| {
                format!("{} has {}", seat.player(), table.in_big_blinds(chips))
            };
            match &others.iter().filter(matters).map(has).collect::<Vec<_>>()[..] {
                [] => format!(" with {own}{size}"),
                named => format!(" with {own}{size}. {}", capitalised(&listed(named))),
            }
        }
        [] => String::new(),
    }
}

fn opening(table: &Table, hero: SeatName, hand: Combo) -> String {
    let size = match table.seats().len() {
        2 if table.setup().stacks[0] == table.setup().stacks[1] => " and heads-up".to_owned(),
        2 => ", heads-up".to_owned(),
        USUAL_TABLE => String::new(),
        players => format!(" at a table of {players}"),
    };
    let depth = depth(table, hero, &size);
    let betting = match &phrases(table, hero, Street::Preflop)[..] {
        [] if table.moves().next().is_none() => "You are first to act".to_owned(),
        [] => "It folds to you".to_owned(),
        phrases => capitalised(&listed(phrases)),
    };
    let straddle = |seat: usize| {
        let chips = table.in_big_blinds(table.setup().blinds[seat].min(table.setup().stacks[seat]));
        match table.seat_name(seat) {
            position if position == hero => format!(" You straddle for {chips}."),
            position => format!(" {} straddles for {chips}.", capitalised(position.player())),
        }
    };
    let post = |&seat: &usize| match table.seat_name(seat) {
        position if position == hero => " You post a blind.".to_owned(),
        position => format!(" {} posts a blind.", capitalised(position.player())),
    };
    let posts = table.setup().newcomers.iter().filter(|&&seat| table.setup().blinds[seat] > 0).map(post);
    let straddles: String = table.setup().straddlers().map(straddle).chain(posts).collect();
    format!("You have {} {}{depth}.{straddles} {betting}.", Cards(&hand.cards()), hero.place())
}

fn street_story(table: &Table, hero: SeatName, street: Street) -> String {
    let board = table.board().on(street);
    let cards = match board.cards() {
        [_, _, _, .., card] => format!("the {card}"),
        flop => Cards(flop).to_string(),
    };
    let phrases = phrases(table, hero, street);
    if phrases.is_empty() {
        format!(" The {street} is {cards} and you are first to act.")
    } else {
        format!(" The {street} is {cards}: {}.", phrases.join(", "))
    }
}

/// The hand so far, up to hero's turn.
pub fn story(table: &Table, hero: SeatName, hand: Combo) -> String {
    let streets = [Street::Flop, Street::Turn, Street::River];
    let dealt = streets.into_iter().filter(|&street| street <= table.board().street());
    let streets: String = dealt.map(|street| street_story(table, hero, street)).collect();
    let with_bets = match table.pot_to_win() {
        _ if table.highest_bet() == 0 => String::new(),
        chips if chips < table.pot() => {
            format!(", bets included, of which you can win {},", table.in_big_blinds(chips))
        }
        _ => ", bets included,".to_owned(),
    };
    let behind = table.legal().map_or(0, |legal| table.seats()[legal.seat].stack);
    format!(
        "{}{streets} The pot is {}{with_bets} and you have {} behind.",
        opening(table, hero, hand),
        table.in_big_blinds(table.pot()),
        table.in_big_blinds(behind)
    )
}
