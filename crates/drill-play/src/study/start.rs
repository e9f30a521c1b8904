//! The players, ranges and chips with which a study starts.

use drill_analysis::Start;
use drill_core::{Dice, Position, PotType, StudySpot};
use drill_eval::{Board, Combo, HandClass, Range};
use drill_preflop::RangeSource;
use drill_solver::{ByPlayer, Player};
use drill_spots::{Arrival, BIG_BLIND, SpotFilters};
use drill_table::{Chips, Table};
use serde::Serialize;

use super::spot::{chips_per_big_blind, field};
use crate::Error;

/// A weight is shown to this many steps.
const WEIGHT_STEPS: f32 = 10_000.0;
const GIVEN_RANGES: &str = "It starts from the ranges that are set under \"Ranges\", and is only as right as they are. \
                            Those of a drill or a played hand come from a preflop solve or your own charts, or are \
                            estimated where more than two players saw the flop.";

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct StudyRange {
    pub position: Position,
    /// In range notation.
    pub text: String,
    /// Its weights added up.
    pub combos: f32,
    /// Each class of hand, such as `AKs`, with its mean weight. They come row by row.
    pub cells: Vec<(String, f32)>,
    /// Its share of all hands.
    pub share: f32,
}

/// How a study starts, before any solve. Amounts are chips.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct StudyStart {
    /// Of the player who acts first, and then of the other.
    pub ranges: [StudyRange; 2],
    /// The betting before the flop, in words, unless the pot was given.
    pub story: Option<String>,
    pub pot: u32,
    /// What the shorter stack has behind.
    pub behind: u32,
    pub big_blind: u32,
}

pub(super) struct Opening {
    pub(super) seats: ByPlayer<Position>,
    /// Its board is empty until one is chosen.
    pub(super) start: Start,
    pub(super) story: Option<String>,
    /// Where the ranges come from.
    pub(super) notes: Vec<String>,
}

fn story(table: &Table) -> String {
    let made = table.moves().filter(|made| made.kind != drill_core::ActionKind::Fold).map(|made| {
        let action = made.text(|chips: Chips| table.in_big_blinds(chips));
        format!("{} {}", table.seat_name(made.seat).player(), action.third_person())
    });
    format!("{}.", drill_core::capitalised(&drill_core::listed(&made.collect::<Vec<_>>())))
}

pub(super) fn seats_of(spot: &StudySpot) -> (Position, Position) {
    let usual_opponent = |seat| if seat == Position::BB { Position::BTN } else { Position::BB };
    let seat =
        spot.seat.unwrap_or(if spot.versus == Some(Position::BTN) { Position::BB } else { Position::BTN });
    (seat, spot.versus.unwrap_or(usual_opponent(seat)))
}

fn of_the_matchup(spot: &StudySpot, source: &dyn RangeSource) -> Result<Opening, Error> {
    let (seat, versus) = seats_of(spot);
    let filters = SpotFilters {
        seat: Some(seat),
        versus: Some(versus),
        players: spot.players,
        stack: spot.stack,
        pot_type: Some(spot.pot_type.unwrap_or(PotType::SingleRaised)),
        ..SpotFilters::default()
    };
    let arrival = Arrival::of(&filters, &mut Dice::new(0)).map_err(Error::invalid)?;
    let pot = arrival.pot(source)?;
    let origin = pot.origin.words();
    let mut start = pot.start;
    let rescaled =
        |chips: u32| u64::from(chips) * u64::from(chips_per_big_blind(spot)) / u64::from(BIG_BLIND);
    start.pot = u32::try_from(rescaled(start.pot)).unwrap_or(u32::MAX);
    start.stack = u32::try_from(rescaled(start.stack)).unwrap_or(u32::MAX);
    Ok(Opening {
        seats: ByPlayer::from_fn(|player| arrival.matchup.position(player)),
        start,
        story: Some(story(arrival.hand.table())),
        notes: [format!("It starts from {origin}.")].into_iter().chain(pot.stand_ins).collect(),
    })
}

/// For a spot that gives all that a matchup would.
fn given(spot: &StudySpot) -> Result<Opening, Error> {
    let (seat, versus) = seats_of(spot);
    if seat == versus {
        return Err(Error::invalid("the two players have the same seat"));
    }
    let mut seats = [seat, versus];
    seats.sort_by_key(|position| position.postflop_order());
    let [oop, ip] = seats;
    let start = Start::new(Board::default(), ByPlayer::from_fn(|_| Range::default()), 0, 0);
    Ok(Opening { seats: ByPlayer { oop, ip }, start, story: None, notes: Vec::new() })
}

pub(super) fn opening_of(spot: &StudySpot, source: &dyn RangeSource) -> Result<Opening, Error> {
    if spot.big_blind == Some(0) {
        return Err(Error::invalid("a big blind is at least 1 chip"));
    }
    let oop = field::<Range>("the first player's range", &spot.oop)?;
    let ip = field::<Range>("the second player's range", &spot.ip)?;
    let has_own_ranges = oop.is_some() || ip.is_some();
    let is_all_given = oop.is_some() && ip.is_some() && spot.pot.is_some() && spot.behind.is_some();
    let mut opening = if is_all_given { given(spot)? } else { of_the_matchup(spot, source)? };
    let start = &mut opening.start;
    for (player, range) in [(Player::Oop, oop), (Player::Ip, ip)] {
        if let Some(range) = range {
            start.ranges[player] = range;
        }
    }
    start.board = field("the board", &spot.board)?.unwrap_or_default();
    start.pot = spot.pot.unwrap_or(start.pot);
    start.stack = spot.behind.unwrap_or(start.stack);
    opening.story = opening.story.filter(|_| spot.pot.is_none());
    if has_own_ranges {
        opening.notes = vec![GIVEN_RANGES.to_owned()];
    } else if start.board.street() > drill_core::Street::Flop {
        let street = start.board.street();
        opening
            .notes
            .push(format!("It starts on the {street}, so no earlier street has narrowed the ranges."));
    }
    Ok(opening)
}

impl StudyStart {
    /// The ranges and chips with which a spot starts. It needs no board and no solve.
    pub fn new(spot: &StudySpot, source: &dyn RangeSource) -> Result<Self, Error> {
        let Opening { seats, start, story, .. } = opening_of(spot, source)?;
        let ranges = Player::ALL.map(|player| {
            let range = &start.ranges[player];
            let combos = range.total_weight() as f32;
            StudyRange {
                position: seats[player],
                text: Range::from_fn(|hand| (range.weight(hand) * WEIGHT_STEPS).round() / WEIGHT_STEPS)
                    .to_string(),
                combos,
                cells: HandClass::all().map(|class| (class.to_string(), range.class_mean(class))).collect(),
                share: combos / Combo::COUNT as f32,
            }
        });
        Ok(Self { ranges, story, pot: start.pot, behind: start.stack, big_blind: chips_per_big_blind(spot) })
    }
}
