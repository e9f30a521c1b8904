//! Two records of one hand, of which either may be cut off or lack some cards.

use drill_table::Next;

use crate::History;
use crate::history::POKERNOW;

/// Whether one list starts the other.
fn agree<T: PartialEq>(one: impl IntoIterator<Item = T>, other: impl IntoIterator<Item = T>) -> bool {
    one.into_iter().zip(other).all(|(one, other)| one == other)
}

impl History {
    fn stacks_in_units(&self) -> impl Iterator<Item = Option<f64>> {
        let stacks = self.hand.table().setup().stacks.iter().enumerate();
        stacks.map(|(seat, &chips)| self.knows_stack(seat).then(|| self.amount(chips).into()))
    }

    fn moves_in_units(&self) -> impl Iterator<Item = (usize, f64)> {
        self.hand.table().moves().map(|made| (made.seat, self.amount(made.paid).into()))
    }

    fn known_hands(&self) -> impl Iterator<Item = Option<drill_eval::Combo>> {
        (0..self.hand.table().seats().len()).map(|seat| self.hand.view(seat).map(|view| view.hand))
    }

    /// What every copy of this hand shares. Another hand has it too only where a source has used a number twice, which
    /// [`History::is_same_deal`] tells.
    pub fn identity(&self) -> String {
        let number = self.own_number();
        match self.source().filter(|_| self.is_numbered_at_source()) {
            // Each of its logs counts from 1.
            Some(POKERNOW) => {
                format!("{POKERNOW} {number} {}", self.played_at.as_deref().unwrap_or_default())
            }
            Some(source) => format!("{source} {number}"),
            None => format!("{number}\n{}\n", Self { number: None, ..self.clone() }.without_standard_keys()),
        }
    }

    /// Whether nothing that both records give differs: the stacks, the cards and the play.
    pub fn is_same_deal(&self, other: &Self) -> bool {
        fn where_known<T: PartialEq>((one, other): (Option<T>, Option<T>)) -> bool {
            one.zip(other).is_none_or(|(one, other)| one == other)
        }
        self.hand.table().seats().len() == other.hand.table().seats().len()
            && self.stacks_in_units().zip(other.stacks_in_units()).all(where_known)
            && self.known_hands().zip(other.known_hands()).all(where_known)
            && agree(self.hand.table().board().cards(), other.hand.table().board().cards())
            && agree(self.moves_in_units(), other.moves_in_units())
    }

    /// Whether this record of a hand tells more than another: hero's cards, more of the play, more cards, more of
    /// the game, or more of the pot paid out.
    pub fn tells_more_than(&self, other: &Self) -> bool {
        let worth = |history: &Self| {
            let table = history.hand.table();
            let facts = [
                history.site.is_some(),
                history.has_bounties.is_some(),
                history.played_at.is_some(),
                history.buy_in.is_some(),
                history.level.is_some(),
                history.is_spin,
            ];
            (
                history.hero.is_some_and(|seat| history.hand.view(seat).is_some()),
                table.next() == Next::Over,
                table.moves().count() + table.board().cards().len(),
                history.known_hands().flatten().count() + history.stacks_in_units().flatten().count(),
                facts.into_iter().filter(|&is_known| is_known).count(),
                // A side pot that is cut off can pass for rake.
                f64::from(history.amount(table.stacks().iter().sum())),
            )
        };
        worth(self) > worth(other)
    }
}
