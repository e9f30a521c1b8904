//! Deals a table of short stacks, solves it, and picks a hand.

use std::ops::RangeInclusive;
use std::sync::OnceLock;

use drill_core::{DealError, Dice, DifficultyLevel, Drill, DrillSource, RangeSheet, Skill};
use drill_eval::{Combo, HandClass};
use drill_table::Chips;

use super::lesson::PushFoldLesson;
use super::turn::{BIG_BLIND, Turn};
use super::{Decision, Equilibrium, PushFold, PushFoldOptions, TournamentStage};
use crate::Betting;
use crate::edge::deal_hand;

/// In halves of a big blind.
const STACKS: RangeInclusive<u32> = 6..=40;
/// In big blinds, the most that a jam may risk. Deeper than this, players raise small.
const DEEPEST_JAM: Chips = 15;
const DEEPEST_JAM_HEADS_UP: Chips = 10;
/// A drill is never of an overcall, so a quarter of the usual three-way showdowns will do.
const DEALS: u32 = 15_000;
/// Keeps a drill's own draws apart from the draw of its skill.
const DRILL_STREAM: u64 = 0x6a61_6d73;

/// A kind of tournament spot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PushFoldSkill {
    pub stage: TournamentStage,
    /// Whether hero faces a jam. Otherwise hero is first in.
    pub is_call: bool,
}

/// The stacks in the order of acting, and whose turn it is.
struct Seating {
    stacks: Vec<Chips>,
    turn: Turn,
}

/// A solved table at hero's turn, before hero has a hand.
pub struct PushFoldTable {
    skill: PushFoldSkill,
    turn: Turn,
    solved: PushFold,
    decision: Decision,
    betting: Betting,
    for_chips: OnceLock<Option<Equilibrium>>,
}

impl PushFoldTable {
    fn lesson(&self) -> PushFoldLesson<'_> {
        PushFoldLesson::new(&self.solved, &self.decision, self.betting.table())
    }

    pub fn table(&self) -> &drill_table::Table {
        self.betting.table()
    }

    pub fn sheet(&self) -> RangeSheet {
        self.solved.sheet(&self.decision)
    }

    /// In pots, what the wrong answer loses with this hand. `None` where neither answer is a mistake.
    pub fn loss(&self, class: HandClass) -> Option<f32> {
        let lesson = self.lesson();
        lesson.has_a_mistake(class).then(|| lesson.loss_of_the_other(class))
    }

    /// The drill for one hand, with no key or seed. `None` where the opponent has no range to hold it against.
    pub fn drill(&self, hand: Combo) -> Option<Drill> {
        let stakes = self.skill.stakes(self.solved.game.stacks.len());
        let for_chips = self.for_chips.get_or_init(|| self.solved.for_chips());
        self.lesson().noted_drill(hand, self.turn.question(&stakes, &self.solved, hand), for_chips.as_ref())
    }
}

impl PushFoldSkill {
    /// Jamming and calling at each stage.
    pub fn all() -> impl Iterator<Item = Self> {
        TournamentStage::ALL.iter().flat_map(|&stage| [false, true].map(|is_call| Self { stage, is_call }))
    }

    /// The skill that a seed deals, found without a solve.
    fn of_seed(seed: u64) -> Self {
        Dice::new(seed).pick(&Self::all().collect::<Vec<_>>())
    }

    /// Such as `bubble:call`.
    pub fn key(self) -> String {
        format!("{}:{}", self.stage.name(), if self.is_call { "call" } else { "jam" })
    }

    /// Such as `Sit-and-go bubble: facing a jam`.
    pub fn title(self) -> String {
        format!("{}: {}", self.stage.title(), if self.is_call { "facing a jam" } else { "first in" })
    }

    /// Deals stacks and seats, and solves them.
    pub fn table(self, dice: &mut Dice) -> PushFoldTable {
        loop {
            if let Some(table) = self.seat(dice).and_then(|seating| self.solve(seating)) {
                return table;
            }
        }
    }

