//! Phase 1: which bets make sense for a hand. It names no size or action, and has no way to reject.

use drill_core::Street;
use serde::Serialize;

use crate::hand_facts::HandFacts;

/// The equity of a range that has the advantage.
const RANGE_ADVANTAGE: f32 = 0.53;
/// How many times villain's share of the best hands gives the nut advantage.
const NUT_ADVANTAGE: f32 = 1.25;
/// In pots behind.
const STACK_PRESSURE: f32 = 1.5;
/// In outs.
const GOOD_DRAW: usize = 8;
const BIG_DRAW: usize = 12;
/// In pots: half, with room for rounding.
const SMALL_BET: f32 = 0.55;

/// A hand's role, by its equity against villain's range.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum HeroClass {
    /// 90% or more.
    Monster,
    /// From 75%.
    StrongValue,
    /// From 60%.
    ThinValue,
    /// Under 60%, with eight outs or more.
    Draw,
    /// From 40%.
    Medium,
    /// A pair, or from 25%.
    Weak,
    /// The rest.
    Air,
}

/// How much pressure a hand can apply.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Leverage {
    /// Neither strength nor outs.
    None,
    /// Some equity, or a gutshot.
    Low,
    /// A good draw, or nothing to lose on the river.
    Medium,
    /// A strong hand or a big draw.
    High,
}

/// The betting that makes sense for a hand. These are rules of thumb, not the solver's answer.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct BettingContext {
    pub hero_class: HeroClass,
    /// Its equity against villain's range here, from 0 to 1.
    pub equity: f32,
    pub leverage: Leverage,
    /// Whether hero's range has 53% equity or more.
    pub range_advantage: bool,
    /// Whether hero's range is a quarter richer than villain's in the best made hands.
    pub nut_advantage: bool,
    /// Whether at most one and a half pots are behind.
    pub stack_pressure: bool,
    /// Whether a clamp leaves checking as the only sensible start.
    pub check_dominant: bool,
    /// Up to half the pot.
    pub allows_small_bet: bool,
    /// Up to the pot.
    pub allows_large_bet: bool,
    /// More than the pot.
    pub allows_overbet: bool,
    /// Whether a clamp, and not only a preference, rules those bets out.
    pub clamped: bool,
    /// Why, in order.
    pub reasons: Vec<String>,
}

fn class(facts: &HandFacts) -> HeroClass {
    match facts.equity {
        0.9.. => HeroClass::Monster,
        0.75.. => HeroClass::StrongValue,
        0.6.. => HeroClass::ThinValue,
        _ if facts.outs >= GOOD_DRAW => HeroClass::Draw,
        0.4.. => HeroClass::Medium,
        equity if equity >= 0.25 || facts.has_pair => HeroClass::Weak,
        _ => HeroClass::Air,
    }
}

fn leverage(facts: &HandFacts, class: HeroClass) -> Leverage {
    match class {
        HeroClass::Monster | HeroClass::StrongValue => Leverage::High,
        _ if facts.outs >= BIG_DRAW => Leverage::High,
        _ if facts.outs >= GOOD_DRAW => Leverage::Medium,
        HeroClass::Air if facts.street == Street::River => Leverage::Medium,
        HeroClass::ThinValue | HeroClass::Medium => Leverage::Low,
        _ if facts.outs > 0 => Leverage::Low,
        _ => Leverage::None,
    }
}

