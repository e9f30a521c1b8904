//! Why a hand plays as it does before the flop: its equity and price, domination, position and the stakes.

mod stakes;

use std::cmp::Reverse;
use std::collections::BTreeMap;

use drill_core::{Percent, Phrase, PhraseValue, Rank, SeatName, phrase};
use drill_eval::{Combo, HandClass, Range, dominates, dominating_share};
use drill_table::Table;

pub(crate) use self::stakes::{Stakes, all_in_price, risk_premium};
use crate::class_equity;
use crate::matchups::Meetings;

/// Domination is a reason to fold from this share of a range, and a reason to play on from that share of dominated hands.
const OFTEN_DOMINATED: f32 = 0.25;
const OFTEN_DOMINATES: f32 = 0.15;
/// A hand that dominates has this many times as many hands under it as over it.
const FAR_MORE: f32 = 1.5;
/// A raise that wins at once less often than this does not count on it.
pub(crate) const FEW_FOLDS: f32 = 0.05;
const UNSEEN: u32 = 50;
const FLOP: u32 = 3;
/// The share of all hands that are better than a strong one, at most, and than a weak one, at least.
const AMONG_THE_BEST: f32 = 0.2;
const AMONG_THE_WORST: f32 = 0.55;
const MOST_NAMED: usize = 3;
/// A difference in equity or domination between two hands that is worth telling.
const TELLING: f32 = 0.02;

/// Some hands that hero may be up against.
pub(crate) struct Opposition {
    pub(crate) range: Range,
    /// Such as `the button's range`.
    name: Phrase,
}

impl Opposition {
    pub(crate) fn of_seat(villain: SeatName, range: Range) -> Self {
        Self { range, name: phrase!("opposition.range", "{villain}'s range", villain) }
    }

    /// The hands that are first to call or raise hero's raise.
    pub(crate) fn going_on(range: Range) -> Self {
        Self { range, name: phrase!("opposition.going-on", "the hands that go on") }
    }

    pub(crate) fn equity(&self, hand: HandClass) -> Option<f32> {
        class_equity(hand, |class| self.range.class_mean(class).into()).map(|equity| equity as f32)
    }

    /// The share of all hands that have more equity against these.
    fn share_of_better_hands(&self, hand: HandClass) -> f32 {
        let mut meetings = Meetings::NONE;
        HandClass::all().for_each(|class| meetings.add(class.index(), self.range.class_mean(class).into()));
        let is_better =
            |other: &Combo| meetings.equity(other.class().index()) > meetings.equity(hand.index());
        Combo::all().filter(is_better).count() as f32 / Combo::COUNT as f32
    }

    /// Said where the hand is among the best, as a reason to play on, or else among the worst.
    pub(crate) fn rank(&self, hand: HandClass, is_for_playing: bool) -> Option<Phrase> {
        let share = self.share_of_better_hands(hand);
        let (key, template) = match is_for_playing {
            true if share > 0.0 && share <= AMONG_THE_BEST => (
                "rank.high",
                "It is a strong hand: only {share} of all starting hands do better against them.",
            ),
            false if share >= AMONG_THE_WORST => {
                ("rank.low", "It is a weak hand: {share} of all starting hands do better against them.")
            }
            _ => return None,
        };
        Some(phrase!(key, template, share = Percent(share)))
    }

    /// The commonest of the hands that count, by their ranks alone, as in `AQ, AJ and 99`.
    fn commonest(&self, hand: Combo, counts: impl Fn(HandClass) -> bool) -> Option<Phrase> {
        let mut weights = BTreeMap::<_, f32>::new();
        for (other, weight) in
            self.range.without(hand.set()).iter().filter(|(other, _)| counts(other.class()))
        {
            *weights.entry(Reverse([other.class().high(), other.class().low()])).or_default() += weight;
        }
        let mut ranks: Vec<_> = weights.into_iter().collect();
        ranks.sort_by(|one, other| other.1.total_cmp(&one.1));
        let name = |(Reverse([high, low]), _): (Reverse<[Rank; 2]>, f32)| {
            phrase!("hand.ranks", "{high}{low}", high = letter(high), low = letter(low))
        };
        Phrase::list(ranks.into_iter().take(MOST_NAMED).map(name))
    }

