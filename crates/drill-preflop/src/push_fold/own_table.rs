//! Drills of a table that the player has described.

use drill_core::{DealError, Dice, DifficultyLevel, Drill, DrillSource, Skill};

use super::drill::{own_table_skill, with_gains_in_words};
use super::lesson::PushFoldLesson;
use super::turn::Turn;
use super::{Equilibrium, PushFold};
use crate::edge::deal_hand;

/// How many turns are tried in the search for one that has a wrong answer.
const MOST_TURNS: usize = 100;

/// One solved table, which deals any of its jams and calls.
#[derive(Debug)]
pub struct OwnTable {
    solved: PushFold,
    for_chips: Option<Equilibrium>,
}

impl OwnTable {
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

    fn try_a_turn(&self, difficulty: DifficultyLevel, dice: &mut Dice) -> Option<Drill> {
        let game = &self.solved.game;
        let hero = dice.between(1, game.stacks.len() as u32) - 1;
        let is_call = hero > 0 && (hero as usize + 1 == game.stacks.len() || dice.pick(&[false, true]));
        let turn = Turn { hero: hero as usize, jammer: is_call.then(|| dice.between(0, hero - 1) as usize) };
        let decision = self.solved.equilibrium.decision(turn.hero, turn.jammer.as_slice())?;
        let betting = turn.betting(&self.solved)?;
        betting.table().legal().filter(|legal| legal.to_call > 0)?;
        let lesson = PushFoldLesson::new(&self.solved, decision, betting.table());
        let sheet = self.solved.sheet(decision);
        let hand = deal_hand(&sheet, difficulty, |class| lesson.has_a_mistake(class), dice)?;
        let text = turn.question(&self.stakes(), &self.solved, hand);
        let mut drill = lesson.noted_drill(hand, text, self.for_chips.as_ref())?;
        drill.solution.notes.extend(self.solved.depth_warning());
        Some(drill)
    }
}

impl DrillSource for OwnTable {
    fn skills(&self) -> Vec<Skill> {
        vec![own_table_skill()]
    }

    fn deal(&self, difficulty: DifficultyLevel, seed: u64) -> Result<Drill, DealError> {
        let dice = &mut Dice::new(seed);
        let drill = (0..MOST_TURNS).find_map(|_| self.try_a_turn(difficulty, dice));
        let drill = drill.ok_or_else(|| DealError::failed("no hand has a wrong answer there"))?;
        Ok(with_gains_in_words(drill).dealt(own_table_skill().key, difficulty, seed))
    }
}
