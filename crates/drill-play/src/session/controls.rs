//! The learner's buttons at a practice table: their labels, and the sizes on offer.

use drill_analysis::{RAISE_MULTIPLE, usual_bets};
use drill_core::{ActionText, Street};
use drill_preflop::usual_raise;
use drill_table::{Action, Chips, Legal, Table};
use serde::Serialize;

/// Stands for the size in [`RaiseControls::label`].
const AMOUNT: &str = "{amount}";

/// What to offer the learner, whose turn it is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Controls {
    /// The label of a fold, where one is allowed.
    pub fold: Option<String>,
    pub check_or_call: String,
    /// The bet or raise, where one is allowed.
    pub raise: Option<RaiseControls>,
}

/// The sizes of a bet or raise. Each is what it comes to on this street, in chips.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct RaiseControls {
    pub least: Chips,
    /// The largest, which is all-in.
    pub most: Chips,
    /// The size to start from.
    pub default: Chips,
    /// The label of any size under `most`, with `{amount}` in the place of that size.
    pub label: String,
    /// The label of `most`.
    pub all_in_label: String,
    pub presets: Vec<PresetSize>,
}

/// A usual size, moved to the nearest that is allowed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct PresetSize {
    /// Such as `2.5×` or `75%`.
    pub label: String,
    /// What it comes to on this street, in chips.
    pub total: Chips,
}

#[derive(Clone, Copy)]
enum Size {
    Least,
    /// What the charts' lines raise to.
    Charted,
    /// In percent of the bet faced.
    OfBet(Chips),
    /// In percent of the pot after a call.
    OfPot(Chips),
    AllIn,
}

impl Size {
    fn label(self) -> String {
        match self {
            Self::Least => "Min".to_owned(),
            Self::Charted => "Usual".to_owned(),
            Self::OfBet(percent) => format!("{}×", percent as f64 / 100.0),
            Self::OfPot(100) => "Pot".to_owned(),
            Self::OfPot(percent) => format!("{percent}%"),
            Self::AllIn => "All-in".to_owned(),
        }
    }
}

struct Sizes {
    default: Size,
    presets: Vec<Size>,
}

impl Sizes {
    fn usual(table: &Table) -> Self {
        use Size::{AllIn, Least, OfBet, OfPot};
        match table.board().street() {
            Street::Preflop => {
                Self { default: OfBet(250), presets: vec![Least, OfBet(250), OfBet(300), OfPot(100), AllIn] }
            }
            _ => {
                Self { default: OfPot(50), presets: vec![OfPot(33), OfPot(50), OfPot(75), OfPot(100), AllIn] }
            }
        }
    }

    fn solved(table: &Table) -> Self {
        let street = table.board().street();
        let mut presets: Vec<_> = match (street, table.highest_bet()) {
            (Street::Preflop, _) => vec![Size::Charted, Size::Least, Size::OfPot(100)],
            (_, 0) => usual_bets(street).iter().map(|&percent| Size::OfPot(percent as Chips)).collect(),
            _ => vec![Size::OfBet((100.0 * RAISE_MULTIPLE) as Chips)],
        };
        presets.push(Size::AllIn);
        Self { default: presets[0], presets }
    }
}

fn label(table: &Table, action: Action) -> Option<String> {
    Some(table.move_of(action)?.text(|chips| table.in_big_blinds(chips)).label().to_string())
}

impl Controls {
    /// Those of the player to act.
    pub(super) fn of(table: &Table) -> Option<Self> {
        Self::with(table, Sizes::usual(table))
    }

    /// After the flop, a preset then needs no solve of its own.
    pub(crate) fn with_the_solvers_sizes(table: &Table) -> Option<Self> {
        Self::with(table, Sizes::solved(table))
    }

    fn with(table: &Table, sizes: Sizes) -> Option<Self> {
        let legal = table.legal()?;
        Some(Self {
            fold: label(table, Action::Fold).filter(|_| legal.allows(Action::Fold)),
            check_or_call: label(table, Action::CheckOrCall)?,
            raise: RaiseControls::of(table, legal, sizes),
        })
    }
}

impl RaiseControls {
    fn of(table: &Table, legal: Legal, sizes: Sizes) -> Option<Self> {
        let (least, most) = legal.raise?;
        let share = |chips: Chips, percent: Chips| (chips * percent + 50) / 100;
        let total = |size| {
            let wanted = match size {
                Size::Least => least,
                Size::Charted => usual_raise(table, legal.seat),
                Size::OfBet(percent) => share(table.highest_bet(), percent),
                Size::OfPot(percent) => table.highest_bet() + share(table.pot() + legal.to_call, percent),
                Size::AllIn => most,
            };
            wanted.clamp(least, most)
        };
        let preset = |size: Size| PresetSize { label: size.label(), total: total(size) };
        let kind = table.move_of(Action::RaiseTo(least))?.kind;
        Some(Self {
            least,
            most,
            default: total(sizes.default),
            label: ActionText::new(kind, AMOUNT).label().to_string(),
            all_in_label: label(table, Action::RaiseTo(most))?,
            presets: sizes.presets.into_iter().map(preset).collect(),
        })
    }
}
