//! Follows a study's line, solving each street from the ranges that the one before leaves.

use drill_analysis::{Followed, Follower, Hero, Start, action_text};
use drill_core::{Basis, Card, Cards, Position, Street, StudySpot, capitalised};
use drill_eval::{Combo, Range};
use drill_preflop::RangeSource;
use drill_solver::{Action, ByPlayer, Player, Round};
use serde::Serialize;

use super::read::LockedRead;
use super::solves::{Solved, StudySolver};
use super::spot::{chips_per_big_blind, field, set_rules};
use super::start::{Opening, opening_of, seats_of};
use super::steps::{Held, LineStep, Locks, Steps};
use crate::Error;

/// An action or a card of the line.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct PathStep {
    /// Such as `BB checks`, or cards such as `Js 8s 3d`.
    pub label: String,
    /// The line as far as it.
    pub line: String,
    pub is_cards: bool,
}

impl PathStep {
    pub(super) fn new(label: String, line: &Steps, is_cards: bool) -> Self {
        Self { label, line: line.to_string(), is_cards }
    }
}

/// The place that a study's line leads to. As a [`DrillSource`](drill_core::DrillSource) it deals hands there.
pub struct Study {
    pub(super) spot: StudySpot,
    pub(super) opening: Opening,
    /// Those of the players on the last street.
    pub(super) seats: ByPlayer<Position>,
    pub(super) big_blind: u32,
    pub(super) line: Steps,
    pub(super) locks: Locks,
    pub(super) read: Option<(Position, LockedRead)>,
    /// Where the line was really played, whose hand it is.
    pub(super) hero: Option<Hero>,
    /// The last street of the line.
    pub(super) street: Followed<Solved>,
    pub(super) path: Vec<PathStep>,
    /// The combos of the first street that a weight of 1 stands for here.
    pub(super) scales: ByPlayer<f32>,
    /// Whether the line has an action that the solver seldom takes.
    pub(super) has_strayed: bool,
    pub(super) has_quick_flop: bool,
}

/// `None` also where the study has dealt one of the hand's cards to the board.
fn hero_of(spot: &StudySpot, opening: &Opening, line: &Steps) -> Result<Option<Hero>, Error> {
    let is_dealt =
        |card: Card| opening.start.board.set().contains(card) || line.0.contains(&LineStep::Deal(card));
    let hand = field::<Combo>("the hand", &spot.hand)?.filter(|hand| !hand.cards().into_iter().any(is_dealt));
    let (seat, _) = seats_of(spot);
    // Heads-up, a small blind is seated as the button.
    let player = opening.seats.player_with(&seat).unwrap_or(Player::Ip);
    Ok(hand.map(|hand| Hero::new(player, hand, opening.start.ranges.clone())))
}

fn read_of(spot: &StudySpot, opening: &Opening) -> Result<Option<(Position, LockedRead)>, Error> {
    let Some(read) = field("the read", &spot.read)? else { return Ok(None) };
    let seat = match spot.read_seat.unwrap_or(seats_of(spot).1) {
        // Heads-up, a small blind is seated as the button.
        Position::SB if spot.players == Some(2) => Position::BTN,
        seat => seat,
    };
    let absent = || Error::Invalid(format!("the read is on {}, who is not in this pot", seat.player()));
    opening.seats.player_with(&seat).map(|_| Some((seat, read))).ok_or_else(absent)
}

/// The actions that followed the line on its street.
fn played_after(spot: &StudySpot, line: &Steps, start: &Round) -> Result<Vec<Action>, Error> {
    let played: Steps = field("what was played", &spot.played)?.unwrap_or_default();
    Ok(Steps([&line.0[..], &played.0].concat()).priced(start).actions_from(line.0.len()))
}

impl Study {
    /// Follows a spot's line, and solves each street that is not among the latest solves.
    pub fn new(spot: &StudySpot, source: &dyn RangeSource, solver: &StudySolver) -> Result<Self, Error> {
        let opening = opening_of(spot, source)?;
        if opening.start.board.street() == Street::Preflop {
            return Err(Error::invalid("choose a board of three to five cards"));
        }
        let round = &Round::new(opening.start.pot, opening.start.stacks());
        let line = field::<Steps>("the line", &spot.line)?.unwrap_or_default().priced(round);
        let locks = field::<Locks>("the locks", &spot.locks)?.unwrap_or_default();
        let locks = Locks(locks.0.iter().map(|held| held.priced(round)).collect());
        let mut hero = hero_of(spot, &opening, &line)?;
        let played = played_after(spot, &line, round)?;
        let big_blind = chips_per_big_blind(spot);
        let read = read_of(spot, &opening)?;
        let follow = |start: Start, from: usize, hero: Option<&Hero>, seats: ByPlayer<Position>| {
            let is_here = |held: &&Held| held.line.0[..held.line.street_start()] == line.0[..from];
            let held: Vec<_> = locks.0.iter().filter(is_here).map(Held::on_its_street).collect();
            let solve = |game| solver.solve(game, spot.full == Some(true));
            let skewed = read.as_ref().and_then(|(seat, read)| Some((seats.player_with(seat)?, read.skew)));
            let follower = Follower { hero, held: &held, skewed, solve: &solve };
            let mut game = follower.seated(start).game(big_blind);
            set_rules(spot, &mut game)?;
            let next = if from == line.street_start() { &played[..] } else { &[] };
            follower.follow(game, &line.actions_from(from), next)
        };

        let mut street = follow(opening.start.clone(), 0, hero.as_ref(), opening.seats)?;
        let mut seats = opening.seats;
        let has_quick_flop = street.stage().basis() == Basis::Quick;
        let mut has_strayed = street.has_strayed;
        let mut scales = street.scales;
        let mut path =
            vec![PathStep::new(Cards(opening.start.board.cards()).to_string(), &Steps::default(), true)];
        for (index, &step) in line.0.iter().enumerate() {
            let so_far = Steps(line.0[..=index].to_vec());
            match step {
                LineStep::Act(action) => {
                    let taken = so_far.actions_from(so_far.street_start());
                    let (node, _) = street.stage().last_step(&taken).expect("the line was checked");
                    let text = action_text(action, node, big_blind);
                    let label =
                        format!("{} {}", seats[node.decision.player].abbreviation(), text.third_person());
                    path.push(PathStep::new(capitalised(&label), &so_far, false));
                }
                LineStep::Deal(card) => {
                    let refusal = || Error::Invalid(format!("the line cannot deal {card} there"));
                    let start = street.next_start(card).ok_or_else(refusal)?;
                    let left = street.ranges();
                    let combos = |range: &Range| range.without(start.board.set()).total_weight() as f32;
                    let players = start.players;
                    let rescaling = players.each(|it| {
                        combos(&left[players[it]]) / combos(&start.ranges[it]).max(f32::MIN_POSITIVE)
                    });
                    seats = players.map(|player| seats[player]);
                    hero = hero.and_then(|hero| hero.going_on(players));
                    street = follow(start, index + 1, hero.as_ref(), seats)?;
                    has_strayed |= street.has_strayed;
                    scales = players.each(|it| scales[players[it]] * rescaling[it] * street.scales[it]);
                    path.push(PathStep::new(Cards(&[card]).to_string(), &so_far, true));
                }
            }
        }
        Ok(Self {
            spot: spot.clone(),
            opening,
            seats,
            big_blind,
            line,
            locks,
            read,
            hero,
            street,
            path,
            scales,
            has_strayed,
            has_quick_flop,
        })
    }
}
