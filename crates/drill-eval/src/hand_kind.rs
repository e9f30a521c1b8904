//! The kinds of hand that players name when they speak of a range.

use drill_core::{Made, Phrase, Rank, Street, phrase};

use crate::{Board, Combo, Holding, StraightDraw};

/// What two hole cards add to a board, from the weakest. A draw has no pair.
///
/// ```
/// use drill_eval::HandKind;
///
/// let kind = HandKind::of("9h8h".parse()?, &"Kh7h2c3dQs".parse()?).expect("the hand is not on the board");
/// assert_eq!(kind.phrase().text, "missed draws");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum HandKind {
    PlaysTheBoard,
    /// Queen-high or less.
    Air,
    /// On the river, a draw of the turn's that is now less than ace-high.
    MissedDraw,
    KingHigh,
    AceHigh,
    Gutshot,
    /// With eight outs.
    StraightDraw,
    FlushDraw,
    /// A pair with a board card below the second.
    WeakPair,
    /// Below the board's top card.
    PocketPair,
    SecondPair,
    TopPair,
    Overpair,
    TwoPair,
    Trips,
    Set,
    Straight,
    Flush,
    /// Or better.
    FullHouse,
}

impl HandKind {
    /// `None` before the flop, or where the hand shares a card with the board.
    pub fn of(hand: Combo, board: &Board) -> Option<Self> {
        let holding = Holding::read(hand, board)?;
        Some(match holding.made {
            Made::PlaysTheBoard => Self::PlaysTheBoard,
            Made::HighCard => Self::unpaired(&holding, board),
            Made::BottomPair | Made::LowPair => Self::WeakPair,
            Made::Underpair | Made::MiddlePocketPair => Self::PocketPair,
            Made::SecondPair => Self::SecondPair,
            Made::TopPair => Self::TopPair,
            Made::Overpair => Self::Overpair,
            Made::TwoPair => Self::TwoPair,
            Made::Trips => Self::Trips,
            Made::Set => Self::Set,
            Made::Straight => Self::Straight,
            Made::Flush => Self::Flush,
            Made::FullHouse | Made::Quads | Made::StraightFlush => Self::FullHouse,
        })
    }

    fn unpaired(holding: &Holding, board: &Board) -> Self {
        let has_missed = || {
            let on_the_turn = Holding::read(holding.hand, &board.on(Street::Turn));
            on_the_turn.is_some_and(|it| it.draws.flush.is_some() || it.draws.straight.is_some())
        };
        match (holding.draws.flush, holding.draws.straight) {
            (Some(_), _) => Self::FlushDraw,
            (_, Some(StraightDraw::Gutshot)) => Self::Gutshot,
            (_, Some(_)) => Self::StraightDraw,
            _ if holding.rank == Rank::ACE => Self::AceHigh,
            _ if board.street() == Street::River && has_missed() => Self::MissedDraw,
            _ if holding.rank == Rank::KING => Self::KingHigh,
            _ => Self::Air,
        }
    }

    /// As a part of a range, such as `flush draws`.
    pub fn phrase(self) -> Phrase {
        let (key, words) = match self {
            Self::PlaysTheBoard => ("kind.plays-the-board", "hands that play the board"),
            Self::Air => ("kind.air", "queen-high or less"),
            Self::MissedDraw => ("kind.missed-draw", "missed draws"),
            Self::KingHigh => ("kind.king-high", "king-high"),
            Self::AceHigh => ("kind.ace-high", "ace-high"),
            Self::Gutshot => ("kind.gutshot", "gutshots"),
            Self::StraightDraw => ("kind.straight-draw", "eight-out straight draws"),
            Self::FlushDraw => ("kind.flush-draw", "flush draws"),
            Self::WeakPair => ("kind.weak-pair", "weak pairs"),
            Self::PocketPair => ("kind.pocket-pair", "pocket pairs under the top card"),
            Self::SecondPair => ("kind.second-pair", "second pair"),
            Self::TopPair => ("kind.top-pair", "top pair"),
            Self::Overpair => ("kind.overpair", "overpairs"),
            Self::TwoPair => ("kind.two-pair", "two pair"),
            Self::Trips => ("kind.trips", "trips"),
            Self::Set => ("kind.set", "sets"),
            Self::Straight => ("kind.straight", "straights"),
            Self::Flush => ("kind.flush", "flushes"),
            Self::FullHouse => ("kind.full-house", "full houses or better"),
        };
        phrase!(key, words)
    }
}
