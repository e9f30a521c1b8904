//! Drills of one decision of a solved game, graded by EV.

use drill_core::{
    ActionKind, Basis, Cards, DealError, Dice, DifficultyLevel, Drill, DrillSource, GameType, Grade, Outcome,
    Percent, Phrase, RangeSheet, SheetCell, Skill, phrase,
};
use drill_eval::{Combo, HandClass};

use super::{PreflopTurn, Reached};
use crate::edge::{RAREST_HAND, deal_hand, nearest_contrast};
use crate::sheet::is_a_mistake;

/// By the raises so far. The last stands for any more too.
const SKILLS: [(&str, &str); 4] = [
    ("unraised", "An unraised pot"),
    ("facing-a-raise", "Facing a raise"),
    ("facing-a-3-bet", "Facing a 3-bet"),
    ("facing-a-4-bet", "Facing a 4-bet or more"),
];

fn can_be_dealt(sheet: &RangeSheet, class: HandClass) -> bool {
    let cell = &sheet.cells[class.index()];
    cell.combos >= RAREST_HAND * class.combos().count() as f32
        && (0..cell.mix.len()).any(|action| is_a_mistake(sheet, cell, action))
}

impl Reached {
    /// The skills of every such drill.
    pub fn all_skills() -> Vec<Skill> {
        SKILLS.map(|(key, title)| Skill::new(key, title)).to_vec()
    }

    /// Why its decision cannot be drilled.
    pub fn why_no_drill(&self) -> Option<&'static str> {
        match (&self.decision, self.sheet()) {
            (Some(decision), _) if decision.is_locked => {
                Some("this decision is locked, so its frequencies are no answer key")
            }
            (Some(_), _) if self.is_made_up => {
                Some("the solver hardly takes this line, so a range here is made up")
            }
            (_, Some(sheet)) if HandClass::all().any(|class| can_be_dealt(&sheet, class)) => None,
            (Some(_), _) => Some("no hand has a wrong answer here"),
            (None, _) => Some("the betting before the flop is over"),
        }
    }

    /// The move with this place.
    fn gerund(&self, place: usize) -> Phrase {
        let made = self.decision.as_ref().expect("it has a decision").moves[place];
        match made.kind {
            ActionKind::Fold => phrase!("preflop.folding", "folding"),
            ActionKind::Check => phrase!("preflop.checking", "checking"),
            ActionKind::Call => phrase!("push-fold.calling", "calling"),
            _ if made.all_in => phrase!("push-fold.jamming", "moving all-in"),
            _ => phrase!(
                "preflop.raising",
                "raising to {amount}",
                amount = self.table().in_big_blinds(made.total)
            ),
        }
    }

    fn reasons(&self, sheet: &RangeSheet, class: HandClass, place: usize, grade: Grade) -> Vec<Phrase> {
        let cell = &sheet.cells[class.index()];
        let best = cell.main_action().expect("the hand gets here");
        let mut reasons = vec![match cell.mix[place] {
            0.0 => phrase!("preflop.never", "The solver never does this with {hand}.", hand = class),
            1.0 => phrase!("preflop.always", "The solver always does this with {hand}.", hand = class),
            share => phrase!(
                "preflop.sometimes",
                "The solver does this with {hand} {share} of the time.",
                hand = class,
                share = Percent(share)
            ),
        }];
        let loss = cell.evs[best] - cell.evs[place];
        let amount = self.unit.value(loss.into());
        let other = self.gerund(best);
        reasons.extend(match grade {
            Grade::Best => self.contrast(sheet, class),
            Grade::Mistake => {
                Some(phrase!("preflop.loses", "It is worth {amount} less than {other}.", amount, other))
            }
            _ if loss > 0.0 => Some(phrase!(
                "preflop.close",
                "It is worth {amount} less than {other}, which is too close to call a mistake.",
                amount,
                other
            )),
            _ => None,
        });
        reasons
    }

    fn contrast(&self, sheet: &RangeSheet, class: HandClass) -> Option<Phrase> {
        let (hand, place) = nearest_contrast(sheet, class)?;
        let action = self.gerund(place);
        Some(phrase!(
            "contrast.preflop",
            "The nearest hand with another answer is {hand}, whose main play is {action}.",
            hand,
            action
        ))
    }

    fn outcome(&self, sheet: &RangeSheet, class: HandClass, place: usize) -> Outcome {
        let cell: &SheetCell = &sheet.cells[class.index()];
        let best = cell.main_action().expect("the hand gets here");
        let grade = match is_a_mistake(sheet, cell, place) {
            _ if place == best => Grade::Best,
            true => Grade::Mistake,
            false => Grade::Acceptable,
        };
        Outcome {
            ev: Some(cell.evs[place].into()),
            loss: (grade == Grade::Mistake).then(|| (cell.evs[best] - cell.evs[place]).into()),
            frequency: Some(cell.mix[place]),
            ..Outcome::new(grade, self.reasons(sheet, class, place, grade))
        }
    }

    fn drill(&self, decision: &PreflopTurn, sheet: RangeSheet, hand: Combo) -> Drill {
        let table = self.table();
        let question = format!(
            "{} You have {} {}. {} The pot is {}. What do you do?",
            self.game_in_words(),
            Cards(&hand.cards()),
            table.position(decision.seat).place(),
            self.story(decision),
            table.in_big_blinds(table.pot()),
        );
        let mut drill = Drill::new(table.question(hand, question), Basis::Preflop);
        for (place, made) in decision.moves.iter().enumerate() {
            table.offer(&mut drill, made, self.outcome(&sheet, hand.class(), place));
        }
        if table.setup().prizes.known().is_some() {
            drill.question.table.game_type = GameType::Tournament;
        }
        drill.solution.unit = self.unit;
        drill.solution.notes = self.notes();
        drill.solution.ranges = vec![RangeSheet { notes: Vec::new(), ..sheet }];
        drill
    }
}

/// Harder drills deal the hands whose two best actions are closest.
impl DrillSource for Reached {
    fn skills(&self) -> Vec<Skill> {
        let raises = self.table().moves().filter(|made| made.kind.is_aggressive()).count();
        vec![Self::all_skills().swap_remove(raises.min(SKILLS.len() - 1))]
    }

    fn deal(&self, difficulty: DifficultyLevel, seed: u64) -> Result<Drill, DealError> {
        if let Some(cause) = self.why_no_drill() {
            return Err(DealError::failed(cause));
        }
        let (decision, sheet) = self.decision.as_ref().zip(self.sheet()).expect("it has a decision");
        let hand = deal_hand(&sheet, difficulty, |class| can_be_dealt(&sheet, class), &mut Dice::new(seed));
        let drill = self.drill(decision, sheet, hand.expect("some hand can be dealt"));
        Ok(drill.dealt(self.skills().remove(0).key, difficulty, seed))
    }
}
