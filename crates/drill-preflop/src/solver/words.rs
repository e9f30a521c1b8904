//! A solved game and its decisions, in sheets and sentences.

use drill_core::{ActionKind, BigBlinds, GainUnit, RangeSheet, SheetAction, SheetCell, listed};
use drill_eval::HandClass;
use drill_table::{Bounties, Chips, HouseRake, Move, Table};

use super::{PreflopTurn, Reached};
use crate::betting::story;
use crate::sheet::{sheet_action, sheet_cell};

/// EVs are given in these parts of their unit.
const EV_PARTS: f32 = 10_000.0;
/// A flop's value may be out by this many times the typical error.
const ERRORS_ALLOWED: f32 = 2.0;
/// In pots, how far out an all-in's value may be. It leaves out what the folded hands block, and between three or more
/// it is estimated from the players' equities against each other.
const ALL_IN_ERROR: f32 = 0.01;
const MULTIWAY_FACTOR: f32 = 2.0;
/// A raise sees a flop at most about this often.
const RAISES_CALLED: f32 = 0.6;
/// More prizes than this are summed up.
const MOST_PRIZES_LISTED: usize = 9;

pub(super) fn label(table: &Table, made: &Move) -> String {
    made.text(|chips| table.in_big_blinds(chips)).label().to_string()
}

/// Such as `BTN raises to 2.5 BB`.
pub(super) fn told(table: &Table, made: &Move) -> String {
    format!(
        "{} {}",
        table.position(made.seat).abbreviation(),
        made.text(|chips| table.in_big_blinds(chips)).third_person()
    )
}

fn in_big_blinds(table: &Table, chips: f64) -> BigBlinds {
    table.in_big_blinds(chips.round() as Chips)
}

fn stacks(table: &Table) -> String {
    let setup = table.setup();
    let stack = |seat: usize| table.in_big_blinds(setup.stacks[seat]);
    if setup.stacks.iter().all(|&chips| chips == setup.stacks[0]) {
        return format!("{} players have {} each.", setup.stacks.len(), stack(0));
    }
    let each = setup
        .acting_order()
        .into_iter()
        .map(|seat| format!("{} {}", table.position(seat).abbreviation(), stack(seat)));
    format!("The stacks are {}.", each.collect::<Vec<_>>().join(", "))
}

fn prizes(table: &Table) -> Option<String> {
    let setup = table.setup();
    let players = setup.stacks.len() + setup.field.map_or(0, |field| field.players);
    let prizes = setup.prizes.known()?.left_for(players);
    let paid = match prizes {
        [first, .., last] if prizes.len() > MOST_PRIZES_LISTED => {
            format!("{} places pay from {first} down to {last}", prizes.len())
        }
        _ => format!("the places pay {}", prizes.iter().map(f64::to_string).collect::<Vec<_>>().join(", ")),
    };
    let elsewhere = setup.field.map(|field| {
        format!(" Those at other tables average {}.", in_big_blinds(table, field.average_stack))
    });
    Some(format!("{players} players are left, and {paid}.{}", elsewhere.unwrap_or_default()))
}

fn bounties(table: &Table) -> Option<String> {
    let setup = table.setup();
    let Bounties::Known(bounties) = &setup.bounties else { return None };
    let amount = |seat: usize| {
        setup
            .prizes
            .known()
            .map_or_else(|| in_big_blinds(table, bounties[seat]).to_string(), |_| bounties[seat].to_string())
    };
    let each = setup.acting_order().into_iter().filter(|&seat| bounties[seat] > 0.0);
    let each: Vec<_> =
        each.map(|seat| format!("{} for {}", amount(seat), table.position(seat).abbreviation())).collect();
    let pays = if bounties.iter().all(|&bounty| bounty == bounties[0]) { amount(0) } else { listed(&each) };
    let added = if setup.has_progressive_bounties { ", and adds as much to your own bounty" } else { "" };
    Some(format!("A knockout pays {pays}{added}."))
}

impl Reached {
    pub(super) fn table(&self) -> &Table {
        self.hand.table()
    }

    /// The stacks, the posts and what is played for.
    pub fn game_in_words(&self) -> String {
        let table = self.table();
        let setup = table.setup();
        let antes = table.in_big_blinds(setup.antes.iter().sum());
        let ante = match setup.ante_of_each() {
            Some(0) => None,
            Some(ante) => Some(format!("Everyone antes {}.", table.in_big_blinds(ante))),
            None => Some(format!("The big blind antes {antes}.")),
        };
        let straddles = setup.straddlers().map(|seat| {
            format!(
                "{} straddles for {}.",
                table.position(seat).abbreviation(),
                table.in_big_blinds(setup.blinds[seat])
            )
        });
        let rake = match setup.rake {
            HouseRake::Known(rake) => {
                let cap = rake.cap.map(|cap| format!(", up to {}", in_big_blinds(table, cap.into())));
                Some(format!("A pot that sees a flop is raked {}%{}.", rake.percent, cap.unwrap_or_default()))
            }
            _ => None,
        };
        let sentences = [stacks(table)]
            .into_iter()
            .chain(ante)
            .chain(straddles)
            .chain(rake)
            .chain(prizes(table))
            .chain(bounties(table));
        sentences.collect::<Vec<_>>().join(" ")
    }

