//! How far a player strays from sound play after the flop, from what has been observed.

use crate::coach::LEAST_CONFIDENCE;
use crate::personality::exaggerated;
use crate::{Archetype, Observed, Ratio, Read};

/// A statistic starts as if this many chances had shown sound play.
const PRIOR_CHANCES: f32 = 8.0;
/// With this many hands seen, half of a leaning is believed.
const HALF_BELIEVED_HANDS: f32 = 30.0;

/// How far a player strays from sound play. Each factor is 1 for sound play.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Leanings {
    pub read: Read,
    pub hands: u32,
    /// A factor on the odds of folding to a bet.
    pub folds: f32,
    /// A factor on the number of bluffs.
    pub bluffs: f32,
}

/// A statistic's odds, as a multiple of the usual ones.
fn odds_ratio(seen: Ratio, usual_percent: f32) -> f32 {
    let usual = usual_percent / 100.0;
    let done = seen.count as f32 + PRIOR_CHANCES * usual;
    let undone = (seen.chances - seen.count) as f32 + PRIOR_CHANCES * (1.0 - usual);
    done / undone * (1.0 - usual) / usual
}

impl Observed {
    fn odds_ratios(&self) -> [f32; 2] {
        let sound = Archetype::Tag.usual_percents();
        [
            odds_ratio(self.stats.fold_to_cbet, sound.fold_to_cbet),
            odds_ratio(self.stats.aggression, sound.aggression),
        ]
    }

    /// The factors on folds and on bluffs: those of the [leanings](Self::leanings), or else of the statistics alone,
    /// half believed, as for a pool of many types. `None` for a small sample with no sure read.
    pub fn leaning_factors(&self) -> Option<[f32; 2]> {
        const LEAST_HANDS: u32 = 100;
        let of_the_read = self.leanings().map(|leanings| [leanings.folds, leanings.bluffs]);
        of_the_read.or_else(|| (self.hands() >= LEAST_HANDS).then(|| self.odds_ratios().map(f32::sqrt)))
    }

    /// The statistics and the family count alike, and both are shrunk towards sound play by the read's confidence
    /// and its sample. `None` without a read that is at least 50% sure.
    pub fn leanings(&self) -> Option<Leanings> {
        let read = self.read().filter(|read| read.confidence >= LEAST_CONFIDENCE)?;
        let hands = self.hands();
        let belief = read.confidence / 100.0 * hands as f32 / (hands as f32 + HALF_BELIEVED_HANDS);
        let believed = |seen: f32, of_family: f32| exaggerated((seen * of_family).sqrt(), belief);
        let [folds, bluffs] = self.odds_ratios();
        let family = read.family.tendencies();
        Some(Leanings {
            read,
            hands,
            folds: believed(folds, family.folds),
            bluffs: believed(bluffs, family.bluffs),
        })
    }
}
