//! The pots that the topics are played in, and their solved flops.

use drill_analysis::{Start, Unsupported};
use drill_core::{GameType, Position, PotType, Street};
use drill_eval::Board;
use drill_preflop::RangeSource;
use drill_solver::{BetSizes, ByPlayer, Game, Player, Size};

use crate::matchup::Pairing;
use crate::{BIG_BLIND, Error, Library, LibraryError, Matchup, SolvedFlop, preflop};

/// A scenario's chip, in a spot's chips. Every bet in a topic's story is a whole number of them.
pub(super) const SCENARIO_CHIP: u32 = BIG_BLIND / GameType::CashGame.big_blind();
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
    /// The cutoff opens, and the button and the big blind call.
    BothCall,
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
    const ALL: [Self; 5] =
        [Self::ButtonOpens, Self::CutoffOpens, Self::ButtonCalls, Self::ButtonThreeBets, Self::BothCall];

    pub(super) fn pairing(self) -> Pairing {
        use Position::{BB, BTN, CO};
        let (oop, ip) = match self {
            Self::ButtonOpens | Self::BothCall => (BB, BTN),
            Self::CutoffOpens => (BB, CO),
            Self::ButtonCalls | Self::ButtonThreeBets => (CO, BTN),
        };
        let middle = (self == Self::BothCall).then_some(CO);
        Pairing { matchup: Matchup { oop, middle, ip, ..Matchup::default() }, pot_type: self.pot_type() }
    }

    /// What the library files its flops under.
    pub fn pot_type(self) -> PotType {
        if self == Self::ButtonThreeBets { PotType::ThreeBet } else { PotType::SingleRaised }
    }

    /// The game that the topics' library solves. Nobody leads into the last street's bettor, which makes it a
    /// fraction of the size.
    pub fn flop_game(self, flop: Board, ranges: &dyn RangeSource) -> Result<Game, Unsupported> {
        let hand =
            preflop::play(&self.pairing().matchup, self.pot_type()).expect("these seats can play this pot");
        let start = preflop::pot_on_any_flop(hand, ranges)?.start;
        let bets = if self == Self::ButtonThreeBets { BETS_AFTER_A_THREE_BET } else { FLOP_BETS };
        let mut game = game(start, &bets);
        game.board = flop;
        game.no_leads = true;
        game.aggressor = Some(match self {
            Self::ButtonCalls => Player::Oop,
            Self::BothCall => Player::Middle,
            Self::ButtonOpens | Self::CutoffOpens | Self::ButtonThreeBets => Player::Ip,
        });
        Ok(game)
    }
}

/// The solved flops of each [`TopicPot`].
pub(super) struct TopicFlops([Vec<SolvedFlop>; TopicPot::ALL.len()]);

impl TopicFlops {
    /// `ranges` are those that the flops were solved with, which tell the pots apart.
    pub(super) fn read(ranges: &dyn RangeSource) -> Result<Self, Error> {
        let library = Library::from_bytes(include_bytes!("../../data/topic-flops.bin"))?;
        let shelves = TopicPot::ALL.map(|pot| {
            let wanted = pot.flop_game(Board::default(), ranges).ok();
            let is_of_the_pot = |flop: &&SolvedFlop| {
                let mut game = flop.game().clone();
                game.board = Board::default();
                Some(game) == wanted
            };
            library.flops(pot.pot_type()).filter(is_of_the_pot).cloned().collect::<Vec<_>>()
        });
        Ok(Self(shelves))
    }

    pub(super) fn of(&self, pot: TopicPot) -> Result<&[SolvedFlop], LibraryError> {
        let flops = Some(&self.0[pot as usize][..]).filter(|flops| !flops.is_empty());
        flops.ok_or(LibraryError::Damaged("it has no flop for one of the topics' pots"))
    }
}
