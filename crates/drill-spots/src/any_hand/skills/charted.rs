//! The keys that a topic deals from the built-in charts' ranges. A stored ticket's seed depends on them, so they are fixed.

use drill_core::TrainingTopic;

use super::{Kind, Levels, Play, Row};

/// `None` where they are those of the solved ranges.
pub(super) fn rows(topic: TrainingTopic) -> Option<&'static [Row]> {
    use Kind::*;
    use Levels::*;
    use Play::*;
    Some(match topic {
        TrainingTopic::PreflopDecision => &[
            (Folds, All, &[Pair, BigCards, SuitedAce, OffsuitAce, Suited, Offsuit]),
            (Calls, All, &[Pair, BigCards, SuitedAce, Suited]),
            (Raises, All, &[Pair, BigCards, SuitedAce, OffsuitAce, Suited]),
        ],
        TrainingTopic::AntiLimperIsolation => &[
            (Folds, All, &[BigCards, OffsuitAce, Suited, Offsuit]),
            (Limps, All, &[Pair, BigCards, SuitedAce, OffsuitAce, Suited]),
            (Limps, Harder, &[Offsuit]),
            (Raises, All, &[Pair, BigCards, SuitedAce]),
            (Raises, Harder, &[OffsuitAce, Suited]),
        ],
        TrainingTopic::SqueezePlay => &[
            (Folds, All, &[Pair, BigCards, SuitedAce, OffsuitAce, Suited]),
            (Folds, Easier, &[Offsuit]),
            (Calls, All, &[Pair]),
            (Calls, Harder, &[BigCards]),
            (Raises, All, &[Pair, BigCards]),
        ],
        TrainingTopic::BigBlindDefense => &[
            (Folds, All, &[BigCards, OffsuitAce, Suited, Offsuit]),
            (Calls, All, &[Pair, BigCards, SuitedAce, OffsuitAce, Suited, Offsuit]),
            (Raises, All, &[Pair, BigCards]),
            (Raises, Harder, &[SuitedAce, Suited]),
        ],
        TrainingTopic::ThreeBetPotCbet => &[
            (Checks, All, &[WeakTopPair, MiddlePair, LowPair]),
            (Checks, Harder, &[StrongPair, AceHigh]),
            (Bets, All, &[BigHand, StrongPair, StrongDraw]),
            (Bets, Harder, &[HighCard]),
        ],
        TrainingTopic::PostflopContinuationBet => &[
            (Checks, All, &[WeakTopPair, MiddlePair, LowPair, StrongDraw, HighCard]),
            (Checks, Harder, &[Gutshot]),
            (Bets, All, &[BigHand, StrongPair, MiddlePair, PairAndDraw, StrongDraw, Gutshot]),
            (Bets, Harder, &[LowPair, AceHigh]),
        ],
        TrainingTopic::BluffSpot => &[
            (Checks, All, &[LowPair, AceHigh, MissedFlushDraw, MissedStraightDraw, HighCard]),
            (Bets, All, &[MissedFlushDraw, MissedStraightDraw, HighCard]),
            (Bets, Harder, &[AceHigh]),
        ],
        TrainingTopic::RiverCallOrFold => &[
            (Folds, All, &[LowPair, MissedStraightDraw, HighCard]),
            (Folds, Harder, &[MiddlePair, AceHigh, MissedFlushDraw]),
            (Calls, All, &[TwoPairOrTrips, StrongPair, WeakTopPair, MiddlePair]),
            (Calls, Harder, &[LowPair, AceHigh]),
            (Raises, All, &[StraightOrBetter, TwoPairOrTrips, StrongPair]),
            (Raises, Easier, &[WeakTopPair]),
            (Raises, Harder, &[LowPair]),
        ],
        _ => return None,
    })
}
