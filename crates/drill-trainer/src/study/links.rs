//! The study of a drill or of a played hand.

use drill_core::{ActionKind, Position, Street, TrainingTopic};
use drill_eval::Board;
use drill_review::SolvedPot;
use drill_solver::{Action, Game};
use drill_spots::{PotType, Source, Spot};
use drill_table::Table;

use super::StudySpot;
use super::steps::{Step, Steps};
use crate::{Question, SeatAtTable, Subject};

/// The actions since the `first` street began, with the later cards of the board among them.
fn line(board: &Board, first: Street, actions: &[(Street, Action)]) -> Option<String> {
    let mut steps = Vec::new();
    for street in Street::ALL.into_iter().filter(|street| (first..=board.street()).contains(street)) {
        if street > first {
            steps.push(Step::Deal(board.cards()[street.board_len() - 1]));
        }
        steps
            .extend(actions.iter().filter(|(when, _)| *when == street).map(|&(_, action)| Step::Act(action)));
    }
    Some(Steps(steps).to_string())
}

/// Hero and the one opponent who is still in.
fn two_players(question: &Question) -> Option<(SeatAtTable, SeatAtTable)> {
    let others: Vec<_> = question.seats.iter().filter(|seat| seat.is_active && !seat.is_hero).collect();
    if let [villain] = others[..] { Some((*question.hero()?, *villain)) } else { None }
}

impl StudySpot {
    fn between(seat: Position, versus: Position) -> Self {
        Self { seat: Some(seat), versus: Some(versus), ..Self::default() }
    }

    pub(crate) fn of_spot(spot: &Spot) -> Self {
        let action =
            |event: &drill_spots::Event| (event.street, Action { kind: event.action, amount: event.amount });
        let actions: Vec<_> = spot.history.iter().map(action).collect();
        Self {
            players: Some(spot.matchup.players),
            pot_type: Some(spot.pot_type),
            stack: Some(spot.matchup.stack),
            board: Some(spot.board.on(Street::Flop).to_string()),
            line: line(&spot.board, Street::Flop, &actions),
            ..Self::between(spot.hero_position, spot.villain_position())
        }
    }

    /// From the first street that only these two saw.
    pub(crate) fn of_table(table: &Table, hero: usize, solved: &SolvedPot) -> Self {
        let SolvedPot { pot, hand, played, .. } = solved;
        let first = pot.start.board.street();
        let villain = if hero == pot.seats.oop { pot.seats.ip } else { pot.seats.oop };
        Self {
            board: Some(pot.start.board.to_string()),
            oop: Some(pot.start.ranges.oop.to_string()),
            ip: Some(pot.start.ranges.ip.to_string()),
            pot: Some(pot.start.pot),
            behind: Some(pot.start.stack),
            big_blind: Some(pot.least_bet),
            line: line(table.board(), first, &pot.actions(table)),
            hand: Some(hand.to_string()),
            played: played.map(|action| action.to_string()),
            ..Self::between(table.position(hero), table.position(villain))
        }
    }

    /// From the street that a drill was solved on, with its ranges and bets.
    pub(crate) fn of_source(question: &Question, source: &Source) -> Option<Self> {
        let (hero, villain) = two_players(question)?;
        let bets = |street| Some(source.game.clone().sizes_mut(street).bets.oop.to_string());
        let Game { board, oop, ip, pot, stack, .. } = &source.game;
        let first = board.street();
        Some(Self {
            board: Some(board.to_string()),
            oop: Some(oop.to_string()),
            ip: Some(ip.to_string()),
            pot: Some(*pot),
            behind: Some(*stack),
            flop_bets: bets(first).filter(|_| first == Street::Flop),
            turn_bets: bets(first).filter(|_| first == Street::Turn),
            river_bets: bets(first).filter(|_| first == Street::River),
            line: Some(Steps(source.line.iter().copied().map(Step::Act).collect()).to_string()),
            ..Self::between(hero.position, villain.position)
        })
    }

    /// For a drill that no solve lies behind. It has the drill's seats, and after the flop its board and chips.
    pub(crate) fn of_question(question: &Question) -> Option<Self> {
        let Some((hero, villain)) = two_players(question) else {
            return Some(Self { seat: Some(question.hero()?.position), ..Self::default() });
        };
        let seats = Self::between(hero.position, villain.position);
        if question.board.is_empty() {
            return Some(seats);
        }
        let is_first = hero.position.postflop_order() < villain.position.postflop_order();
        let check = Step::Act(Action { kind: ActionKind::Check, amount: 0 });
        let behind = hero.stack.saturating_add(hero.bet).min(villain.stack.saturating_add(villain.bet));
        let bet = Step::Act(Action { kind: ActionKind::Bet, amount: villain.bet.min(behind) });
        let steps = match (is_first, villain.bet > 0) {
            _ if hero.bet > 0 => Vec::new(),
            (true, true) => vec![check, bet],
            (true, false) => Vec::new(),
            (false, true) => vec![bet],
            (false, false) => vec![check],
        };
        let is_three_bet = question.subject == Subject::Topic(TrainingTopic::ThreeBetPotCbet);
        Some(Self {
            pot_type: is_three_bet.then_some(PotType::ThreeBet),
            board: Some(Board::new(&question.board).ok()?.to_string()),
            pot: Some(question.pot.saturating_sub(hero.bet.saturating_add(villain.bet))),
            behind: Some(behind),
            big_blind: Some(question.big_blind),
            line: Some(Steps(steps).to_string()),
            ..seats
        })
    }
}