    /// Said where it is a reason to play on, or else a reason not to.
    pub(crate) fn domination(&self, cards: Combo, is_for_playing: bool) -> Option<Phrase> {
        let hand = cards.class();
        let hands = self.name.clone();
        let dominating = dominating_share(cards, &self.range);
        if !is_for_playing {
            // Low cards are in trouble whether they are dominated or not.
            (dominating >= OFTEN_DOMINATED && (hand.high() >= Rank::TEN || hand.is_pair())).then_some(())?;
            let names = self.commonest(cards, |other| dominates(other, hand))?;
            let template = "Of {hands}, {share} dominate {hand}, such as {names}.";
            return Some(phrase!(
                "domination.by-them",
                template,
                hands,
                share = Percent(dominating),
                hand,
                names
            ));
        }
        if hand.is_pair() {
            let template = "Of {hands}, {share} are a higher pair.";
            return (dominating < OFTEN_DOMINATES && hand.high() < Rank::ACE)
                .then(|| phrase!("domination.higher-pairs", template, hands, share = Percent(dominating)));
        }
        let live = self.range.without(cards.set());
        let dominated = live.scaled(|other| f32::from(dominates(hand, other.class()))).total_weight()
            / live.total_weight();
        let share =
            Some(dominated as f32).filter(|&share| share >= OFTEN_DOMINATES.max(FAR_MORE * dominating))?;
        Some(phrase!(
            "domination.by-hero",
            "{hand} dominates {share} of {hands}, such as {names}, and {others} dominate it.",
            hand,
            share = Percent(share),
            hands,
            names = self.commonest(cards, |other| dominates(hand, other))?,
            others = Percent(dominating)
        ))
    }

    /// What sets another hand apart from hero's, where that favours the one that puts more chips in.
    pub(crate) fn difference(
        &self,
        own: HandClass,
        other: HandClass,
        is_other_bolder: bool,
    ) -> Option<Phrase> {
        let favours_the_bolder =
            |its: f32, yours: f32| if is_other_bolder { its - yours } else { yours - its } >= TELLING;
        let hands = self.name.clone();
        let [yours, its] = [own, other]
            .map(|class| class.combos().next().map_or(0.0, |it| dominating_share(it, &self.range)));
        let [own_equity, its_equity] = [self.equity(own)?, self.equity(other)?];
        if favours_the_bolder(its_equity, own_equity) {
            let template = "Against {hands} it has {its} equity to your {yours}.";
            return Some(phrase!(
                "contrast.equity-against",
                template,
                hands,
                its = Percent(its_equity),
                yours = Percent(own_equity)
            ));
        }
        favours_the_bolder(-its, -yours).then(|| {
            let template = "Of {hands}, {its} dominate it, and {yours} dominate yours.";
            phrase!("contrast.domination", template, hands, its = Percent(its), yours = Percent(yours))
        })
    }

    pub(crate) fn equity_and_price(&self, hand: HandClass, needs: Option<f32>) -> Option<Phrase> {
        let hands = self.name.clone();
        let equity = Percent(self.equity(hand)?);
        Some(match needs.map(Percent) {
            Some(needs) => {
                let template = "Against {hands} {hand} has {equity} equity, and a call needs {needs}.";
                phrase!("preflop.equity-and-price", template, hands, hand, equity, needs)
            }
            None => phrase!(
                "preflop.equity",
                "Against {hands} alone, {hand} has {equity} equity.",
                hands,
                hand,
                equity
            ),
        })
    }

