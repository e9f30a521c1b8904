//! A solved table of push/fold, in words and sheets.

mod drill;
mod equilibrium;
mod form;
mod game;
mod lesson;
mod own_table;
mod ranges;
mod solve;
mod stage;
mod turn;

pub use drill::{PushFoldDrills, PushFoldSkill, PushFoldTable};
use drill_core::{ActionKind, GainUnit, Position, RangeSheet};
use drill_eval::HandClass;
use drill_table::{PrizePool, Setup};
pub use equilibrium::{Decision, Equilibrium, HandPlay};
pub use form::TournamentForm;
use game::Game;
pub use own_table::OwnTable;
pub use solve::PushFoldOptions;
pub use stage::TournamentStage;

use crate::sheet::{sheet_action, sheet_cell};
use crate::{TournamentError, bubble_factors, icm};

/// Gains are given in these parts of their unit.
const GAIN_PARTS: f64 = 10_000.0;

/// A game of push/fold with its equilibrium. The first player into the pot is all-in, and so is each caller.
///
/// ```
/// use drill_preflop::{PushFold, PushFoldOptions};
/// use drill_table::{Payouts, PrizePool, Setup};
///
/// let mut bubble = Setup::new(150, 300, vec![2700, 800, 6500, 3500]);
/// bubble.antes.fill(25);
/// bubble.prizes = PrizePool::Known(Payouts::new(vec![50.0, 30.0, 20.0])?);
/// let solved = PushFold::solve(bubble, PushFoldOptions { max_callers: 1, ..Default::default() })?;
/// assert_eq!(solved.sheet(&solved.equilibrium.decisions[0]).title, "CO jams first in");
/// // With a short stack about to bust, the second stack can hardly call the largest.
/// assert!(solved.equilibrium.decision(1, &[0]).is_some_and(|call| call.percent < 2.0));
/// # Ok::<(), drill_preflop::TournamentError>(())
/// ```
#[derive(Clone, Debug)]
pub struct PushFold {
    pub setup: Setup,
    pub options: PushFoldOptions,
    /// Its seats count in the setup's [order of acting](Setup::acting_order).
    pub equilibrium: Equilibrium,
    game: Game,
}

impl PushFold {
    /// Solves 2 to 9 seats, by ICM where the prizes are known and otherwise for chips. It leaves out any rake,
    /// bounties and field. The same game always gives the same bits.
    pub fn solve(setup: Setup, options: PushFoldOptions) -> Result<Self, TournamentError> {
        let game = Game::new(setup.clone())?;
        Ok(Self { equilibrium: solve::solve(&game, options)?, setup, options, game })
    }

    /// In the order of acting. Heads-up, the button posts the small blind.
    pub fn positions(&self) -> &[Position] {
        &self.game.positions
    }

    /// Chips before posting, in the order of acting.
    pub fn stacks(&self) -> &[f64] {
        &self.game.stacks
    }

    pub fn unit(&self) -> GainUnit {
        self.game.endings.unit()
    }

    /// A big blind in the unit of the gains: 1, or with prizes its share of all the chips, in percent.
    pub fn big_blind_worth(&self) -> f64 {
        self.game.big_blind_worth()
    }

    /// Such as `BB calls CO's jam`.
    pub fn title(&self, decision: &Decision) -> String {
        let name = |seat: usize| self.positions()[seat].abbreviation();
        let hero = name(decision.seat);
        match (decision.against.map(name), decision.caller.map(name)) {
            (None, _) => format!("{hero} jams first in"),
            (Some(jammer), None) => format!("{hero} calls {jammer}'s jam"),
            (Some(jammer), Some(caller)) => format!("{hero} overcalls {jammer}'s jam and {caller}'s call"),
        }
    }

