//! A bot: the base strategy, then its personality, then noise for its skill level, and a time to think.

use drill_core::{Dice, Street};
use drill_preflop::SolvedRanges;
use drill_table::{Action, SeatView};

use crate::strategy::{PlanOptions, PlannedAction, PostflopPlan, PreflopPlan, made_legal};
use crate::{Profile, RankedCharts};

/// The discomfort of a toss-up, from 0 to 1. Discomfort makes a bot with tells think for longer.
const TOSS_UP_DISCOMFORT: f32 = 0.6;

/// What a bot does, and how long it takes about it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TimedAction {
    pub action: Action,
    /// In milliseconds, and at most the archetype's limit.
    pub think_ms: u32,
    /// Whether time ran out, so that the action is the archetype's default.
    pub timed_out: bool,
}

/// A seeded player.
///
/// ```
/// use drill_bots::{Bot, RankedCharts};
/// use drill_core::{Deck, Dice};
/// use drill_table::{Hand, Setup};
///
/// let charts = RankedCharts::new(drill_eval::Charts::builtin().clone());
/// let mut hand = Hand::new(Setup::new(5, 10, vec![1000; 3]))?;
/// hand.run_dealer(&mut Deck::shuffled(&mut Dice::new(1)));
/// let mut bot = Bot::new("lag:hard".parse()?, 7, &charts);
/// let button = hand.view(2).expect("the cards are dealt");
/// let decision = bot.decide(&button).expect("the button acts first");
/// hand.act(decision.action)?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Bot {
    profile: Profile,
    dice: Dice,
    charts: RankedCharts,
    solves: Option<SolvedRanges>,
}

impl Bot {
    /// The same profile, seed, charts and views give the same decisions.
    pub fn new(profile: Profile, seed: u64, charts: &RankedCharts) -> Self {
        Self { profile, dice: Dice::new(seed), charts: charts.clone(), solves: None }
    }

    /// A [solid](Profile::is_solid) bot then plays the solved game before the flop, which may take it a second.
    #[must_use]
    pub fn with_solves(self, solves: &SolvedRanges) -> Self {
        Self { solves: self.profile.is_solid().then(|| solves.clone()), ..self }
    }

    pub fn profile(&self) -> Profile {
        self.profile
    }

    /// Decides from one seat's view. `None` when it is not that seat's turn.
    pub fn decide(&mut self, view: &SeatView) -> Option<TimedAction> {
        let legal = view.table.legal().filter(|legal| legal.seat == view.seat)?;
        let Profile { archetype, skill } = self.profile;
        let dice = &mut self.dice;
        let ability = skill.ability();
        let timer = archetype.timer();

        let options = PlanOptions {
            charts: &self.charts,
            position_awareness: ability.position_awareness,
            samples: ability.samples,
            multiway_deals: ability.samples / 2,
            tendencies: &[],
        };
        let personality = archetype.personality();
        let strength = ability.personality_strength;
        let PlannedAction { action, clarity } = if view.table.board().street() == Street::Preflop {
            let plan = personality.apply_preflop(PreflopPlan::base(view, &legal, options), strength);
            let plan = ability.add_preflop_noise(plan, dice);
            // Every decision rolls for a bluff, even with none to make, so a seed's play depends on this draw.
            dice.unit();
            plan.choose()
        } else {
            let plan =
                personality.apply_postflop(PostflopPlan::base(view, &legal, options, dice), strength, dice);
            ability.add_postflop_noise(plan, dice).choose(view, &legal, dice.unit())
        };
        let solved = self.solves.as_ref().and_then(|solves| solves.sample(view.table, view.hand, dice).ok());
        let action = solved.unwrap_or_else(|| made_legal(action, view, &legal));

        // Folding after having acted in the hand is the most uncomfortable decision.
        let is_invested = view.table.moves().any(|earlier| earlier.seat == view.seat);
        let discomfort =
            if action == Action::Fold && is_invested { 1.0 } else { TOSS_UP_DISCOMFORT * (1.0 - clarity) };
        let think_ms = timer.think_ms(discomfort, ability.tells, dice);
        let timed_out = think_ms > timer.limit_ms;
        let action = if timed_out { legal.nearest(timer.on_timeout) } else { action };
        Some(TimedAction { action, think_ms: think_ms.min(timer.limit_ms), timed_out })
    }
}
