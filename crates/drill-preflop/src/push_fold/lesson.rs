//! What a solved decision of push/fold says of a hand.

use drill_core::{
    Basis, Drill, GainUnit, GameType, Grade, Outcome, Percent, Phrase, RangeSheet, capitalised, listed,
    phrase,
};
use drill_eval::{Board, Combo, HandClass, Range, Sampling, Shortfall, sampled_equity};
use drill_table::{Action, Chips, Move, Table};

use super::{Decision, Equilibrium, PushFold};
use crate::class_equity;
use crate::edge::nearest_contrast;
use crate::reasons::{Opposition, Stakes, opponents, risk_premium, what_folds_do};

/// A loss within this many standard errors is no mistake.
const ERRORS_ALLOWED: f64 = 3.0;

/// For a three-way all-in. The standard error is about a quarter of a point.
const SAMPLING: Sampling = Sampling { samples: 30_000, seed: 0 };

pub(super) struct PushFoldLesson<'a> {
    solved: &'a PushFold,
    decision: &'a Decision,
    table: &'a Table,
}

fn width(decision: &Decision) -> Percent {
    Percent((decision.percent / 100.0) as f32)
}

fn range_of(decision: &Decision) -> Range {
    Range::from_fn(|hand| decision.play(hand.class()).frequency as f32)
}

/// Reads `gains 0.4 BB` or `loses 0.4 BB`.
fn result(gain: f64, unit: GainUnit) -> Phrase {
    let amount = unit.value(gain);
    match gain >= 0.0 {
        true => phrase!("push-fold.gains", "gains {amount}", amount),
        false => phrase!("push-fold.loses", "loses {amount}", amount),
    }
}

/// The same, as a fold has it.
fn result_of_folding(gain: f64, unit: GainUnit) -> Phrase {
    let amount = unit.value(gain);
    match gain >= 0.0 {
        true => phrase!("push-fold.gives-up", "gives up {amount}", amount),
        false => phrase!("push-fold.saves", "saves {amount}", amount),
    }
}

impl PushFold {
    /// Folding and moving all-in with a hand, at a table that has come to this decision. The question has no text,
    /// and the only note says what hero is up against.
    pub fn explain(&self, decision: &Decision, table: &Table, hand: Combo) -> Drill {
        let lesson = PushFoldLesson::new(self, decision, table);
        let mut drill = lesson.drill(hand, String::new());
        drill.solution.notes.extend(lesson.opposition(hand.class()));
        drill
    }
}

impl<'a> PushFoldLesson<'a> {
    pub(super) fn new(solved: &'a PushFold, decision: &'a Decision, table: &'a Table) -> Self {
        Self { solved, decision, table }
    }

