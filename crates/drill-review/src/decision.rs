//! One turn of hero's, and what hero did with it.

use std::fmt;

use drill_analysis::PotInPlay;
use drill_core::{ActionKind, Street};
use drill_eval::Combo;
use drill_table::{Action, Bounties, Chips, HEADS_UP, Hand, Move, Payouts, SeatView, Table};
use serde::{Deserialize, Serialize};

use crate::GivenPrizes;
use crate::stakes::{OtherStakes, Stakes, Tournament};

/// A pot by the raises before the flop.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum PotKind {
    /// With no raise.
    Unraised,
    /// With one.
    SingleRaised,
    /// With two.
    ThreeBet,
    /// With three or more.
    FourBet,
}

impl PotKind {
    /// The pot as far as this table has come.
    pub fn of(table: &Table) -> Self {
        match table.moves().filter(|made| made.street == Street::Preflop && made.kind.is_aggressive()).count()
        {
            0 => Self::Unraised,
            1 => Self::SingleRaised,
            2 => Self::ThreeBet,
            _ => Self::FourBet,
        }
    }
}

impl fmt::Display for PotKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Unraised => "Unraised",
            Self::SingleRaised => "Single-raised",
            Self::ThreeBet => "3-bet",
            Self::FourBet => "4-bet or more",
        })
    }
}

/// A turn of hero's in an [`OwnHand`](crate::OwnHand).
#[derive(Clone, Debug)]
pub struct Decision {
    pub(crate) number: String,
    /// The hand just before the move. Only its table is read, so no hidden card can sway a verdict.
    pub(crate) before: Hand,
    pub(crate) cards: Option<Combo>,
    pub(crate) played: Move,
    /// The moves that followed it on its street, where they are known.
    pub(crate) later: Vec<Move>,
    /// Whether the history gives the stack of everyone who is still in.
    pub(crate) knows_stacks: bool,
    /// Where prizes that the player gives apply to it.
    pub(crate) tournament: Option<Tournament>,
    /// Once its stakes are settled: what else they may have been, and what a verdict says of them.
    pub(crate) other_stakes: Vec<OtherStakes>,
    pub(crate) notes: Vec<String>,
}

impl Decision {
    /// The turn of a hand in play, for the player to act, who takes this action. `None` where nobody is to act.
    pub fn at(hand: &Hand, action: Action) -> Option<Self> {
        let played = hand.table().move_of(action)?;
        Some(Self {
            number: String::new(),
            before: hand.clone(),
            cards: hand.view(played.seat).map(|view| view.hand),
            played,
            later: Vec::new(),
            knows_stacks: true,
            tournament: None,
            other_stakes: Vec::new(),
            notes: Vec::new(),
        })
    }

    /// Whether it is after the flop with at most three players left, so that the solver can judge it.
    pub fn has_a_postflop_solve(&self) -> bool {
        PotInPlay::first_solvable(self.table()).is_ok()
    }

    /// Whether only two players saw this street's cards, and it is after the flop.
    pub fn is_heads_up(&self) -> bool {
        let table = self.table();
        let street = table.board().street();
        let folds =
            table.moves().filter(|made| made.street < street && made.kind == ActionKind::Fold).count();
        street > Street::Preflop && table.seats().len() - folds == HEADS_UP
    }

    pub fn table(&self) -> &Table {
        self.before.table()
    }

    /// How many moves of the hand came before it.
    pub fn turn(&self) -> usize {
        self.table().moves().count()
    }

    pub fn seat(&self) -> usize {
        self.played.seat
    }

    /// Hero's move, and those that followed it on its street.
    pub(crate) fn moves_from_here(&self) -> Vec<Move> {
        [&[self.played], &self.later[..]].concat()
    }

    pub(crate) fn prizes(&self) -> Option<&Payouts> {
        self.table().setup().prizes.known()
    }

    /// The same, played for what its history and any given prizes come to.
    pub(crate) fn with_stakes(&self, given: Option<&GivenPrizes>) -> Self {
        let tournament = self.tournament.clone();
        let given = given.filter(|_| tournament.is_some());
        let Stakes { setup, others, notes } =
            Stakes::new(self.table().setup(), &tournament.unwrap_or_default(), given);
        let mut decision = Self { other_stakes: others, notes, ..self.clone() };
        decision.before.play_for(&setup);
        decision
    }

    /// Whether every chip is surely worth the same.
    pub(crate) fn is_for_chips(&self) -> bool {
        self.prizes().is_none()
            && self.other_stakes.is_empty()
            && self.table().setup().bounties == Bounties::None
    }

    pub(crate) fn view(&self, cards: Combo) -> SeatView<'_> {
        self.table().view_with(cards).expect("it is hero's turn")
    }

    pub(crate) fn move_of(&self, action: Action) -> Move {
        self.table().move_of(action).expect("it is hero's turn")
    }

    pub(crate) fn label(&self, made: &Move) -> String {
        made.text(|chips| self.table().in_big_blinds(chips)).label().to_string()
    }

    pub(crate) fn big_blind(&self) -> Chips {
        self.table().setup().min_bet
    }

    pub(crate) fn in_big_blinds(&self, chips: f64) -> f32 {
        (chips / self.big_blind() as f64) as f32
    }

    /// In big blinds, the most that hero can lose to the last raiser, or with none to anyone still in.
    pub(crate) fn depth(&self) -> f32 {
        let table = self.table();
        let stacks = &table.setup().stacks;
        let raiser = table.moves().rfind(|made| made.kind.is_aggressive()).map(|made| made.seat);
        let others = (0..stacks.len()).filter(|&seat| seat != self.seat() && table.seats()[seat].is_live());
        let opposing =
            raiser.map_or_else(|| others.map(|seat| stacks[seat]).max().unwrap_or(0), |seat| stacks[seat]);
        self.in_big_blinds(opposing.min(stacks[self.seat()]) as f64)
    }

    /// In chips, the pot that hero can win. It leaves out the part of a bet that hero cannot match.
    pub(crate) fn pot(&self) -> Chips {
        self.table().pot_to_win()
    }
}
