//! Finds a flop for a request, in the library or by a quick solve, and plays it on to a spot.

use std::sync::Arc;

use drill_analysis::{Analysis, RangeOrigin};
use drill_core::{Dice, PotType, Street, entropy_seed};
use drill_eval::SuitMap;
use drill_preflop::RangeSource;

use crate::live_hand::{LiveHand, random_flop};
use crate::matchup::Pairing;
use crate::pairings::Pairings;
use crate::preflop::library_pot;
use crate::search::Search;
use crate::{Error, Facing, Library, Matchup, SolvedFlop, Spot, SpotRequest};

/// Outside the library, this many seeds in a row share a matchup and a flop, and so a solve.
pub const SPOTS_PER_SOLVE: u64 = 4;
/// Matchups and flops to try for one spot outside the library.
const MOST_SOLVED_FLOPS: usize = 6;
/// Library flops to try, for a flop spot and where each try costs a solve of a later street.
const MOST_STORED_FLOPS: usize = 200;
const MOST_LINES: usize = 24;
/// Tries at the flop of one quick solve.
const MOST_FLOP_SEARCHES: usize = 4;
/// A player who faces a raise has three options only where the tree allows this many.
const RAISES_TO_FACE_ONE: u8 = 2;

/// The streets that a request allows. A board with no street means the board's own.
fn streets_of(request: &SpotRequest) -> Result<Vec<Street>, Error> {
    let dealt = request.filters.board.map(|board| board.street());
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

/// Deals spots, and keeps its latest solves so that several spots share one.
///
/// ```
/// use std::sync::Arc;
///
/// use drill_core::{DifficultyLevel, Position, PotType};
/// use drill_preflop::SolvedRanges;
/// use drill_spots::{BIG_BLIND, Dealer, Library, SpotRequest};
///
/// let mut request = SpotRequest::new(DifficultyLevel::Intermediate);
/// request.filters.seat = Some(Position::CO);
/// request.filters.versus = Some(Position::BB);
/// request.filters.pot_type = Some(PotType::FourBet);
/// request.filters.stack = Some(60 * BIG_BLIND);
/// request.filters.board = Some("Js8s3s".parse()?);
///
/// let dealer = Dealer::new(Library::builtin()?, Arc::new(SolvedRanges::default()));
/// for seed in 0..3 {
///     assert_eq!(dealer.deal(&request.seed(seed))?.hero_position, Position::CO);
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Dealer<'a> {
    library: &'a Library,
    analysis: Analysis,
    /// The pots in which the source gives the ranges that the library was solved with.
    library_pots: Vec<PotType>,
}

/// A flop of the library that can serve a request.
#[derive(Clone, Copy)]
struct Stocked<'a> {
    flop: &'a SolvedFlop,
    /// The renaming that gives the request's board, where it has one.
    suits: Option<SuitMap>,
}

fn raises_needed(request: &SpotRequest, street: Street) -> u8 {
    let faces_a_flop_raise = street == Street::Flop && request.filters.facing == Some(Facing::Raise);
    if faces_a_flop_raise { RAISES_TO_FACE_ONE } else { 0 }
}

/// The same items from one at random, so that the others can follow where it has no spot.
fn from_a_random_one<T>(mut items: Vec<T>, dice: &mut Dice) -> Vec<T> {
    let first = dice.between(1, items.len() as u32) - 1;
    items.rotate_left(first as usize);
    items
}

impl<'a> Dealer<'a> {
    /// A dealer that uses this library where it can, and otherwise solves a flop quickly. A player's own ranges
    /// use the library only in the pots where they are the ranges that it was solved with.
    pub fn new(library: &'a Library, ranges: Arc<dyn RangeSource>) -> Self {
        let is_served = |&pot_type: &PotType| {
            library.flops(pot_type).next().is_some()
                && library_pot(pot_type, &*ranges).is_ok_and(|pot| {
                    let own = &pot.start.ranges;
                    let has_them = |flop: &SolvedFlop| flop.game().oop == own.oop && flop.game().ip == own.ip;
                    pot.origin != RangeOrigin::OwnCharts || library.flops(pot_type).all(has_them)
                })
        };
        let library_pots = PotType::ALL.iter().copied().filter(is_served).collect();
        Self { library, analysis: Analysis::new(ranges), library_pots }
    }

    /// Whether the library has the flop for this request, so that none needs solving.
    pub fn is_in_library(&self, request: &SpotRequest) -> bool {
        streets_of(request).is_ok_and(|streets| !self.shelves(request, &streets).is_empty())
    }

