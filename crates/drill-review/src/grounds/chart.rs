//! A decision before the flop, by the charts.
//!
//! The built-in charts are not solved and have no EVs, and good charts differ at their edges. So they blame only what
//! is far from any hand that they play that way. A player's own charts are held to the letter.

use std::ops::RangeInclusive;

use drill_core::{ActionKind, Basis, Grade, RangeSheet, Solution};
use drill_eval::{Combo, HandClass, Shortfall};
use drill_preflop::{ChartBook, RangeSource, Situation, steps_to};

use drill_table::Action;

use crate::lesson::Finding;
use crate::{Choice, Decision, PotKind};

/// In big blinds, the stacks at which the charts hold. Re-raised pots depend on the depth more.
const DEPTHS: RangeInclusive<f32> = 75.0..=250.0;
const RERAISED_DEPTHS: RangeInclusive<f32> = 75.0..=150.0;
/// The steps between a hand and the same cards in other suits.
const OTHER_SUITS: usize = 4;
/// A fold is a mistake from this many steps inside the range, and playing on from this many outside it.
const CLEARLY_INSIDE: usize = 3;
const CLEARLY_OUTSIDE: usize = 4;
/// The same where good players differ more: for a blind, whose price is low, for a re-raise, which may be a bluff,
/// and for a suited connector.
const FAR_OUTSIDE: usize = 8;
/// Suited cards up to this many ranks apart are connectors.
const CONNECTED: usize = 2;
/// The multiples of the chart's raise that count as that raise.
const USUAL_SIZES: RangeInclusive<f32> = 0.5..=2.0;
/// No good player raises this many times the usual amount.
const ABSURD_SIZE: f32 = 6.0;

const NEAR_THE_EDGE: &str = " Hands very like it do, and good charts differ there, so this is no mistake.";
const NO_VALUES: &str = "the chart plays this hand another way, but has no EVs to say that this way is worse";

/// Why no chart is for this game, to follow "since".
pub(crate) fn misfit(decision: &Decision) -> Option<String> {
    let setup = decision.table().setup();
    let depths = if PotKind::of(decision.table()) > PotKind::SingleRaised { RERAISED_DEPTHS } else { DEPTHS };
    let cause = match decision.bounties() {
        Some(cause) => cause,
        None if setup.has_extra_posts() => "there is a straddle or another extra post",
        None if !depths.contains(&decision.depth()) => {
            return Some(format!("the stacks are {:.0} BB and the charts are for 100 BB", decision.depth()));
        }
        None if setup.antes.iter().any(|&ante| ante > 0) => "there are antes, and the charts have none",
        None if decision.prizes().is_some() => "there are prizes, and the charts are for chips",
        None => return None,
    };
    Some(cause.to_owned())
}

/// One hand on a built-in chart.
struct Margins<'a> {
    sheet: &'a RangeSheet,
    class: HandClass,
    decision: &'a Decision,
}

