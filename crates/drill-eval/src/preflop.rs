//! The actions before the flop, and the spot in which each was taken.

mod ranges;

use drill_core::{ActionKind, Position};
pub use ranges::ChartRange;

use crate::PreflopSpot;

const FEWEST_PLAYERS: usize = 2;
const MOST_PLAYERS: usize = 10;

/// The actions of a hand before the flop. Posting a blind is not an action.
///
/// ```
/// use drill_core::{ActionKind, Position};
/// use drill_eval::{Charts, PreflopLine, PreflopSpot};
///
/// let mut line = PreflopLine::new(6);
/// line.push(5, Position::BTN, ActionKind::Raise);
/// assert_eq!(line.facing(1, Position::BB).spot, PreflopSpot::FacingOpen);
///
/// line.push(1, Position::BB, ActionKind::Call);
/// let defence = line.range(1, Charts::builtin());
/// assert_eq!(defence.range.weight("7h7d".parse()?), 1.0);
/// assert_eq!(defence.range.weight("AhAd".parse()?), 0.0);
/// assert!(defence.stand_ins.is_empty());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct PreflopLine {
    players: usize,
    is_straddled: bool,
    steps: Vec<PreflopStep>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PreflopStep {
    /// Any number that tells the players apart, which ten-handed a position does not.
    pub seat: usize,
    pub position: Position,
    pub kind: ActionKind,
    /// In big blinds, the player's whole bet after the action, where that is known.
    pub size: Option<f32>,
}

/// What a seat faces before the flop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PreflopDecision {
    pub spot: PreflopSpot,
    pub hero: Position,
    /// Who made the last raise.
    pub villain: Option<Position>,
    /// How many have called the last raise, or limped where there is none.
    pub callers: usize,
    /// How many raises there have been. The open is the first.
    pub raises: usize,
    /// How many were dealt in.
    pub players: usize,
    /// Whether someone limped before the first raise.
    pub has_limpers: bool,
    pub(crate) is_straddled: bool,
    /// Whether hero acts after villain on later streets.
    pub(crate) is_in_position: bool,
}

/// Whether hero acts after villain once the flop is dealt.
pub(crate) fn acts_later(hero: Position, villain: Position) -> bool {
    let order = |position: Position| (!position.is_blind(), position);
    order(hero) > order(villain)
}

impl PreflopLine {
    /// A line with no action yet, for 2 to 10 players dealt in. Any other number counts as the nearest of those.
    pub fn new(players: usize) -> Self {
        let players = players.clamp(FEWEST_PLAYERS, MOST_PLAYERS);
        Self { players, is_straddled: false, steps: Vec::with_capacity(players) }
    }

    /// Says whether a straddle was posted. No chart has one, so this only adds a stand-in sentence.
    #[must_use]
    pub fn straddled(self, is_straddled: bool) -> Self {
        Self { is_straddled, ..self }
    }

    /// Adds an action of unknown size.
    pub fn push(&mut self, seat: usize, position: Position, kind: ActionKind) {
        self.push_step(PreflopStep { seat, position, kind, size: None });
    }

    pub fn push_step(&mut self, step: PreflopStep) {
        self.steps.push(step);
    }

    pub fn steps(&self) -> &[PreflopStep] {
        &self.steps
    }

    /// What a seat would face if it were next to act.
    pub fn facing(&self, seat: usize, position: Position) -> PreflopDecision {
        self.decision_after(&self.steps, seat, position)
    }

    /// Each action of a seat, with what the seat faced when it took it.
    pub fn decisions(&self, seat: usize) -> impl Iterator<Item = (PreflopDecision, ActionKind)> {
        let own = self.steps.iter().enumerate().filter(move |(_, step)| step.seat == seat);
        own.map(move |(index, step)| {
            (self.decision_after(&self.steps[..index], seat, step.position), step.kind)
        })
    }

    fn decision_after(&self, steps: &[PreflopStep], seat: usize, hero: Position) -> PreflopDecision {
        let mut raises = 0;
        let mut last_raise = None;
        let mut callers = 0;
        let mut last_caller = None;
        let mut has_limpers = false;
        let mut is_open_called = false;
        // Hero's last action, and how many raises there had been once it was taken.
        let mut last_own = None;
        for step in steps {
            if step.kind.is_aggressive() {
                raises += 1;
                last_raise = Some(step);
                callers = 0;
            } else if step.kind == ActionKind::Call {
                callers += 1;
                last_caller = Some(step.position);
                has_limpers |= raises == 0;
                is_open_called |= raises == 1;
            }
            if step.seat == seat {
                last_own = Some((step.kind, raises));
            }
        }
        let made_raise =
            |number| last_own.is_some_and(|(kind, after)| kind.is_aggressive() && after == number);
        let called_raise = |number| last_own == Some((ActionKind::Call, number));
        let turns_of = |seat| steps.iter().filter(|step| step.seat == seat).count();
        let is_limp_raise = || last_raise.is_some_and(|raise| turns_of(raise.seat) > 1);
        let small_blind = if self.players == 2 { Position::BTN } else { Position::SB };
        let is_blind_against_blind = hero == Position::BB && callers == 1 && last_caller == Some(small_blind);
        let spot = match raises {
            0 if callers == 0 => PreflopSpot::Open,
            0 if is_blind_against_blind => PreflopSpot::FacingSmallBlindLimp,
            0 => PreflopSpot::Isolate,
            1 if last_own.is_some() => PreflopSpot::FacingIsolation,
            1 if callers == 0 => PreflopSpot::FacingOpen,
            1 => PreflopSpot::Squeeze,
            2 if made_raise(1) && is_limp_raise() => PreflopSpot::FacingLimpRaise,
            2 if made_raise(1) && is_open_called => PreflopSpot::FacingSqueeze,
            2 if made_raise(1) => PreflopSpot::FacingThreeBet,
            2 if called_raise(1) => PreflopSpot::FacingSqueezeAsCaller,
            2 => PreflopSpot::ColdThreeBet,
            3 if made_raise(2) => PreflopSpot::FacingFourBet,
            3 => PreflopSpot::ColdFourBet,
            _ => PreflopSpot::FacingFiveBet,
        };
        let villain = last_raise.map(|raise| raise.position);
        let is_in_position = last_raise.is_some_and(|raise| {
            // Of two seats with one name, the first to act stays first.
            let first_of_the_two = || steps.iter().find(|step| step.position == hero);
            acts_later(hero, raise.position)
                || hero == raise.position && first_of_the_two().is_some_and(|step| step.seat != seat)
        });
        let Self { players, is_straddled, .. } = *self;
        PreflopDecision {
            spot,
            hero,
            villain,
            callers,
            raises,
            players,
            has_limpers,
            is_straddled,
            is_in_position,
        }
    }
}
