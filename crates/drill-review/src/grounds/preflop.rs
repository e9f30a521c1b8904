//! A decision before the flop, by a solve of the game that was played.
//!
//! Real opponents do not have just the solver's ranges, and a tournament's stakes may be unknown. So a mistake must also
//! lose under each such doubt.

use drill_analysis::NEARLY_ALL_OF_THE_EV;
use drill_core::{ActionKind, Basis, Grade};
use drill_eval::{Combo, HandClass, Range};
use drill_preflop::{PreflopTurn, RangeDoubt, Reached, SolvedRanges};
use drill_table::Action;

use crate::lesson::Finding;
use crate::{Choice, Decision};

/// Under a doubt, a fold that should play on, or the reverse, must lose this share of what it must in the first solve.
const UNDER_A_DOUBT: f32 = 0.5;
/// Which of two ways to play on is better turns on how people reply to each, so it takes this many times the error.
const BETWEEN_TWO_PLAYS: f32 = 2.0;
/// The same where an opponent's range is made up.
const AGAINST_A_MADE_UP_RANGE: f32 = 1.4;
const WITHIN_THE_ERROR: &str = "once the ways in which real opponents reply are allowed for";
const RANGE_DOUBTS: [(RangeDoubt, &str); 2] =
    [(RangeDoubt::Stronger, "against a stronger range"), (RangeDoubt::Weaker, "against a weaker range")];
const PASSIVE_TABLE: &str = "at a table that raises a limp half as often";
const CHECKED: &str = "A mistake here also loses against a stronger and a weaker range for this line.";

/// The same turn under a doubt.
struct Opinion {
    reached: Reached,
    /// To follow "it does not lose".
    case: &'static str,
    /// Whether it can excuse only a move that puts in less than the better one.
    only_for_caution: bool,
}

/// A solved turn, which can judge any hand.
pub(crate) struct Weighed {
    /// Its EVs are in big blinds.
    reached: Reached,
    played: Option<Action>,
    /// There are none until they are [asked for](Weighed::doubted).
    opinions: Vec<Opinion>,
}

fn turn(reached: &Reached) -> &PreflopTurn {
    reached.decision.as_ref().expect("it is hero's turn")
}

/// Whether a move is worse than another by over the error, or where one is a fold by over this share of it.
fn loses(reached: &Reached, class: HandClass, [place, better]: [usize; 2], share: f32) -> bool {
    let evs = turn(reached).evs(class);
    let error = [place, better].into_iter().filter_map(|place| reached.error(place)).fold(0.0, f32::max);
    let both_play_on = [place, better].iter().all(|&it| turn(reached).moves[it].kind != ActionKind::Fold);
    let factor = match (both_play_on, reached.is_made_up) {
        (true, _) => BETWEEN_TWO_PLAYS,
        (false, true) => share * AGAINST_A_MADE_UP_RANGE,
        (false, false) => share,
    };
    let are_two_sizes = [place, better].iter().all(|&it| turn(reached).moves[it].kind.is_aggressive());
    let earns_nearly_as_much = are_two_sizes && evs[place] >= NEARLY_ALL_OF_THE_EV * evs[better];
    evs[better] - evs[place] > factor * error && !earns_nearly_as_much
}

/// Those who have put chips in by choice, and are still in.
fn opponents(decision: &Decision) -> impl Iterator<Item = usize> {
    let table = decision.table();
    let entered = table.moves().filter(|made| made.paid > 0).map(|made| made.seat);
    entered.filter(|&seat| seat != decision.seat() && !table.seats()[seat].folded)
}

fn has_opponents(decision: &Decision) -> bool {
    opponents(decision).next().is_some()
}

/// Whether hero is one who plays more boldly on a bubble: the first in, or a stack that well covers all who are in.
fn can_press(decision: &Decision) -> bool {
    const WELL_COVERS: f64 = 1.25;
    let stacks = &decision.table().setup().stacks;
    opponents(decision).all(|seat| stacks[decision.seat()] as f64 >= WELL_COVERS * stacks[seat] as f64)
}

impl Weighed {
    /// With the usual options, and any that was `played`.
    pub(crate) fn of(ranges: &SolvedRanges, decision: &Decision, played: Option<Action>) -> Option<Self> {
        Some(Self {
            reached: ranges.reach(decision.table(), played).ok()?.in_big_blinds(),
            played,
            opinions: Vec::new(),
        })
    }

    fn place_played(&self) -> usize {
        turn(&self.reached).moves.iter().position(|made| Some(made.action()) == self.played).unwrap_or(0)
    }