impl Margins<'_> {
    /// How far the nearest hand is that takes any action which passes the test.
    fn steps_to(&self, counts: impl Fn(ActionKind) -> bool) -> usize {
        let takes = |mix: &[f32]| {
            mix.iter()
                .zip(&self.sheet.actions)
                .any(|(&share, it)| counts(it.action) && share >= Shortfall::MIXED)
        };
        steps_to(self.sheet, self.class, OTHER_SUITS, takes).unwrap_or(usize::MAX)
    }

    /// First in, good players limp only from the small blind.
    fn is_an_open_limp(&self, action: ActionKind) -> bool {
        let is_first_in = self.decision.table().moves().all(|made| made.kind == ActionKind::Fold);
        action == ActionKind::Call && is_first_in && !self.has_posted()
    }

    fn has_posted(&self) -> bool {
        self.decision.table().setup().blinds[self.decision.seat()] > 0
    }

    /// Whether no good player plays on with this hand.
    fn is_clearly_outside(&self, action: ActionKind) -> bool {
        let class = self.class;
        let pot = PotKind::of(self.decision.table());
        let is_connector = class.is_suited() && class.high().index() - class.low().index() <= CONNECTED;
        // Against one raise, these can win a stack.
        if pot == PotKind::SingleRaised && (class.is_pair() || is_connector) {
            return false;
        }
        let is_a_reraise = action.is_aggressive() && pot > PotKind::Unraised;
        let margin =
            if self.has_posted() || is_a_reraise || is_connector { FAR_OUTSIDE } else { CLEARLY_OUTSIDE };
        self.steps_to(|it| it != ActionKind::Fold) >= margin
    }

    /// The grade of an action that the chart does not take with this hand.
    fn grade(&self, action: ActionKind) -> Option<Grade> {
        let is_clear = match action {
            ActionKind::Fold => self.steps_to(|it| it == ActionKind::Fold) >= CLEARLY_INSIDE,
            _ => self.is_an_open_limp(action) || self.is_clearly_outside(action),
        };
        if is_clear {
            return Some(Grade::Mistake);
        }
        (self.steps_to(|it| it == action) < CLEARLY_OUTSIDE).then_some(Grade::Acceptable)
    }

    fn soften(&self, finding: &mut Finding) {
        for place in finding.mistakes() {
            let option = &mut finding.options[place];
            match self.grade(option.action) {
                Some(Grade::Mistake) => {}
                None => finding.ungrade(place, NO_VALUES),
                acceptable => {
                    option.grade = acceptable;
                    option.reason += NEAR_THE_EDGE;
                }
            }
        }
    }
}

/// Puts a raise that is nothing like the chart's beside it, as what hero did.
fn add_the_size(decision: &Decision, multiple: f32, finding: &mut Finding) {
    let usual = &finding.options[finding.played];
    let is_wrong_at_any_size = usual.grade == Some(Grade::Mistake);
    let table = decision.table();
    let reason = format!(
        "This risks {} to win {}, where a usual raise is to {} BB.",
        table.in_big_blinds(decision.played.paid),
        table.in_big_blinds(table.pot()),
        usual.amount
    );
    let place = finding.played + usize::from(multiple > 1.0);
    finding.options.insert(place, Choice::of_move(decision, &decision.played, Grade::Mistake, reason));
    finding.played = place;
    finding.not_graded = None;
    if multiple < ABSURD_SIZE && !is_wrong_at_any_size {
        finding.ungrade(place, "the chart has no raise of this size");
    }
}

/// The chart has no say in another game, or on a hand that it never brings here.
pub(crate) fn judge(decision: &Decision, cards: Combo, book: &ChartBook) -> Option<Finding> {
    let situation = Situation::of(&decision.before).filter(|_| misfit(decision).is_none())?;
    let sheet = book.charts().decision(decision.table()).ok()?;
    if sheet.cells[cards.class().index()].mix.is_empty() {
        return None;
    }
    let drill = book.drill_of_hand(&situation, cards);
    let choices = &drill.question.choices;
    let played = choices.iter().position(|choice| choice.action == decision.played.kind)?;
    let multiple = decision.played.amount() as f32 / choices[played].amount.chips as f32;
    let is_usual_size = !decision.played.kind.is_aggressive() || USUAL_SIZES.contains(&multiple);
    let options = drill.options().enumerate().map(|(place, (choice, outcome))| {
        let is_played = place == played && is_usual_size;
        let usual = || decision.move_of(Action::of(choice.action, choice.amount.chips.into()));
        let made = if is_played { decision.played } else { usual() };
        Choice {
            frequency: outcome.frequency,
            ..Choice::of_move(decision, &made, outcome.grade, outcome.explanation())
        }
    });
    let options = options.collect();
    let Solution { notes, ranges, .. } = drill.solution;
    let mut finding = Finding { ranges, ..Finding::new(Basis::Chart, options, played, notes) };
    if !book.is_own(&situation) {
        Margins { sheet: &sheet, class: cards.class(), decision }.soften(&mut finding);
    }
    if !is_usual_size {
        add_the_size(decision, multiple, &mut finding);
    }
    Some(match book.fits(&situation) && !decision.table().setup().lacks_small_blind() {
        true => finding,
        false => finding.into_estimate("no chart is written for just this situation"),
    })
}
