//! Follows a study's line, solving each street from the ranges that the one before leaves.

use drill_analysis::{Followed, Follower, Hero, Start, action_text};
use drill_core::{Basis, Card, Cards, Street, StudySpot, capitalised};
use drill_eval::{Combo, Range};
use drill_preflop::RangeSource;
use drill_solver::{Action, ByPlayer, Player};
use serde::Serialize;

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
    pub(super) big_blind: u32,
    pub(super) line: Steps,
    pub(super) locks: Locks,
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
    let player = if opening.seats.oop == seat { Player::Oop } else { Player::Ip };
    Ok(hand.map(|hand| Hero::new(player, hand, opening.start.ranges.clone())))
}

/// The actions that followed the line on its street.
fn played_after(spot: &StudySpot, line: &Steps) -> Result<Vec<Action>, Error> {
    let mut whole = line.clone();
    for action in field::<Steps>("what was played", &spot.played)?.unwrap_or_default().actions_from(0) {
        whole.0.push(LineStep::Act(whole.priced(action)));
    }
    Ok(whole.actions_from(line.0.len()))
}

impl Study {
    /// Follows a spot's line, and solves each street that is not among the latest solves.
    pub fn new(spot: &StudySpot, source: &dyn RangeSource, solver: &StudySolver) -> Result<Self, Error> {
        let opening = opening_of(spot, source)?;
        if opening.start.board.street() == Street::Preflop {
            return Err(Error::invalid("choose a board of three to five cards"));
        }
        let line: Steps = field("the line", &spot.line)?.unwrap_or_default();
        let locks: Locks = field("the locks", &spot.locks)?.unwrap_or_default();
        let hero = hero_of(spot, &opening, &line)?;
        let played = played_after(spot, &line)?;
        let big_blind = chips_per_big_blind(spot);
        let follow = |start: Start, from: usize| {
            let is_here = |held: &&Held| held.line.0[..held.line.street_start()] == line.0[..from];
            let held: Vec<_> = locks.0.iter().filter(is_here).map(Held::on_its_street).collect();
            let solve = |game| solver.solve(game, spot.full == Some(true));
            let follower = Follower { hero: hero.as_ref(), held: &held, solve: &solve };
            let mut game = follower.seated(start).game(big_blind);
            set_rules(spot, &mut game)?;
            let next = if from == line.street_start() { &played[..] } else { &[] };
            follower.follow(game, &line.actions_from(from), next)
        };

        let mut street = follow(opening.start.clone(), 0)?;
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
                    let text = action_text(action, &node.decision, street.stage().game().stack, big_blind);
                    let label = format!(
                        "{} {}",
                        opening.seats[node.decision.player].abbreviation(),
                        text.third_person()
                    );
                    path.push(PathStep::new(capitalised(&label), &so_far, false));
                }
                LineStep::Deal(card) => {
                    let refusal = || Error::Invalid(format!("the line cannot deal {card} there"));
                    let start = street.next_start(card).ok_or_else(refusal)?;
                    let left = street.ranges();
                    let combos = |range: &Range| range.without(start.board.set()).total_weight() as f32;
                    let rescaling = ByPlayer::from_fn(|it| {
                        combos(&left[it]) / combos(&start.ranges[it]).max(f32::MIN_POSITIVE)
                    });
                    street = follow(start, index + 1)?;
                    has_strayed |= street.has_strayed;
                    scales = ByPlayer::from_fn(|it| scales[it] * rescaling[it] * street.scales[it]);
                    path.push(PathStep::new(Cards(&[card]).to_string(), &so_far, true));
                }
            }
        }
        Ok(Self {
            spot: spot.clone(),
            opening,
            big_blind,
            line,
            locks,
            hero,
            street,
            path,
            scales,
            has_strayed,
            has_quick_flop,
        })
    }
}