impl BettingContext {
    pub(crate) fn of(facts: &HandFacts) -> Self {
        let hero_class = class(facts);
        let leverage = leverage(facts, hero_class);
        let range_advantage = facts.balance.equity >= RANGE_ADVANTAGE;
        let nut_advantage = facts.balance.own_top >= NUT_ADVANTAGE * facts.balance.opposing_top;
        let stack_pressure = facts.stack_to_pot <= STACK_PRESSURE;
        let allows_large_bet =
            leverage > Leverage::None || range_advantage || nut_advantage || stack_pressure;
        let allows_overbet = leverage == Leverage::High || leverage == Leverage::Medium && nut_advantage;
        let reasons = [
            (range_advantage, "the range is ahead, which supports frequent bets"),
            (nut_advantage, "the range has more of the best hands, which supports large bets"),
            (stack_pressure, "little is behind, so any bet threatens the stack"),
            (!allows_large_bet, "neither the hand nor the range has the leverage for a large bet"),
            (allows_overbet, "the hand has the leverage for an overbet"),
        ];
        let context = Self {
            hero_class,
            equity: facts.equity,
            leverage,
            range_advantage,
            nut_advantage,
            stack_pressure,
            check_dominant: false,
            allows_small_bet: true,
            allows_large_bet,
            allows_overbet,
            clamped: false,
            reasons: reasons
                .into_iter()
                .filter(|(holds, _)| *holds)
                .map(|(_, reason)| reason.to_owned())
                .collect(),
        };
        let has_showdown_value =
            matches!(hero_class, HeroClass::ThinValue | HeroClass::Medium | HeroClass::Weak);
        match (facts.street, leverage) {
            _ if facts.in_position || !has_showdown_value => context,
            (Street::River, _) if !nut_advantage => context.clamp(
                false,
                "out of position on the river with showdown value and no nut advantage: no bets",
            ),
            (Street::Turn, Leverage::None) => {
                context.clamp(false, "out of position on the turn with no leverage: no bets")
            }
            (Street::Turn, Leverage::Low) => {
                context.clamp(true, "out of position on the turn with low leverage: small bets only")
            }
            _ => context,
        }
    }

    fn clamp(mut self, allows_small_bet: bool, reason: &str) -> Self {
        self.reasons.push(reason.to_owned());
        Self {
            check_dominant: !allows_small_bet,
            allows_small_bet,
            allows_large_bet: false,
            allows_overbet: false,
            clamped: true,
            ..self
        }
    }

    /// Whether a bet of this share of the pot makes sense.
    pub(crate) fn allows_bet(&self, share: f32) -> bool {
        match share {
            ..=SMALL_BET => self.allows_small_bet,
            ..=1.0 => self.allows_large_bet,
            _ => self.allows_overbet,
        }
    }
}

#[cfg(test)]
pub(crate) mod tests {
    use super::*;
    use drill_analysis::Balance;

    /// Out of position with a pair, and with even ranges.
    pub(crate) fn facts(street: Street, equity: f32) -> HandFacts {
        let balance = Balance { equity: 0.5, own_top: 0.1, opposing_top: 0.1 };
        HandFacts { street, in_position: false, has_pair: true, outs: 0, equity, balance, stack_to_pot: 5.0 }
    }

    fn allowed(facts: HandFacts) -> (bool, [bool; 3]) {
        let context = BettingContext::of(&facts);
        assert_eq!(
            context.clamped,
            context.reasons.last().is_some_and(|reason| reason.starts_with("out of position"))
        );
        (context.check_dominant, [0.33, 0.75, 1.5].map(|share| context.allows_bet(share)))
    }

    #[test]
    fn the_river_clamp_needs_all_four_conditions() {
        for equity in [0.3, 0.5, 0.7] {
            assert_eq!(allowed(facts(Street::River, equity)), (true, [false; 3]));
        }
        let clamped = facts(Street::River, 0.5);
        for free in [
            HandFacts { street: Street::Flop, ..clamped },
            HandFacts { in_position: true, ..clamped },
            HandFacts { balance: Balance { equity: 0.5, own_top: 0.15, opposing_top: 0.05 }, ..clamped },
            HandFacts { equity: 0.8, ..clamped },
            HandFacts { equity: 0.1, has_pair: false, ..clamped },
        ] {
            assert!(matches!(allowed(free), (false, [true, true, _])), "{free:?}");
        }
    }

    #[test]
    fn the_turn_clamp_follows_leverage() {
        assert_eq!(allowed(facts(Street::Turn, 0.3)), (true, [false; 3]));
        let low = facts(Street::Turn, 0.5);
        assert_eq!(allowed(low), (false, [true, false, false]));
        for free in [
            HandFacts { in_position: true, ..low },
            HandFacts { outs: 9, equity: 0.65, ..low },
            HandFacts { equity: 0.8, ..low },
        ] {
            assert!(matches!(allowed(free), (false, [true, true, _])), "{free:?}");
        }
    }

    #[test]
    fn it_knows_no_difficulty_or_action_and_cannot_reject() {
        let phase: fn(&HandFacts) -> BettingContext = BettingContext::of;
        let worthless = phase(&facts(Street::River, 0.3));
        assert!(worthless.check_dominant && !worthless.reasons.is_empty());
    }
}
