//! The players, ranges and chips with which a study starts.

use drill_analysis::{PotStakes, Start};
use drill_core::{Dice, Position, PotType, StudySpot};
use drill_eval::{Board, Combo, HandClass, Range};
use drill_preflop::RangeSource;
use drill_solver::{ByPlayer, Player, ShortStack};
use drill_spots::{Arrival, BIG_BLIND, SpotFilters};
use drill_table::{Chips, Table};
use serde::Serialize;

use super::spot::{chips_per_big_blind, field};
use crate::Error;

/// A weight is shown to this many steps.
const WEIGHT_STEPS: f32 = 10_000.0;
const GIVEN_RANGES: &str = "It starts from the ranges that are set under \"Ranges\", and is only as right as they are. \
                            Those of a drill or a played hand come from a preflop solve or your own charts, or are \
                            estimated where more than three players saw the flop.";
const STAKES: &str = "the link's tournament";
const WITH_STAKES: &str = "The EVs count the prizes or bounties of the hand that was played, with a big blind at its average worth.";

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
    /// In the order in which the players act.
    pub ranges: Vec<StudyRange>,
    /// The betting before the flop, in words, unless the pot was given.
    pub story: Option<String>,
    pub pot: u32,
    /// The most that two players both have behind.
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
        third: spot.third,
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
        seats: arrival.matchup.seats(),
        start,
        story: Some(story(arrival.hand.table())),
        notes: [format!("It starts from {origin}.")].into_iter().chain(pot.stand_ins).collect(),
    })
}

/// For a spot that gives all that a matchup would.
fn given(spot: &StudySpot) -> Result<Opening, Error> {
    let (seat, versus) = seats_of(spot);
    let mut seats: Vec<_> = [seat, versus].into_iter().chain(spot.third).collect();
    seats.sort_by_key(|position| position.postflop_order());
    if seats.windows(2).any(|pair| pair[0] == pair[1]) {
        return Err(Error::invalid("two players have the same seat"));
    }
    let seats = ByPlayer::try_from(seats).expect("there are two or three");
    let start = Start::new(Board::default(), seats.map(|_| Range::default()), 0, 0);
    Ok(Opening { seats, start, story: None, notes: Vec::new() })
}

fn short_stack(spot: &StudySpot, seats: ByPlayer<Position>) -> Result<Option<ShortStack>, Error> {
    let player = spot.short.and_then(|seat| seats.player_with(&seat));
    match (player, spot.short_behind) {
        (Some(player), Some(stack)) => {
            Ok(Some(ShortStack { player, stack, side_pot: spot.side_pot.unwrap_or(0) }))
        }
        (None, None) if spot.short.is_none() && spot.side_pot.is_none() => Ok(None),
        _ => Err(Error::invalid(
            "a short stack needs one of the players' seats, and what that player has behind",
        )),
    }
}

pub(super) fn opening_of(spot: &StudySpot, source: &dyn RangeSource) -> Result<Opening, Error> {
    if spot.big_blind == Some(0) {
        return Err(Error::invalid("a big blind is at least 1 chip"));
    }
    let typed = [
        (Player::Oop, field::<Range>("the first player's range", &spot.oop)?),
        (Player::Middle, field("the middle player's range", &spot.middle)?),
        (Player::Ip, field("the last player's range", &spot.ip)?),
    ];
    let typed: Vec<_> = typed.into_iter().filter_map(|(player, range)| Some((player, range?))).collect();
    if spot.third.is_none() && typed.iter().any(|&(player, _)| player == Player::Middle) {
        return Err(Error::invalid("a middle player's range needs a third seat"));
    }
    let players = if spot.third.is_some() { &Player::THREE_WAY[..] } else { &Player::HEADS_UP };
    let has_own_ranges = !typed.is_empty();
    let is_all_given = typed.len() == players.len() && spot.pot.is_some() && spot.behind.is_some();
    let mut opening = if is_all_given { given(spot)? } else { of_the_matchup(spot, source)? };
    let start = &mut opening.start;
    for (player, range) in typed {
        start.ranges[player] = range;
    }
    start.short = short_stack(spot, opening.seats)?;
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
    if let Some(stakes) = field::<PotStakes>(STAKES, &spot.stakes)? {
        let prizes =
            stakes.prizes(&opening.start).map_err(|cause| Error::Invalid(format!("{STAKES}: {cause}")))?;
        opening.start.prizes = Some(prizes);
        opening.notes.push(WITH_STAKES.to_owned());
    }
    Ok(opening)
}

impl StudyStart {
    /// The ranges and chips with which a spot starts. It needs no board and no solve.
    pub fn new(spot: &StudySpot, source: &dyn RangeSource) -> Result<Self, Error> {
        let Opening { seats, start, story, .. } = opening_of(spot, source)?;
        let ranges = seats.each(|player| {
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
        Ok(Self {
            ranges: ranges.into(),
            story,
            pot: start.pot,
            behind: start.stack,
            big_blind: chips_per_big_blind(spot),
        })
    }
}
