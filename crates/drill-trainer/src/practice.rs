//! What a player asks to practise.

use drill_core::{Dealing, DifficultyLevel, Street};
use drill_play::Setting;
use drill_review::Statistic;
use drill_spots::SpotFilters;
use drill_store::{ProfileName, Record};
use serde::Deserialize;

use crate::kind::{Audience, Wishes};
use crate::{Error, Subject};

/// What to practise. The trainer chooses whatever is left open.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct Practice {
    /// With none, every subject, and the profile's own mistakes.
    pub subjects: Vec<Subject>,
    pub street: Option<Street>,
    /// With none, each subject's rises and falls with results.
    pub difficulty: Option<DifficultyLevel>,
    /// Keeps to one skill. For charts and push/fold, one part of a key, such as `open` or `bubble`, stands for every
    /// key that has it.
    pub key: Option<String>,
    /// Practises a leak, by its key. Where that key names the answer, hands with the other answers are mixed in.
    pub leak: Option<String>,
    /// Keeps the profile's own mistakes to those on the wrong side of a statistic.
    pub statistic: Option<Statistic>,
    /// How topics are dealt: `any-hand` or `sound`. With none, a topic's first drill is a sound one and the rest
    /// are any-hand, unless the `key` is a sound drill's. A `seed` with no dealing deals a sound drill.
    #[cfg_attr(feature = "schema", schemars(with = "Option<String>"))]
    pub dealing: Option<Dealing>,
    /// Keeps solved spots to a matchup or a board. With no `subjects`, only solved spots are then dealt. Its `stack`
    /// also holds for the charts and the topics before the flop, where those are chosen.
    pub spot: SpotFilters,
    /// Keeps to one chart's seats, one tournament table or one solved preflop decision, whatever the fields above say but the difficulty.
    pub setting: Option<Setting>,
    /// Deals one drill again. It needs the question's subject, difficulty, `dealing` and `spot`. In JSON it is a string.
    #[serde(deserialize_with = "drill_core::seed_or_text")]
    #[cfg_attr(feature = "schema", schemars(with = "Option<String>"))]
    pub seed: Option<u64>,
}

impl Practice {
    pub(crate) fn wishes<'a>(&'a self, profile: &'a ProfileName, record: &'a Record) -> Wishes<'a> {
        Wishes {
            profile,
            record,
            dealing: self.dealing,
            key: self.key.as_deref(),
            filters: self.spot,
            setting: self.setting.as_ref(),
        }
    }

    pub(crate) fn allows(&self, subject: Subject) -> bool {
        let takes_filters = subject.rules().takes_filters;
        let is_chosen = match self.subjects[..] {
            [] => self.spot.is_empty() || takes_filters,
            _ => self.subjects.contains(&subject),
        };
        let fits_the_board =
            !takes_filters || self.spot.board.is_none_or(|board| board.street() <= subject.street());
        is_chosen && fits_the_board && self.street.is_none_or(|street| street == subject.street())
    }

    /// Whether some subjects are chosen, and all come from the profile's own hands.
    pub(crate) fn wants_only_own(&self) -> bool {
        !self.subjects.is_empty()
            && self.subjects.iter().all(|it| it.rules().audience == Audience::HandOwners)
    }

    pub(crate) fn why_nothing_fits(&self) -> Error {
        Error::invalid(match &self.key {
            Some(_) if self.wants_only_own() => "that mistake is not among this profile's hands".to_owned(),
            None if self.wants_only_own() => {
                "this profile's reviewed hands have no such mistake; add hands on the Hands screen".to_owned()
            }
            Some(key) if self.street.is_some() => {
                format!("none of the chosen topics has the skill {key:?} on that street")
            }
            Some(key) => format!("none of the chosen topics has the skill {key:?}"),
            None => "none of the chosen topics has a drill for that street and level".to_owned(),
        })
    }

    pub(crate) fn why_no_spot_fits(&self) -> Error {
        Error::invalid(
            if !self.subjects.is_empty() && !self.subjects.iter().any(|it| it.rules().takes_filters) {
                "a table size, seat, pot or board applies only to solved spots, and a stack also to the charts and most preflop topics, but none is among the chosen topics"
            } else if self.street == Some(Street::Preflop) {
                "a table size, seat, pot, stack or board applies only to solved spots, which start on the flop"
            } else if self.spot.board.is_some() && self.key.is_none() {
                "the board has too many cards for that street"
            } else {
                "no solved spot has that street and skill"
            },
        )
    }
}
