//! The keys that each topic deals.
//!
//! A key is listed at a difficulty where enough of the topic's situations have such a hand.
//! `cargo xtask keys` counts them.

mod charted;

use drill_core::DifficultyLevel::{self, Advanced, Beginner, Intermediate};
use drill_core::TrainingTopic;

use super::key::{Key, Play};
use super::kind::Kind;

/// The difficulties at which a key is dealt.
#[derive(Clone, Copy)]
pub(super) enum Levels {
    All,
    Easier,
    Harder,
}

impl Levels {
    pub(super) fn all(self) -> &'static [DifficultyLevel] {
        match self {
            Self::All => &DifficultyLevel::ALL,
            Self::Easier => &[Beginner, Intermediate],
            Self::Harder => &[Intermediate, Advanced],
        }
    }

    pub(super) fn why_not_all(self) -> Option<&'static str> {
        match self {
            Self::All => None,
            Self::Easier => Some("it is seldom a close case"),
            Self::Harder => Some("it is seldom a clear case"),
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct ListedKey {
    pub(super) key: Key,
    pub(super) levels: Levels,
}

type Row = (Play, Levels, &'static [Kind]);

fn rows(topic: TrainingTopic) -> &'static [Row] {
    use Kind::*;
    use Levels::*;
    use Play::*;
    match topic {
        TrainingTopic::PreflopDecision => &[
            (Folds, All, &[OffsuitAce, Suited, Offsuit]),
            (Folds, Harder, &[BigCards]),
            (Calls, All, &[Pair, BigCards, SuitedAce, Suited]),
            (Raises, All, &[Pair, BigCards, SuitedAce, OffsuitAce, Suited]),
        ],
        TrainingTopic::PostflopContinuationBet => &[
            (Checks, All, &[WeakTopPair, MiddlePair, LowPair, StrongDraw, HighCard]),
            (Checks, Harder, &[Gutshot]),
            (Bets, All, &[BigHand, StrongPair, PairAndDraw, StrongDraw, Gutshot]),
            (Bets, Harder, &[MiddlePair, LowPair, AceHigh]),
        ],
        TrainingTopic::PotOddsAndEquity => &[
            (Folds, All, &[FlushDraw, StraightDraw, Gutshot]),
            (Calls, All, &[ComboDraw, FlushDraw]),
            (Calls, Easier, &[PairAndDraw]),
            (Calls, Harder, &[StraightDraw]),
        ],
        TrainingTopic::BluffSpot => &[
            (Checks, All, &[LowPair, AceHigh, MissedStraightDraw, HighCard]),
            (Checks, Harder, &[MissedFlushDraw]),
            (Bets, All, &[MissedFlushDraw, MissedStraightDraw, HighCard]),
            (Bets, Harder, &[AceHigh]),
        ],
        TrainingTopic::ICMAndTournamentDecision => &[
            (Folds, All, &[Pair, BigCards, OffsuitAce, Suited, Offsuit]),
            (Folds, Harder, &[SuitedAce]),
            (Calls, All, &[Pair]),
            (Calls, Harder, &[BigCards, SuitedAce, OffsuitAce]),
            (Jams, All, &[Pair, BigCards, SuitedAce]),
            (Jams, Harder, &[OffsuitAce, Suited]),
        ],
        TrainingTopic::TurnBarrelDecision => &[
            (Checks, All, &[WeakTopPair, MiddlePair, LowPair]),
            (Checks, Harder, &[PairAndDraw, StrongDraw, AceHigh, HighCard]),
            (Bets, All, &[BigHand, StrongPair, PairAndDraw, StrongDraw]),
            (Bets, Harder, &[Gutshot]),
        ],
        TrainingTopic::CheckRaiseSpot => &[
            (Folds, All, &[LowPair, Gutshot, AceHigh, HighCard]),
            (
                Calls,
                All,
                &[
                    BigHand,
                    StrongPair,
                    WeakTopPair,
                    MiddlePair,
                    LowPair,
                    PairAndDraw,
                    StrongDraw,
                    Gutshot,
                    AceHigh,
                ],
            ),
            (Calls, Harder, &[HighCard]),
            (Raises, All, &[BigHand, StrongDraw, Gutshot]),
            (Raises, Harder, &[MiddlePair, LowPair]),
        ],
        TrainingTopic::SemiBluffDecision => &[
            (Folds, All, &[Gutshot]),
            (Calls, All, &[PairAndDraw, FlushDraw, StraightDraw, Gutshot]),
            (Calls, Harder, &[ComboDraw]),
            (Raises, All, &[ComboDraw, FlushDraw, StraightDraw, Gutshot]),
            (Raises, Harder, &[PairAndDraw]),
        ],
        TrainingTopic::AntiLimperIsolation => &[
            (Folds, All, &[Suited, Offsuit]),
            (Folds, Harder, &[OffsuitAce]),
            (Limps, All, &[Pair, BigCards, SuitedAce, Suited]),
            (Limps, Harder, &[Offsuit]),
            (Raises, All, &[Pair, BigCards]),
            (Raises, Harder, &[Suited]),
        ],
        TrainingTopic::RiverValueBet => &[
            (Checks, All, &[WeakTopPair, MiddlePair, LowPair, AceHigh]),
            (BetsSmall, All, &[StraightOrBetter, TwoPairOrTrips, MiddlePair]),
            (BetsSmall, Harder, &[StrongPair]),
            (BetsLarge, All, &[StraightOrBetter, TwoPairOrTrips]),
        ],
        TrainingTopic::SqueezePlay => &[
            (Folds, All, &[Offsuit]),
            (Folds, Harder, &[BigCards, OffsuitAce, Suited]),
            (Calls, Harder, &[Pair]),
            (Raises, All, &[Pair, BigCards]),
        ],
        TrainingTopic::BigBlindDefense => &[
            (Folds, All, &[Offsuit]),
            (Folds, Harder, &[OffsuitAce]),
            (Calls, All, &[Pair, BigCards, SuitedAce, OffsuitAce, Suited]),
            (Calls, Harder, &[Offsuit]),
            (Raises, All, &[BigCards]),
            (Raises, Easier, &[Pair]),
            (Raises, Harder, &[Suited]),
        ],
        TrainingTopic::ThreeBetPotCbet => &[
            (Checks, All, &[WeakTopPair, MiddlePair, LowPair]),
            (Checks, Harder, &[StrongPair, Gutshot, AceHigh]),
            (Bets, All, &[BigHand, StrongPair, PairAndDraw, StrongDraw]),
            (Bets, Harder, &[Gutshot]),
        ],
        TrainingTopic::RiverCallOrFold => &[
            (Folds, All, &[MissedStraightDraw, HighCard]),
            (Folds, Harder, &[MiddlePair, LowPair, AceHigh, MissedFlushDraw]),
            (Calls, All, &[TwoPairOrTrips, StrongPair, WeakTopPair, MiddlePair]),
            (Calls, Harder, &[LowPair, AceHigh]),
            (Raises, All, &[StraightOrBetter, TwoPairOrTrips, StrongPair]),
            (Raises, Harder, &[WeakTopPair, LowPair]),
        ],
        TrainingTopic::TurnProbeBet => &[
            (Checks, All, &[LowPair, PairAndDraw, Gutshot, AceHigh, HighCard]),
            (Checks, Harder, &[MiddlePair]),
            (Bets, All, &[StrongDraw, Gutshot]),
            (Bets, Harder, &[StrongPair]),
        ],
        TrainingTopic::MultiwayPot => &[
            (Folds, All, &[LowPair, Gutshot, AceHigh, HighCard]),
            (Folds, Harder, &[MiddlePair, StrongDraw]),
            (Calls, All, &[BigHand, StrongPair, WeakTopPair, MiddlePair, StrongDraw]),
            (Calls, Harder, &[PairAndDraw, Gutshot]),
            (Raises, All, &[BigHand, StrongPair, PairAndDraw, StrongDraw, Gutshot]),
        ],
        _ => &[],
    }
}

/// By play and then by kind.
pub(super) fn of(topic: TrainingTopic, is_solved: bool) -> Vec<ListedKey> {
    let row = |&(play, levels, kinds): &Row| {
        kinds.iter().map(move |&kind| ListedKey { key: Key { play, kind }, levels })
    };
    let rows = charted::rows(topic).filter(|_| !is_solved).unwrap_or(rows(topic));
    let mut skills: Vec<_> = rows.iter().flat_map(row).collect();
    skills.sort_by_key(|skill| skill.key);
    skills
}