    fn player(&self, seat: usize) -> &'static str {
        self.solved.positions()[seat].player()
    }

    /// A call of a jam takes hero's whole stack, which matters where a player behind has more than the jam.
    fn entering(&self) -> Move {
        let legal = self.table.legal().expect("it is hero's turn");
        self.table.move_of(legal.nearest(Action::RaiseTo(Chips::MAX))).expect("it is hero's turn")
    }

    fn gerund(&self) -> Phrase {
        match self.entering().kind.is_aggressive() {
            true => phrase!("push-fold.jamming", "moving all-in"),
            false => phrase!("push-fold.calling", "calling"),
        }
    }

    /// In the unit of the gains.
    fn pot(&self) -> f64 {
        let in_blinds = self.table.pot() as f64 / self.table.setup().min_bet as f64;
        in_blinds * self.solved.game.big_blind_worth()
    }

    /// In pots, what a hand loses by the action that it takes less often.
    pub(super) fn loss_of_the_other(&self, class: HandClass) -> f32 {
        let play = self.decision.play(class);
        let loss = if play.frequency >= 0.5 { play.gain } else { -play.gain };
        (loss / self.pot()) as f32
    }

    fn grade_of_the_other(&self, class: HandClass) -> Grade {
        let play = self.decision.play(class);
        Shortfall::losing(self.loss_of_the_other(class))
            .error((ERRORS_ALLOWED * play.error / self.pot()) as f32)
            .frequency(play.frequency.min(1.0 - play.frequency) as f32)
            .grade()
    }

    pub(super) fn has_a_mistake(&self, class: HandClass) -> bool {
        self.grade_of_the_other(class) == Grade::Mistake
    }

    /// The fold and then the all-in, with the ranges of hero and any main opponent. It has no notes.
    fn drill(&self, hand: Combo, text: String) -> Drill {
        let class = hand.class();
        let sheet = self.solved.sheet(self.decision);
        let mut drill = Drill::new(self.table.question(hand, text), Basis::PushFold);
        let play = self.decision.play(class);
        let unit = self.solved.unit();
        let why = self.reasons(hand);
        let mut offer = |made: Move, frequency: f64, gain: f64, result: Phrase| {
            let is_best = frequency > 0.5;
            let mut reasons = vec![result];
            reasons.extend(why.iter().flatten().flatten().cloned());
            if is_best {
                reasons.extend(self.contrast(class, &sheet).unwrap_or_default());
            }
            let grade = if is_best { Grade::Best } else { self.grade_of_the_other(class) };
            let outcome =
                Outcome { frequency: Some(frequency as f32), ev: Some(gain), ..Outcome::new(grade, reasons) };
            self.table.offer(&mut drill, &made, outcome);
        };
        let fold = self.table.move_of(Action::Fold).expect("it is hero's turn");
        let by_folding = phrase!(
            "push-fold.fold",
            "Folding {hand} {result}, compared with {action}.",
            hand = class,
            result = result_of_folding(play.gain, unit),
            action = self.gerund()
        );
        let by_entering = phrase!(
            "push-fold.enter",
            "{action} with {hand} {result} on average, compared with folding.",
            action = self.gerund(),
            hand = class,
            result = result(play.gain, unit)
        );
        offer(fold, 1.0 - play.frequency, 0.0, by_folding);
        offer(self.entering(), play.frequency, play.gain, by_entering);
        drill.question.table.game_type = GameType::Tournament;
        drill.solution.unit = unit;
        drill.solution.ranges =
            [sheet].into_iter().chain(self.main_opponent().map(|it| self.solved.sheet(it))).collect();
        drill
    }

    /// The hands that hero's all-in meets: the jammer's, or those that are first to call.
    fn met(&self) -> Option<Opposition> {
        if self.decision.against.is_some() {
            let jam = self.main_opponent()?;
            return Some(Opposition::of_seat(self.solved.positions()[jam.seat].into(), range_of(jam)));
        }
        let first_calls = |hand: Combo| {
            let mut calls = 0.0;
            let mut chance = 1.0;
            for call in self.calls_of_heros_jam() {
                calls += chance * call.play(hand.class()).frequency;
                chance *= 1.0 - call.percent / 100.0;
            }
            calls as f32 / self.calls_of_heros_jam().count().max(1) as f32
        };
        Some(Opposition::going_on(Range::from_fn(first_calls)))
    }

    /// How often nobody calls hero's jam.
    fn folds(&self, hand: Combo) -> f32 {
        let possible = Range::full().without(hand.set()).total_weight();
        let folds = |call| 1.0 - range_of(call).without(hand.set()).total_weight() / possible;
        self.calls_of_heros_jam().map(folds).product::<f64>() as f32
    }

    /// The case for the hand's main action. An overcall has its figures in the notes.
    fn reasons(&self, hand: Combo) -> Option<[Option<Phrase>; 3]> {
        let class = hand.class();
        let enters = self.decision.play(class).frequency > 0.5;
        let met = self.met().filter(|_| self.decision.caller.is_none())?;
        let domination = met.domination(hand, enters);
        let Some(jammer) = self.decision.against else {
            let is_contested = self.table.seats().iter().all(|seat| seat.folded || seat.stack > 0);
            let first = met.folds_and_equity(class, self.gerund(), self.folds(hand)).filter(|_| is_contested);
            let gains = self.decision.play(class).gain > 0.0;
            let is_behind = met.equity(class)? < 0.5;
            let in_sum = what_folds_do(self.folds(hand), gains).filter(|_| first.is_some() && is_behind);
            let deepest = opponents(self.table).max_by_key(|&seat| self.table.setup().stacks[seat])?;
            let premium = match enters {
                true => Stakes::of_a_caller(self.table, deepest).filter(|_| in_sum.is_some()),
                false => Stakes::new(self.table, deepest).and_then(|stakes| stakes.risk_premium()),
            };
            let rank = met.rank(class, enters).filter(|_| first.is_some());
            let other = premium.or(domination);
            return Some([first, rank.or(in_sum), other]);
        };
        let for_chips = self.table.price()?;
        let with_prizes = self.price_with_prizes(jammer);
        let premium = with_prizes.and_then(|price| risk_premium(for_chips, price));
        let needs = with_prizes.unwrap_or(for_chips);
        let is_undone = !enters
            && met.equity(class)? >= needs
            && opponents(self.table).any(|seat| self.table.moves().all(|made| made.seat != seat));
        let behind = is_undone.then(|| {
            phrase!("push-fold.players-behind", "But that is with no other caller: those still to act can come in too, and that makes it lose.")
        });
        Some([met.equity_and_price(class, Some(needs)), behind.or(premium), domination])
    }

    fn price_with_prizes(&self, jammer: usize) -> Option<f32> {
        self.solved.setup.prizes.known()?;
        self.solved.game.price(self.decision.seat, jammer)
    }

    fn contrast(&self, class: HandClass, sheet: &RangeSheet) -> Option<Vec<Phrase>> {
        let (other, _) = nearest_contrast(sheet, class)?;
        let play = self.decision.play(other);
        let result = match play.frequency {
            _ if self.has_a_mistake(other) => result(play.gain, self.solved.unit()),
            0.5.. => phrase!("push-fold.just-right", "is only just right"),
            _ => phrase!("push-fold.just-wrong", "is only just wrong"),
        };
        let nearest = phrase!(
            "contrast.push-fold",
            "The nearest hand with another answer is {hand}, with which {action} {result}.",
            hand = other,
            action = self.gerund(),
            result
        );
        if self.decision.caller.is_some() {
            let equities = self.equity_against_both(other).zip(self.equity_against_both(class));
            let equities = equities.map(|(its, yours)| {
                phrase!(
                    "contrast.all-in-against-both",
                    "All-in against both, it has {its} equity to your {yours}.",
                    its,
                    yours
                )
            });
            return Some([nearest].into_iter().chain(equities).collect());
        }
        let equities = self.met()?.difference(class, other, play.frequency > 0.5);
        Some([nearest].into_iter().chain(equities).collect())
    }

    /// The jam and the call that hero faces, where there are both.
    fn jam_and_call(&self) -> Option<[&'a Decision; 2]> {
        let jammer = self.decision.against?;
        let equilibrium = &self.solved.equilibrium;
        Some([equilibrium.decision(jammer, &[])?, equilibrium.decision(self.decision.caller?, &[jammer])?])
    }

    fn equity_against_both(&self, class: HandClass) -> Option<Percent> {
        let [jam, call] = self.jam_and_call()?.map(range_of);
        let own = class.combos().next()?.into();
        let equity = sampled_equity(&[own, jam, call], &Board::default(), SAMPLING).ok()?;
        Some(Percent(equity.shares[0] as f32))
    }

    /// What an overcall is up against.
    fn both_opponents(&self, class: HandClass) -> Option<String> {
        let [jam, call] = self.jam_and_call()?;
        let ranges = capitalised(&format!(
            "{} jams {} of hands here, and {} calls with {}.",
            self.player(jam.seat),
            width(jam),
            self.player(call.seat),
            width(call),
        ));
        let Some(equity) = self.equity_against_both(class) else { return Some(ranges) };
        let most = self.entering().total;
        let is_covered = |made: &Move| made.paid == 0 || made.total >= most;
        let pots = match self.table.moves().all(is_covered) {
            true => format!("In chips, a call needs {}.", Percent(self.table.price()?)),
            false => "That is for the main pot; the gain counts any side pot too.".to_owned(),
        };
        Some(format!("{ranges} Against both, {class} has {equity} equity. {pots}"))
    }

    /// The equity that a call of a lone jam needs, in chips and in any prizes.
    fn prices(&self, jammer: usize) -> Option<String> {
        let in_chips = Percent(self.table.price()?);
        Some(match self.price_with_prizes(jammer).map(Percent) {
            Some(in_prizes) => format!(
                "With no other caller, a call needs {in_prizes} with these prizes, and would need {in_chips} for chips."
            ),
            None => format!("In chips, and with no other caller, a call needs {in_chips}."),
        })
    }

    fn calls_of_heros_jam(&self) -> impl Iterator<Item = &'a Decision> {
        let jammer = [self.decision.seat];
        self.solved.equilibrium.decisions.iter().filter(move |call| call.all_in() == jammer)
    }

    /// The jammer, or else whoever calls hero most.
    fn main_opponent(&self) -> Option<&'a Decision> {
        match self.decision.against {
            Some(jammer) => self.solved.equilibrium.decision(jammer, &[]),
            None => self.calls_of_heros_jam().max_by(|one, other| one.percent.total_cmp(&other.percent)),
        }
    }

    /// The drill with its notes. `for_chips` is the same table solved with no payouts, where it has any. `None`
    /// where the opponent has no range to hold the hand against.
    pub(super) fn noted_drill(
        &self,
        hand: Combo,
        text: String,
        for_chips: Option<&Equilibrium>,
    ) -> Option<Drill> {
        let class = hand.class();
        self.main_opponent()?;
        let summary = [self.opposition(class)?].into_iter().chain(self.own_width(class, for_chips));
        let mut drill = self.drill(hand, text);
        let notes = &mut drill.solution.notes;
        notes.push(summary.collect::<Vec<_>>().join(" "));
        notes.push("This is a solved equilibrium.".to_owned());
        // The question has said what the first note says.
        notes.extend(self.solved.notes().into_iter().skip(1));
        Some(drill)
    }

    fn opposition(&self, class: HandClass) -> Option<String> {
        if self.decision.caller.is_some() {
            return self.both_opponents(class);
        }
        let opponent = self.main_opponent()?;
        let name = self.player(opponent.seat);
        let equity =
            class_equity(class, |other| opponent.play(other).frequency).map(|equity| Percent(equity as f32));
        if self.decision.against.is_some() {
            return Some(capitalised(&format!(
                "{name} jams {} of hands here, and {class} has {} equity against them. {}",
                width(opponent),
                equity?,
                self.prices(opponent.seat)?,
            )));
        }
        let calls: Vec<_> = self
            .calls_of_heros_jam()
            .map(|call| format!("{} with {}", self.player(call.seat), width(call)))
            .collect();
        let callers = match calls.len() {
            1 => capitalised(&format!("{name} calls your jam with {} of hands.", width(opponent))),
            _ => format!("Your jam is called by {} of hands.", listed(&calls)),
        };
        let showdown = equity.map(|equity| format!(" Called by {name}, {class} has {equity} equity."));
        Some(callers + &showdown.unwrap_or_default())
    }

    /// How wide hero plays, and with payouts how wide at the same table solved for chips.
    fn own_width(&self, class: HandClass, for_chips: Option<&Equilibrium>) -> Option<String> {
        let verb = match self.decision.against {
            None => "jam",
            Some(_) if self.entering().kind.is_aggressive() => "move all-in with",
            Some(_) => "call with",
        };
        let Some(for_chips) = for_chips else {
            return Some(format!("You {verb} {} of hands.", width(self.decision)));
        };
        let decision = for_chips.decision(self.decision.seat, &self.decision.all_in())?;
        let jam = self.decision.against.and_then(|jammer| for_chips.decision(jammer, &[]));
        let jam =
            jam.map_or(String::new(), |jam| format!("{} would jam {}, ", self.player(jam.seat), width(jam)));
        let gain = decision.play(class).gain;
        Some(format!(
            "With these prizes you {verb} {} of hands. If everyone played for chips, {jam}you would {verb} {}, and {} with {class} would {} {}.",
            width(self.decision),
            width(decision),
            self.gerund(),
            if gain >= 0.0 { "gain" } else { "lose" },
            GainUnit::BigBlinds.text(gain),
        ))
    }
}
