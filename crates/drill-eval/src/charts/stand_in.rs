//! The sentences that say how a chart differs from the decision that it serves.

use super::{ChartMatch, PreflopSpot};
use crate::PreflopDecision;

/// The 5-bet is the fourth raise, and the last that has a chart.
const MOST_CHARTED_RAISES: usize = 4;

impl ChartMatch<'_> {
    /// Whether a built-in chart stands in because the player's own have none for the decision.
    pub fn is_borrowed(&self) -> bool {
        self.is_borrowed
    }

    /// A sentence for each way in which the chart does not fit the decision. Empty where it fits.
    pub fn stand_ins(&self) -> Vec<String> {
        let borrowed = self.is_borrowed.then(|| {
            let (situation, players) = (describe(&self.decision), self.decision.players);
            format!(
                "Your charts have none for {situation} at a table of {players}, so a built-in one stands in."
            )
        });
        borrowed.into_iter().chain(self.misfits()).collect()
    }

    /// The same, apart from whose chart it is.
    pub fn misfits(&self) -> Vec<String> {
        let PreflopDecision { spot, raises, callers, has_limpers, is_straddled, .. } = self.decision;
        let situation = describe(&self.decision);
        let mut sentences = Vec::new();
        if let Some(seats) = self.other_seats {
            let hero = seats.hero.abbreviation();
            let against =
                seats.villain.map_or(String::new(), |seat| format!(" against {}", seat.abbreviation()));
            let table = self.chart.coverage.table;
            let players = self.decision.players;
            sentences.push(format!(
                "The {table} chart for {hero}{against} stands in for {situation} at a table of {players}."
            ));
        }
        let expects_a_limp = matches!(spot, PreflopSpot::FacingIsolation | PreflopSpot::FacingLimpRaise);
        if has_limpers && spot.is_raised() && !expects_a_limp {
            sentences.push(format!("A chart without limpers stands in for {situation} after a limp."));
        }
        if raises > 1 && callers > 0 {
            sentences.push(format!("A chart without callers stands in for {situation} and a call of it."));
        }
        if raises > MOST_CHARTED_RAISES {
            sentences.push("The chart for facing a 5-bet stands in for later raises.".to_owned());
        }
        if is_straddled {
            sentences.push("No chart has a straddle, so charts without one stand in.".to_owned());
        }
        sentences
    }
}

/// For the middle of a sentence: `the big blind facing an open from UTG`.
fn describe(decision: &PreflopDecision) -> String {
    let facing = match decision.spot {
        PreflopSpot::Open => "first into the pot",
        PreflopSpot::Isolate | PreflopSpot::FacingSmallBlindLimp => "facing a limp",
        PreflopSpot::FacingOpen | PreflopSpot::Squeeze | PreflopSpot::FacingIsolation => "facing a raise",
        PreflopSpot::FacingLimpRaise => "facing a limp-raise",
        PreflopSpot::FacingSqueeze | PreflopSpot::FacingSqueezeAsCaller => "facing a squeeze",
        PreflopSpot::FacingThreeBet | PreflopSpot::ColdThreeBet => "facing a 3-bet",
        PreflopSpot::FacingFourBet | PreflopSpot::ColdFourBet => "facing a 4-bet",
        PreflopSpot::FacingFiveBet if decision.raises > MOST_CHARTED_RAISES => "facing a raise",
        PreflopSpot::FacingFiveBet => "facing a 5-bet",
    };
    let hero = decision.hero.player();
    match decision.villain {
        Some(villain) => format!("{hero} {facing} from {}", villain.player()),
        None => format!("{hero} {facing}"),
    }
}
