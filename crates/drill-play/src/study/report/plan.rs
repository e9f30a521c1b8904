//! What a report is to solve: one game on each of its boards.

use drill_analysis::Start;
use drill_core::{Card, Position, Street, StudySpot, listed};
use drill_eval::Range;
use drill_preflop::RangeSource;
use drill_solver::{Action, ByPlayer, Game, Line, Round};
use serde::{Deserialize, Serialize};

use super::boards::{self, Sampled, Texture};
use crate::study::spot::{chips_per_big_blind, field, set_rules};
use crate::study::start::{opening_of, seats_of};
use crate::study::steps::{LineStep, Steps};
use crate::{Error, Study, StudySolver};

const USUAL_FLOPS: usize = 50;
/// Each texture needs a flop.
const FLOPS: std::ops::RangeInclusive<usize> = 8..=200;

/// The boards that a report covers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum ReportScope {
    /// A weighted sample of flops, in place of the spot's board.
    #[default]
    Flops,
    /// Each card in place of the last one that the spot's line deals. Where the line ends a street, each next card.
    Cards,
    /// The spot's own board alone, for its rule.
    Spot,
}

/// A report on the decision that a spot's line leads to.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct ReportRequest {
    pub spot: StudySpot,
    pub over: ReportScope,
    /// How many flops, from 8 to 200. With none, 50.
    pub flops: Option<usize>,
    /// Whether to draw rules from it, and measure their cost.
    pub rules: bool,
}

pub(super) struct Plan {
    pub(super) over: ReportScope,
    /// With no line, and nothing of a played hand.
    spot: StudySpot,
    /// The line as far as the card that varies, or for one board as far as its street.
    earlier: Steps,
    /// The street's actions as far as the decision.
    pub(super) line: Vec<Action>,
    pub(super) boards: Vec<Sampled>,
    /// One for each board.
    pub(super) games: Vec<Game>,
    pub(super) seats: ByPlayer<Position>,
    pub(super) big_blind: u32,
    /// The board and the line before the report's street, in words.
    pub(super) story: Vec<String>,
    /// Where the ranges come from.
    pub(super) notes: Vec<String>,
}

/// A street's start on each board, and who plays it.
struct Starts {
    boards: Vec<(Sampled, Start)>,
    seats: ByPlayer<Position>,
    story: Vec<String>,
    notes: Vec<String>,
}

fn on_flops(request: &ReportRequest, source: &dyn RangeSource) -> Result<Starts, Error> {
    let count = request.flops.unwrap_or(USUAL_FLOPS);
    if !FLOPS.contains(&count) {
        return Err(Error::Invalid(format!("a report has {} to {} flops", FLOPS.start(), FLOPS.end())));
    }
    let opening = opening_of(&StudySpot { board: None, ..request.spot.clone() }, source)?;
    let start = |flop: Sampled| {
        let mut start = opening.start.clone();
        start.board = flop.board;
        (flop, start)
    };
    Ok(Starts {
        boards: boards::flops(count).into_iter().map(start).collect(),
        seats: opening.seats,
        story: Vec::new(),
        notes: opening.notes,
    })
}

/// `None` where the study's street is not over.
fn on_next_cards(study: &Study, only: Option<Card>) -> Option<Starts> {
    let board = &study.street.stage().game().board;
    let alone = |card| {
        Some(Sampled { board: board.with(card)?, texture: Texture::of(&board.with(card)?), weight: 1.0 })
    };
    let cards = match only {
        Some(card) => vec![alone(card)?],
        None => boards::next_cards(board, &Vec::<Range>::from(study.street.ranges())),
    };
    let start = |it: Sampled| Some((it, study.street.next_start(*it.board.cards().last()?)?));
    let boards: Vec<_> = cards.into_iter().map(start).collect::<Option<_>>()?;
    let seats = boards.first()?.1.players.map(|player| study.seats[player]);
    let story = study.path.iter().map(|step| step.label.clone()).collect();
    Some(Starts { boards, seats, story, notes: study.opening.notes.clone() })
}

fn on_its_board(spot: &StudySpot, source: &dyn RangeSource) -> Result<Starts, Error> {
    let opening = opening_of(spot, source)?;
    let board = Some(opening.start.board).filter(|board| board.street() > Street::Preflop);
    let board = board.ok_or_else(|| Error::invalid("choose a board of three to five cards"))?;
    let alone = Sampled { board, texture: Texture::of(&board), weight: 1.0 };
    Ok(Starts {
        boards: vec![(alone, opening.start)],
        seats: opening.seats,
        story: Vec::new(),
        notes: opening.notes,
    })
}

