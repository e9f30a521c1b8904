//! A solved game and its decisions, in sheets and sentences.

use drill_core::{ActionKind, BigBlinds, Percent, RangeSheet, SheetAction, SheetCell, listed};
use drill_eval::HandClass;
use drill_table::{Bounties, Chips, Move, Table};

use super::row::COMBOS;
use super::{PreflopTurn, Reached};
use crate::betting::story;
use crate::class_equity;
use crate::sheet::{sheet_action, sheet_cell};

/// EVs are given in these parts of their unit.
const EV_PARTS: f32 = 10_000.0;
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
        .map(|seat| format!("{} {}", table.seat_name(seat).abbreviation(), stack(seat)));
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

    /// As the hand began.
    pub fn stacks_in_words(&self) -> String {
        stacks(self.table())
    }

    /// The stacks, the posts and what is played for.
    pub fn game_in_words(&self) -> String {
        let table = self.table();
        let setup = table.setup();
        let antes = table.in_big_blinds(setup.antes.iter().sum());
        let ante = match setup.ante_of_each() {
            Some(0) => None,
            Some(ante) => Some(format!("Everyone antes {}.", table.in_big_blinds(ante))),
            None if setup.antes.iter().filter(|&&ante| ante > 0).count() == 1 => {
                Some(format!("The big blind antes {antes}."))
            }
            None => Some(format!("The antes come to {antes}.")),
        };
        let straddles = setup.straddlers().map(|seat| {
            format!(
                "{} straddles for {}.",
                table.position(seat).abbreviation(),
                table.in_big_blinds(setup.blinds[seat])
            )
        });
        let rake = match setup.rake {
            Some(rake) => {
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
             typically out by {} of a deep pot and {} of a shallow one, or more where three see the flop. By that model, no \
             player could gain over {} a hand by playing differently.",
            Percent(self.flop_errors.deep),
            Percent(self.flop_errors.shallow),
            self.unit.text(self.exploitability.max(least_shown).into()),
        )];
        if self.table().setup().prizes.known().is_some() {
            notes.push("EVs come from ICM, which turns stacks into expected prizes and ignores skill and later blinds.".to_owned());
        }
        for (_, sentence) in &self.stand_ins {
            if !notes.contains(sentence) {
                notes.push(sentence.clone());
            }
        }
        if self.decision.as_ref().is_some_and(|decision| decision.is_locked) {
            notes.push("This decision is locked, so its frequencies need not be the best ones.".to_owned());
        }
        notes
    }

    /// A hand's equity against the last raiser's range, and the price of a call.
    pub(super) fn standing(&self, class: HandClass) -> Option<String> {
        let table = self.table();
        let hero = self.decision.as_ref()?.seat;
        let raiser = table.moves().rfind(|made| made.kind.is_aggressive())?.seat;
        let equity = Percent(class_equity(class, |other| self.reach(raiser, other).into())? as f32);
        let has_equity = format!(
            "Against the {} of hands that {} has here, {class} has {equity} equity.",
            Percent(self.ranges[raiser].mean(&COMBOS)),
            table.seat_name(raiser).player()
        );
        let is_a_third_player =
            |made: &Move| !table.seats()[made.seat].folded && ![hero, raiser].contains(&made.seat);
        if table.moves().any(is_a_third_player) {
            return Some(format!("{has_equity} That leaves out the others in the pot."));
        }
        let left_out = match self.hand.table().setup() {
            setup if setup.prizes.known().is_some() => ", and only chips counted",
            setup if matches!(setup.bounties, Bounties::Known(_)) => ", with no bounty",
            setup if setup.rake.is_some() => ", with no rake",
            _ => "",
        };
        Some(format!(
            "{has_equity} A call would need {} if the betting ended there{left_out}.",
            Percent(table.price()?)
        ))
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

    /// How far out the EVs of the move with this place may be.
    pub fn error(&self, place: usize) -> Option<f32> {
        self.decision.as_ref()?.errors.get(place).copied()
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
            error: self.error(place),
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
