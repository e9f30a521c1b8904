//! A decision's strategy as a rule that a person can remember, and what keeping to it costs.

use drill_core::{ActionKind, Grade, Street, capitalised};
use drill_eval::{Board, Combo, HandKind, Holding};
use drill_solver::{Action, Game};
use strum::VariantArray;

use crate::locking::Bending;
use crate::{Node, Stage};

/// The smallest bet with every hand is worth trying where the solver bets this share of the range, and so is a check where it
/// checks that share. From the last share, the bet has the size that the solver uses most.
const OFTEN_BETS: f32 = 0.4;
const OFTEN_CHECKS: f32 = 0.55;
const MOSTLY_BETS: f32 = 0.6;
/// A rule has no exception for a smaller share of the range.
const LEAST_EXCEPTION: f32 = 0.03;
/// A tier that the solver bets or raises less often than this never does so in a rule.
const SELDOM: f32 = 0.2;

/// The kinds of hand that a rule tells apart, from the strongest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, VariantArray)]
enum Tier {
    Big,
    GoodTopPair,
    TopPair,
    SecondPair,
    WeakPair,
    StrongDraw,
    Gutshot,
    AceHigh,
    KingHigh,
    Backdoor,
    Air,
}

const TIERS: usize = Tier::VARIANTS.len();

impl Tier {
    fn of(hand: Combo, board: &Board) -> Self {
        let Some((kind, holding)) = HandKind::of(hand, board).zip(Holding::read(hand, board)) else {
            return Self::Air;
        };
        match kind {
            _ if kind >= HandKind::TwoPair => Self::Big,
            _ if kind == HandKind::Overpair || holding.is_top_pair_good_kicker() => Self::GoodTopPair,
            HandKind::TopPair => Self::TopPair,
            HandKind::SecondPair => Self::SecondPair,
            HandKind::WeakPair | HandKind::PocketPair => Self::WeakPair,
            HandKind::FlushDraw | HandKind::StraightDraw => Self::StrongDraw,
            HandKind::Gutshot | HandKind::MissedDraw => Self::Gutshot,
            HandKind::AceHigh => Self::AceHigh,
            HandKind::KingHigh => Self::KingHigh,
            _ if holding.draws.backdoor_flush => Self::Backdoor,
            _ => Self::Air,
        }
    }

    fn name(self, street: Street) -> &'static str {
        match self {
            Self::Big => "two pair or better",
            Self::GoodTopPair => "overpairs and top pair with a good kicker",
            Self::TopPair => "top pair with a weak kicker",
            Self::SecondPair => "second pair",
            Self::WeakPair => "lesser pairs",
            Self::StrongDraw => "flush draws and eight-out straight draws",
            Self::Gutshot if street == Street::River => "missed draws",
            Self::Gutshot => "gutshots",
            Self::AceHigh => "ace-high",
            Self::KingHigh => "king-high",
            Self::Backdoor => "queen-high or less that has a backdoor flush draw",
            Self::Air if street == Street::Flop => "queen-high or less that has no backdoor flush draw",
            Self::Air => "queen-high or less",
        }
    }

    /// This tier and all above it, where players have a name for that.
    fn or_better(self) -> Option<&'static str> {
        match self {
            Self::GoodTopPair => Some("top pair with a good kicker or better"),
            Self::TopPair => Some("top pair or better"),
            Self::SecondPair => Some("second pair or better"),
            Self::WeakPair => Some("any pair or better"),
            _ => None,
        }
    }
}

/// How the solver plays each tier, over some boards. Each board's range adds up to its weight.
struct Tally {
    kinds: Vec<ActionKind>,
    /// For each tier, how much of it takes each action.
    shares: [Vec<f32>; TIERS],
}

impl Tally {
    fn of(decisions: &[(&Board, &Node, f32)]) -> Option<Self> {
        let kinds: Vec<_> = decisions.first()?.1.decision.actions.iter().map(|action| action.kind).collect();
        let mut shares = std::array::from_fn(|_| vec![0.0; kinds.len()]);
        let total: f32 = decisions.iter().map(|&(.., weight)| weight).sum();
        for &(board, node, weight) in decisions {
            let combos: f32 = node.decision.hands.iter().map(|play| play.reach).sum();
            for play in node.decision.hands.iter().filter(|play| play.reach > 0.0) {
                let sums: &mut Vec<f32> = &mut shares[Tier::of(play.hand, board) as usize];
                let part = weight / total * play.reach / combos;
                sums.iter_mut().zip(&play.strategy).for_each(|(sum, share)| *sum += part * share);
            }
        }
        Some(Self { kinds, shares })
    }