    /// One decision's range, with each hand's gain.
    pub fn sheet(&self, decision: &Decision) -> RangeSheet {
        let cell = |class| {
            let play = decision.play(class);
            let mix = vec![(1.0 - play.frequency) as f32, play.frequency as f32];
            sheet_cell(class, 1.0, mix, Some(((play.gain * GAIN_PARTS).round() / GAIN_PARTS) as f32))
        };
        let cells: Vec<_> = HandClass::all().map(cell).collect();
        let entering = match decision.against {
            None => sheet_action(ActionKind::Raise, "Jam".to_owned(), 1, &cells),
            Some(_) => sheet_action(ActionKind::Call, "Call".to_owned(), 1, &cells),
        };
        let actions = vec![sheet_action(ActionKind::Fold, "Fold".to_owned(), 0, &cells), entering];

        let error = HandClass::all().map(|class| decision.play(class).error).fold(0.0, f64::max);
        let sampled = (error * GAIN_PARTS >= 1.0).then(|| {
            format!(
                "Three-way showdowns are sampled, so a gain here has a standard error of up to {}.",
                self.unit().text(error)
            )
        });
        let notes = self.risk(decision).into_iter().chain(sampled).collect();
        RangeSheet { title: self.title(decision), notes, actions, cells, gain_unit: Some(self.unit()) }
    }

    /// The same table solved with no payouts, where it has any.
    fn for_chips(&self) -> Option<Equilibrium> {
        self.setup.prizes.known()?;
        let mut setup = self.setup.clone();
        setup.prizes = PrizePool::None;
        Self::solve(setup, self.options).ok().map(|solved| solved.equilibrium)
    }

    /// What ICM adds to the price of calling a jam.
    fn risk(&self, decision: &Decision) -> Option<String> {
        let &[jammer] = &decision.all_in()[..] else { return None };
        let stacks = &self.game.stacks;
        let factors = bubble_factors(stacks, self.setup.prizes.known()?, stacks.len()).ok()?;
        let risk = factors.iter().find(|risk| risk.seat == decision.seat && risk.against == jammer)?;
        Some(format!(
            "Blinds aside, losing this all-in costs {:.2} times what winning it gains, so an even-money call needs {:.1}% equity.",
            risk.factor,
            50.0 + 100.0 * risk.risk_premium,
        ))
    }

    /// Each stack's ICM equity before the hand, in percent of the prizes left. `None` with no payouts.
    pub fn equities(&self) -> Option<Vec<f64>> {
        let equities = icm(&self.game.stacks, self.setup.prizes.known()?).ok()?.equities;
        let prizes: f64 = equities.iter().sum();
        Some(equities.iter().map(|equity| 100.0 * equity / prizes).collect())
    }

    /// What the game is and leaves out, what a gain means, and how close the solve is.
    pub fn notes(&self) -> Vec<String> {
        let seats = self.game.stacks.len();
        let mut notes =
            vec!["Each player moves all-in or folds: limps and smaller raises are left out.".to_owned()];
        if seats > 2 {
            notes.push(match self.options.max_callers {
                1 => "Once one player has called a jam, the rest fold.".to_owned(),
                _ => "Up to two players may call a jam, each with their whole stack.".to_owned(),
            });
        }
        notes.push(match self.unit() {
            GainUnit::BigBlinds => "A gain is what the all-in wins over folding, in big blinds.".to_owned(),
            GainUnit::PercentOfPrizes => format!(
                "A gain is what the all-in wins over folding, in percent of the prizes that these {seats} players can still win. \
                 It comes from ICM, which turns stacks into expected prizes and ignores skill and later blinds."
            ),
        });
        let left = self.unit().text(self.equilibrium.exploitability.max(1.0 / GAIN_PARTS));
        notes.push(format!("Exploitability: in this game, no player could gain more than about {left} a hand by changing alone."));
        notes
    }

    /// A warning where a jam can be called for more than this many big blinds.
    pub fn depth_warning(&self) -> Option<String> {
        const DEEP: f64 = 20.0;
        let mut stacks = self.game.stacks.clone();
        stacks.sort_by(f64::total_cmp);
        let second_largest = stacks[stacks.len() - 2];
        (second_largest > DEEP * self.setup.min_bet as f64).then(|| {
            format!("Some of these all-ins are for over {DEEP} BB. That deep, good players raise small, so these ranges are a poor guide.")
        })
    }
}
