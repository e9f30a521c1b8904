//! The decisions before the flop, each reached by its simplest betting.

use std::ops::RangeInclusive;
use std::sync::OnceLock;

use drill_core::ActionKind::{self, Call, Raise};
use drill_core::{GameType, Position, Street};
use drill_eval::{PreflopDecision, PreflopSpot};
use drill_table::{Action, Chips, Hand, Move, Table};

use crate::Betting;
use crate::betting::{story, usual_action};
use crate::solver::first_raise;

/// The raises that the charts guide a reply to, as multiples of the usual one.
const USUAL_SIZES: RangeInclusive<f32> = 0.7..=1.6;
const MOST_PLAYERS: usize = 9;

#[derive(Clone, Copy, PartialEq)]
enum Who {
    Hero,
    Villain,
    Third,
}

/// Every action but the folds that leads to each kind of decision.
const LINES: [&[(Who, ActionKind)]; 13] = {
    use Who::{Hero, Third, Villain};
    [
        &[],
        &[(Villain, Call)],
        &[(Villain, Raise)],
        &[(Villain, Raise), (Third, Call)],
        &[(Hero, Raise), (Villain, Raise)],
        &[(Third, Raise), (Villain, Raise)],
        &[(Villain, Raise), (Hero, Raise), (Villain, Raise)],
        &[(Hero, Call), (Villain, Raise)],
        &[(Villain, Call), (Hero, Raise), (Villain, Raise)],
        &[(Hero, Raise), (Third, Call), (Villain, Raise)],
        &[(Third, Raise), (Hero, Call), (Villain, Raise)],
        &[(Hero, Raise), (Third, Raise), (Villain, Raise)],
        &[(Hero, Raise), (Villain, Raise), (Hero, Raise), (Villain, Raise)],
    ]
};

/// A player's turn before the flop, in a cash game with equal stacks.
#[derive(Clone, Debug)]
pub struct Situation {
    table: Table,
    decision: PreflopDecision,
    opponent: Option<Position>,
}

impl Situation {
    /// In big blinds, as the charts assume.
    pub const DEPTH: Chips = 100;

