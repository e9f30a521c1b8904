//! The matchups and pots that can satisfy some filters.

use std::ops::RangeInclusive;

use drill_core::{Dice, Position, PotType};
use drill_solver::Player;

use crate::matchup::Pairing;
use crate::preflop::Obstacle;
use crate::{BIG_BLIND, Error, Matchup, SpotFilters, preflop};

const STACKS: RangeInclusive<u32> = 10 * BIG_BLIND..=300 * BIG_BLIND;
/// In big blinds, the stacks of a request for any matchup, each as likely as the next.
const VARIED_STACKS: [u32; 8] = [25, 40, 60, 100, 100, 100, 100, 150];
/// In big blinds, a stack with which any pot can be played.
const DEEP_ENOUGH: u32 = 100;
/// The table sizes to try where a request names none. The larger serves the seats that the smaller lacks.
const USUAL_TABLES: [u8; 2] = [6, 9];

impl Pairing {
    /// How often it comes up beside the others, roughly as at a real table.
    fn weight(&self) -> f32 {
        match self.pot_type {
            PotType::ThreeBet if self.matchup.middle.is_some() => 1.0,
            PotType::SingleRaised if self.matchup.later() == Position::BB => 24.0,
            PotType::SingleRaised | PotType::ThreeBet => 8.0,
            PotType::Limped | PotType::Squeezed | PotType::FourBet => 1.0,
        }
    }

    fn fits_seats(&self, filters: &SpotFilters, hero: Player) -> bool {
        // Heads-up, the button is also the small blind.
        let is_heads_up = self.matchup.players == 2;
        let seated = |seat| if is_heads_up && seat == Position::SB { Position::BTN } else { seat };
        let seats = self.matchup.seats();
        let is_an_opponent = |seat| seats.opponents(hero).any(|other| seats[other] == seated(seat));
        filters.seat.is_none_or(|seat| seated(seat) == seats[hero])
            && filters.versus.into_iter().chain(filters.third).all(is_an_opponent)
            && filters.third.is_some() == seats.is_three_way()
    }

    /// Whether this player can be the request's hero.
    pub(crate) fn fits(&self, filters: &SpotFilters, hero: Player) -> bool {
        self.fits_seats(filters, hero)
            && filters.role.is_none_or(|role| role == self.matchup.role(hero, self.pot_type))
    }

    pub(crate) fn has_a_hero(&self, filters: &SpotFilters) -> bool {
        self.matchup.seats().players().iter().any(|&hero| self.fits(filters, hero))
    }
}

/// Every pairing at one table size that suits the filters, its role aside.
fn at_table(filters: &SpotFilters, players: u8, stacks: &[u32]) -> Result<Vec<Pairing>, Obstacle> {
    let positions = Position::at_table(players.into()).ok_or("a table has 2 to 10 players")?;
    let pairs = positions.iter().flat_map(|&one| positions.iter().map(move |&other| (one, other)));
    let pot_types = PotType::ALL.iter().filter(|&&it| filters.pot_type.is_none_or(|wanted| wanted == it));
    let mut obstacle = match players {
        2 => "heads-up the seats are the button and the big blind",
        _ => "a table of that size has no such seat",
    };
    let mut pairings = Vec::new();
    for (one, other) in pairs.filter(|(one, other)| one < other) {
        let seats: Vec<_> = [one, other].into_iter().chain(filters.third).collect();
        for matchup in stacks.iter().filter_map(|&stack| Matchup::new(players, &seats, stack)) {
            for pairing in pot_types.clone().map(|&pot_type| Pairing { matchup, pot_type }) {
                if matchup.seats().players().iter().any(|&hero| pairing.fits_seats(filters, hero)) {
                    match preflop::play(&matchup, pairing.pot_type) {
                        Ok(_) => pairings.push(pairing),
                        Err(cause) => obstacle = cause,
                    }
                }
            }
        }
    }
    if pairings.is_empty() { Err(obstacle) } else { Ok(pairings) }
}

fn at_any_table(filters: &SpotFilters, stacks: &[u32]) -> Result<Vec<Pairing>, Obstacle> {
    let [usual, larger] = USUAL_TABLES;
    match filters.players {
        Some(players) => at_table(filters, players, stacks),
        None => at_table(filters, usual, stacks).or_else(|_| at_table(filters, larger, stacks)),
    }
}

/// The pairings of the filters, with their weights.
pub(crate) struct Pairings(Vec<(Pairing, f32)>);

impl Pairings {
    pub(crate) fn of(filters: &SpotFilters) -> Result<Self, Error> {
        if filters.seat.is_some() && filters.seat == filters.versus {
            return Err(Error::Unsatisfiable("you and your opponent have the same seat"));
        }
        if filters.third.is_some() && [filters.seat, filters.versus].contains(&filters.third) {
            return Err(Error::Unsatisfiable("the third player needs a seat that is not taken"));
        }
        let stacks = match filters.stack {
            Some(stack) if STACKS.contains(&stack) => vec![stack],
            Some(_) => return Err(Error::Unsatisfiable("the stack is from 10 to 300 big blinds")),
            None if filters.any_matchup => VARIED_STACKS.map(|blinds| blinds * BIG_BLIND).to_vec(),
            None => vec![Matchup::default().stack],
        };
        let pairings = at_any_table(filters, &stacks).map_err(|obstacle| {
            let mut deeper = (stacks[0] / BIG_BLIND..=DEEP_ENOUGH).skip(1);
            let least = deeper.find(|blinds| at_any_table(filters, &[blinds * BIG_BLIND]).is_ok());
            least.map_or(Error::Unsatisfiable(obstacle), Error::TooShort)
        })?;
        if !pairings.iter().any(|pairing| pairing.has_a_hero(filters)) {
            return Err(Error::Unsatisfiable(match filters.pot_type {
                Some(PotType::Limped) if filters.seat.is_none() && filters.versus.is_none() => {
                    "a limped pot has no raiser"
                }
                Some(_) => "in that kind of pot, your seat and your opponent's cannot give you that role",
                None => "your seat and your opponent's cannot give you that role",
            }));
        }
        Ok(Self(pairings.into_iter().map(|pairing| (pairing, pairing.weight())).collect()))
    }

    /// Draws until a pairing suits the role, so that requests for other roles mostly get the same one.
    pub(crate) fn pick(&self, filters: &SpotFilters, dice: &mut Dice) -> Pairing {
        let mut draws = std::iter::from_fn(|| dice.pick_weighted(&self.0));
        draws.find(|pairing| pairing.has_a_hero(filters)).expect("a pairing suits the role")
    }
}
