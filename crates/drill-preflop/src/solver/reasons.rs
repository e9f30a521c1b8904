//! The one or two reasons for each move of a solved turn.

use drill_core::{ActionKind, Percent, Phrase, PhraseValue, phrase};
use drill_eval::{Combo, HandClass, Range};
use drill_table::{Bounties, HEADS_UP, Table};

use super::row::{COMBOS, Row};
use super::{PreflopTurn, Reached};
use crate::reasons::{FEW_FOLDS, Opposition, Stakes, opponents, position, what_folds_do, what_it_flops};

/// A hand that gets this many more folds than the average one is said to block.
const BLOCKER_EFFECT: f32 = 0.03;
/// From this equity against the hands that go on, a raise is for value.
const VALUE_EQUITY: f32 = 0.52;
/// Hands against which the equity is this much lower are much stronger.
const MUCH_STRONGER: f32 = 0.03;
/// A fold is set against a call that earns this share of what the best move does.
const NEAR_THE_BEST: f32 = 0.5;
/// In big blinds. A smaller cost is too small to print.
const LEAST_COST: f32 = 0.01;
/// With more than this many times the pot behind, stacks seldom go in, so what prizes do to an all-in is no reason.
const STACKS_IN_REACH: u64 = 8;

fn range_of(weights: &Row) -> Range {
    Range::from_fn(|hand| weights[hand.class().index()])
}

/// One hand at a solved turn. Moves are places in the turn.
pub(super) struct Reasons<'a> {
    reached: &'a Reached,
    turn: &'a PreflopTurn,
    table: &'a Table,
    hand: Combo,
    evs: Vec<f32>,
    /// The last raiser, with that player's range.
    raiser: Option<(usize, Opposition)>,
    /// Against the raiser, or else the deepest stack that is left.
    stakes: Option<Stakes<'a>>,
}

impl<'a> Reasons<'a> {
    pub(super) fn new(reached: &'a Reached, turn: &'a PreflopTurn, hand: Combo) -> Self {
        let table = reached.table();
        let raiser = table.moves().rfind(|made| made.kind.is_aggressive()).map(|made| made.seat);
        let villain = raiser.or_else(|| opponents(table).max_by_key(|&seat| table.setup().stacks[seat]));
        let is_in_reach = |&seat: &usize| {
            table.seats()[seat].stack.min(table.seats()[turn.seat].stack) <= STACKS_IN_REACH * table.pot()
        };
        Self {
            reached,
            turn,
            table,
            hand,
            evs: turn.evs(hand.class()),
            raiser: raiser.map(|seat| {
                (seat, Opposition::of_seat(table.seat_name(seat), range_of(&reached.ranges[seat])))
            }),
            stakes: villain.filter(is_in_reach).and_then(|seat| Stakes::new(table, seat)),
        }
    }

    fn has_no_prizes(&self) -> bool {
        self.table.setup().prizes.known().is_none()
    }

    fn kind(&self, place: usize) -> ActionKind {
        self.turn.moves[place].kind
    }

    fn going_on(&self, raise: usize) -> Option<Opposition> {
        self.turn.answers[raise].as_ref().map(|answers| Opposition::going_on(range_of(&answers.going_on)))
    }

    /// Of the moves after the first, the one that earns most.
    fn best_way_to_play_on(&self) -> Option<usize> {
        (1..self.evs.len()).max_by(|&one, &other| self.evs[one].total_cmp(&self.evs[other]))
    }

