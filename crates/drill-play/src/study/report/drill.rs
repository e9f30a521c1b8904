//! Hands dealt for a report's rules.

use drill_core::{Cards, Dice, DifficultyLevel, Drill, Grade};
use drill_solver::HandPlay;

use super::Report;
use super::rules::Drawn;
use crate::study::drill::Seated;
use crate::{Error, Study};

/// A drill that the solver grades, and the rule's own answer to it.
pub struct RuleDrill {
    pub drill: Drill,
    /// A place among the choices.
    pub by_the_rule: usize,
}

impl Report {
    /// A board of the rule's, an action of the rule's, and then a hand that takes it. `None` where the rule is a mistake
    /// with every hand.
    fn deal_for(&self, Drawn { trials, view: rule }: &Drawn, dice: &mut Dice) -> Option<RuleDrill> {
        let trial = dice.pick(&Vec::from_iter(trials));
        let board = dice.pick(&trial.boards);
        let solved = self.solve_of(board);
        let node = self.node_of(solved);
        let cards = &solved.stage.game().board;
        let seated =
            Seated { stage: &solved.stage, node, seats: self.plan.seats, big_blind: self.plan.big_blind };
        let by_the_rule = |play: &HandPlay| trial.rule.action(play.hand, cards);
        let follows_it_well =
            |play: &&HandPlay| node.grade(play, by_the_rule(play), node.best_action(play)) != Grade::Mistake;
        let hands: Vec<_> = seated.hands().filter(follows_it_well).collect();
        let actions =
            (0..node.overall.len()).filter(|&action| hands.iter().any(|play| by_the_rule(play) == action));
        let action = dice.pick_weighted(&actions.map(|action| (action, 1.0)).collect::<Vec<_>>())?;
        let takers =
            hands.into_iter().filter(|play| by_the_rule(play) == action).map(|play| (play, play.reach));
        let play = dice.pick_weighted(&takers.collect::<Vec<_>>())?;

        let steps: Vec<_> =
            [Cards(cards.cards()).to_string()].into_iter().chain(self.steps_in_words(solved)).collect();
        let mut drill = seated.drill(play, format!("{}. What does the rule say?", steps.join(" · ")));
        let lesson = format!(
            "The rule ({}): {} So here: {}. {}",
            rule.boards, rule.text, drill.question.choices[action].text, drill.solution.notes[0]
        );
        drill.solution.notes[0] = lesson;
        drill.solution.notes.push(rule.cost_in_words.clone());
        drill.solution.notes.push(
            "The grades are the solver's, and a hand is dealt only where the rule is no mistake.".to_owned(),
        );
        drill.solution.study = Some(Box::new(self.plan.spot_of(board, &self.plan.line)));
        Some(RuleDrill { drill, by_the_rule: action })
    }

    /// A hand for the rule at this place among the view's, or for any of them.
    pub fn drill(&self, rule: Option<usize>, seed: u64) -> Result<RuleDrill, Error> {
        const TRIES: usize = 20;
        let dice = &mut Dice::new(seed);
        let drawn = self.drawn_rules();
        let is_wanted =
            |&(place, it): &(usize, &Drawn)| it.view.is_sound && rule.is_none_or(|wanted| wanted == place);
        let wanted: Vec<_> = drawn.iter().enumerate().filter(is_wanted).map(|(_, it)| it).collect();
        if wanted.is_empty() {
            return Err(Error::invalid(
                "no such rule has been drawn, or it costs too much to learn; go back to the report",
            ));
        }
        let attempt = |_| self.deal_for(dice.pick(&wanted), dice);
        let dealt = (0..TRIES)
            .find_map(attempt)
            .ok_or_else(|| Error::invalid("that rule is a mistake with every hand"))?;
        let key = Study::skill(self.plan.games[0].board.street()).key;
        Ok(RuleDrill { drill: dealt.drill.dealt(key, DifficultyLevel::Intermediate, seed), ..dealt })
    }
}
