//! The common games, which ship solved. `cargo xtask presets` solves them again.

use std::sync::LazyLock;

use super::{PreflopForm, PreflopGame};

const CASH_DEPTH: u32 = 100;
const TOURNAMENT_SEATS: usize = 8;

/// A game that opens with no solve.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct PreflopPreset {
    pub name: &'static str,
    pub title: &'static str,
    /// Its amounts are in big blinds.
    pub form: PreflopForm,
    pub(super) solved: &'static [u8],
}

fn equal(seats: usize, big_blinds: u32) -> PreflopForm {
    PreflopForm {
        stacks: vec![big_blinds.to_string(); seats].join(", "),
        small_blind: "0.5".to_owned(),
        big_blind: "1".to_owned(),
        ..PreflopForm::default()
    }
}

fn cash(seats: usize) -> PreflopForm {
    equal(seats, CASH_DEPTH)
}

fn raked(seats: usize) -> PreflopForm {
    PreflopForm { rake: "5".to_owned(), rake_cap: "3".to_owned(), ..cash(seats) }
}

/// Far from the money, where only chips count.
fn tournament(big_blinds: u32) -> PreflopForm {
    PreflopForm { ante: "1".to_owned(), big_blind_ante: true, ..equal(TOURNAMENT_SEATS, big_blinds) }
}

fn final_table() -> PreflopForm {
    PreflopForm {
        stacks: "28, 55, 12, 35, 20, 42, 18".to_owned(),
        payouts: "30, 21, 15, 11, 8.5, 6.5, 5".to_owned(),
        ..tournament(0)
    }
}

macro_rules! presets {
    ($($name:literal, $title:literal, $form:expr;)*) => {
        vec![$(PreflopPreset { name: $name, title: $title, form: $form, solved: include_bytes!(concat!("../../data/presets/", $name, ".bin")) }),*]
    };
}

static PRESETS: LazyLock<Vec<PreflopPreset>> = LazyLock::new(|| {
    presets! {
        "6-max", "Cash, 6-max, 100 BB, no rake", cash(6);
        "6-max-raked", "Cash, 6-max, 100 BB, 5% rake up to 3 BB", raked(6);
        "9-max", "Cash, 9-max, 100 BB, no rake", cash(9);
        "9-max-raked", "Cash, 9-max, 100 BB, 5% rake up to 3 BB", raked(9);
        "heads-up", "Heads-up, 100 BB", cash(2);
        "mtt-10", "Tournament, 8-max, 10 BB", tournament(10);
        "mtt-15", "Tournament, 8-max, 15 BB", tournament(15);
        "mtt-20", "Tournament, 8-max, 20 BB", tournament(20);
        "mtt-25", "Tournament, 8-max, 25 BB", tournament(25);
        "mtt-30", "Tournament, 8-max, 30 BB", tournament(30);
        "mtt-40", "Tournament, 8-max, 40 BB", tournament(40);
        "mtt-60", "Tournament, 8-max, 60 BB", tournament(60);
        "mtt-100", "Tournament, 8-max, 100 BB", tournament(100);
        "spin-10", "Spin, 3-handed, 10 BB", equal(3, 10);
        "spin-15", "Spin, 3-handed, 15 BB", equal(3, 15);
        "spin-25", "Spin, 3-handed, 25 BB", equal(3, 25);
        "final-table", "Final table, 7 left, ICM", final_table();
    }
});

impl PreflopPreset {
    pub fn all() -> &'static [Self] {
        &PRESETS
    }

    pub fn game(&self) -> PreflopGame {
        self.form.read().expect("each preset is a game").game
    }

    pub(super) fn of(game: &PreflopGame) -> Option<&'static Self> {
        PRESETS.iter().find(|preset| preset.game() == *game)
    }
}