impl Plan {
    /// It solves any earlier streets, as a study does.
    pub(super) fn new(
        request: &ReportRequest,
        source: &dyn RangeSource,
        solver: &StudySolver,
    ) -> Result<Self, Error> {
        let spot = StudySpot { line: None, hand: None, played: None, ..request.spot.clone() };
        let steps = field::<Steps>("the line", &request.spot.line)?.unwrap_or_default();
        let first = steps.street_start();
        let to_the_card = Steps(steps.0[..first.saturating_sub(1)].to_vec());
        let after = |line: &Steps, only| {
            let study =
                Study::new(&StudySpot { line: Some(line.to_string()), ..spot.clone() }, source, solver)?;
            Ok::<_, Error>(on_next_cards(&study, only))
        };
        let no_card = || {
            Error::invalid(
                "a report on cards needs a line that ends the flop or the turn, such as check, check",
            )
        };
        let (starts, earlier, actions) =
            match (request.over, first.checked_sub(1).map(|place| steps.0[place])) {
                (ReportScope::Flops, None) => {
                    (on_flops(request, source)?, Steps::default(), steps.actions_from(0))
                }
                (ReportScope::Flops, _) => {
                    return Err(Error::invalid("the line of a report on flops deals no card"));
                }
                (ReportScope::Spot, Some(LineStep::Deal(card))) => {
                    let starts = after(&to_the_card, Some(card))?;
                    let starts =
                        starts.ok_or_else(|| Error::Invalid(format!("the line cannot deal {card} there")))?;
                    (starts, to_the_card.with(LineStep::Deal(card)), steps.actions_from(first))
                }
                (ReportScope::Spot, _) => {
                    (on_its_board(&spot, source)?, Steps::default(), steps.actions_from(0))
                }
                (ReportScope::Cards, card) => match (after(&steps, None)?, card) {
                    (Some(starts), _) => (starts, steps, Vec::new()),
                    (None, Some(_)) => (
                        after(&to_the_card, None)?.ok_or_else(no_card)?,
                        to_the_card,
                        steps.actions_from(first),
                    ),
                    (None, None) => return Err(no_card()),
                },
            };
        Self::of(request.over, spot, starts, earlier, &actions)
    }

    fn of(
        over: ReportScope,
        spot: StudySpot,
        starts: Starts,
        earlier: Steps,
        actions: &[Action],
    ) -> Result<Self, Error> {
        let big_blind = chips_per_big_blind(&spot);
        let (boards, starts_of_each): (Vec<_>, Vec<_>) = starts.boards.into_iter().unzip();
        let round = Round::new(starts_of_each[0].pot, starts_of_each[0].stacks());
        let line = Steps(actions.iter().copied().map(LineStep::Act).collect()).priced(&round).actions_from(0);
        let game = |start: Start| {
            let mut game = start.game(big_blind);
            set_rules(&spot, &mut game)?;
            game.adopt(&line);
            Ok(game)
        };
        let games: Vec<_> = starts_of_each.into_iter().map(game).collect::<Result<_, Error>>()?;
        if round.after_all(&line).to_act().is_none() {
            return Err(Error::invalid(
                "the line ends the street, so nobody is to act; with a board, report on the next cards",
            ));
        }
        Line::new(&line, &[]).check(&games[0])?;
        Ok(Self {
            over,
            spot,
            earlier,
            line,
            boards,
            games,
            seats: starts.seats,
            big_blind,
            story: starts.story,
            notes: starts.notes,
        })
    }

    /// The study of one board, after these actions of its street.
    pub(super) fn spot_of(&self, board: usize, actions: &[Action]) -> StudySpot {
        let board = &self.boards[board].board;
        let mut spot = self.spot.clone();
        let mut steps = self.earlier.clone();
        match self.over {
            ReportScope::Flops => {
                spot = StudySpot { board: Some(board.to_string()), locks: None, full: None, ..spot }
            }
            ReportScope::Cards => steps.0.extend(board.cards().last().copied().map(LineStep::Deal)),
            ReportScope::Spot => {}
        }
        steps.0.extend(actions.iter().copied().map(LineStep::Act));
        StudySpot { line: Some(steps.to_string()), ..spot }
    }

    /// The line with which to ask for the report on the decision after these actions.
    pub(super) fn line_to(&self, actions: &[Action]) -> String {
        self.spot_of(0, actions).line.unwrap_or_default()
    }

    /// The player's own seat first.
    pub(super) fn seats_in_words(&self) -> String {
        let (own, _) = seats_of(&self.spot);
        let mut seats: Vec<_> = self.seats.into();
        seats.sort_by_key(|&seat| seat != own);
        let names: Vec<_> = seats.iter().map(|seat| seat.abbreviation().to_owned()).collect();
        format!("{} against {}", names[0], listed(&names[1..]))
    }

    /// Whether the spot has locks or a read, which a report's own street leaves out.
    pub(super) fn leaves_out_locks(&self) -> bool {
        [&self.spot.locks, &self.spot.read].into_iter().flatten().any(|text| !text.trim().is_empty())
    }
}
