//! Each cause of a gap, in words that name the hands behind it.

use drill_core::{ActionKind, Percent, Phrase, phrase};
use drill_eval::Range;

use super::{FAVOURITE, Reasons};
use crate::explain::gap::{Cause, Gap};
use crate::explain::reply::{VALUE_EQUITY, taking};
use crate::explain::rivals::{Named, Side};
use crate::narration::Worth;

/// One cause is enough where it has this share of all that favours an action.
const MOST_OF_THE_GAP: f32 = 0.7;
/// A second cause has at least this share of the first.
const WORTH_ADDING: f32 = 0.25;
/// The later streets name no hands, and have the solve's error in them, so they count for this much.
const LATER_STREETS_COUNT: f32 = 0.5;
/// With this much equity against the better hands that call, a draw hardly minds them.
const BIG_DRAW: f32 = 0.4;
/// Hands with less equity than this are nothing to be protected from.
const WORTH_DENYING: f32 = 0.1;
/// The better hands that call are no case against a bet where this many times as many worse ones do.
const FAR_MORE: f32 = 2.0;
/// A check invites a bet where worse hands that make up this share of the range then bet.
const INDUCED: f32 = 0.1;

/// A cause that favours an action.
pub(super) struct Point {
    pub(super) cause: Cause,
    /// In chips.
    size: f32,
    pub(super) sentence: Phrase,
}

