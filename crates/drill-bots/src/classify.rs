//! Names a player's type from the statistics, by a weighted score for each archetype.

use serde::{Deserialize, Serialize};

use crate::{Archetype, Family, Observed, Ratio};

/// Players of one type differ, so no sample counts for more than about this many chances.
const MOST_EVIDENCE: f32 = 120.0;
/// The odds of playing a hand at tables of two to nine, beside those at a table of six.
const ODDS_BY_TABLE_SIZE: [f32; 8] = [4.5, 2.0, 1.45, 1.15, 1.0, 0.9, 0.85, 0.8];

/// A judgment of a player's type.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Read {
    /// The archetype with the highest score.
    pub archetype: Archetype,
    /// Its family.
    pub family: Family,
    /// In the family, from 0 to 100: at most 60 under 20 hands, and 80 under 40.
    pub confidence: f32,
}

impl Archetype {
    /// VPIP, PFR, fold to c-bet, WTSD and aggression of a Medium bot against five TAGs, in round percent.
    fn usual(self) -> [f32; 5] {
        match self {
            Self::Nit => [11.0, 9.0, 60.0, 27.0, 42.0],
            Self::Tag => [20.5, 17.0, 45.0, 26.0, 53.0],
            Self::Lag => [34.0, 28.0, 48.0, 25.0, 59.0],
            Self::Maniac => [59.0, 50.0, 25.0, 28.0, 76.0],
            Self::CallingStation => [55.0, 6.0, 12.0, 58.0, 19.0],
            Self::LooseFish => [47.0, 12.0, 30.0, 39.0, 34.0],
            Self::OldMan => [10.0, 3.0, 45.0, 37.0, 30.0],
            Self::MonsterTag => [23.0, 19.5, 48.0, 23.0, 56.0],
        }
    }
}

/// How badly a statistic fits a usual share, in squared standard errors. With no sample it is 0.
fn misfit(seen: Ratio, usual: f32) -> f32 {
    let Some(share) = seen.percent().map(|percent| percent / 100.0) else { return 0.0 };
    let evidence = 1.0 / (1.0 / seen.chances as f32 + 1.0 / MOST_EVIDENCE);
    // Square roots make the error about the same at every share.
    let (done, undone) = (share.sqrt() - usual.sqrt(), (1.0 - share).sqrt() - (1.0 - usual).sqrt());
    4.0 * evidence * (done * done + undone * undone)
}

/// 1 for no misfit, and falling about as `exp(-0.8 * misfit)`.
fn score(misfit: f32) -> f32 {
    let root = 1.0 / (1.0 + misfit / 20.0);
    (0..4).fold(root, |power, _| power * power)
}

impl Observed {
    fn misfit(&self, archetype: Archetype) -> f32 {
        let [vpip, pfr, fold_to_cbet, wtsd, aggression] = archetype.usual().map(|percent| percent / 100.0);
        let seats = self.table_size.get().map_or(6, |seats| seats.round() as usize);
        let odds = vpip / (1.0 - vpip) * ODDS_BY_TABLE_SIZE[seats.clamp(2, 9) - 2];
        let stats = &self.stats;
        // Raises are counted among the hands played, so that looseness is not weighed twice.
        let raises = Ratio { count: stats.pfr.count.min(stats.vpip.count), chances: stats.vpip.count };
        misfit(stats.vpip, odds / (1.0 + odds))
            + 0.8 * misfit(raises, pfr / vpip)
            + 0.5 * misfit(stats.fold_to_cbet, fold_to_cbet)
            + 0.4 * misfit(stats.aggression, aggression)
            + 0.15 * misfit(stats.wtsd, wtsd)
    }

    /// The player's type. Under ten hands the data is insufficient.
    pub fn read(&self) -> Option<Read> {
        let cap = match self.hands() {
            ..10 => return None,
            10..20 => 60.0,
            20..40 => 80.0,
            40.. => 99.0,
        };
        let misfits: Vec<_> =
            Archetype::ALL.iter().map(|&archetype| (archetype, self.misfit(archetype))).collect();
        let &(archetype, least) = misfits.iter().min_by(|one, other| one.1.total_cmp(&other.1))?;
        let family = archetype.family();
        // Each family is as likely as the next before any hand is seen.
        let prior = |of: Archetype| {
            1.0 / Archetype::ALL.iter().filter(|other| other.family() == of.family()).count() as f32
        };
        let scores =
            misfits.iter().map(|&(other, misfit)| (other.family(), prior(other) * score(misfit - least)));
        let (own, all) = scores
            .fold((0.0, 0.0), |(own, all), (of, score)| (own + f32::from(of == family) * score, all + score));
        // A player who fits no type well is read less surely, even where one fits best by far.
        let fit = 1.0 / (1.0 + least / 60.0);
        Some(Read { archetype, family, confidence: (100.0 * fit * own / all).round().min(cap) })
    }
}