    /// A move that is no mistake gets the case for it. A mistake gets the case for the `best` move against it.
    pub(super) fn of(&self, place: usize, best: usize, is_mistake: bool) -> Vec<Phrase> {
        let (weighed, is_for_it) = match (place, is_mistake) {
            (0, false) if self.raiser.is_some() && self.kind(1) == ActionKind::Call => (Some(1), false),
            (0, false) => (self.best_way_to_play_on(), false),
            (_, false) => (Some(place), true),
            (0, true)
                if self.kind(1) == ActionKind::Call && self.evs[1] >= NEAR_THE_BEST * self.evs[best] =>
            {
                (Some(1), true)
            }
            (_, true) => (Some(place.max(best)), best > place),
        };
        // A call that is worth making is also weighed against a raise that is.
        let raise = self
            .best_raise()
            .filter(|&raise| !is_mistake && self.kind(place) == ActionKind::Call && self.evs[raise] > 0.0);
        let sentences = match weighed {
            Some(call) if self.kind(call) == ActionKind::Call => self.calling(call, is_for_it),
            Some(raise) if is_mistake && self.kind(place.min(best)).is_aggressive() => {
                [self.folds_and_equity(raise), self.folds_and_equity(place.min(best)), None]
            }
            Some(raise) => self.raising(raise, is_for_it, raise != place),
            None => [None, None, None],
        };
        sentences
            .into_iter()
            .chain([raise.and_then(|raise| self.instead_of_a_call(raise))])
            .flatten()
            .collect()
    }

    fn best_raise(&self) -> Option<usize> {
        let raises = (0..self.evs.len()).filter(|&place| self.kind(place).is_aggressive());
        raises.max_by(|&one, &other| self.evs[one].total_cmp(&self.evs[other]))
    }

    /// Said where the hands that go on against a raise are much stronger than the raiser's range.
    fn instead_of_a_call(&self, raise: usize) -> Option<Phrase> {
        let class = self.hand.class();
        let equity = self.going_on(raise)?.equity(class)?;
        let now = self.raiser.as_ref()?.1.equity(class)?;
        (now >= 0.5 && equity < VALUE_EQUITY && now - equity >= MUCH_STRONGER).then(|| {
            phrase!(
                "preflop.raise-meets-better",
                "A call keeps weaker hands in: against those that go on after {wager}, {hand} has only {equity} equity.",
                wager = self.reached.gerund(raise),
                hand = class,
                equity = Percent(equity)
            )
        })
    }

    fn by_the_stakes(&self, is_for_playing: bool) -> Option<Phrase> {
        let stakes = self.stakes.as_ref()?;
        if is_for_playing { stakes.bounty().filter(|_| self.raiser.is_some()) } else { stakes.risk_premium() }
    }

    /// What a call is worth, as the equity that would be worth as much with no more betting. No equity stands for a
    /// call that wins more than the whole pot.
    fn like_having(&self, call: usize) -> Option<f32> {
        let chips = self.evs[call] / self.reached.big_blind_worth * self.table.setup().min_bet as f32;
        let cost = self.turn.moves[call].paid as f32;
        Some((chips + cost).max(0.0) * self.table.price()? / cost).filter(|&equity| equity < 1.0)
    }

    fn realisation(&self, call: usize, raiser: usize, equity: f32) -> Option<Phrase> {
        let setup = self.table.setup();
        let like = self.like_having(call)?;
        let is_contested = self.table.seats()[raiser].stack > 0 && !self.turn.moves[call].all_in;
        let factors = [
            (
                is_contested && raiser > self.turn.seat,
                "factor.out-of-position",
                "the betting to come out of position",
            ),
            (
                is_contested && raiser < self.turn.seat,
                "factor.in-position",
                "the betting to come in position",
            ),
            (
                opponents(self.table).any(|seat| seat != raiser),
                "factor.players-behind",
                "the players still to act",
            ),
            (setup.rake.is_some(), "factor.rake", "the rake"),
            (setup.prizes.known().is_some(), "factor.prizes", "the prizes"),
            (matches!(setup.bounties, Bounties::Known(_)), "factor.bounties", "the bounties"),
        ];
        Some(phrase!(
            "preflop.realises",
            "Counting {factors}, it realises {realised} of that equity, which is like having {like}.",
            factors = Phrase::list(
                factors.into_iter().filter(|it| it.0).map(|(_, key, words)| phrase!(key, words))
            )?,
            realised = Percent(like / equity),
            like = Percent(like)
        ))
    }