impl Reasons<'_> {
    /// The one or two causes that do most for the bold action of a gap, or for the meek one.
    pub(super) fn points(&self, gap: &Gap, is_for_bold: bool) -> Vec<Point> {
        let sign = if is_for_bold { 1.0 } else { -1.0 };
        let size_of =
            |wanted| gap.causes.iter().find(|it| it.0 == wanted).map_or(0.0, |it| f32::max(sign * it.1, 0.0));
        let later = LATER_STREETS_COUNT * size_of(Cause::LaterStreets);
        // What a favourite gains later by holding back, it gains from the worse hands that stay in.
        let is_a_trap = !is_for_bold && self.equity() >= FAVOURITE && gap.later[1] > 0.0;
        let point = |&(cause, _): &(Cause, f32)| {
            let size = match cause {
                Cause::LaterStreets if is_a_trap => 0.0,
                Cause::LaterStreets => later,
                Cause::WorseFold if !is_for_bold => {
                    size_of(cause) + size_of(Cause::WorseCall) + if is_a_trap { later } else { 0.0 }
                }
                _ => size_of(cause),
            };
            let words = if is_for_bold { Self::gain } else { Self::loss };
            (size > 0.0).then(|| Some(Point { cause, size, sentence: words(self, gap, cause)? }))?
        };
        let mut points: Vec<_> = gap.causes.iter().filter_map(point).collect();
        points.sort_by(|one, other| other.size.total_cmp(&one.size));
        let total: f32 = points.iter().map(|point| point.size).sum();
        let needs_two = matches!(&points[..], [first, second, ..]
            if first.size < MOST_OF_THE_GAP * total && second.size >= WORTH_ADDING * first.size);
        points.truncate(if needs_two && self.has_finer_points { 2 } else { 1 });
        points
    }

    fn answering(&self, action: usize, kind: ActionKind, side: Side) -> Option<Named> {
        let shares: Range = taking(self.explainer.reply(action)?, &[kind]);
        self.rivals.named(side, |hand| shares.weight(hand))
    }

    fn folding(&self, gap: &Gap, side: Side) -> Option<Named> {
        self.rivals.named(side, |hand| gap.extra_folds.weight(hand))
    }

    fn is_about_size(&self, gap: &Gap) -> bool {
        self.action(gap.meek).kind.is_aggressive()
    }

    /// Reads `22% of the button's range`, and for a gap between two sizes says that the hands go on against the smaller.
    fn extra_share(&self, gap: &Gap, hands: &Named) -> Phrase {
        let share = hands.share();
        let villain = self.villain;
        match self.is_about_size(gap) {
            true => phrase!(
                "part.beyond-a-size",
                "{share} more of {villain}'s range than {other} does",
                share,
                villain,
                other = self.doing(gap.meek)
            ),
            false => phrase!("part.of-the-range", "{share} of {villain}'s range", share, villain),
        }
    }

    /// What a cause does for the bold action.
    fn gain(&self, gap: &Gap, cause: Cause) -> Option<Phrase> {
        let wager = self.doing(gap.bold);
        let villain = self.villain;
        Some(match cause {
            Cause::BetterFold => {
                let hands = self.folding(gap, Side::BetterOrEqual)?;
                phrase!(
                    "gain.better-fold",
                    "{wager} folds out {hands} ({names}): {part}.",
                    wager,
                    hands = hands.better_hands(),
                    part = self.extra_share(gap, &hands),
                    names = hands.names
                )
            }
            Cause::EquityDenied => {
                let hands =
                    self.folding(gap, Side::Worse).filter(|it| 1.0 - it.part.equity >= WORTH_DENYING)?;
                phrase!(
                    "gain.equity-denied",
                    "{wager} folds out worse hands ({names}) that have {equity} equity against you: {part}.",
                    wager,
                    equity = Percent(1.0 - hands.part.equity),
                    part = self.extra_share(gap, &hands),
                    names = hands.names
                )
            }
            Cause::WorseFold => {
                let hands = self.folding(gap, Side::Worse)?;
                phrase!(
                    "gain.worse-fold",
                    "{wager} takes the pot from worse hands ({names}) before they can bluff you off it: {part}.",
                    wager,
                    part = self.extra_share(gap, &hands),
                    names = hands.names
                )
            }
            Cause::WorseCall => {
                let hands = self.answering(gap.bold, ActionKind::Call, Side::Worse)?;
                let (key, template) = match self.is_about_size(gap) {
                    true => (
                        "gain.worse-pay-more",
                        "{wager} wins more from the worse hands that still call ({names}): {share} of {villain}'s range.",
                    ),
                    false => (
                        "gain.worse-call",
                        "{wager} is called by worse hands ({names}): {share} of {villain}'s range.",
                    ),
                };
                phrase!(key, template, wager, share = hands.share(), villain, names = hands.names)
            }
            Cause::BetterCall => return self.cheap_against_better(gap),
            Cause::Raises => {
                let hands = self.answering(gap.bold, ActionKind::Raise, Side::Any)?;
                let equity = Some(hands.part.equity).filter(|&equity| equity >= VALUE_EQUITY)?;
                phrase!(
                    "gain.raises",
                    "{wager} is raised {share} of the time ({names}), and you have {equity} equity against those hands.",
                    wager,
                    share = hands.share(),
                    equity = Percent(equity),
                    names = hands.names
                )
            }
            Cause::LaterStreets => return self.later_streets(gap, true),
        })
    }

    fn cheap_against_better(&self, gap: &Gap) -> Option<Phrase> {
        let wager = self.doing(gap.bold);
        let hands = self.answering(gap.bold, ActionKind::Call, Side::BetterOrEqual)?;
        if hands.part.equity >= BIG_DRAW {
            return Some(phrase!(
                "gain.equity-against-better",
                "When {wager} is called by {hands} ({names}), you still have {equity} equity.",
                wager,
                hands = hands.better_hands(),
                equity = Percent(hands.part.equity),
                names = hands.names
            ));
        }
        let bets = self.answering(gap.meek, ActionKind::Bet, Side::BetterOrEqual)?;
        Some(phrase!(
            "gain.sets-the-price",
            "{wager} sets the price against {hands} ({names}) that would bet after a check: {share} of {villain}'s range.",
            wager,
            hands = bets.better_hands(),
            share = bets.share(),
            villain = self.villain,
            names = bets.names
        ))
    }

    /// What a cause takes from the bold action.
    fn loss(&self, gap: &Gap, cause: Cause) -> Option<Phrase> {
        let wager = self.doing(gap.bold);
        let villain = self.villain;
        Some(match cause {
            Cause::BetterCall => {
                let hands = self.answering(gap.bold, ActionKind::Call, Side::BetterOrEqual)?;
                let worse =
                    self.answering(gap.bold, ActionKind::Call, Side::Worse).map_or(0.0, |it| it.part.share);
                (self.is_about_size(gap) || worse < FAR_MORE * hands.part.share).then_some(())?;
                let (key, template) = match self.is_about_size(gap) {
                    true => (
                        "cost.better-win-more",
                        "{wager} loses more to the {hands} that call ({names}): {share} of {villain}'s range.",
                    ),
                    false => (
                        "cost.better-call",
                        "{wager} is called by {hands} ({names}): {share} of {villain}'s range.",
                    ),
                };
                phrase!(
                    key,
                    template,
                    wager,
                    hands = hands.better_hands(),
                    share = hands.share(),
                    villain,
                    names = hands.names
                )
            }
            Cause::Raises => {
                let hands = self.answering(gap.bold, ActionKind::Raise, Side::Any)?;
                phrase!(
                    "cost.raises",
                    "{wager} is raised {share} of the time ({names}), and you have {equity} equity against those hands.",
                    wager,
                    share = hands.share(),
                    equity = Percent(hands.part.equity),
                    names = hands.names
                )
            }
            Cause::WorseFold => return self.worse_hands_kept(gap),
            Cause::LaterStreets => return self.later_streets(gap, false),
            Cause::BetterFold | Cause::EquityDenied | Cause::WorseCall => return None,
        })
    }

    fn worse_hands_kept(&self, gap: &Gap) -> Option<Phrase> {
        let bets =
            self.answering(gap.meek, ActionKind::Bet, Side::Worse).filter(|it| it.part.share >= INDUCED);
        if let Some(hands) = bets {
            return Some(phrase!(
                "cost.worse-would-bet",
                "After a check, {villain} bets with worse hands ({names}): {share} of the range.",
                villain = self.villain,
                share = hands.share(),
                names = hands.names
            ));
        }
        let hands = self.folding(gap, Side::Worse)?;
        Some(phrase!(
            "cost.worse-fold",
            "{wager} drives out worse hands ({names}) that could pay you: {part}.",
            wager = self.doing(gap.bold),
            part = self.extra_share(gap, &hands),
            names = hands.names
        ))
    }

    fn later_streets(&self, gap: &Gap, is_for_bold: bool) -> Option<Phrase> {
        let [bold, meek] = [(gap.bold, gap.later[0]), (gap.meek, gap.later[1])];
        let [(better, its_own), (worse, its_rivals)] = if is_for_bold { [bold, meek] } else { [meek, bold] };
        let lead = Some(self.explainer.worth(its_own - its_rivals)).filter(|&lead| lead > Worth::ZERO)?;
        let (key, template) = match (is_for_bold, its_rivals < 0.0) {
            _ if self.action(gap.meek).kind == ActionKind::Fold => return None,
            (true, _) if its_own > 0.0 && self.equity() >= FAVOURITE => (
                "later.builds-the-pot",
                "{better} builds the pot for the later streets, whose betting then earns this hand {lead} more than after {worse}.",
            ),
            (true, true) => (
                "later.hard-to-realise",
                "After {worse} the hand struggles to realise its equity: the later streets' betting goes {lead} worse than after {better}.",
            ),
            (false, true) => (
                "later.big-pot",
                "{worse} leaves this hand in a bigger pot, where the later streets' betting goes {lead} worse than after {better}.",
            ),
            (_, false) => return None,
        };
        Some(phrase!(key, template, better = self.doing(better), worse = self.doing(worse), lead))
    }
}