    /// The first doubt that leaves no move clearly better than this one.
    fn excuse(&self, class: HandClass, place: usize) -> Option<&'static str> {
        let places = 0..turn(&self.reached).moves.len();
        let mut better: Vec<_> =
            places.filter(|&other| loses(&self.reached, class, [place, other], 1.0)).collect();
        if better.is_empty() {
            return Some(WITHIN_THE_ERROR);
        }
        let dissent = self.opinions.iter().find(|opinion| {
            better.retain(|&other| {
                opinion.only_for_caution && other < place
                    || loses(&opinion.reached, class, [place, other], UNDER_A_DOUBT)
            });
            better.is_empty()
        });
        dissent.map(|opinion| opinion.case)
    }

    /// A play that looks like a mistake is solved again with more care, and then under each doubt until one excuses it.
    pub(crate) fn doubted(
        mut self,
        ranges: &SolvedRanges,
        decision: &Decision,
        cards: Combo,
    ) -> Option<Self> {
        let place = self.place_played();
        let is_blamed = |reached: &Reached| {
            Some(reached.drill_of_hand(cards)?.solution.outcomes[place].grade == Grade::Mistake)
        };
        if is_blamed(&self.reached)? {
            self.reached = ranges.reconsider(&self.reached, self.played, None).ok()?.in_big_blinds();
        }
        if !is_blamed(&self.reached)? {
            return Some(self);
        }
        let passive = self.reached.at_a_passive_table().filter(|_| self.played == Some(Action::CheckOrCall));
        self.opinions.extend(passive.map(|reached| Opinion {
            reached,
            case: PASSIVE_TABLE,
            only_for_caution: false,
        }));
        for (doubt, case) in RANGE_DOUBTS.into_iter().filter(|_| has_opponents(decision)) {
            if self.excuse(cards.class(), place).is_none() {
                self.opinions.push(Opinion {
                    reached: ranges.reconsider(&self.reached, self.played, Some(doubt)).ok()?,
                    case,
                    only_for_caution: false,
                });
            }
        }
        for other in &decision.other_stakes {
            let only_for_caution = other.is_a_bubble && !can_press(decision);
            let is_boldest = place + 1 == turn(&self.reached).moves.len();
            if self.excuse(cards.class(), place).is_none() && !(only_for_caution && is_boldest) {
                let mut hand = decision.before.clone();
                hand.play_for(&other.setup);
                self.opinions.push(Opinion {
                    reached: ranges.reach(hand.table(), self.played).ok()?,
                    case: other.case,
                    only_for_caution,
                });
            }
        }
        Some(self)
    }

    /// The hands with which hero gets here.
    pub(crate) fn range(&self) -> Range {
        Range::from_fn(|hand| turn(&self.reached).reach(hand.class()))
    }

    /// In big blinds, the most that an action of this kind is worth. What hero did stands for its own kind.
    pub(crate) fn ev_of(&self, kind: ActionKind, cards: Combo) -> Option<f32> {
        let turn = turn(&self.reached);
        let evs = turn.evs(cards.class());
        let played = Some(self.place_played()).filter(|&place| turn.moves[place].kind == kind);
        let place = played.or_else(|| turn.moves.iter().position(|made| made.kind == kind))?;
        Some(evs[place])
    }

    pub(crate) fn judge(&self, decision: &Decision, cards: Combo) -> Option<Finding> {
        let drill = self.reached.drill_of_hand(cards)?;
        let options = drill.options().map(Choice::of_drill).zip(&turn(&self.reached).moves);
        let options = options.enumerate().map(|(place, (mut choice, made))| {
            choice.amount = decision.in_big_blinds(made.amount() as f64);
            choice.label = decision.label(made);
            // To the hundredth, as the reasons give it.
            choice.ev = choice.ev.map(|ev| (100.0 * ev).round() / 100.0 + 0.0);
            if let Some(case) =
                self.excuse(cards.class(), place).filter(|_| choice.grade == Some(Grade::Mistake))
            {
                choice.grade = Some(Grade::Acceptable);
                choice.reason +=
                    &format!(" That is not called a mistake, since it does not clearly lose {case}.");
            }
            choice
        });
        let options: Vec<_> = options.collect();
        let played = self.place_played();
        let is_checked = options[played].grade == Some(Grade::Mistake)
            && has_opponents(decision)
            && !self.opinions.is_empty();
        let mut notes = drill.solution.notes;
        notes.extend(is_checked.then(|| CHECKED.to_owned()));
        notes.push(self.reached.stacks_in_words());
        Some(Finding {
            ranges: drill.solution.ranges,
            ..Finding::new(Basis::Preflop, options, played, notes)
        })
    }
}