    /// For a limp or a call in a pot of several, where no one range gives the hand its equity.
    fn among_several(&self, call: usize, is_for_it: bool, domination: Option<Phrase>) -> [Option<Phrase>; 3] {
        let price = self.table.price().zip(self.like_having(call)).map(|(needs, like)| {
            phrase!(
                "preflop.share-of-the-pot",
                "A call pays {cost} into a pot of {pot}, so it must win {needs} of what is then in it. Counting all that follows, \
                 playing {hand} is like having {like} equity.",
                cost = self.table.in_big_blinds(self.turn.moves[call].paid),
                pot = self.table.in_big_blinds(self.table.pot()),
                needs = Percent(needs),
                hand = self.hand.class(),
                like = Percent(like)
            )
        });
        let sees_a_flop = !self.turn.moves[call].all_in;
        let of_the_cards = what_it_flops(self.hand.class(), is_for_it).filter(|_| sees_a_flop);
        let [first, second] = if is_for_it { [of_the_cards, domination] } else { [domination, of_the_cards] };
        [
            price,
            first.or(second),
            self.by_the_stakes(is_for_it).or_else(|| position(self.table, is_for_it).filter(|_| sees_a_flop)),
        ]
    }

    fn calling(&self, call: usize, is_for_it: bool) -> [Option<Phrase>; 3] {
        let Some((raiser, opposition)) = &self.raiser else {
            return self.among_several(call, is_for_it, None);
        };
        let class = self.hand.class();
        let domination = opposition.domination(self.hand, is_for_it);
        let is_a_third =
            |seat: usize| ![self.turn.seat, *raiser].contains(&seat) && !self.table.seats()[seat].folded;
        if self.table.moves().any(|made| is_a_third(made.seat)) {
            return self.among_several(call, is_for_it, domination);
        }
        let equity = opposition.equity(class).unwrap_or(0.0);
        let is_for_stacks = self.turn.moves[call].all_in || self.table.seats()[*raiser].stack == 0;
        let needs = self.stakes.as_ref().map(|stakes| stakes.needs);
        // Players behind can undo a call that has its price.
        if let Some(needs) =
            needs.filter(|&needs| is_for_stacks && (equity >= needs) == (self.evs[call] >= 0.0))
        {
            let stakes = self.by_the_stakes(is_for_it).or_else(|| self.by_the_stakes(!is_for_it));
            return [opposition.equity_and_price(class, Some(needs)), stakes, domination];
        }
        [
            opposition.equity_and_price(class, self.table.price()),
            self.realisation(call, *raiser, equity),
            self.by_the_stakes(is_for_it)
                .or(domination)
                .or_else(|| what_it_flops(class, is_for_it).filter(|_| !is_for_stacks)),
        ]
    }

    /// How often a raise wins at once.
    fn folds(&self, raise: usize) -> Option<f32> {
        Some(self.turn.answers[raise].as_ref()?.folds[self.hand.class().index()])
    }

    fn folds_and_equity(&self, raise: usize) -> Option<Phrase> {
        self.going_on(raise)?.folds_and_equity(
            self.hand.class(),
            self.reached.gerund(raise),
            self.folds(raise)?,
        )
    }

    /// For a raise that gains, though it is behind and gets next to no folds.
    fn for_the_dead_chips(&self, raise: usize) -> Option<Phrase> {
        let is_for_chips = self.table.setup().bounties == Bounties::None && self.has_no_prizes();
        let is_heads_up = self.table.seats().iter().filter(|seat| !seat.folded).count() == HEADS_UP;
        (self.evs[raise] > 0.0 && is_for_chips && is_heads_up).then(|| {
            let pot = self.table.in_big_blinds(self.table.pot());
            phrase!("preflop.dead-chips", "With {pot} already in the pot, that is enough.", pot)
        })
    }

