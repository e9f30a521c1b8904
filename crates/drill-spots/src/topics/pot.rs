//! The pots that the topics are played in, and their solved flops.

use std::sync::LazyLock;

use drill_analysis::{HeadsUp, Start};
use drill_core::{GameType, Position, Street};
use drill_eval::{Board, Charts};
use drill_solver::{BetSizes, ByPlayer, Game, Player, Size};

use crate::choices::Choice;
use crate::{BIG_BLIND, Library, LibraryError, Matchup, PotType, SolvedFlop, preflop};

/// A scenario's chip, in a spot's chips. Every bet in a topic's story is a whole number of them.
pub const SCENARIO_CHIP: u32 = BIG_BLIND / GameType::CashGame.big_blind();
/// In percent of the pot.
const FLOP_BETS: [u32; 2] = [33, 75];
/// After a 3-bet hardly any hand loses by betting a third of the pot, so that size could not test the cards.
const BETS_AFTER_A_THREE_BET: [u32; 2] = [50, 100];

/// The betting before the flop, six-handed at 100 BB.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TopicPot {
    /// The button opens and the big blind calls.
    ButtonOpens,
    /// The cutoff opens and the big blind calls.
    CutoffOpens,
    /// The cutoff opens and the button calls.
    ButtonCalls,
    /// The cutoff opens, and calls the button's 3-bet.
    ButtonThreeBets,
}

/// The game from here, with these bets on its first street, in percent of the pot.
pub(super) fn game(start: Start, bets: &[u32]) -> Game {
    let mut game = start.game(BIG_BLIND);
    let whole_chips = |&percent: &u32| (game.pot * percent / SCENARIO_CHIP + 50) / 100 * SCENARIO_CHIP;
    let bets = BetSizes::new(bets.iter().map(whole_chips).map(Size::Chips)).expect("the bets are valid");
    let sizes = match game.board.street() {
        Street::Preflop | Street::Flop => &mut game.flop,
        Street::Turn => &mut game.turn,
        Street::River => &mut game.river,
    };
    sizes.bets = ByPlayer::both(bets);
    game
}

impl TopicPot {
    const ALL: [Self; 4] = [Self::ButtonOpens, Self::CutoffOpens, Self::ButtonCalls, Self::ButtonThreeBets];

    pub(super) fn choice(self) -> Choice {
        use Position::{BB, BTN, CO};
        let (oop, ip) = match self {
            Self::ButtonOpens => (BB, BTN),
            Self::CutoffOpens => (BB, CO),
            Self::ButtonCalls | Self::ButtonThreeBets => (CO, BTN),
        };
        Choice { matchup: Matchup { oop, ip, ..Matchup::default() }, pot_type: self.pot_type() }
    }

    /// What the library files its flops under.
    pub fn pot_type(self) -> PotType {
        if self == Self::ButtonThreeBets { PotType::ThreeBet } else { PotType::SingleRaised }
    }

    /// The game that the topics' library solves. Nobody leads into the last street's bettor, which makes it a
    /// fraction of the size.
    pub fn flop_game(self, flop: Board) -> Game {
        let hand =
            preflop::play(&self.choice().matchup, self.pot_type()).expect("these seats can play this pot");
        let table = preflop::with_flop(hand, &flop);
        let pot = HeadsUp::of(table.table(), Charts::builtin()).expect("two players saw the flop");
        let bets = if self == Self::ButtonThreeBets { BETS_AFTER_A_THREE_BET } else { FLOP_BETS };
        let mut game = game(pot.start, &bets);
        game.no_leads = true;
        game.aggressor = Some(if self == Self::ButtonCalls { Player::Oop } else { Player::Ip });
        game
    }

    pub(super) fn flops(self) -> Result<&'static [SolvedFlop], LibraryError> {
        static SHELVES: LazyLock<Result<[Vec<SolvedFlop>; 4], LibraryError>> = LazyLock::new(|| {
            let library = Library::from_bytes(include_bytes!("../../data/topic-flops.bin"))?;
            Ok(TopicPot::ALL.map(|pot| {
                let is_of_the_pot = |flop: &&SolvedFlop| *flop.game() == pot.flop_game(flop.game().board);
                library.flops(pot.pot_type()).filter(is_of_the_pot).cloned().collect()
            }))
        });
        match &SHELVES.as_ref().map_err(Clone::clone)?[self as usize][..] {
            [] => Err(LibraryError::Damaged("it has no flop for one of the topics' pots")),
            flops => Ok(flops),
        }
    }
}
