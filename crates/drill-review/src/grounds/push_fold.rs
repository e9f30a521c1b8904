//! A short stack's all-in or fold before the flop, by its equilibrium.

use std::sync::{Arc, Mutex, PoisonError};

use drill_core::{ActionKind, Basis, Grade, Position, Street, listed};
use drill_eval::Combo;
use drill_preflop::{PushFold, PushFoldOptions};
use drill_table::{Action, Chips, Move, PrizePool, Setup, Table};
use uluru::LRUCache;

use crate::lesson::Finding;
use crate::{Choice, Decision};

/// In big blinds, the most that hero's first-in decision may risk. Deeper than this, players raise small.
const DEEPEST_FIRST_IN: Chips = 15;
/// In big blinds, the largest jam of hero's own that is set beside a fold. Past the limit above, that is an estimate.
const DEEPEST_OWN_JAM: Chips = 25;
/// In big blinds, the largest jam that hero's reply is solved for.
const DEEPEST_JAM_FACED: Chips = 20;
/// In big blinds. Real opponents do not call just as the equilibrium does, so a smaller loss is no mistake.
const ERROR: f32 = 0.25;
/// Nor do they jam just as it does, so a call's equity may be out by this much.
const EQUITY_ERROR: f32 = 0.03;
/// A solve has this many callers at most, and the rest must fold.
const MOST_CALLERS: usize = 2;
/// A solve is not of the game that was played where it shuts out a caller more often than this.
const MOST_SHUT_OUT: f64 = 0.1;
/// One table is solved for chips and for prizes, and two hands are reviewed at once.
const TABLES_KEPT: usize = 4;
const SMALLER_ENTRY: &str = "The solve has only all-in and fold, so it has no value for this. It plays this hand, so \
                             entering the pot is not called a mistake.";

/// Solves tables, and keeps the latest few.
#[derive(Debug, Default)]
pub(crate) struct Solver {
    latest: Mutex<LRUCache<Arc<PushFold>, TABLES_KEPT>>,
}

/// Whether the last to act posts the big blind, the one before any small blind, and everyone or the big blind any ante.
fn has_usual_posts(table: &Table, order: &[usize]) -> bool {
    let setup = table.setup();
    let &[ref others @ .., small, big] = order else { return false };
    let is_big_blind_ante = others.iter().chain([&small]).all(|&seat| setup.antes[seat] == 0);
    !setup.has_extra_posts()
        && table.position(big) == Position::BB
        && setup.blinds[big] == setup.min_bet
        && others.iter().all(|&seat| setup.blinds[seat] == 0)
        && (setup.ante_of_each().is_some() || is_big_blind_ante)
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
    made.all_in || made.paid > 0 && made.total >= at_risk(table, order, place_of(order, made.seat))
}