    fn blockers(&self, raise: usize) -> Option<Phrase> {
        let folds = &self.turn.answers[raise].as_ref()?.folds;
        let usual = folds.mean(&COMBOS);
        (folds[self.hand.class().index()] >= usual + BLOCKER_EFFECT).then(|| {
            let template = "Your cards block those hands: an average hand gets {usual} folds.";
            phrase!("preflop.blockers", template, usual = Percent(usual))
        })
    }

    /// `is_missed` is whether it explains another move.
    fn raising(&self, raise: usize, is_for_it: bool, is_missed: bool) -> [Option<Phrase>; 3] {
        let class = self.hand.class();
        let going_on = self.going_on(raise);
        let Some(opposition) = going_on.as_ref().or(self.raiser.as_ref().map(|(_, range)| range)) else {
            return [position(self.table, is_for_it), None, None];
        };
        let is_for_value = opposition.equity(class).is_some_and(|equity| equity >= VALUE_EQUITY);
        let blockers = self.blockers(raise).filter(|_| is_for_it && !is_for_value);
        let by_position = position(self.table, is_for_it).filter(|_| !self.turn.moves[raise].all_in);
        let others = [
            self.by_the_stakes(is_for_it),
            blockers,
            opposition.domination(self.hand, is_for_it),
            by_position,
        ];
        let first = self.folds_and_equity(raise).or_else(|| opposition.equity_and_price(class, None));
        let other = others.into_iter().flatten().next();
        if is_for_value && is_for_it {
            let (key, words) = match is_missed {
                true => ("preflop.misses-value", "It misses a raise for value."),
                false => ("preflop.for-value", "This is for value."),
            };
            return [going_on.is_some().then(|| phrase!(key, words)), first, other];
        }
        let is_behind =
            going_on.as_ref().and_then(|hands| hands.equity(class)).is_some_and(|equity| equity < 0.5);
        let in_sum = || {
            what_folds_do(self.folds(raise)?, self.evs[raise] > 0.0)
                .or_else(|| self.for_the_dead_chips(raise))
                .filter(|_| is_behind && self.kind(0) == ActionKind::Fold)
        };
        let rank = opposition.rank(class, is_for_it).filter(|_| self.turn.answers[raise].is_some());
        // A hand at the edge of a range may gain a little by a raise that the solver hardly makes.
        let sum =
            self.folds_and_the_rest(raise).or_else(in_sum).filter(|_| is_for_it || self.evs[raise] <= 0.0);
        [first, rank.or(sum), other]
    }

    /// Splits a raise's EV in two, where a chip has one worth and the hands that go on make it lose.
    fn folds_and_the_rest(&self, raise: usize) -> Option<Phrase> {
        let folds = self.folds(raise).filter(|&folds| folds >= FEW_FOLDS && self.has_no_prizes())?;
        let gain = folds * self.table.pot() as f32 / self.table.setup().min_bet as f32;
        let cost = Some(gain - self.evs[raise]).filter(|&cost| cost >= LEAST_COST)?;
        let [gain, cost] =
            [gain, cost].map(|amount| PhraseValue::big_blinds(amount.into(), format!("{amount:.2} BB")));
        let template = "On average those folds bring in {gain}, and the rest of the time costs {cost}.";
        Some(phrase!("preflop.folds-and-cost", template, gain, cost))
    }

    /// What sets apart another hand, whose main move is not hero's.
    pub(super) fn difference(&self, best: usize, other: HandClass, its_best: usize) -> Option<Phrase> {
        let going_on = self.going_on(best.max(its_best));
        let opposition = going_on.as_ref().or(self.raiser.as_ref().map(|(_, range)| range))?;
        opposition.difference(self.hand.class(), other, its_best > best)
    }
}