    /// Deals a spot. Any solve runs on rayon's current pool. The result does not depend on earlier deals.
    pub fn deal(&self, request: &SpotRequest) -> Result<Spot, Error> {
        let seed = request.seed.unwrap_or_else(entropy_seed);
        let streets = streets_of(request)?;
        let shelves = self.shelves(request, &streets);
        let mut search = Search::new(request, seed, &self.analysis);
        let dice = &mut Dice::new(seed);
        if shelves.is_empty() {
            return self.solve_for(streets, &mut search, dice)?.ok_or(Error::Exhausted);
        }
        let shelves = from_a_random_one(shelves, dice);
        if let Some(spot) = self.look_up(&shelves, &mut search, dice)? {
            return Ok(spot);
        }
        // Seat, pot and facing can single out the big blind's first check, which nearly every hand plays alike.
        // So can one board, on which the raiser bets everything.
        if request.filters.role.is_none() || request.filters.board.is_some() {
            search.allows_uniform = true;
            return self.look_up(&shelves, &mut search, dice)?.ok_or(Error::Exhausted);
        }
        Err(Error::Exhausted)
    }

    /// The streets and pots for which the library can serve a request.
    fn shelves(&self, request: &SpotRequest, streets: &[Street]) -> Vec<(Street, PotType)> {
        let matchup = Matchup::default();
        let suits_the_request = |&&pot_type: &&PotType| {
            !request.filters.any_matchup
                && self.library_pots.contains(&pot_type)
                && request.filters.pot_type.is_none_or(|wanted| wanted == pot_type)
                && request.filters.stack.is_none_or(|stack| stack == matchup.stack)
                && request.filters.players.is_none_or(|players| players == matchup.players)
                && Pairing { matchup, pot_type }.has_a_hero(&request.filters)
        };
        let pot_types = PotType::ALL.iter().filter(suits_the_request);
        let shelves = streets.iter().flat_map(|&street| pot_types.clone().map(move |&pot| (street, pot)));
        shelves.filter(|&(street, pot_type)| self.stock(request, street, pot_type).next().is_some()).collect()
    }

    fn stock(
        &self,
        request: &SpotRequest,
        street: Street,
        pot_type: PotType,
    ) -> impl Iterator<Item = Stocked<'a>> {
        let raises = raises_needed(request, street);
        let wanted = request.filters.board.map(|board| board.on(Street::Flop).set());
        let flops = self.library.flops(pot_type).filter(move |flop| flop.game().max_raises >= raises);
        flops.filter_map(move |flop| {
            let renaming =
                |wanted| SuitMap::all().find(|suits| suits.board(&flop.game().board).set() == wanted);
            let suits = match wanted {
                Some(wanted) => Some(renaming(wanted)?),
                None => None,
            };
            Some(Stocked { flop, suits })
        })
    }

    fn look_up(
        &self,
        shelves: &[(Street, PotType)],
        search: &mut Search,
        dice: &mut Dice,
    ) -> Result<Option<Spot>, Error> {
        let request = search.request;
        let renamings: Vec<_> = SuitMap::all().collect();
        for &(street, pot_type) in shelves {
            let stock: Vec<_> = self.stock(request, street, pot_type).collect();
            let pairing = Pairing { matchup: Matchup::default(), pot_type };
            for _ in 0..if street == Street::Flop { MOST_STORED_FLOPS } else { MOST_LINES } {
                let Stocked { flop, suits } = dice.pick(&stock);
                let suits = suits.unwrap_or_else(|| dice.pick(&renamings));
                let board = request.filters.board.unwrap_or_else(|| suits.board(&flop.game().board));
                let deal = LiveHand::stored(pairing, flop, suits, board.on(Street::Flop))?;
                if let Some(spot) = search.along_a_line(&deal, street, board, dice)? {
                    return Ok(Some(spot));
                }
            }
        }
        Ok(None)
    }

    fn solve_for(
        &self,
        streets: Vec<Street>,
        search: &mut Search,
        dice: &mut Dice,
    ) -> Result<Option<Spot>, Error> {
        let request = search.request;
        let pairings = Pairings::of(&request.filters)?;
        let streets = from_a_random_one(streets, dice);
        // Its own stream, which the seeds of one solve have in common.
        let shared = &mut Dice::new(!(search.seed / SPOTS_PER_SOLVE));
        for _ in 0..MOST_SOLVED_FLOPS {
            let board = request.filters.board.unwrap_or_else(|| random_flop(shared));
            let pairing = pairings.pick(&request.filters, shared);
            for &street in &streets {
                let raises = raises_needed(request, street);
                let deal = LiveHand::solved(pairing, board.on(Street::Flop), raises, &self.analysis)?;
                for _ in 0..if street == Street::Flop { MOST_FLOP_SEARCHES } else { MOST_LINES } {
                    if let Some(spot) = search.along_a_line(&deal, street, board, dice)? {
                        return Ok(Some(spot));
                    }
                }
            }
        }
        Ok(None)
    }
}
