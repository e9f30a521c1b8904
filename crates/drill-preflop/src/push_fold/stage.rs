//! The kinds of tournament table that serve as presets and as drills.

use std::ops::RangeInclusive;

use drill_core::{Chips, named_choices};
use strum::{VariantArray, VariantNames};

use super::TournamentForm;

const SIT_AND_GO: &[&str] = &["50%", "30%", "20%"];
const EXAMPLE_BIG_BLIND: Chips = 400;
/// In percent of the big blind. Only the big blind pays the last.
const NO_ANTE: Chips = 0;
const ANTE_OF_EACH: Chips = 10;
const BIG_BLIND_ANTE: Chips = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum TournamentStage {
    /// The last two, for whom chips and prizes agree.
    HeadsUp,
    /// Far from the money, where only chips count.
    Early,
    /// A sit-and-go with several to bust before the money.
    SitAndGo,
    /// A sit-and-go with one to bust before the money.
    Bubble,
    /// The last three of a sit-and-go.
    InTheMoney,
    /// One to bust before all the rest win the same prize.
    Satellite,
    /// The last table of a large tournament.
    FinalTable,
}

pub(super) struct Details {
    pub(super) title: &'static str,
    /// How many a drill may seat.
    pub(super) players: RangeInclusive<u32>,
    pub(super) payouts: &'static [&'static str],
    ante: Chips,
    /// In big blinds.
    example: &'static [Chips],
}

impl TournamentStage {
    pub const ALL: &[Self] = <Self as VariantArray>::VARIANTS;

    pub fn title(self) -> &'static str {
        self.details().title
    }

    pub(super) fn details(self) -> Details {
        match self {
            Self::HeadsUp => {
                Details { title: "Heads-up", players: 2..=2, payouts: &[], ante: NO_ANTE, example: &[10, 10] }
            }
            Self::Early => Details {
                title: "Far from the money",
                players: 6..=9,
                payouts: &[],
                ante: BIG_BLIND_ANTE,
                example: &[12; 8],
            },
            Self::SitAndGo => Details {
                title: "Sit-and-go",
                players: 5..=6,
                payouts: SIT_AND_GO,
                ante: ANTE_OF_EACH,
                example: &[9, 14, 6, 11, 8, 12],
            },
            Self::Bubble => Details {
                title: "Sit-and-go bubble",
                players: 4..=4,
                payouts: SIT_AND_GO,
                ante: ANTE_OF_EACH,
                example: &[18, 10, 8, 4],
            },
            Self::InTheMoney => Details {
                title: "Sit-and-go, in the money",
                players: 3..=3,
                payouts: SIT_AND_GO,
                ante: ANTE_OF_EACH,
                example: &[8, 15, 11],
            },
            Self::Satellite => Details {
                title: "Satellite bubble",
                players: 5..=5,
                payouts: &["25%"; 4],
                ante: ANTE_OF_EACH,
                example: &[20, 12, 4, 9, 11],
            },
            Self::FinalTable => Details {
                title: "Final table",
                players: 6..=9,
                payouts: &["30%", "20%", "14%", "10%", "8%", "6.5%", "5%", "3.75%", "2.75%"],
                ante: BIG_BLIND_ANTE,
                example: &[12, 5, 20, 7, 4, 15, 9, 6, 14],
            },
        }
    }

    pub fn example(self) -> TournamentForm {
        let stacks = self.details().example.iter().map(|blinds| blinds * EXAMPLE_BIG_BLIND);
        self.table(&stacks.collect::<Vec<_>>(), EXAMPLE_BIG_BLIND)
    }

    pub(super) fn table(self, stacks: &[Chips], big_blind: Chips) -> TournamentForm {
        let Details { payouts, ante, .. } = self.details();
        TournamentForm {
            stacks: stacks.iter().map(Chips::to_string).collect(),
            small_blind: (big_blind / 2).to_string(),
            big_blind: big_blind.to_string(),
            ante: (big_blind * ante / 100).to_string(),
            big_blind_ante: ante == BIG_BLIND_ANTE,
            payouts: payouts.iter().map(|&prize| prize.to_owned()).collect(),
            max_callers: None,
        }
    }
}

named_choices!(TournamentStage, "preset");