    /// How the solve was made, what it leaves out, and how close it is.
    pub fn notes(&self) -> Vec<String> {
        let least_shown = EV_PARTS.recip();
        let mut notes = vec![format!(
            "This is a preflop solve with a few sizes. Flops are valued by a model that is learned from flop solves, and is \
             typically out by {:.1}% of the pot, or more where three see the flop. In that game no seat can gain over {} a hand by changing alone.",
            100.0 * self.flop_error,
            self.unit.text(self.exploitability.max(least_shown).into()),
        )];
        if self.unit == GainUnit::PercentOfPrizes {
            notes.push("EVs come from ICM, which turns stacks into expected prizes and ignores skill and later blinds.".to_owned());
        }
        if self.is_made_up {
            notes.push("The solver hardly takes one of the earlier actions, so its range is made up of the hands that lose least by it.".to_owned());
        }
        if self.decision.as_ref().is_some_and(|decision| decision.is_locked) {
            notes.push("This decision is locked, so its frequencies need not be the best ones.".to_owned());
        }
        notes
    }

    /// How far out a move's EV may be, from the pot that it plays for.
    fn error(&self, made: &Move) -> f32 {
        let table = self.table();
        let others = || {
            table
                .seats()
                .iter()
                .enumerate()
                .filter(|&(seat, player)| seat != made.seat && !player.folded)
                .map(|(_, player)| player)
        };
        let total = made.total.min(table.most_to_match(made.seat));
        let in_the_pot =
            others().filter(|player| player.bet == table.highest_bet() || player.stack == 0).count();
        let to_be_called = if made.kind.is_aggressive() { total - table.highest_bet() } else { 0 };
        let unmatched: Chips = others().map(|player| player.bet.saturating_sub(total)).sum();
        let pot = table.pot() - unmatched + (total - table.seats()[made.seat].bet.min(total)) + to_be_called;
        let is_for_stacks = made.all_in
            || total >= table.most_to_match(made.seat)
            || others().any(|player| player.stack == 0);
        let mut share = if is_for_stacks { ALL_IN_ERROR } else { ERRORS_ALLOWED * self.flop_error };
        match made.kind {
            ActionKind::Fold => return 0.0,
            ActionKind::Bet | ActionKind::Raise => share *= RAISES_CALLED,
            ActionKind::Check | ActionKind::Call => {}
        }
        if in_the_pot > 1 {
            share *= MULTIWAY_FACTOR;
        }
        share * pot as f32 / table.setup().min_bet as f32 * self.big_blind_worth
    }

    /// Such as `BB after BTN raises to 2.5 BB`.
    fn title(&self, decision: &PreflopTurn) -> String {
        let table = self.table();
        let hero = table.position(decision.seat).abbreviation();
        let entered: Vec<_> = table
            .moves()
            .filter(|made| made.kind != ActionKind::Fold)
            .map(|made| told(table, made))
            .collect();
        if entered.is_empty() {
            format!("{hero} first in")
        } else {
            format!("{hero} after {}", listed(&entered))
        }
    }

    /// What has happened, as the player to act sees it.
    pub(super) fn story(&self, decision: &PreflopTurn) -> String {
        story(self.table(), self.table().position(decision.seat))
    }

    /// The decision's range, with each hand's EVs.
    pub fn sheet(&self) -> Option<RangeSheet> {
        let decision = self.decision.as_ref()?;
        let rounded = |ev: f32| (ev * EV_PARTS).round() / EV_PARTS + 0.0;
        let cell = |class| {
            let reach = decision.reach(class);
            let evs: Vec<_> = decision.evs(class).into_iter().map(rounded).filter(|_| reach > 0.0).collect();
            let gain = evs.iter().skip(1).map(|ev| rounded(ev - evs[0])).reduce(f32::max);
            SheetCell { evs, ..sheet_cell(class, reach, decision.strategy(class), gain) }
        };
        let cells: Vec<_> = HandClass::all().map(cell).collect();
        let action = |(place, made): (usize, &Move)| SheetAction {
            error: Some(self.error(made)),
            ..sheet_action(made.kind, label(self.table(), made), place, &cells)
        };
        let actions = decision.moves.iter().enumerate().map(action).collect();
        Some(RangeSheet {
            title: self.title(decision),
            notes: self.notes(),
            actions,
            cells,
            gain_unit: Some(self.unit),
        })
    }
}