    fn size(&self, tier: Tier) -> f32 {
        self.shares[tier as usize].iter().sum()
    }

    /// Of the whole range, the share that is of these tiers and takes such an action.
    fn share(&self, tiers: &[Tier], counts: impl Fn(usize) -> bool + Copy) -> f32 {
        let of_a_tier = |&tier: &Tier| {
            (0..self.kinds.len()).filter(move |&it| counts(it)).map(move |it| self.shares[tier as usize][it])
        };
        tiers.iter().flat_map(of_a_tier).sum()
    }

    fn is_wager(&self, action: usize) -> bool {
        self.kinds[action].is_aggressive()
    }

    fn commonest_wager(&self, tiers: &[Tier]) -> Option<usize> {
        let share = |action| self.share(tiers, |it| it == action);
        (0..self.kinds.len())
            .filter(|&it| self.is_wager(it))
            .max_by(|&one, &other| share(one).total_cmp(&share(other)))
    }

    /// The tiers that take such an action most, until they are about as much of the range as the solver takes it with.
    fn keenest(&self, counts: impl Fn(usize) -> bool + Copy) -> Vec<Tier> {
        let how_often = |tier: Tier| self.share(&[tier], counts) / self.size(tier).max(f32::MIN_POSITIVE);
        let mut tiers = Tier::VARIANTS.to_vec();
        tiers.sort_by(|&one, &other| how_often(other).total_cmp(&how_often(one)));
        let mut wanted = self.share(Tier::VARIANTS, counts);
        tiers.retain(|&tier| {
            let fits = how_often(tier) >= 0.5 || how_often(tier) >= SELDOM && self.size(tier) < 2.0 * wanted;
            wanted -= if fits { self.size(tier) } else { 0.0 };
            fits
        });
        let is_too_few = tiers.iter().map(|&tier| self.size(tier)).sum::<f32>() < LEAST_EXCEPTION;
        if is_too_few { Vec::new() } else { tiers }
    }

    /// Where nobody has bet.
    fn for_everything(&self) -> Vec<[usize; TIERS]> {
        let bets = self.share(Tier::VARIANTS, |it| self.is_wager(it));
        let bet = if bets >= MOSTLY_BETS { self.commonest_wager(Tier::VARIANTS) } else { Some(1) };
        let actions = [bet.filter(|_| bets >= OFTEN_BETS), (1.0 - bets >= OFTEN_CHECKS).then_some(0)];
        actions
            .into_iter()
            .flatten()
            .filter(|_| self.kinds[0] == ActionKind::Check)
            .map(|action| [action; TIERS])
            .collect()
    }

    fn by_tier(&self) -> [usize; TIERS] {
        let call = self.kinds.iter().position(|&kind| kind == ActionKind::Call);
        let going_on = self.keenest(|it| it > 0);
        let wagering = self.keenest(|it| self.is_wager(it));
        let wager = self.commonest_wager(&wagering);
        std::array::from_fn(|place| match Tier::VARIANTS[place] {
            tier if wagering.contains(&tier) => wager.unwrap_or(0),
            tier if going_on.contains(&tier) => call.unwrap_or(0),
            _ => 0,
        })
    }
}

/// One action for each kind of hand, at the decision after a line.
#[derive(Clone, Debug, PartialEq)]
pub struct Rule {
    line: Vec<Action>,
    /// By tier, a place among the decision's actions.
    actions: [usize; TIERS],
    /// The tiers that the ranges have.
    held: Vec<Tier>,
    /// The name of the first tier, which on a paired board starts higher.
    big_hands: &'static str,
}

