//! Reads a scenario and its facts, which may be stored JSON, back into the drill that they are a view of.

use drill_core::{Amount, GainUnit, Grade, Outcome, Phrase, Question, Seat, TableView};

use crate::{Drill, EvUnit, OptionFacts};

impl Drill {
    /// The drill in the form that every source deals. It has no grids and no study.
    pub fn to_source_drill(&self) -> drill_core::Drill {
        let Self { scenario, facts } = self;
        let table = self.table();
        let (unit, per_unit) = match facts.ev_unit {
            Some(EvUnit::PercentOfPrizes) => (GainUnit::PercentOfPrizes, 1.0),
            _ => (GainUnit::BigBlinds, f64::from(table.big_blind)),
        };
        let ev = |option: &OptionFacts| Some(f64::from(option.ev?) / per_unit);
        let best_ev = facts.options.iter().find(|option| option.grade == Grade::Best).and_then(ev);
        let mut question = Question::new(table, facts.actions.clone(), scenario.question.clone());
        question.hint.clone_from(&facts.hint);
        let mut drill = drill_core::Drill::new(question, facts.basis).dealt(
            &scenario.branch_key,
            facts.difficulty,
            facts.seed,
        );
        for (place, (answer, option)) in scenario.answers.iter().zip(&facts.options).enumerate() {
            let as_one_phrase = || vec![Phrase::plain("explanation", answer.explanation.clone())];
            let outcome = Outcome {
                grade: option.grade,
                reasons: facts.reasons.get(place).cloned().unwrap_or_else(as_one_phrase),
                ev: ev(option),
                loss: best_ev.zip(ev(option)).map(|(best, ev)| (best - ev).max(0.0)),
                frequency: option.frequency,
            };
            drill.offer(option.action, option.amount, answer.text.clone(), outcome);
        }
        drill.solution.unit = unit;
        drill.solution.notes.clone_from(&facts.notes);
        drill.solution.evidence.clone_from(&facts.evidence);
        drill
    }

    fn table(&self) -> TableView {
        let Self { scenario, facts } = self;
        let table = &scenario.table_setup;
        let big_blind = table.game_type.big_blind();
        let seats = table.players.iter().map(|player| {
            let bet =
                facts.bets.iter().find(|bet| bet.position == player.position).map_or(0, |bet| bet.chips);
            Seat {
                position: player.position,
                stack: Amount::new(player.stack.saturating_sub(bet), big_blind),
                bet: Amount::new(bet, big_blind),
                is_hero: player.is_hero,
                is_active: player.is_active,
            }
        });
        TableView {
            game_type: table.game_type,
            big_blind,
            hand: table.hero_hand,
            board: table.board.clone(),
            pot: facts.pot,
            to_call: facts.to_call,
            seats: seats.collect(),
            size: facts.table_size,
        }
    }
}
