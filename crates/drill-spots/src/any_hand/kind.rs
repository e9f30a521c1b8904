//! The kinds of hand that keys name.

use drill_core::{Rank, Street};
use drill_eval::{Board, DrawType, HandClass, Holding, Made};
use strum::VariantArray;

/// A topic tells hands apart only as finely as its lesson needs, so some kinds overlap.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(super) enum Kind {
    Pair,
    BigCards,
    SuitedAce,
    OffsuitAce,
    Suited,
    Offsuit,
    /// Two pair or better.
    BigHand,
    StraightOrBetter,
    /// Two pair, trips or a set.
    TwoPairOrTrips,
    /// An overpair, or top pair with one of the three best kickers.
    StrongPair,
    WeakTopPair,
    /// Second pair, or a pocket pair under the top card alone.
    MiddlePair,
    LowPair,
    PairAndDraw,
    /// A flush draw, or eight outs to a straight.
    StrongDraw,
    ComboDraw,
    FlushDraw,
    StraightDraw,
    Gutshot,
    AceHigh,
    MissedFlushDraw,
    MissedStraightDraw,
    HighCard,
}

impl Kind {
    pub(super) fn words(self) -> &'static str {
        match self {
            Self::Pair => "pocket pair",
            Self::BigCards => "hand of two big cards",
            Self::SuitedAce => "small suited ace",
            Self::OffsuitAce => "small offsuit ace",
            Self::Suited => "other suited hand",
            Self::Offsuit => "other offsuit hand",
            Self::BigHand => "two pair or better",
            Self::StraightOrBetter => "straight or better",
            Self::TwoPairOrTrips => "two pair or three of a kind",
            Self::StrongPair => "overpair or strong top pair",
            Self::WeakTopPair => "weak top pair",
            Self::MiddlePair => "middle pair",
            Self::LowPair => "low pair",
            Self::PairAndDraw => "pair with a draw",
            Self::StrongDraw => "strong draw",
            Self::ComboDraw => "straight and flush draw",
            Self::FlushDraw => "flush draw",
            Self::StraightDraw => "eight-out straight draw",
            Self::Gutshot => "gutshot",
            Self::AceHigh => "ace-high",
            Self::MissedFlushDraw => "missed flush draw",
            Self::MissedStraightDraw => "missed straight draw",
            Self::HighCard => "high-card hand",
        }
    }

    pub(super) fn before_the_flop(class: HandClass) -> Self {
        let is_ace = class.high() == Rank::ACE;
        match class.is_suited() {
            _ if class.is_pair() => Self::Pair,
            _ if class.low() >= Rank::TEN => Self::BigCards,
            true if is_ace => Self::SuitedAce,
            false if is_ace => Self::OffsuitAce,
            true => Self::Suited,
            false => Self::Offsuit,
        }
    }

    /// By the made hand alone.
    fn made(holding: &Holding) -> Self {
        match holding.made {
            made if made >= Made::Straight => Self::StraightOrBetter,
            made if made >= Made::TwoPair => Self::TwoPairOrTrips,
            Made::Overpair => Self::StrongPair,
            Made::TopPair if holding.is_top_pair_good_kicker() => Self::StrongPair,
            Made::TopPair => Self::WeakTopPair,
            Made::HighCard if holding.rank == Rank::ACE && !holding.hand.class().is_pair() => Self::AceHigh,
            _ if holding.is_unpaired() => Self::HighCard,
            _ if holding.ranks_above == 1 => Self::MiddlePair,
            _ => Self::LowPair,
        }
    }

    pub(super) fn with_cards_to_come(holding: &Holding) -> Self {
        match (Self::made(holding), Self::of_a_draw(holding)) {
            (Self::StraightOrBetter | Self::TwoPairOrTrips, _) => Self::BigHand,
            (_, Some(Self::ComboDraw | Self::FlushDraw | Self::StraightDraw)) => Self::StrongDraw,
            (_, Some(draw)) => draw,
            (made, None) => made,
        }
    }

    /// `None` for top pair or better, for a hand with no draw, and for a pair with only a gutshot.
    pub(super) fn of_a_draw(holding: &Holding) -> Option<Self> {
        if !holding.is_unpaired() {
            return (holding.made < Made::TopPair && holding.draws.is_strong()).then_some(Self::PairAndDraw);
        }
        Some(match holding.draws.kind()? {
            DrawType::Combo => Self::ComboDraw,
            DrawType::Flush => Self::FlushDraw,
            DrawType::OpenEnded => Self::StraightDraw,
            DrawType::Gutshot => Self::Gutshot,
        })
    }

    pub(super) fn on_the_river(holding: &Holding, board: &Board) -> Self {
        let on_the_turn = Holding::read(holding.hand, &board.on(Street::Turn));
        match (Self::made(holding), on_the_turn.and_then(|earlier| earlier.draws.kind())) {
            (Self::HighCard, Some(DrawType::Combo | DrawType::Flush)) => Self::MissedFlushDraw,
            (Self::HighCard, Some(_)) => Self::MissedStraightDraw,
            (made, _) => made,
        }
    }
}
