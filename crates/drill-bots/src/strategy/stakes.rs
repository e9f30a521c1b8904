//! What a call costs, who is in for it, and which pots it can win.

use drill_core::Street;
use drill_table::{Chips, Event, Legal, SeatView, Table};

/// A main pot or a side pot, as it would stand after hero's call.
pub(crate) struct Pot {
    /// Of all the chips that hero can win.
    pub(crate) share: f32,
    pub(crate) rivals: Vec<usize>,
}

pub(crate) fn opponents<'a>(view: &SeatView<'a>) -> impl Iterator<Item = usize> + Clone + use<'a> {
    let hero = view.seat;
    let seats = view.table.seats().iter().enumerate();
    seats.filter(move |&(seat, player)| seat != hero && player.is_live()).map(|(seat, _)| seat)
}

/// The opponent whose bet hero faces. A blind is no bet.
pub(crate) fn bettor(view: &SeatView) -> Option<usize> {
    let street = view.table.board().street();
    let bet = view.table.moves().rfind(|action| action.street == street && action.kind.is_aggressive());
    bet.map(|action| action.seat)
}

/// What hero has in front after a call.
fn matched(view: &SeatView, legal: &Legal) -> Chips {
    view.table.seats()[view.seat].bet + legal.to_call
}

/// Whether this opponent must pay more to reach a showdown with hero.
fn owes(view: &SeatView, legal: &Legal, seat: usize) -> bool {
    let player = view.table.seats()[seat];
    player.stack > 0 && player.bet < matched(view, legal)
}

pub(crate) fn still_to_act(view: &SeatView, legal: &Legal) -> usize {
    opponents(view).filter(|&seat| owes(view, legal, seat)).count()
}

/// The most that hero can have at risk on this street.
pub(crate) fn effective_stack(view: &SeatView) -> Chips {
    let hero = view.table.seats()[view.seat];
    (hero.bet + hero.stack).min(view.table.most_to_match(view.seat))
}

/// What hero could still lose after a call, as a multiple of the pot then.
pub(crate) fn stack_to_pot(view: &SeatView, legal: &Legal) -> f32 {
    let behind = effective_stack(view).saturating_sub(matched(view, legal));
    behind as f32 / (view.table.pot() + legal.to_call) as f32
}

/// Whether a call would be the last chips that hero can be asked for.
pub(crate) fn is_closing(view: &SeatView, legal: &Legal) -> bool {
    let ends_the_river = view.table.board().street() == Street::River && still_to_act(view, legal) == 0;
    legal.to_call > 0 && (ends_the_river || effective_stack(view) <= matched(view, legal))
}

/// The opponents whom equity is counted against. Before the flop, and for a closing call, those who have yet
/// to pay are left out, as their chips are left out of the price.
pub(crate) fn rivals(view: &SeatView, legal: &Legal) -> Vec<usize> {
    let counts_everyone = view.table.board().street() > Street::Preflop && !is_closing(view, legal);
    opponents(view).filter(|&seat| counts_everyone || !owes(view, legal, seat)).collect()
}

/// The equity at which a call breaks even. Chips that hero cannot match are left out of the pot.
pub(crate) fn price(view: &SeatView, legal: &Legal) -> f32 {
    let matched = matched(view, legal);
    let unmatched: Chips = view.table.seats().iter().map(|seat| seat.bet.saturating_sub(matched)).sum();
    legal.to_call as f32 / (view.table.pot() - unmatched + legal.to_call).max(1) as f32
}

/// What a seat has put in that others must match to contest.
fn stake(table: &Table, seat: usize) -> Chips {
    let posts = table.events().iter().map_while(|event| match *event {
        Event::Ante { .. } if table.setup().trims_antes => Some(0),
        Event::Ante { seat: poster, chips } | Event::DeadBlind { seat: poster, chips } => {
            Some(if poster == seat { chips } else { 0 })
        }
        _ => None,
    });
    let dead: Chips = posts.sum();
    table.setup().stacks[seat] - table.seats()[seat].stack - dead
}

/// The pots that hero contests with these rivals, the main pot first.
pub(crate) fn pots(view: &SeatView, legal: &Legal, rivals: &[usize]) -> Vec<Pot> {
    let table = view.table;
    let mut stakes: Vec<_> = (0..table.seats().len()).map(|seat| stake(table, seat)).collect();
    let dead = table.pot() - stakes.iter().sum::<Chips>();
    stakes[view.seat] += legal.to_call;
    let reach = |seat: usize| (stakes[seat] + table.seats()[seat].stack).min(stakes[view.seat]);
    let through = |level: Chips| dead + stakes.iter().map(|&stake| stake.min(level)).sum::<Chips>();

    let mut levels: Vec<_> = rivals.iter().map(|&seat| reach(seat)).collect();
    levels.sort_unstable();
    levels.dedup();
    let whole = through(levels.last().copied().unwrap_or(0)).max(1);
    let mut taken = 0;
    let pot = |level| {
        let chips = through(level) - taken;
        taken += chips;
        let rivals = rivals.iter().copied().filter(|&seat| reach(seat) >= level).collect();
        Pot { share: chips as f32 / whole as f32, rivals }
    };
    levels.into_iter().map(pot).collect()
}