/// The places of the jammer and of any caller. `None` where anyone has done something else than those or fold.
fn places_all_in(decision: &Decision, order: &[usize]) -> Option<Vec<usize>> {
    let table = decision.table();
    let place_of = |seat| place_of(order, seat);
    let entered: Vec<_> = table.moves().filter(|made| made.kind != ActionKind::Fold).collect();
    let hero = place_of(decision.seat());
    let fits = match entered[..] {
        [] if is_jam(table, order, &decision.played) => {
            at_risk(table, order, hero) <= DEEPEST_OWN_JAM * decision.big_blind()
        }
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

/// A decision of hero's, as the solve has it.
struct Turn<'a> {
    decision: &'a Decision,
    cards: Combo,
    /// The table's seats in the order of acting.
    order: Vec<usize>,
    /// The places of those who are all-in.
    all_in: Vec<usize>,
}

impl Turn<'_> {
    fn hero(&self) -> usize {
        place_of(&self.order, self.decision.seat())
    }

    /// In big blinds, the loss that is no mistake.
    fn error(&self) -> f32 {
        let called = self.decision.pot() + self.decision.move_of(Action::CheckOrCall).paid;
        let at_a_showdown =
            if self.all_in.is_empty() { 0.0 } else { self.decision.in_big_blinds(called as f64) };
        ERROR.max(EQUITY_ERROR * at_a_showdown)
    }

    /// About how often more than this many would call, were hero all-in. Someone who calls a share of hands is taken
    /// to overcall with that share of them, so that only a stack too short to fold overcalls often.
    fn chance_of_more_callers(&self, solved: &PushFold, callers: usize) -> f64 {
        let jammer = self.all_in.first().copied().unwrap_or(self.hero());
        let mut by_callers = vec![0.0; self.order.len() + 1];
        by_callers[self.all_in.len()] = 1.0;
        for place in self.hero() + 1..self.order.len() {
            // One who has no decision is all-in from a blind.
            let share = solved.equilibrium.decision(place, &[jammer]).map_or(1.0, |it| it.percent / 100.0);
            for before in (0..self.order.len()).rev() {
                let calls = by_callers[before] * if before == 0 { share } else { share * share };
                by_callers[before] -= calls;
                by_callers[before + 1] += calls;
            }
        }
        by_callers.iter().skip(callers + 1).sum()
    }

    fn stacks_behind(&self) -> Option<String> {
        let table = self.decision.table();
        let stack = |&seat: &usize| {
            format!("{} {}", table.position(seat).player(), table.in_big_blinds(table.setup().stacks[seat]))
        };
        let stacks: Vec<_> = self.order[self.hero() + 1..].iter().map(stack).collect();
        (!stacks.is_empty()).then(|| format!("The stacks behind you: {}.", listed(&stacks)))
    }

    /// The fold and then the all-in. A loss of under `error` big blinds is no mistake.
    fn finding(&self, solved: &PushFold, error: f32) -> Option<Finding> {
        let decision = self.decision;
        let solved_turn = solved.equilibrium.decision(self.hero(), &self.all_in)?;
        let drill = solved.explain(solved_turn, decision.table(), self.cards);
        let worth = solved.big_blind_worth() as f32;
        let mut options: Vec<_> = drill.options().map(Choice::of_drill).collect();
        let is_slight = options.iter().all(|option| option.ev.is_some_and(|gain| gain.abs() < error * worth));
        for option in &mut options {
            option.ev = option.ev.map(|gain| gain / worth);
            if is_slight && option.grade == Some(Grade::Mistake) {
                option.grade = Some(Grade::Acceptable);
            }
        }
        let margin =
            format!("Real players' ranges differ, so a loss under {error:.2} BB is not called a mistake.");
        let notes = (drill.solution.notes.into_iter().chain(self.stacks_behind()))
            .chain(solved.notes())
            .chain([margin])
            .collect();
        let has_folded = decision.played.kind == ActionKind::Fold;
        let played = options.iter().position(|option| (option.action == ActionKind::Fold) == has_folded)?;
        Some(Finding {
            ranges: drill.solution.ranges,
            ..Finding::new(Basis::PushFold, options, played, notes)
        })
    }

    /// Names the option that hero took as hero took it. `None` where the solve has no say on that.
    fn as_played(&self, mut finding: Finding) -> Option<Finding> {
        let decision = self.decision;
        let played = finding.played;
        let own = Choice::of_move(decision, &decision.played, Grade::Acceptable, SMALLER_ENTRY.to_owned());
        let has_folded = decision.played.kind == ActionKind::Fold;
        if has_folded || !self.all_in.is_empty() || is_jam(decision.table(), &self.order, &decision.played) {
            // A call and an all-in over the jam are one option in the solve, which goes by what hero did.
            let Choice { action, amount, label, .. } = own;
            finding.options[played] = Choice { action, amount, label, ..finding.options[played].clone() };
        } else if finding.options[played].grade == Some(Grade::Best) {
            finding.options.insert(played, own);
        } else {
            // A hand that is too weak to jam may still limp or raise small.
            return None;
        }
        Some(finding)
    }

    fn is_deep_first_in(&self) -> bool {
        let at_risk = at_risk(self.decision.table(), &self.order, self.hero());
        self.all_in.is_empty() && at_risk > DEEPEST_FIRST_IN * self.decision.big_blind()
    }
}

impl Solver {
    fn solve(&self, setup: &Setup, max_callers: usize) -> Option<Arc<PushFold>> {
        let options = PushFoldOptions { max_callers, ..PushFoldOptions::default() };
        let latest = || self.latest.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(kept) = latest().find(|it| it.setup == *setup && it.options == options) {
            return Some(Arc::clone(kept));
        }
        let solved = Arc::new(PushFold::solve(setup.clone(), options).ok()?);
        latest().insert(Arc::clone(&solved));
        Some(solved)
    }

    /// A bounty changes every range, and the solve has none.
    pub(crate) fn judge(&self, decision: &Decision, cards: Combo) -> Option<Finding> {
        let table = decision.table();
        table.legal().filter(|legal| legal.to_call > 0)?;
        let order = table.setup().acting_order();
        if table.board().street() != Street::Preflop
            || decision.bounties().is_some()
            || !has_usual_posts(table, &order)
        {
            return None;
        }
        let turn = Turn { decision, cards, all_in: places_all_in(decision, &order)?, order };
        let fewest = turn.all_in.len().max(1);
        let first = self.solve(table.setup(), fewest)?;
        let shuts_out = |callers| turn.chance_of_more_callers(&first, callers) > MOST_SHUT_OUT;
        let callers = if shuts_out(fewest) { MOST_CALLERS } else { fewest };
        let mut finding = turn.finding(&*self.solve(table.setup(), callers)?, turn.error())?;
        if let Some(bubble) = decision.bubble() {
            let mut setup = table.setup().clone();
            setup.prizes = PrizePool::Known(bubble);
            let on_a_bubble = self.solve(&setup, callers).and_then(|solved| turn.finding(&solved, 0.0));
            let also_there = on_a_bubble.map_or_else(Vec::new, |finding| finding.mistakes());
            for place in finding.mistakes().into_iter().filter(|place| !also_there.contains(place)) {
                finding.ungrade(
                    place,
                    "it loses chips, but the prizes are unknown, and on a bubble it is no mistake",
                );
            }
        }
        let finding = turn.as_played(finding)?;
        Some(match turn.is_deep_first_in() {
            true => {
                finding.into_estimate("players also raise small at this depth, which the solve leaves out")
            }
            // More callers would not make a losing all-in better.
            false
                if shuts_out(callers) && !(finding.played > 0 && finding.mistakes() == [finding.played]) =>
            {
                finding.into_estimate("three or more may well call here, and the solve has two at most")
            }
            false => finding,
        })
    }
}
