//! Drills of one decision of a solved game, graded by EV.

use drill_core::{
    ActionKind, Basis, Cards, DealError, Dice, DifficultyLevel, Drill, DrillSource, GainUnit, GameType,
    Grade, Outcome, Percent, Phrase, RangeSheet, SheetCell, Skill, phrase,
};
use drill_eval::{Combo, HandClass};

use super::Reached;
use super::reasons::Reasons;
use crate::edge::{can_be_drilled, deal_hand, nearest_contrast};
use crate::sheet::is_a_mistake;

/// In big blinds. A smaller loss is too small to print.
const LEVEL: f32 = 0.01;
/// By the raises so far. The last stands for any more too.
const SKILLS: [(&str, &str); 4] = [
    ("unraised", "An unraised pot"),
    ("facing-a-raise", "Facing a raise"),
    ("facing-a-3-bet", "Facing a 3-bet"),
    ("facing-a-4-bet", "Facing a 4-bet or more"),
];

impl Reached {
    /// The skills of every such drill.
    pub fn all_skills() -> Vec<Skill> {
        SKILLS.map(|(key, title)| Skill::new(key, title)).to_vec()
    }

    /// Why its decision cannot be drilled.
    pub fn why_no_drill(&self) -> Option<&'static str> {
        match (&self.decision, self.sheet()) {
            (Some(decision), _) if decision.is_locked => Some("its frequencies are your own"),
            (Some(_), _) if self.is_made_up => {
                Some("the solver hardly takes this line, so a range here is made up")
            }
            (_, Some(sheet)) if HandClass::all().any(|class| can_be_drilled(&sheet, class)) => None,
            (Some(_), _) => Some("no hand has a wrong answer here"),
            (None, _) => Some("the betting before the flop is over"),
        }
    }

    /// The move with this place.
    pub(super) fn gerund(&self, place: usize) -> Phrase {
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

    /// How often the solver makes a move, and what it loses.
    fn verdict(&self, sheet: &RangeSheet, class: HandClass, place: usize, grade: Grade) -> Vec<Phrase> {
        let cell = &sheet.cells[class.index()];
        let best = cell.main_action().expect("the hand gets here");
        let mut reasons = vec![match cell.mix[place] {
            _ if cell.combos == 0.0 && place == best => phrase!(
                "preflop.best-of-a-stray",
                "The solver does not get here with {hand}, but once here this is its best play.",
                hand = class
            ),
            _ if cell.combos == 0.0 => {
                phrase!("preflop.stray", "The solver does not get here with {hand}.", hand = class)
            }
            0.0 => phrase!("preflop.never", "The solver never does this with {hand}.", hand = class),
            1.0 => phrase!("preflop.always", "The solver always does this with {hand}.", hand = class),
            share => phrase!(
                "preflop.sometimes",
                "The solver does this with {hand} {share} of the time.",
                hand = class,
                share = Percent(share)
            ),
        }];
        // In big blinds, a loss is the difference of the EVs as they are shown.
        let shown =
            |ev: f32| if self.unit == GainUnit::BigBlinds { (100.0 * ev).round() / 100.0 } else { ev };
        let loss = shown(cell.evs[best]) - shown(cell.evs[place]);
        let amount = self.unit.value(loss.into());
        let other = self.gerund(best);
        reasons.extend(match grade {
            Grade::Best => None,
            Grade::Mistake => {
                Some(phrase!("preflop.loses", "It is worth {amount} less than {other}.", amount, other))
            }
            _ if loss >= LEVEL * self.big_blind_worth => Some(phrase!(
                "preflop.close",
                "It is worth {amount} less than {other}, which is within what the solve may be out by here.",
                amount,
                other
            )),
            _ => Some(phrase!("preflop.level", "It is worth about as much as {other}.", other)),
        });
        reasons
    }

    fn contrast(&self, sheet: &RangeSheet, class: HandClass, best: usize, reasons: &Reasons) -> Vec<Phrase> {
        let Some((hand, place)) = nearest_contrast(sheet, class) else { return Vec::new() };
        let nearest = phrase!(
            "contrast.preflop",
            "The nearest hand with another answer is {hand}, whose main play is {action}.",
            hand,
            action = self.gerund(place)
        );
        [nearest].into_iter().chain(reasons.difference(best, hand, place)).collect()
    }

    fn outcome(&self, sheet: &RangeSheet, class: HandClass, place: usize, reasons: &Reasons) -> Outcome {
        let cell: &SheetCell = &sheet.cells[class.index()];
        let best = cell.main_action().expect("the hand gets here");
        let grade = match is_a_mistake(sheet, cell, place) {
            _ if place == best => Grade::Best,
            true => Grade::Mistake,
            false => Grade::Acceptable,
        };
        let mut sentences = reasons.of(place, best, grade == Grade::Mistake);
        sentences.extend(self.verdict(sheet, class, place, grade));
        if place == best && cell.combos > 0.0 {
            sentences.extend(self.contrast(sheet, class, best, reasons));
        }
        Outcome {
            ev: Some(cell.evs[place].into()),
            loss: (grade == Grade::Mistake).then(|| (cell.evs[best] - cell.evs[place]).into()),
            frequency: Some(cell.mix[place]),
            ..Outcome::new(grade, sentences)
        }
    }

    /// How much of the range plays on, and how the hand stands.
    fn summary(&self, sheet: &RangeSheet, class: HandClass) -> String {
        let passive = &sheet.actions[0];
        let does = if passive.action == ActionKind::Fold { "plays on" } else { "raises" };
        let width =
            format!("The solver {does} with {} of the hands that get here.", Percent(1.0 - passive.share));
        [width].into_iter().chain(self.standing(class)).collect::<Vec<_>>().join(" ")
    }

    /// A drill of any hand at its decision, with no key or seed. `None` once the betting before the flop is over.
    pub fn drill_of_hand(&self, hand: Combo) -> Option<Drill> {
        let decision = self.decision.as_ref()?;
        let mut sheet = self.sheet()?;
        // A hand that the solver never brings here makes its best move.
        let cell = &mut sheet.cells[hand.class().index()];
        cell.mix = decision.strategy(hand.class());
        cell.evs = decision.evs(hand.class());
        let table = self.table();
        let question = format!(
            "You have {} {}. {} {} The pot is {}. What do you do?",
            Cards(&hand.cards()),
            table.position(decision.seat).place(),
            self.game_in_words(),
            self.story(decision),
            table.in_big_blinds(table.pot()),
        );
        let mut drill = Drill::new(table.question(hand, question), Basis::Preflop);
        let reasons = Reasons::new(self, decision, hand);
        for (place, made) in decision.moves.iter().enumerate() {
            table.offer(&mut drill, made, self.outcome(&sheet, hand.class(), place, &reasons));
        }
        if table.setup().prizes.known().is_some() {
            drill.question.table.game_type = GameType::Tournament;
        }
        drill.solution.unit = self.unit;
        drill.solution.notes = [self.summary(&sheet, hand.class())].into_iter().chain(self.notes()).collect();
        drill.solution.ranges = vec![RangeSheet { notes: Vec::new(), ..self.sheet()? }];
        Some(drill)
    }

    /// `None` where no hand has a wrong answer.
    pub(crate) fn deal_a_hand(&self, difficulty: DifficultyLevel, dice: &mut Dice) -> Option<Drill> {
        let sheet = self.sheet()?;
        self.drill_of_hand(deal_hand(&sheet, difficulty, |class| can_be_drilled(&sheet, class), dice)?)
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
        let drill = self.deal_a_hand(difficulty, &mut Dice::new(seed)).expect("some hand can be dealt");
        Ok(drill.dealt(self.skills().remove(0).key, difficulty, seed))
    }
}