    /// `None` where the jam would be too deep.
    fn seat(self, dice: &mut Dice) -> Option<Seating> {
        let sizes = self.stage.details().players;
        let players = dice.between(*sizes.start(), *sizes.end());
        let stacks: Vec<_> = (0..players)
            .map(|_| Chips::from(dice.between(*STACKS.start(), *STACKS.end())) * BIG_BLIND / 2)
            .collect();
        let hero = if self.is_call { dice.between(1, players - 1) } else { dice.between(0, players - 2) };
        let jammer = if self.is_call { dice.between(0, hero - 1) } else { hero } as usize;
        // What a player risks against those still to act.
        let against_the_rest =
            |seat: usize| stacks[seat + 1..].iter().max().map_or(0, |&most| most.min(stacks[seat]));
        let at_risk = against_the_rest(jammer).max(against_the_rest(hero as usize));
        let deepest = if players == 2 { DEEPEST_JAM_HEADS_UP } else { DEEPEST_JAM };
        let turn = Turn { hero: hero as usize, jammer: self.is_call.then_some(jammer) };
        (at_risk <= deepest * BIG_BLIND).then_some(Seating { stacks, turn })
    }

    fn solve(self, seating: Seating) -> Option<PushFoldTable> {
        let setup = self.stage.table(&seating.stacks, BIG_BLIND).read().ok()?;
        let solved =
            PushFold::solve(setup, PushFoldOptions { deals: DEALS, ..PushFoldOptions::default() }).ok()?;
        let turn = seating.turn;
        let decision = solved.equilibrium.decision(turn.hero, turn.jammer.as_slice())?.clone();
        Some(PushFoldTable {
            skill: self,
            betting: turn.betting(&solved)?,
            turn,
            solved,
            decision,
            for_chips: OnceLock::new(),
        })
    }

    fn stakes(self, players: usize) -> String {
        let payouts = self.stage.details().payouts;
        let prizes = payouts[..players.min(payouts.len())].join(", ");
        match self.stage {
            TournamentStage::HeadsUp => {
                "Two players are left in a tournament, so only chips count.".to_owned()
            }
            TournamentStage::Early => format!(
                "A tournament is far from the money, so only chips count. Your table has {players} players."
            ),
            TournamentStage::Satellite => format!(
                "{players} players are left in a satellite, and {} win the same prize.",
                payouts.len()
            ),
            TournamentStage::FinalTable => {
                format!("{players} players are left at a final table. Their places pay {prizes}.")
            }
            _ => format!("{players} players are left in a sit-and-go that pays {prizes}."),
        }
    }
}

/// What the drills of a table that the player describes test.
pub(super) fn own_table_skill() -> Skill {
    Skill::new("own-table", "A table of your own")
}

/// A gain may be in prizes, so a push/fold drill leaves it to the reasons and the grid, and adds to no total of EV.
pub(super) fn with_gains_in_words(mut drill: Drill) -> Drill {
    drill.solution.outcomes.iter_mut().for_each(|outcome| outcome.ev = None);
    drill
}

/// Push/fold at tables of every stage. A drill costs a solve or two, of some tenths of a second.
pub struct PushFoldDrills;

impl DrillSource for PushFoldDrills {
    fn skills(&self) -> Vec<Skill> {
        PushFoldSkill::all().map(|skill| Skill::new(skill.key(), skill.title())).collect()
    }

    fn deal(&self, difficulty: DifficultyLevel, seed: u64) -> Result<Drill, DealError> {
        let skill = PushFoldSkill::of_seed(seed);
        let dice = &mut Dice::new(seed ^ DRILL_STREAM);
        loop {
            let table = skill.table(dice);
            let hand = deal_hand(&table.sheet(), difficulty, |class| table.loss(class).is_some(), dice);
            if let Some(drill) = hand.and_then(|hand| table.drill(hand)) {
                return Ok(with_gains_in_words(drill).dealt(skill.key(), difficulty, seed));
            }
        }
    }

    fn title(&self, key: &str) -> Option<String> {
        let mut skills = self.skills().into_iter().chain([own_table_skill()]);
        skills.find(|skill| skill.key == key).map(|skill| skill.title)
    }

    fn may_deal(&self, key: &str, seed: u64) -> bool {
        PushFoldSkill::of_seed(seed).key() == key
    }
}
