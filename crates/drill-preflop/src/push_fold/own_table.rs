//! Drills of a table that the player has described.

use drill_core::{Basis, Dice, DifficultyLevel};

use super::lesson::PushFoldLesson;
use super::turn::Turn;
use super::{Equilibrium, PushFold};
use crate::PreflopDrill;

/// How many turns are tried in the search for one that has a wrong answer.
const MOST_TURNS: usize = 100;

/// One solved table, which deals any of its jams and calls.
#[derive(Debug)]
pub struct OwnTable {
    solved: PushFold,
    for_chips: Option<Equilibrium>,
}

impl OwnTable {
    pub const KEY: &str = "own-table";

    /// With prizes, this solves the table again for chips.
    pub fn new(solved: PushFold) -> Self {
        Self { for_chips: solved.for_chips(), solved }
    }

    fn stakes(&self) -> String {
        let players = self.solved.game.stacks.len();
        let Some(payouts) = self.solved.setup.prizes.known() else {
            return format!("Your table has {players} players, and only chips count.");
        };
        let prizes: Vec<_> = payouts.left_for(players).iter().map(f64::to_string).collect();
        format!("{players} players are left, and the places pay {}.", prizes.join(", "))
    }

    fn deal(&self, difficulty: DifficultyLevel, seed: u64, dice: &mut Dice) -> Option<PreflopDrill> {
        let game = &self.solved.game;
        let hero = dice.between(1, game.stacks.len() as u32) - 1;
        let is_call = hero > 0 && (hero as usize + 1 == game.stacks.len() || dice.pick(&[false, true]));
        let turn = Turn { hero: hero as usize, jammer: is_call.then(|| dice.between(0, hero - 1) as usize) };
        let decision = self.solved.equilibrium.decision(turn.hero, turn.jammer.as_slice())?;
        let betting = turn.betting(&self.solved)?;
        betting.table().legal().filter(|legal| legal.to_call > 0)?;
        let lesson = PushFoldLesson::new(&self.solved, decision, betting.table());
        let sheet = self.solved.sheet(decision);
        let hand = sheet.deal_hand(difficulty, |class| lesson.has_a_mistake(class), dice)?;
        let mut notes = lesson.notes(hand.class(), self.for_chips.as_ref())?;
        notes.extend(self.solved.depth_warning());
        Some(PreflopDrill {
            seed,
            difficulty,
            key: Self::KEY.to_owned(),
            basis: Basis::PushFold,
            table: betting.table().clone(),
            hand,
            question: turn.question(&self.stakes(), &self.solved, hand),
            options: lesson.options(hand.class(), &sheet),
            notes,
            sheets: vec![sheet, self.solved.sheet(lesson.main_opponent()?)],
        })
    }

    /// `None` where no turn has a wrong answer.
    pub fn drill(&self, difficulty: DifficultyLevel, seed: u64) -> Option<PreflopDrill> {
        let dice = &mut Dice::new(seed);
        (0..MOST_TURNS).find_map(|_| self.deal(difficulty, seed, dice))
    }
}