    /// One for each spot, hero and opponent at a table of 2 to 9, and none at any other. Where a third player
    /// takes part, it is the latest seat that can.
    pub fn at_table(players: usize) -> &'static [Self] {
        static TABLES: [OnceLock<Vec<Situation>>; MOST_PLAYERS + 1] =
            [const { OnceLock::new() }; MOST_PLAYERS + 1];
        TABLES.get(players).map_or(&[], |table| table.get_or_init(|| Self::find_all(players)))
    }

    /// The situation with these seats, where there is one. The opponent is ignored first in.
    pub fn find(
        players: usize,
        spot: PreflopSpot,
        hero: Position,
        opponent: Option<Position>,
    ) -> Option<&'static Self> {
        let fits = |it: &&Self| {
            it.spot() == spot && it.hero() == hero && (it.opponent.is_none() || it.opponent == opponent)
        };
        Self::at_table(players).iter().find(fits)
    }

    /// The turn that a real hand has come to, at its own stakes. `None` where the charts are no guide to it: after
    /// the flop, or after an all-in or a raise of an unusual size.
    pub fn of(hand: &Hand) -> Option<Self> {
        let table = hand.table();
        let is_usual = |(before, made): (&Hand, &Move)| match usual_action(before.table(), made.kind) {
            Action::RaiseTo(usual) => USUAL_SIZES.contains(&(made.total as f32 / usual as f32)),
            _ => true,
        };
        let has_all_in = table.moves().any(|made| made.all_in);
        Self::at(table).filter(|_| !has_all_in && hand.stages().iter().zip(table.moves()).all(is_usual))
    }

    /// The turn that a table has come to before the flop, whatever the sizes.
    pub(super) fn at(table: &Table) -> Option<Self> {
        let seat = table.legal().filter(|_| table.board().street() == Street::Preflop)?.seat;
        let decision = table.preflop_line().facing(seat, table.position(seat));
        let limper = table.moves().find(|made| made.kind == Call).map(|limp| table.position(limp.seat));
        Some(Self { table: table.clone(), opponent: decision.villain.or(limper), decision })
    }

    /// Whether stacks of this many big blinds are deep enough for it.
    pub fn can_come_up_at(&self, depth: Chips) -> bool {
        depth == Self::DEPTH || self.at_depth(depth).is_some()
    }

    /// The same betting with stacks of this many big blinds. `None` where that has no such turn.
    pub(super) fn at_depth(&self, depth: Chips) -> Option<Self> {
        if depth == Self::DEPTH {
            return Some(self.clone());
        }
        let big_blind = self.table.setup().min_bet;
        let mut betting = Betting::cash(self.players(), depth * big_blind, big_blind)?;
        for made in self.table.moves() {
            let action =
                if made.kind.is_aggressive() { first_raise(betting.table())? } else { made.action() };
            betting = betting.play(action)?;
        }
        let turn = Self::at(betting.table()).filter(|turn| turn.decision == self.decision)?;
        Some(Self { opponent: self.opponent, ..turn })
    }

    /// Unequal stacks count as that, since only a real hand has them, and it gets a chart only where they are near.
    pub(super) fn is_at_the_usual_depth(&self) -> bool {
        let setup = self.table.setup();
        setup.stacks.iter().any(|&stack| stack != setup.stacks[0])
            || setup.stacks[0] == Self::DEPTH * setup.min_bet
    }

    fn find_all(players: usize) -> Vec<Self> {
        let positions = Position::at_table(players).unwrap_or_default();
        let mut found = Vec::new();
        for line in LINES {
            let has = |who| line.iter().any(|&(actor, _)| actor == who);
            for &hero in positions {
                let others = positions.iter().copied().filter(|&other| other != hero);
                let villains: Vec<_> =
                    if has(Who::Villain) { others.clone().map(Some).collect() } else { vec![None] };
                for villain in villains {
                    let mut thirds = others.clone().rev().filter(|&third| Some(third) != villain);
                    let with_third = |third| Self::play(players, line, hero, villain, third);
                    found.extend(if has(Who::Third) {
                        thirds.find_map(with_third)
                    } else {
                        with_third(hero)
                    });
                }
            }
        }
        found
    }

    fn play(
        players: usize,
        line: &[(Who, ActionKind)],
        hero: Position,
        opponent: Option<Position>,
        third: Position,
    ) -> Option<Self> {
        let big_blind = GameType::CashGame.big_blind().into();
        let mut betting = Betting::cash(players, Self::DEPTH * big_blind, big_blind)?;
        for &(who, kind) in line {
            let position = match who {
                Who::Hero => hero,
                Who::Villain => opponent?,
                Who::Third => third,
            };
            betting = betting.act(position, kind)?;
        }
        let betting = betting.fold_to(hero)?;
        let decision = betting.table().preflop_line().facing(betting.table().legal()?.seat, hero);
        Some(Self { table: betting.table().clone(), decision, opponent })
    }

    pub fn spot(&self) -> PreflopSpot {
        self.decision.spot
    }

    pub fn players(&self) -> usize {
        self.decision.players
    }

    pub fn hero(&self) -> Position {
        self.decision.hero
    }

    /// The last raiser, or else the limper.
    pub fn opponent(&self) -> Option<Position> {
        self.opponent
    }

    pub(super) fn decision(&self) -> &PreflopDecision {
        &self.decision
    }

    pub fn table(&self) -> &Table {
        &self.table
    }

    pub(super) fn heros_seat(&self) -> usize {
        self.table().legal().expect("it is hero's turn").seat
    }

    /// The betting so far, as one sentence.
    pub(super) fn story(&self) -> String {
        story(self.table(), self.hero())
    }
}
