//! The matchups and pots that can satisfy a request.

use std::ops::RangeInclusive;

use drill_core::{Dice, Position, Street};
use drill_solver::Player;

use crate::preflop::Obstacle;
use crate::{BIG_BLIND, Error, Matchup, PotType, SpotRequest, preflop};

const STACKS: RangeInclusive<u32> = 10 * BIG_BLIND..=300 * BIG_BLIND;
/// In big blinds, the stacks of a request for any matchup, each as likely as the next.
const VARIED_STACKS: [u32; 8] = [25, 40, 60, 100, 100, 100, 100, 150];
/// In big blinds, a stack with which any pot can be played.
const DEEP_ENOUGH: u32 = 100;
/// The table sizes to try where a request names none. The larger serves the seats that the smaller lacks.
const USUAL_TABLES: [u8; 2] = [6, 9];

/// Two players and their betting before the flop.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Choice {
    pub(crate) matchup: Matchup,
    pub(crate) pot_type: PotType,
}

impl Choice {
    /// How often it comes up beside the others, roughly as at a real table.
    fn weight(&self) -> f32 {
        match self.pot_type {
            PotType::SingleRaised if self.matchup.later() == Position::BB => 24.0,
            PotType::SingleRaised | PotType::ThreeBet => 8.0,
            PotType::Limped | PotType::Squeezed | PotType::FourBet => 1.0,
        }
    }

    fn fits_seats(&self, request: &SpotRequest, hero: Player) -> bool {
        // Heads-up, the button is also the small blind.
        let is_heads_up = self.matchup.players == 2;
        let seated = |seat| if is_heads_up && seat == Position::SB { Position::BTN } else { seat };
        request.seat.is_none_or(|seat| seated(seat) == self.matchup.position(hero))
            && request.versus.is_none_or(|seat| seated(seat) == self.matchup.position(hero.other()))
    }

    /// Whether this player can be the request's hero.
    pub(crate) fn fits(&self, request: &SpotRequest, hero: Player) -> bool {
        self.fits_seats(request, hero)
            && request.role.is_none_or(|role| role == self.matchup.role(hero, self.pot_type))
    }

    pub(crate) fn has_a_hero(&self, request: &SpotRequest) -> bool {
        Player::ALL.into_iter().any(|hero| self.fits(request, hero))
    }
}

/// The streets that a request allows. A board with no street means the board's own.
pub(crate) fn streets(request: &SpotRequest) -> Result<Vec<Street>, Error> {
    let dealt = request.board.map(|board| board.street());
    match request.street.or(dealt) {
        _ if dealt == Some(Street::Preflop) => Err(Error::Unsatisfiable("a board has 3 to 5 cards")),
        Some(Street::Preflop) => Err(Error::Unsatisfiable("the street is the flop, turn or river")),
        Some(street) if Some(street) < dealt => {
            Err(Error::Unsatisfiable("the board has too many cards for that street"))
        }
        Some(street) => Ok(vec![street]),
        None => Ok(vec![Street::Flop, Street::Turn, Street::River]),
    }
}

/// Every choice at one table size that suits the request, its role aside.
fn at_table(request: &SpotRequest, players: u8, stacks: &[u32]) -> Result<Vec<Choice>, Obstacle> {
    let positions = Position::at_table(players.into()).ok_or("a table has 2 to 10 players")?;
    let pairs = positions.iter().flat_map(|&one| positions.iter().map(move |&other| (one, other)));
    let pot_types = PotType::ALL.iter().filter(|&&it| request.pot_type.is_none_or(|wanted| wanted == it));
    let mut obstacle = match players {
        2 => "heads-up the seats are the button and the big blind",
        _ => "a table of that size has no such seat",
    };
    let mut choices = Vec::new();
    for (one, other) in pairs.filter(|(one, other)| one < other) {
        for matchup in stacks.iter().filter_map(|&stack| Matchup::new(players, one, other, stack)) {
            for choice in pot_types.clone().map(|&pot_type| Choice { matchup, pot_type }) {
                if Player::ALL.into_iter().any(|hero| choice.fits_seats(request, hero)) {
                    match preflop::play(&matchup, choice.pot_type) {
                        Ok(_) => choices.push(choice),
                        Err(cause) => obstacle = cause,
                    }
                }
            }
        }
    }
    if choices.is_empty() { Err(obstacle) } else { Ok(choices) }
}

fn at_any_table(request: &SpotRequest, stacks: &[u32]) -> Result<Vec<Choice>, Obstacle> {
    let [usual, larger] = USUAL_TABLES;
    match request.players {
        Some(players) => at_table(request, players, stacks),
        None => at_table(request, usual, stacks).or_else(|_| at_table(request, larger, stacks)),
    }
}

/// The choices of a request, with their weights.
pub(crate) struct Choices(Vec<(Choice, f32)>);

impl Choices {
    pub(crate) fn of(request: &SpotRequest) -> Result<Self, Error> {
        if request.seat.is_some() && request.seat == request.versus {
            return Err(Error::Unsatisfiable("you and your opponent have the same seat"));
        }
        let stacks = match request.stack {
            Some(stack) if STACKS.contains(&stack) => vec![stack],
            Some(_) => return Err(Error::Unsatisfiable("the stack is from 10 to 300 big blinds")),
            None if request.any_matchup => VARIED_STACKS.map(|blinds| blinds * BIG_BLIND).to_vec(),
            None => vec![Matchup::default().stack],
        };
        let choices = at_any_table(request, &stacks).map_err(|obstacle| {
            let mut deeper = (stacks[0] / BIG_BLIND..=DEEP_ENOUGH).skip(1);
            let least = deeper.find(|blinds| at_any_table(request, &[blinds * BIG_BLIND]).is_ok());
            least.map_or(Error::Unsatisfiable(obstacle), Error::TooShort)
        })?;
        if !choices.iter().any(|choice| choice.has_a_hero(request)) {
            return Err(Error::Unsatisfiable(match request.pot_type {
                Some(PotType::Limped) if request.seat.is_none() && request.versus.is_none() => {
                    "a limped pot has no raiser"
                }
                Some(_) => "in that kind of pot, your seat and your opponent's cannot give you that role",
                None => "your seat and your opponent's cannot give you that role",
            }));
        }
        Ok(Self(choices.into_iter().map(|choice| (choice, choice.weight())).collect()))
    }

    /// Draws until a choice suits the role, so that requests for other roles mostly get the same one.
    pub(crate) fn pick(&self, request: &SpotRequest, dice: &mut Dice) -> Choice {
        let mut draws = std::iter::from_fn(|| dice.pick_weighted(&self.0));
        draws.find(|choice| choice.has_a_hero(request)).expect("a choice suits the role")
    }
}
