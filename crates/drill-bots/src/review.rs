//! A decision reviewed on what was known at the time.

mod practice;

use std::ops::RangeInclusive;

use drill_core::{Grade, Street, TrainingTopic};
use drill_eval::Shortfall;
use drill_table::{Action, Chips, SeatView};
use serde::Serialize;

use crate::coach::advice_and_alternatives;
use crate::coach::recommendation::{heros_label, heros_move};
use crate::strategy::stakes::effective_stack;
use crate::{Advice, RankedCharts, Read};

/// The multiples of the coach's size that earn each grade.
struct Leeway {
    best: RangeInclusive<f32>,
    acceptable: RangeInclusive<f32>,
}

struct SizeFault {
    grade: Grade,
    sentence: String,
}

/// Before the flop, a size is the total that a raise comes to.
const PREFLOP_LEEWAY: Leeway = Leeway { best: 0.75..=1.5, acceptable: 0.5..=2.0 };
/// After the flop, a size is what a bet or raise adds to the bet faced.
const POSTFLOP_LEEWAY: Leeway = Leeway { best: 0.6..=1.7, acceptable: 0.3..=2.5 };
/// With this much equity on the river, no bet is too large to be reasonable.
const NEAR_NUTS: f32 = 0.97;

/// The coach's opinion of one decision. It is made from the view at that moment, so the result of the
/// hand cannot sway it.
///
/// ```
/// use drill_bots::{RankedCharts, Review};
/// use drill_core::{Deck, Dice, Grade};
/// use drill_table::{Action, Hand, Setup};
///
/// let charts = RankedCharts::new(drill_eval::Charts::builtin().clone());
/// let mut hand = Hand::new(Setup::new(5, 10, vec![1000; 3]))?;
/// hand.run_dealer(&mut Deck::shuffled(&mut Dice::new(1)));
/// let button = hand.view(2).expect("the cards are dealt");
/// let review = Review::of(&button, &[], Action::RaiseTo(500), &charts).expect("the button acts first");
/// assert_eq!(review.played, "Raise to 50 BB");
/// assert_eq!(review.grade, Grade::Mistake);
/// # Ok::<(), drill_table::SetupError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Review {
    pub street: Street,
    /// What hero did, in words.
    pub played: String,
    /// Best where the coach would have taken the same kind of action, at about that size.
    pub grade: Grade,
    pub advice: Advice,
    /// For a mistake, the drill that deals this seat and line, where there is one.
    pub topic: Option<TrainingTopic>,
    /// The topic's branch key, where only some of its keys deal this line.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub key: Option<String>,
    /// What is wrong with the size of hero's bet or raise, where that lowered the grade.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sizing: Option<String>,
}

impl Review {
    /// Reviews an action before it is played. `None` when it is not hero's turn.
    pub fn of(
        view: &SeatView,
        reads: &[Option<Read>],
        action: Action,
        charts: &RankedCharts,
    ) -> Option<Self> {
        let (advice, alternatives) = advice_and_alternatives(view, reads, charts)?;
        let is_played = |other| heros_move(view, other).kind == heros_move(view, action).kind;
        let alike = alternatives.iter().filter(|alternative| is_played(alternative.action));
        let mildest = alike.min_by_key(|alternative| alternative.shortfall.grade() == Grade::Mistake);
        let grade_of_kind = if is_played(advice.action) {
            Grade::Best
        } else {
            mildest.map_or(Shortfall::unmeasured(), |alternative| alternative.shortfall).grade()
        };

        let model = match grade_of_kind {
            Grade::Best => Some(advice.action),
            Grade::Acceptable => mildest.map(|alternative| alternative.action),
            Grade::Mistake => None,
        };
        let fault = match (action, model) {
            (Action::RaiseTo(total), Some(Action::RaiseTo(usual))) => size_fault(view, total, usual, &advice),
            _ => None,
        };
        let grade = fault.as_ref().map_or(grade_of_kind, |fault| fault.grade);
        let drill = practice::drill_for(view).filter(|_| grade == Grade::Mistake);
        Some(Self {
            street: view.table.board().street(),
            played: heros_label(view, action),
            grade,
            advice,
            topic: drill.as_ref().map(|drill| drill.topic),
            key: drill.and_then(|drill| drill.key),
            sizing: fault.map(|fault| fault.sentence),
        })
    }
}

/// What is wrong with a size, if anything. Chips that nobody can match do not count.
fn size_fault(view: &SeatView, total: Chips, usual: Chips, advice: &Advice) -> Option<SizeFault> {
    let street = view.table.board().street();
    let stack = effective_stack(view);
    let is_preflop = street == Street::Preflop;
    let leeway = if is_preflop { PREFLOP_LEEWAY } else { POSTFLOP_LEEWAY };
    let measured_from = if is_preflop { 0 } else { view.table.highest_bet() };
    let size = |total: Chips| total.min(stack).saturating_sub(measured_from) as f32;
    let multiple = size(total) / size(usual);
    if leeway.best.contains(&multiple) {
        return None;
    }
    let is_larger = multiple > 1.0;
    let is_excused = if is_larger {
        street == Street::River && advice.equity >= Some(NEAR_NUTS)
    } else {
        // A small raise is a fair way to play a hand that could go all-in.
        is_preflop && usual >= stack
    };
    let is_acceptable = is_excused || leeway.acceptable.contains(&multiple);
    let fault = match (is_acceptable, is_larger) {
        (true, true) => "is on the large side",
        (true, false) => "is on the small side",
        (false, true) => "is far too large: it risks much more to win the same pot",
        (false, false) => "is far too small: it offers nearly every hand a cheap call",
    };
    let total = view.table.in_big_blinds(total);
    let usual = view.table.in_big_blinds(usual);
    Some(SizeFault {
        grade: if is_acceptable { Grade::Acceptable } else { Grade::Mistake },
        sentence: format!("The size, {total} where a usual one is {usual}, {fault}."),
    })
}
