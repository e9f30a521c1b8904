//! The survivor gate, which is the only phase that can reject a hand.

use drill_core::Street;
use serde::Serialize;

use crate::options::{Menu, OPTIONS, Options};
use crate::{BIG_BLIND, BettingContext, Leverage};

/// An option ties with the best if it earns less than either of these above it.
const TIE_IN_BIG_BLINDS: f32 = 0.05;
const TIE_IN_POTS: f32 = 0.002;
/// In pots: keeps rounding from carrying a figure across a limit.
const MARGIN: f32 = 1e-5;

/// How many hands the gate turned away, by reason.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Rejections {
    /// A river check that is forced, with no nut advantage and no leverage.
    pub obvious_check: u32,
    /// A clamp forbids the bet that the solver clearly prefers.
    pub clamp_against_solver: u32,
    /// No option loses 2% of the pot, and more than the solve's error.
    pub nothing_to_learn: u32,
    /// An option out-earns the best by more than both 0.05 BB and 0.2% of the pot.
    pub best_out_earned: u32,
}

/// A hand that has passed. Only the gate makes one, and nothing can change it.
pub(crate) struct Survivor {
    context: BettingContext,
    menu: Menu,
    options: Options,
}

impl Survivor {
    pub(crate) fn context(&self) -> &BettingContext {
        &self.context
    }

    pub(crate) fn options(&self) -> Options {
        self.options
    }

    pub(crate) fn losses(&self) -> [f32; OPTIONS] {
        self.options.losses(&self.menu)
    }
}

impl Rejections {
    pub(crate) fn judge(
        &mut self,
        street: Street,
        pot: u32,
        context: BettingContext,
        menu: Menu,
        options: Options,
    ) -> Option<Survivor> {
        let best = menu.intents()[options.best()];
        let is_obvious_check = context.check_dominant
            && street == Street::River
            && best.is_check
            && !context.nut_advantage
            && context.leverage <= Leverage::Low;
        let tie = TIE_IN_POTS.max(TIE_IN_BIG_BLINDS * BIG_BLIND as f32 / pot as f32);
        let count = if is_obvious_check {
            &mut self.obvious_check
        } else if context.clamped && !best.is_allowed {
            &mut self.clamp_against_solver
        } else if options.losses(&menu).iter().all(|&loss| loss < menu.lesson() + MARGIN) {
            &mut self.nothing_to_learn
        } else if options.excess(&menu) > tie - MARGIN {
            &mut self.best_out_earned
        } else {
            return Some(Survivor { context, menu, options });
        };
        *count += 1;
        None
    }
}

#[cfg(test)]
mod tests {
    use drill_core::DifficultyLevel;

    use super::*;
    use crate::context::tests::facts;
    use crate::options::tests::menu;

    const CHECK_IS_BEST: [(bool, f32, f32); 3] = [(true, 1.0, 0.5), (false, 0.0, 0.4), (false, 0.0, 0.3)];

    fn verdict(street: Street, context: BettingContext, rows: &[(bool, f32, f32)]) -> [u32; 3] {
        let mut counts = Rejections::default();
        let menu = menu(rows);
        let options = Options::build(&menu, DifficultyLevel::Beginner);
        let passed = counts.judge(street, 100, context, menu, options);
        assert_eq!(
            passed.map(|survivor| survivor.options()),
            (counts == Rejections::default()).then_some(options)
        );
        [counts.obvious_check, counts.clamp_against_solver, counts.nothing_to_learn]
    }

    fn forced() -> BettingContext {
        BettingContext::of(&facts(Street::River, 0.5))
    }

    #[test]
    fn an_obvious_check_needs_each_of_its_five_conditions() {
        assert_eq!(verdict(Street::River, forced(), &CHECK_IS_BEST), [1, 0, 0]);
        assert_eq!(
            verdict(Street::River, BettingContext { leverage: Leverage::None, ..forced() }, &CHECK_IS_BEST),
            [1, 0, 0]
        );
        assert_eq!(
            verdict(Street::River, BettingContext { check_dominant: false, ..forced() }, &CHECK_IS_BEST),
            [0; 3]
        );
        assert_eq!(verdict(Street::Turn, forced(), &CHECK_IS_BEST), [0; 3]);
        assert_eq!(
            verdict(Street::River, forced(), &[(true, 0.0, 0.3), (true, 1.0, 0.5), (true, 0.0, 0.4)]),
            [0; 3]
        );
        assert_eq!(
            verdict(Street::River, BettingContext { nut_advantage: true, ..forced() }, &CHECK_IS_BEST),
            [0; 3]
        );
        assert_eq!(
            verdict(Street::River, BettingContext { leverage: Leverage::Medium, ..forced() }, &CHECK_IS_BEST),
            [0; 3]
        );
    }

    #[test]
    fn an_option_may_out_earn_the_best_only_by_a_tie() {
        let rejected = |pot: u32, excess_chips: f32| {
            let menu =
                menu(&[(true, 0.7, 0.5), (true, 0.3, 0.5 + excess_chips / pot as f32), (true, 0.0, 0.3)]);
            let options = Options::build(&menu, DifficultyLevel::Beginner);
            let mut counts = Rejections::default();
            let passed = counts.judge(Street::Flop, pot, forced(), menu, options);
            assert_eq!(counts.best_out_earned, u32::from(passed.is_none()));
            passed.is_none()
        };
        assert_eq!([rejected(55, 0.4), rejected(55, 0.6)], [false, true]);
        assert_eq!([rejected(1000, 1.9), rejected(1000, 2.1)], [false, true]);
    }

    #[test]
    fn it_also_counts_a_clamp_against_the_solver_and_a_spot_with_no_lesson() {
        assert_eq!(
            verdict(Street::Turn, forced(), &[(true, 0.0, 0.3), (false, 1.0, 0.5), (false, 0.0, 0.4)]),
            [0, 1, 0]
        );
        assert_eq!(
            verdict(Street::Turn, forced(), &[(true, 1.0, 0.5), (false, 0.0, 0.49), (false, 0.0, 0.485)]),
            [0, 0, 1]
        );
    }
}
