//! The betting with which a matchup reaches the flop.

use drill_core::{Position, Street};
use drill_eval::Board;
use drill_table::{Action, Chips, Hand, Next, Setup};

use crate::{BIG_BLIND, Matchup, PotType};

const BLIND: Chips = BIG_BLIND as Chips;
/// Raises come to whole halves of a big blind.
const HALF_BLIND: Chips = BLIND / 2;
/// Up to these stacks, opens and then 3-bets are smaller.
const SMALL_OPENS_UP_TO: Chips = 25 * BLIND;
const SMALL_THREE_BETS_UP_TO: Chips = 40 * BLIND;
/// In percent of the 3-bet.
const FOUR_BET: Chips = 230;
/// In percent of the pot, the least that must be behind on the flop.
const LEAST_BEHIND: Chips = 60;

/// Why a matchup cannot play a kind of pot.
pub(crate) type Obstacle = &'static str;

const TOO_SHORT: Obstacle = "that stack leaves too little behind after the flop";

fn percent_of(chips: Chips, percent: Chips) -> Chips {
    (chips * percent / 100 + HALF_BLIND / 2) / HALF_BLIND * HALF_BLIND
}

fn open(opener: Position, stack: Chips) -> Chips {
    let usual = if stack <= SMALL_OPENS_UP_TO { 2 * BLIND } else { 2 * BLIND + HALF_BLIND };
    if opener == Position::SB { usual + HALF_BLIND } else { usual }
}

fn three_bet(matchup: &Matchup, open: Chips) -> Chips {
    let is_short = Chips::from(matchup.stack) <= SMALL_THREE_BETS_UP_TO;
    let is_in_position = matchup.later() == matchup.ip;
    let percent = match (is_short, is_in_position) {
        (true, true) => 260,
        (true, false) => 340,
        (false, true) => 300,
        (false, false) => 440,
    };
    percent_of(open, percent)
}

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
fn script(matchup: &Matchup, pot_type: PotType) -> Result<Vec<(Position, Action)>, Obstacle> {
    use Action::{CheckOrCall, RaiseTo};
    let earlier = matchup.earlier();
    let later = matchup.later();
    let stack = matchup.stack.into();
    let opened = open(earlier, stack);
    let reraised = three_bet(matchup, opened);
    Ok(match pot_type {
        PotType::Limped if later != Position::BB => {
            return Err("the big blind sees every limped flop, so it is one of the two seats");
        }
        PotType::Limped => vec![(earlier, CheckOrCall), (later, CheckOrCall)],
        PotType::SingleRaised => vec![(earlier, RaiseTo(opened)), (later, CheckOrCall)],
        PotType::ThreeBet => {
            vec![(earlier, RaiseTo(opened)), (later, RaiseTo(reraised)), (earlier, CheckOrCall)]
        }
        PotType::FourBet => vec![
            (earlier, RaiseTo(opened)),
            (later, RaiseTo(reraised)),
            (earlier, RaiseTo(percent_of(reraised, FOUR_BET))),
            (later, CheckOrCall),
        ],
        PotType::Squeezed => {
            let (opener, caller) = squeezed(matchup)
                .ok_or("a squeeze needs two players to act before the later of the two seats")?;
            let opened = open(opener, stack);
            let squeeze = three_bet(matchup, opened) + opened;
            vec![
                (opener, RaiseTo(opened)),
                (caller, CheckOrCall),
                (later, RaiseTo(squeeze)),
                (earlier, CheckOrCall),
            ]
        }
    })
}

/// A hand with no known cards that is waiting for its flop.
pub(crate) fn play(matchup: &Matchup, pot_type: PotType) -> Result<Hand, Obstacle> {
    let seats = usize::from(matchup.players);
    let setup = Setup::new(HALF_BLIND, BLIND, vec![matchup.stack.into(); seats]);
    let mut hand = Hand::new(setup).expect("the request was checked");
    for seat in 0..seats {
        hand.deal_hole(seat, [None, None]).expect("each seat is dealt once");
    }
    let mut script = script(matchup, pot_type)?.into_iter().peekable();
    while let Next::Action(seat) = hand.table().next() {
        let scripted = script.next_if(|&(position, _)| position == hand.table().position(seat));
        hand.act(scripted.map_or(Action::Fold, |(_, action)| action)).map_err(|_| TOO_SHORT)?;
    }
    let table = hand.table();
    let behind = table.seats().iter().filter(|seat| seat.is_live()).map(|seat| seat.stack).min();
    let is_playable =
        table.next() == Next::Board(Street::Flop) && behind >= Some(table.pot() * LEAST_BEHIND / 100);
    if is_playable { Ok(hand) } else { Err(TOO_SHORT) }
}

/// Deals the first three cards of this board.
pub(crate) fn with_flop(mut hand: Hand, board: &Board) -> Hand {
    hand.deal_board(board.on(Street::Flop).cards()).expect("no other card is known");
    hand
}
