//! Names a player's type from the statistics, by a weighted score for each archetype.

use serde::Serialize;

use crate::{Archetype, Family, Observed, Ratio};

/// Players of one type differ, so no sample counts for more than about this many chances.
const MOST_EVIDENCE: f32 = 120.0;
const WEIGHTS: PerStat = PerStat { vpip: 1.0, pfr: 0.8, fold_to_cbet: 0.5, wtsd: 0.15, aggression: 0.4 };
/// The misfit of the best archetype at which confidence is halved.
const HALVING_MISFIT: f32 = 60.0;
/// The size of table at which the usual statistics were measured.
const USUAL_SEATS: usize = 6;

pub(crate) struct PerStat {
    vpip: f32,
    pfr: f32,
    pub(crate) fold_to_cbet: f32,
    wtsd: f32,
    pub(crate) aggression: f32,
}

/// The odds of playing a hand at a table of this size, as a multiple of those at a table of six.
fn looseness(seats: usize) -> f32 {
    match seats {
        ..=2 => 4.5,
        3 => 2.0,
        4 => 1.45,
        5 => 1.15,
        6 => 1.0,
        7 => 0.9,
        8 => 0.85,
        _ => 0.8,
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Read {
    pub archetype: Archetype,
    pub family: Family,
    /// How sure the family is, from 0 to 100: at most 60 under 20 hands, and 80 under 40.
    pub confidence: f32,
}

impl Archetype {
    /// The statistics of a Medium bot against five TAGs, in round percent.
    pub(crate) fn usual_percents(self) -> PerStat {
        match self {
            Self::Nit => PerStat { vpip: 11.0, pfr: 9.0, fold_to_cbet: 60.0, wtsd: 27.0, aggression: 42.0 },
            Self::Tag => PerStat { vpip: 20.5, pfr: 17.0, fold_to_cbet: 45.0, wtsd: 26.0, aggression: 53.0 },
            Self::Lag => PerStat { vpip: 34.0, pfr: 28.0, fold_to_cbet: 48.0, wtsd: 25.0, aggression: 59.0 },
            Self::Maniac => {
                PerStat { vpip: 59.0, pfr: 50.0, fold_to_cbet: 25.0, wtsd: 28.0, aggression: 76.0 }
            }
            Self::CallingStation => {
                PerStat { vpip: 55.0, pfr: 6.0, fold_to_cbet: 12.0, wtsd: 58.0, aggression: 19.0 }
            }
            Self::LooseFish => {
                PerStat { vpip: 47.0, pfr: 12.0, fold_to_cbet: 30.0, wtsd: 39.0, aggression: 34.0 }
            }
            Self::OldMan => {
                PerStat { vpip: 10.0, pfr: 3.0, fold_to_cbet: 45.0, wtsd: 37.0, aggression: 30.0 }
            }
            Self::MonsterTag => {
                PerStat { vpip: 23.0, pfr: 19.5, fold_to_cbet: 48.0, wtsd: 23.0, aggression: 56.0 }
            }
        }
    }
}

/// How badly a statistic fits a usual share, in squared standard errors. With no sample it is 0.
fn misfit(seen: Ratio, usual: f32) -> f32 {
    let Some(share) = seen.percent().map(|percent| percent / 100.0) else { return 0.0 };
    let evidence = 1.0 / (1.0 / seen.chances as f32 + 1.0 / MOST_EVIDENCE);
    // Square roots make the error about the same at every share.
    let done = share.sqrt() - usual.sqrt();
    let undone = (1.0 - share).sqrt() - (1.0 - usual).sqrt();
    4.0 * evidence * (done * done + undone * undone)
}

/// 1 for no misfit, and falling about as `exp(-0.8 * misfit)`, which itself would differ between platforms.
fn score(misfit: f32) -> f32 {
    const SCALE: f32 = 20.0;
    const SQUARINGS: usize = 4;
    let root = 1.0 / (1.0 + misfit / SCALE);
    (0..SQUARINGS).fold(root, |power, _| power * power)
}

impl Observed {
    fn misfit(&self, archetype: Archetype) -> f32 {
        let usual = archetype.usual_percents();
        let seats = self.table_size.get().map_or(USUAL_SEATS, |seats| seats.round() as usize);
        let odds = usual.vpip / (100.0 - usual.vpip) * looseness(seats);
        let stats = &self.stats;
        // Raises are counted among the hands played, so that looseness is not weighed twice.
        let raises = Ratio { count: stats.pfr.count.min(stats.vpip.count), chances: stats.vpip.count };
        let by_choice = stats.vpip.chances.saturating_sub(self.free_hands).max(stats.vpip.count);
        WEIGHTS.vpip * misfit(Ratio { chances: by_choice, ..stats.vpip }, odds / (1.0 + odds))
            + WEIGHTS.pfr * misfit(raises, usual.pfr / usual.vpip)
            + WEIGHTS.fold_to_cbet * misfit(stats.fold_to_cbet, usual.fold_to_cbet / 100.0)
            + WEIGHTS.aggression * misfit(stats.aggression, usual.aggression / 100.0)
            + WEIGHTS.wtsd * misfit(stats.wtsd, usual.wtsd / 100.0)
    }

    /// The player's type. Under ten hands the data is insufficient.
    pub fn read(&self) -> Option<Read> {
        let most_confidence = match self.hands() {
            ..10 => return None,
            10..20 => 60.0,
            20..40 => 80.0,
            40.. => 99.0,
        };
        let misfits: Vec<_> =
            Archetype::ALL.iter().map(|&archetype| (archetype, self.misfit(archetype))).collect();
        let &(archetype, least) = misfits.iter().min_by(|(_, one), (_, other)| one.total_cmp(other))?;
        let family = archetype.family();
        // Each family is as likely as the next before any hand is seen.
        let prior = |of: Archetype| {
            1.0 / Archetype::ALL.iter().filter(|other| other.family() == of.family()).count() as f32
        };
        let mut own = 0.0;
        let mut all = 0.0;
        for &(other, misfit) in &misfits {
            let likelihood = prior(other) * score(misfit - least);
            all += likelihood;
            if other.family() == family {
                own += likelihood;
            }
        }
        // A player who fits no type well is read less surely, even where one fits best by far.
        let fit = 1.0 / (1.0 + least / HALVING_MISFIT);
        Some(Read { archetype, family, confidence: (100.0 * fit * own / all).round().min(most_confidence) })
    }
}
