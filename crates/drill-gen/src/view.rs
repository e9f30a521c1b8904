//! Makes the published shape of a topic's drill, a scenario with its facts, from the drill that its source deals.

use drill_core::{Choice, Dealing, GainUnit, Outcome, TableView, TrainingScenario};
use drill_eval::required_fold_frequency;

use crate::{Drill, EvUnit, Facts, OptionFacts, SeatBet};

/// Chips that nobody can match are not at risk.
fn folds_needed(table: &TableView, total: u32) -> f32 {
    let most_matched = table.opponents().map(|seat| seat.chips()).max().unwrap_or(0);
    required_fold_frequency(total.min(most_matched) - table.hero().bet.chips, table.pot)
}

impl Drill {
    /// It has no ticket yet.
    pub(crate) fn of(drill: drill_core::Drill, scenario: TrainingScenario, dealing: Dealing) -> Self {
        let table = &drill.question.table;
        let (ev_unit, per_unit) = match drill.solution.unit {
            GainUnit::BigBlinds => (EvUnit::Chips, f64::from(table.big_blind)),
            GainUnit::PercentOfPrizes => (EvUnit::PercentOfPrizes, 1.0),
        };
        let option = |(choice, outcome): (&Choice, &Outcome)| OptionFacts {
            action: choice.action,
            amount: choice.amount.chips,
            grade: outcome.grade,
            folds_needed: choice.action.is_aggressive().then(|| folds_needed(table, choice.amount.chips)),
            ev: outcome.ev.map(|ev| (ev * per_unit) as f32),
            frequency: outcome.frequency,
        };
        let options: Vec<_> = drill.options().map(option).collect();
        let bets = table.seats.iter().map(|seat| SeatBet { position: seat.position, chips: seat.bet.chips });
        let facts = Facts {
            seed: drill.seed,
            difficulty: drill.difficulty,
            dealing,
            pot: table.pot,
            to_call: table.to_call,
            bets: bets.filter(|bet| bet.chips > 0).collect(),
            ev_unit: options.iter().any(|option| option.ev.is_some()).then_some(ev_unit),
            options,
            evidence: drill.solution.evidence,
            table_size: table.size,
            basis: drill.solution.basis,
            notes: drill.solution.notes,
            ticket: None,
            actions: drill.question.story,
            hint: drill.question.hint,
            reasons: drill.solution.outcomes.into_iter().map(|outcome| outcome.reasons).collect(),
        };
        Self { scenario, facts }
    }

    /// The seed of an any-hand drill deals its key by itself, so its ticket names none.
    #[cfg(feature = "any-hand")]
    pub(crate) fn of_any_hand(drill: drill_core::Drill, request: drill_core::TrainingRequest) -> Self {
        use drill_core::{ActionKind, AnswerOption, Dice, PlayerState, Seat, TableSetup};

        let table = &drill.question.table;
        let player = |(seat, number): (&Seat, u8)| PlayerState {
            seat: number,
            position: seat.position,
            stack: seat.chips(),
            is_hero: seat.is_hero,
            is_active: seat.is_active,
        };
        let is_first_in = drill.question.story.iter().all(|past| past.action == ActionKind::Fold);
        let faced = table.seats.iter().map(|seat| seat.bet.chips).max().filter(|_| !is_first_in).unwrap_or(0);
        let table_setup = TableSetup {
            game_type: table.game_type,
            hero_position: table.hero().position,
            hero_hand: table.hand,
            board: table.board.clone(),
            players: table.seats.iter().zip(1..).map(player).collect(),
            pot_size: if table.board.is_empty() { table.pot } else { table.pot - faced },
            current_bet: faced,
        };
        let scenario = TrainingScenario {
            scenario_id: request.scenario_id(&mut Dice::new(drill.seed)),
            topic: request.topic,
            branch_key: drill.solution.key.clone(),
            table_setup,
            question: drill.question.text.clone(),
            answers: AnswerOption::all_of(&drill),
        };
        Self::of(drill, scenario, Dealing::AnyHand).with_a_ticket(false)
    }
}
