//! The betting with which a matchup reaches the flop.

use drill_analysis::{PotInPlay, Unsupported};
use drill_core::{ActionKind, Position, PotType, Street};
use drill_eval::Board;
use drill_preflop::{Betting, RangeSource};
use drill_solver::Game;
use drill_table::{Chips, Hand};

use crate::{BIG_BLIND, Matchup};

/// In percent of the pot, the least that must be behind on the flop.
const LEAST_BEHIND: Chips = 60;

/// Why a matchup cannot play a kind of pot.
pub(crate) type Obstacle = &'static str;

const TOO_SHORT: Obstacle = "that stack leaves too little behind after the flop";

/// The opener and the caller whom the later player squeezes. The earlier player is the opener where a seat
/// lies between the two, and otherwise the caller.
fn squeezed(matchup: &Matchup) -> Option<(Position, Position)> {
    let positions = Position::at_table(matchup.players.into())?;
    let earlier = matchup.earlier();
    let between = positions.iter().find(|&&other| earlier < other && other < matchup.later());
    let before = || positions.iter().rfind(|&&other| other < earlier);
    between.map(|&caller| (earlier, caller)).or_else(|| Some((*before()?, earlier)))
}

/// Every action but the folds, in order.
fn script(matchup: &Matchup, pot_type: PotType) -> Result<Vec<(Position, ActionKind)>, Obstacle> {
    use ActionKind::{Call, Check, Raise};
    let earlier = matchup.earlier();
    let later = matchup.later();
    let between = matchup.middle.map(|_| matchup.before_the_flop()[1]);
    Ok(match (pot_type, between) {
        (PotType::Limped, _) if later != Position::BB => {
            return Err("the big blind sees every limped flop, so it is one of the seats");
        }
        (PotType::Limped, None) => vec![(earlier, Call), (later, Check)],
        (PotType::Limped, Some(between)) => vec![(earlier, Call), (between, Call), (later, Check)],
        (PotType::SingleRaised, None) => vec![(earlier, Raise), (later, Call)],
        (PotType::SingleRaised, Some(between)) => vec![(earlier, Raise), (between, Call), (later, Call)],
        (PotType::ThreeBet, None) => vec![(earlier, Raise), (later, Raise), (earlier, Call)],
        (PotType::ThreeBet, Some(between)) => {
            vec![(earlier, Raise), (between, Raise), (later, Call), (earlier, Call)]
        }
        (PotType::FourBet, None) => vec![(earlier, Raise), (later, Raise), (earlier, Raise), (later, Call)],
        (PotType::FourBet, Some(_)) => return Err("three players hardly ever see the flop of a 4-bet pot"),
        (PotType::Squeezed, Some(between)) => {
            vec![(earlier, Raise), (between, Call), (later, Raise), (earlier, Call), (between, Call)]
        }
        (PotType::Squeezed, None) => {
            let (opener, caller) = squeezed(matchup)
                .ok_or("a squeeze needs two players to act before the later of the two seats")?;
            vec![(opener, Raise), (caller, Call), (later, Raise), (earlier, Call)]
        }
    })
}

/// A hand with no known cards that is waiting for its flop.
pub(crate) fn play(matchup: &Matchup, pot_type: PotType) -> Result<Hand, Obstacle> {
    let dealt = Betting::cash(matchup.players.into(), matchup.stack.into(), BIG_BLIND.into());
    let dealt = dealt.expect("the request was checked");
    let played = script(matchup, pot_type)?
        .into_iter()
        .try_fold(dealt, |betting, (position, kind)| betting.act(position, kind));
    let hand = played.and_then(Betting::finish).ok_or(TOO_SHORT)?;
    let table = hand.table();
    let behind = table.seats().iter().filter(|seat| seat.is_live()).map(|seat| seat.stack).min();
    if behind >= Some(table.pot() * LEAST_BEHIND / 100) { Ok(hand) } else { Err(TOO_SHORT) }
}

/// Deals the first three cards of this board.
pub(crate) fn with_flop(mut hand: Hand, board: &Board) -> Hand {
    hand.deal_board(board.on(Street::Flop).cards()).expect("no other card is known");
    hand
}

/// The pot of a hand that is waiting for its flop. The ranges and chips are the same on any.
pub(crate) fn pot_on_any_flop(hand: Hand, ranges: &dyn RangeSource) -> Result<PotInPlay, Unsupported> {
    let any_flop = "2c2d2h".parse().expect("three cards");
    PotInPlay::of(with_flop(hand, &any_flop).table(), ranges)
}

/// The library's matchup on some flop.
pub(crate) fn library_pot(pot_type: PotType, ranges: &dyn RangeSource) -> Result<PotInPlay, Unsupported> {
    pot_on_any_flop(play(&Matchup::default(), pot_type).expect("these seats can play any pot"), ranges)
}

/// The game that the library solves for a flop: the button and the big blind at 100 BB.
pub fn library_game(pot_type: PotType, flop: Board, ranges: &dyn RangeSource) -> Result<Game, Unsupported> {
    let pot = library_pot(pot_type, ranges)?;
    let mut game = pot.start.game(pot.least_bet);
    game.board = flop;
    Ok(game)
}
