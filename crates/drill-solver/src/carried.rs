//! What one street of a game leaves to the next.

use drill_core::Card;
use drill_eval::Range;

use crate::{Action, ByPlayer, Error, Game, Line, Lock, Player, Prizes, Round, ShortStack};

/// The players and chips that go on to a new street.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Carried {
    /// Who each player was before. Once one of three has folded, the other two are a heads-up game's.
    pub players: ByPlayer<Player>,
    pub pot: u32,
    pub stack: u32,
    pub short: Option<ShortStack>,
    pub prizes: Option<Prizes>,
}

impl Game {
    /// What goes on from the end of a street. `None` where no betting is left.
    pub fn carried(&self, ended: &Round) -> Option<Carried> {
        let players =
            ByPlayer::try_from(ended.live().collect::<Vec<_>>()).ok().filter(|_| ended.has_chips_behind())?;
        let (stack, mut short) = ShortStack::among(players.map(|player| ended.seats[player].stack));
        if let Some(short) = &mut short {
            let level = ended.seats[short.player].spent;
            let beyond = ended.seats.map(|seat| seat.spent - level).sum();
            short.side_pot = self.short.map_or(0, |earlier| earlier.side_pot) + beyond;
        }
        let has_lost_a_player = players.players().len() < self.players().len();
        let prizes = self.prizes.clone().map(|prizes| {
            if !has_lost_a_player {
                return prizes;
            }
            let kept = ended
                .seats
                .map(|seat| f64::from(if seat.has_folded { seat.stack } else { seat.stack - stack }));
            prizes.between(players, f64::from(ended.pot() + 2 * stack), kept)
        });
        Some(Carried { players, pot: ended.pot(), stack, short, prizes })
    }

    /// The game from the start of a line's last street, with the ranges of the players who are left, and how many of the
    /// line's actions came before that.
    fn at_the_last_street(&self, line: &[Action], ranges: ByPlayer<Range>) -> (Self, usize) {
        let mut round = self.round();
        let mut past = None;
        for (place, &action) in line.iter().enumerate() {
            round = round.after(action);
            if let Some(carried) = round.to_act().is_none().then(|| self.carried(&round)).flatten() {
                past = Some((carried, round.aggressor, place + 1));
                round = round.next_street();
            }
        }
        let Some((Carried { players, pot, stack, short, prizes }, aggressor, actions)) = past else {
            return (self.clone().with_ranges(ranges), 0);
        };
        let game = Self {
            pot,
            stack,
            short,
            prizes,
            flop: self.flop.of(players),
            turn: self.turn.of(players),
            river: self.river.of(players),
            aggressor: aggressor.and_then(|player| players.player_with(&player)),
            ..self.clone()
        };
        (game.with_ranges(players.map(|player| ranges[player].clone())), actions)
    }

    /// The game that begins at one of this one's decisions, with these ranges. `dealt` are the cards since the
    /// start. It keeps the played lines and the locks that lie ahead, and leaves out a player who folded on an earlier street.
    pub fn resumed(&self, line: &[Action], dealt: &[Card], ranges: ByPlayer<Range>) -> Result<Self, Error> {
        let board = self.board_after(dealt)?;
        let (game, past) = self.at_the_last_street(line, ranges);
        let ahead = |other: &Line| {
            let has_these_cards = other.cards.iter().zip(dealt).all(|(named, dealt)| named == dealt);
            (other.starts_with(line) && has_these_cards).then(|| Line {
                steps: other.steps[past..].to_vec(),
                cards: other.cards.iter().skip(dealt.len()).copied().collect(),
            })
        };
        let live = game.ranges().map(|range| range.without(board.set()));
        let lock_ahead = |lock: &Lock| {
            let is_held =
                |hands: &Range| hands.iter().any(|(hand, _)| live.iter().any(|it| it.weight(hand) > 0.0));
            Some(Lock { line: ahead(&lock.line)?, ..lock.clone() }).filter(|_| lock.hands.iter().all(is_held))
        };
        Ok(Self {
            board,
            played: self.played.iter().filter_map(|played| ahead(&played.without_cards())).collect(),
            forced: Line::new(&line[past..], &[]),
            locks: self.locks.iter().filter_map(lock_ahead).collect(),
            ..game
        })
    }
}