impl Rule {
    /// The rules that are worth trying for the decision after a line, the simplest first. The stages have one tree, and
    /// each has a weight.
    pub fn candidates(stages: &[(&Stage, f32)], line: &[Action]) -> Vec<Self> {
        let decisions: Vec<_> = stages
            .iter()
            .filter_map(|&(stage, weight)| Some((&stage.game().board, stage.node(line)?, weight)))
            .collect();
        let Some(tally) = Tally::of(&decisions) else { return Vec::new() };
        let held: Vec<_> = Tier::VARIANTS.iter().copied().filter(|&tier| tally.size(tier) > 0.0).collect();
        let most_of_a_rank =
            |board: &Board| board.cards().len() + 1 - board.set().ranks().count_ones() as usize;
        let has_trips = |board: &Board| board.street() == Street::Flop && most_of_a_rank(board) == 3;
        let big_hands = match decisions.iter().map(|it| it.0).all(has_trips) {
            true => "a full house or better",
            false if decisions.iter().all(|it| it.0.street() == Street::Flop && most_of_a_rank(it.0) > 1) => {
                "trips or better"
            }
            false => Tier::Big.name(Street::Flop),
        };
        let rule = |actions| Self { line: line.to_vec(), actions, held: held.clone(), big_hands };
        let mut rules: Vec<_> =
            tally.for_everything().into_iter().chain([tally.by_tier()]).map(rule).collect();
        let is_for_everything = |rule: &Self| {
            held.iter().all(|&tier| rule.actions[tier as usize] == rule.actions[held[0] as usize])
        };
        if rules.len() > 1 && rules.last().is_some_and(is_for_everything) {
            rules.pop();
        }
        rules
    }

    /// A place among the decision's actions.
    pub fn action(&self, hand: Combo, board: &Board) -> usize {
        self.actions[Tier::of(hand, board) as usize]
    }

    /// The stage's game with the rule locked, and with that player's earlier decisions held as they were.
    pub fn locked(&self, stage: &Stage) -> Game {
        let game = stage.game();
        let mut bending = Bending::new(stage, game);
        for play in bending.at(&self.line).into_iter().flat_map(|decision| &mut decision.hands) {
            play.strategy.fill(0.0);
            play.strategy[self.action(play.hand, &game.board)] = 1.0;
        }
        let mut locked = game.clone();
        locked.locks = bending.locks();
        locked
    }

    /// The share of the range for which the rule's action is a mistake against the solver's play.
    pub fn share_of_mistakes(&self, stage: &Stage) -> f32 {
        let Some(node) = stage.node(&self.line) else { return 0.0 };
        let hands = &node.decision.hands;
        let errs = |play: &&drill_solver::HandPlay| {
            node.grade(play, self.action(play.hand, &stage.game().board), node.best_action(play))
                == Grade::Mistake
        };
        let all: f32 = hands.iter().map(|play| play.reach).sum();
        hands.iter().filter(errs).fold(0.0, |sum, play| sum + play.reach) / all.max(f32::MIN_POSITIVE)
    }

    /// Such as `with top pair or better, and with gutshots`.
    fn hands_taking(&self, action: usize, street: Street) -> String {
        let takes = |tier: &Tier| self.actions[*tier as usize] == action;
        let is_made = |tier: &Tier| *tier <= Tier::WeakPair;
        let (made, unmade): (Vec<_>, Vec<_>) = self.held.iter().copied().partition(is_made);
        let from_the_top = made.iter().copied().take_while(takes).count();
        let from_the_bottom = made.iter().copied().rev().take_while(takes).count();
        let rest_are_bolder =
            made[..made.len() - from_the_bottom].iter().all(|&tier| self.actions[tier as usize] > action);
        let (first, named) = match made[..from_the_top].last().and_then(|last| last.or_better()) {
            Some(name) if from_the_top > 1 => (Some(name), from_the_top),
            _ if from_the_bottom > 1 && rest_are_bolder => (Some("any other pair or better"), made.len()),
            _ => (None, 0),
        };
        let name = |tier: Tier| if tier == Tier::Big { self.big_hands } else { tier.name(street) };
        let others = made[named..].iter().copied().chain(unmade).filter(takes).map(name);
        let names: Vec<_> = first.into_iter().chain(others).map(|name| format!("with {name}")).collect();
        match &names[..] {
            [first @ .., last] if !first.is_empty() => format!("{}, and {last}", first.join(", ")),
            names => names.concat(),
        }
    }

    /// Such as `Bet 33% of the pot with top pair or better, and with gutshots. Check the rest.` `verb` names an action by its place.
    pub fn in_words(&self, street: Street, verb: impl Fn(usize) -> String) -> String {
        let mut taken: Vec<_> = self.held.iter().map(|&tier| self.actions[tier as usize]).collect();
        taken.sort_unstable();
        taken.dedup();
        let sentence = |(place, &action): (usize, &usize)| match place {
            0 if taken.len() == 1 => format!("{} with everything.", verb(action)),
            0 => format!("{} the rest.", verb(action)),
            _ => format!("{} {}.", verb(action), self.hands_taking(action, street)),
        };
        taken.iter().enumerate().rev().map(sentence).map(|it| capitalised(&it)).collect::<Vec<_>>().join(" ")
    }
}
