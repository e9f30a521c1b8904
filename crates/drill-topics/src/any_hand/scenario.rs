//! Turns a lesson into a scenario and its facts.

use drill_core::{
    ActionKind, AnswerOption, Basis, DifficultyLevel, GameType, Grade, Phrase, PlayerState, Street,
    TableSetup, TrainingRequest, TrainingScenario,
};
use drill_eval::{BoardReading, Combo, Holding, required_fold_frequency};
use drill_preflop::price;
use drill_table::{Chips, Legal, Move, Table};

use super::Explained;
use super::glossary::Glossary;
use super::pool::Candidate;
use super::situation::{Answer, Lesson};
use crate::lesson::OPTION_IDS;
use crate::{Amount, Dealing, Drill, EvUnit, Evidence, Facts, OptionFacts, PastAction, SeatBet};

/// A lesson's table at hero's turn, read in the scenario's chips.
struct View<'a> {
    table: &'a Table,
    legal: Legal,
    game: GameType,
}

impl View<'_> {
    /// The table's chips in one of the scenario's.
    fn scale(&self) -> Chips {
        self.table.setup().min_bet / Chips::from(self.game.big_blind())
    }

    fn chips(&self, chips: Chips) -> u32 {
        (chips / self.scale()) as u32
    }

    fn is_preflop(&self) -> bool {
        self.table.board().street() == Street::Preflop
    }

    /// In preflop order. After the flop, only those who are in the hand.
    fn seats(&self) -> Vec<usize> {
        let all = 0..self.table.seats().len();
        let mut seats: Vec<_> =
            all.filter(|&seat| self.is_preflop() || self.table.seats()[seat].is_live()).collect();
        seats.sort_by_key(|&seat| self.table.position(seat));
        seats
    }

    fn setup(&self, hand: Combo) -> TableSetup {
        let table = self.table;
        let player = |(seat, number): (usize, u8)| PlayerState {
            seat: number,
            position: table.position(seat),
            stack: self.chips(table.seats()[seat].stack + table.seats()[seat].bet),
            is_hero: seat == self.legal.seat,
            is_active: table.seats()[seat].is_live(),
        };
        let is_first_in = table.moves().all(|made| made.kind == ActionKind::Fold);
        let faced = if is_first_in { 0 } else { table.highest_bet() };
        TableSetup {
            game_type: self.game,
            hero_position: table.position(self.legal.seat),
            hero_hand: hand.cards(),
            board: table.board().cards().to_vec(),
            players: self.seats().into_iter().zip(1..).map(player).collect(),
            pot_size: self.chips(if self.is_preflop() { table.pot() } else { table.pot() - faced }),
            current_bet: self.chips(faced),
        }
    }

    fn bets(&self) -> Vec<SeatBet> {
        let bet = |seat: usize| SeatBet {
            position: self.table.position(seat),
            chips: self.chips(self.table.seats()[seat].bet),
        };
        self.seats().into_iter().map(bet).filter(|bet| bet.chips > 0).collect()
    }

    fn action(&self, made: &Move) -> PastAction {
        PastAction {
            street: made.street,
            position: self.table.position(made.seat),
            action: made.kind,
            amount: (made.paid > 0).then(|| Amount::new(self.chips(made.amount()), self.game)),
            is_all_in: made.all_in,
        }
    }

    fn option(&self, answer: &Answer, unit: Option<EvUnit>) -> OptionFacts {
        let folds_needed = || {
            // Chips that nobody can match are not at risk.
            let matched = answer.amount.min(self.table.most_to_match(self.legal.seat));
            let risk = matched - self.table.seats()[self.legal.seat].bet;
            required_fold_frequency(self.chips(risk), self.chips(self.table.pot()))
        };
        OptionFacts {
            action: answer.action,
            amount: self.chips(answer.amount),
            grade: answer.grade,
            folds_needed: answer.action.is_aggressive().then(folds_needed),
            ev: answer.ev.map(|ev| if unit == Some(EvUnit::Chips) { ev / self.scale() as f32 } else { ev }),
            frequency: answer.frequency,
        }
    }

    fn evidence(&self, hand: Combo, lesson: &Lesson) -> Evidence {
        let holding = Holding::read(hand, self.table.board());
        Evidence {
            holding: lesson.holding.clone(),
            made: holding.map(|holding| holding.made),
            board: BoardReading::of(self.table.board()).map(|reading| reading.to_string()),
            outs: holding.map_or(0, |holding| holding.draws.outs.len() as u8),
            price: price(self.table),
            range_ahead: lesson.range_ahead,
        }
    }
}

/// Adds the hint, and explains jargon in the order in which a learner meets it.
fn ease(lesson: &mut Lesson) {
    let mut glossary = Glossary::new();
    let labels: Vec<_> = lesson.answers.iter().map(|answer| answer.label.as_str()).collect();
    let asked = [&lesson.question, &Phrase::paragraph(&lesson.hint), &labels.join(" ")];
    let meanings = glossary.explain(&asked.map(String::as_str).join(" "));
    lesson.hint.extend(meanings);
    lesson.question += &format!(" {}", Phrase::paragraph(&lesson.hint));
    for Answer { reasons, .. } in &mut lesson.answers {
        reasons.extend(glossary.explain(&Phrase::paragraph(reasons)));
    }
    if let Some(summary) = lesson.notes.first_mut()
        && let Some(meanings) = glossary.explain(summary)
    {
        *summary += &format!(" {meanings}");
    }
}

pub(super) fn assemble(
    request: TrainingRequest,
    seed: u64,
    scenario_id: String,
    candidate: &Candidate,
    mut lesson: Lesson,
) -> Explained {
    if request.difficulty == DifficultyLevel::Beginner {
        ease(&mut lesson);
    } else {
        lesson.hint.clear();
    }
    let table = &lesson.table;
    let game = if lesson.basis == Basis::PushFold { GameType::Tournament } else { GameType::CashGame };
    let view = View { table, legal: table.legal().expect("it is hero's turn"), game };
    let facts = Facts {
        seed,
        difficulty: request.difficulty,
        dealing: Dealing::AnyHand,
        pot: view.chips(table.pot()),
        to_call: view.chips(view.legal.to_call),
        bets: view.bets(),
        options: lesson.answers.iter().map(|answer| view.option(answer, lesson.ev_unit)).collect(),
        evidence: Some(view.evidence(candidate.hand, &lesson)),
        table_size: Some(table.seats().len() as u32),
        basis: lesson.basis,
        ev_unit: lesson.ev_unit,
        notes: lesson.notes,
        ticket: None,
        actions: table.moves().map(|made| view.action(made)).collect(),
        hint: lesson.hint,
        reasons: lesson.answers.iter().map(|answer| answer.reasons.clone()).collect(),
    };
    let answers = lesson.answers.into_iter().zip(OPTION_IDS).map(|(answer, id)| AnswerOption {
        id: id.to_owned(),
        text: answer.label,
        is_correct: answer.grade == Grade::Best,
        explanation: Phrase::paragraph(&answer.reasons),
    });
    let scenario = TrainingScenario {
        scenario_id,
        topic: request.topic,
        branch_key: candidate.key.name().to_owned(),
        table_setup: view.setup(candidate.hand),
        question: lesson.question,
        answers: answers.collect(),
    };
    let Lesson { strategy, sheets, source, .. } = lesson;
    // The seed is one that deals the key by itself.
    let drill = Drill { scenario, facts }.with_a_ticket(false);
    Explained { drill, strategy, sheets, source }
}