    /// For the hands that go on against a raise, which everyone `folds` to this often.
    pub(crate) fn folds_and_equity(&self, hand: HandClass, wager: Phrase, folds: f32) -> Option<Phrase> {
        Some(phrase!(
            "preflop.folds-and-equity",
            "{wager} wins at once {folds} of the time, and against {hands} {hand} has {equity} equity.",
            wager,
            folds = Percent(folds),
            hands = self.name.clone(),
            hand,
            equity = Percent(self.equity(hand)?)
        ))
    }
}

fn letter(rank: Rank) -> PhraseValue {
    PhraseValue::rank(rank, rank.to_string())
}

/// The seats that can still bet against the player to act. After the flop they act in this order.
pub(crate) fn opponents(table: &Table) -> impl Iterator<Item = usize> + Clone {
    let hero = table.legal().map(|legal| legal.seat);
    let can_bet = move |&seat: &usize| {
        Some(seat) != hero && !table.seats()[seat].folded && table.seats()[seat].stack > 0
    };
    (0..table.seats().len()).filter(can_bet)
}

/// Said where it is a reason to play on, or else a reason not to.
pub(crate) fn position(table: &Table, is_for_playing: bool) -> Option<Phrase> {
    let hero = table.legal()?.seat;
    let count = opponents(table).count() as u32;
    let later = opponents(table).filter(|&seat| seat > hero).count() as u32;
    match (later, is_for_playing) {
        (0, true) if count > 0 => Some(phrase!("position.last", "You would act last after the flop.")),
        (1.., false) if count == later => {
            Some(phrase!("position.first", "You would act first after the flop."))
        }
        (1.., false) if 2 * later >= count => Some(phrase!(
            "position.some-behind",
            "Of the {count} players who can still play on, {later} would have position on you.",
            count,
            later
        )),
        _ => None,
    }
}

/// For a raise that is behind when it is played on, beside a fold. `None` where it gets too few `folds` to tell of.
pub(crate) fn what_folds_do(folds: f32, does_gain: bool) -> Option<Phrase> {
    (folds >= FEW_FOLDS).then(|| match does_gain {
        true => phrase!("preflop.folds-pay", "Those folds make up for being behind the rest of the time."),
        false => phrase!(
            "preflop.folds-fall-short",
            "Those folds do not make up for being behind the rest of the time."
        ),
    })
}

/// The chance that a flop has exactly `count` of the `wanted` cards.
fn flops_with(count: u32, wanted: u32) -> f32 {
    let choose = |from: u32, count: u32| {
        (0..count).map(|taken| (from - taken) as f32 / (taken + 1) as f32).product::<f32>()
    };
    choose(wanted, count) * choose(UNSEEN - wanted, FLOP - count) / choose(UNSEEN, FLOP)
}

/// What the hand can make on the flop, as a reason to see one. Against that it says what the hand lacks.
pub(crate) fn what_it_flops(hand: HandClass, is_for_playing: bool) -> Option<Phrase> {
    const OF_THE_RANK: u32 = 2;
    const SUITS: u32 = 4;
    const OF_THE_SUIT: u32 = 11;
    let (key, template, chance) = match (hand.is_pair(), hand.is_suited(), is_for_playing) {
        (true, _, true) if hand.high() < Rank::TEN => (
            "flops.set",
            "{hand} flops a set or better {chance} of the time.",
            1.0 - flops_with(0, OF_THE_RANK),
        ),
        (_, true, true) => (
            "flops.flush-draw",
            "{hand} flops a flush or a flush draw {chance} of the time.",
            flops_with(2, OF_THE_SUIT) + flops_with(3, OF_THE_SUIT),
        ),
        (false, false, false) if hand.high() <= Rank::JACK => (
            "flops.overcard",
            "{hand} is offsuit, and {chance} of flops have a card above both of its own.",
            1.0 - flops_with(0, SUITS * u32::from(Rank::ACE.value() - hand.high().value())),
        ),
        _ => return None,
    };
    Some(phrase!(key, template, hand, chance = Percent(chance)))
}
