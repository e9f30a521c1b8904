//! A short stack's all-in or fold before the flop, by its equilibrium.

use std::sync::{Arc, Mutex, PoisonError};

use drill_core::{ActionKind, Basis, Grade, Street};
use drill_eval::Combo;
use drill_preflop::{PreflopOption, PushFold};
use drill_table::{Chips, Move, Table};
use drill_tournament::{Ante, Payouts, Tournament};

use crate::lesson::Finding;
use crate::{Choice, Decision};

/// In big blinds, the most that hero's first-in decision may risk. Deeper than this, players raise small.
const DEEPEST_FIRST_IN: Chips = 15;
/// In big blinds, the largest jam that hero's reply is solved for.
const DEEPEST_JAM_FACED: Chips = 20;
/// In big blinds. Real opponents do not call just as the equilibrium does, so a smaller loss is no mistake.
const ERROR: f32 = 0.1;
const SMALLER_ENTRY: &str = "The solve has only all-in and fold, so it has no value for this. It plays this hand, so \
                             entering the pot is not called a mistake.";

/// Solves tables, and keeps the latest.
#[derive(Debug, Default)]
pub(crate) struct Solver {
    latest: Mutex<Option<Arc<PushFold>>>,
}

/// The table's seats in the order of acting.
fn acting_order(table: &Table) -> Vec<usize> {
    let mut seats: Vec<_> = (0..table.seats().len()).collect();
    let blinds = if seats.len() == 2 { 1 } else { 2 };
    seats.rotate_left(blinds);
    seats
}

/// `None` with a straddle, a missing or extra blind, or uneven antes.
fn game(table: &Table, order: &[usize]) -> Option<Tournament> {
    let setup = table.setup();
    let [others @ .., small, big] = order else { return None };
    let has_two_blinds =
        setup.blinds[*big] == setup.min_bet && others.iter().all(|&seat| setup.blinds[seat] == 0);
    let ante = setup.antes[*big];
    let all_pay = |chips| others.iter().chain([small]).all(|&seat| setup.antes[seat] == chips);
    let stacks = order.iter().map(|&seat| setup.stacks[seat] as f64).collect();
    let mut game = Tournament::new(stacks, setup.blinds[*small] as f64, setup.min_bet as f64);
    game.ante = if all_pay(ante) { Ante::Each(ante as f64) } else { Ante::BigBlind(ante as f64) };
    (has_two_blinds && (all_pay(ante) || all_pay(0))).then_some(game)
}

/// What the player at this place could lose to those who act later.
fn at_risk(table: &Table, order: &[usize], place: usize) -> Chips {
    let setup = table.setup();
    let after_ante = |&seat: &usize| setup.stacks[seat].saturating_sub(setup.antes[seat]);
    order[place + 1..].iter().map(after_ante).max().map_or(0, |most| most.min(after_ante(&order[place])))
}

fn place_of(order: &[usize], seat: usize) -> usize {
    order.iter().position(|&other| other == seat).expect("every seat has a place")
}

fn is_jam(table: &Table, order: &[usize], made: &Move) -> bool {
    made.all_in || made.total >= at_risk(table, order, place_of(order, made.seat))
}

/// The places of the jammer and of any caller. `None` where anyone has done something else than those or fold.
fn places_all_in(decision: &Decision, order: &[usize]) -> Option<Vec<usize>> {
    let table = decision.table();
    let place_of = |seat| place_of(order, seat);
    let entered: Vec<_> = table.moves().filter(|made| made.kind != ActionKind::Fold).collect();
    let hero = place_of(decision.seat());
    let fits = match entered[..] {
        [] => at_risk(table, order, hero) <= DEEPEST_FIRST_IN * decision.big_blind(),
        [jam, ref callers @ ..] => {
            let is_short =
                at_risk(table, order, place_of(jam.seat)) <= DEEPEST_JAM_FACED * decision.big_blind();
            let covers = |made: &&Move| made.all_in || made.total == jam.total;
            let is_last = hero + 1 == order.len();
            // The solve has a caller all-in against those behind, which a deep stack's flat call is not.
            let is_committed =
                is_last || at_risk(table, order, hero) <= DEEPEST_JAM_FACED * decision.big_blind();
            is_short
                && is_jam(table, order, jam)
                && jam.kind.is_aggressive()
                && callers.iter().all(covers)
                && is_committed
        }
    };
    let places: Vec<_> = entered.iter().map(|made| place_of(made.seat)).collect();
    (fits && places.iter().all(|&place| place < hero)).then_some(places)
}

impl Solver {
    fn solve(&self, game: Tournament) -> Option<Arc<PushFold>> {
        let latest = || self.latest.lock().unwrap_or_else(PoisonError::into_inner);
        let kept = latest().clone().filter(|solved| solved.game == game);
        let solved = kept.or_else(|| PushFold::solve(game).ok().map(Arc::new))?;
        *latest() = Some(Arc::clone(&solved));
        Some(solved)
    }

    pub(crate) fn judge(
        &self,
        decision: &Decision,
        cards: Combo,
        payouts: Option<&Payouts>,
    ) -> Option<Finding> {
        let table = decision.table();
        let legal = table.legal().filter(|legal| legal.to_call > 0)?;
        if table.board().street() != Street::Preflop {
            return None;
        }
        let order = acting_order(table);
        let all_in = places_all_in(decision, &order)?;
        let mut game = game(table, &order)?;
        game.payouts = payouts.cloned();
        game.max_callers = all_in.len().max(1);
        let solved = self.solve(game)?;
        let hero = place_of(&order, legal.seat);
        let answer = solved.explain(solved.equilibrium.decision(hero, &all_in)?, table, cards.class());

        let worth = solved.game.big_blind_worth() as f32;
        let is_slight =
            answer.options.iter().all(|option| option.gain.is_some_and(|it| it.abs() < ERROR * worth));
        let choice = |option: PreflopOption| Choice {
            action: option.action,
            amount: decision.in_big_blinds(option.amount as f64),
            label: option.label,
            ev: option.gain.map(|gain| gain / worth),
            frequency: Some(option.frequency),
            grade: if is_slight && option.grade == Grade::Mistake { Grade::Acceptable } else { option.grade },
            reason: option.explanation,
        };
        let mut options: Vec<_> = answer.options.into_iter().map(choice).collect();
        let played = usize::from(decision.played.kind != ActionKind::Fold);
        let own = Choice::of_move(decision, &decision.played, Grade::Acceptable, SMALLER_ENTRY.to_owned());
        let has_folded = decision.played.kind == ActionKind::Fold;
        if has_folded || !all_in.is_empty() || is_jam(table, &order, &decision.played) {
            // A call and an all-in over the jam are one option in the solve, which goes by what hero did.
            let Choice { action, amount, label, .. } = own;
            options[played] = Choice { action, amount, label, ..options[played].clone() };
        } else if options[played].grade == Grade::Best {
            options.insert(played, own);
        } else {
            // A hand that is too weak to jam may still limp or raise small.
            return None;
        }

        let margin = format!("A loss under {ERROR} BB is not called a mistake.");
        let unit = payouts.map(|_| {
            "An EV here is that gain in big blinds, each at its average worth in prizes.".to_owned()
        });
        let notes = answer.opposition.into_iter().chain(solved.notes()).chain(unit).chain([margin]).collect();
        Some(Finding { ranges: answer.sheets, ..Finding::new(Basis::PushFold, options, played, notes) })
    }
}
