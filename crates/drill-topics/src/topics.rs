//! The topics that this build holds.

#[cfg(feature = "anti-limper-isolation")]
mod anti_limper_isolation;
#[cfg(feature = "big-blind-defense")]
mod big_blind_defense;
#[cfg(feature = "bluff-spot")]
mod bluff_spot;
#[cfg(feature = "check-raise-spot")]
mod check_raise_spot;
#[cfg(feature = "icm-and-tournament-decision")]
mod icm_and_tournament_decision;
#[cfg(feature = "multiway-pot")]
mod multiway_pot;
#[cfg(feature = "postflop-continuation-bet")]
mod postflop_continuation_bet;
#[cfg(feature = "pot-odds-and-equity")]
mod pot_odds_and_equity;
#[cfg(feature = "preflop-decision")]
mod preflop_decision;
#[cfg(feature = "river-call-or-fold")]
mod river_call_or_fold;
#[cfg(feature = "river-value-bet")]
mod river_value_bet;
#[cfg(feature = "semi-bluff-decision")]
mod semi_bluff_decision;
#[cfg(feature = "squeeze-play")]
mod squeeze_play;
#[cfg(feature = "three-bet-pot-cbet")]
mod three_bet_pot_cbet;
#[cfg(feature = "turn-barrel-decision")]
mod turn_barrel_decision;
#[cfg(feature = "turn-probe-bet")]
mod turn_probe_bet;

use drill_core::TrainingTopic;

use crate::driver::Driver;

/// The topics whose features are on, in the order of [`TrainingTopic::ALL`].
///
/// ```
/// for topic in drill_topics::enabled_topics() {
///     println!("{topic} is on, by the feature {}", topic.feature());
/// }
/// ```
pub fn enabled_topics() -> Vec<TrainingTopic> {
    TrainingTopic::ALL.iter().copied().filter(|&topic| driver(topic).is_some()).collect()
}

/// `None` where the topic's feature is off.
pub(crate) fn driver(topic: TrainingTopic) -> Option<&'static dyn Driver> {
    match topic {
        #[cfg(feature = "preflop-decision")]
        TrainingTopic::PreflopDecision => Some(&preflop_decision::Rules),
        #[cfg(feature = "postflop-continuation-bet")]
        TrainingTopic::PostflopContinuationBet => Some(&postflop_continuation_bet::Rules),
        #[cfg(feature = "pot-odds-and-equity")]
        TrainingTopic::PotOddsAndEquity => Some(&pot_odds_and_equity::Rules),
        #[cfg(feature = "bluff-spot")]
        TrainingTopic::BluffSpot => Some(&bluff_spot::Rules),
        #[cfg(feature = "icm-and-tournament-decision")]
        TrainingTopic::ICMAndTournamentDecision => Some(&icm_and_tournament_decision::Rules),
        #[cfg(feature = "turn-barrel-decision")]
        TrainingTopic::TurnBarrelDecision => Some(&turn_barrel_decision::Rules),
        #[cfg(feature = "check-raise-spot")]
        TrainingTopic::CheckRaiseSpot => Some(&check_raise_spot::Rules),
        #[cfg(feature = "semi-bluff-decision")]
        TrainingTopic::SemiBluffDecision => Some(&semi_bluff_decision::Rules),
        #[cfg(feature = "anti-limper-isolation")]
        TrainingTopic::AntiLimperIsolation => Some(&anti_limper_isolation::Rules),
        #[cfg(feature = "river-value-bet")]
        TrainingTopic::RiverValueBet => Some(&river_value_bet::Rules),
        #[cfg(feature = "squeeze-play")]
        TrainingTopic::SqueezePlay => Some(&squeeze_play::Rules),
        #[cfg(feature = "big-blind-defense")]
        TrainingTopic::BigBlindDefense => Some(&big_blind_defense::Rules),
        #[cfg(feature = "three-bet-pot-cbet")]
        TrainingTopic::ThreeBetPotCbet => Some(&three_bet_pot_cbet::Rules),
        #[cfg(feature = "river-call-or-fold")]
        TrainingTopic::RiverCallOrFold => Some(&river_call_or_fold::Rules),
        #[cfg(feature = "turn-probe-bet")]
        TrainingTopic::TurnProbeBet => Some(&turn_probe_bet::Rules),
        #[cfg(feature = "multiway-pot")]
        TrainingTopic::MultiwayPot => Some(&multiway_pot::Rules),
        _ => None,
    }
}
