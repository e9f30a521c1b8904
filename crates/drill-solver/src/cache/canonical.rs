//! One form for all the games that differ only in their suits or the order of their board.

use drill_core::Card;
use drill_eval::{Board, Range, SuitMap};

use crate::{Game, Line, SolvedStreet};

pub(super) struct Canonical {
    pub(super) game: Game,
    pub(super) dealt: Vec<Card>,
    /// Equal for two games exactly when they differ only in their suits or the order of their board.
    pub(super) text: String,
    /// From the caller's suits to these.
    map: SuitMap,
}

impl Canonical {
    pub(super) fn of(game: &Game, dealt: &[Card]) -> Self {
        let forms = SuitMap::all().map(|map| Self::renamed(game, dealt, map));
        forms.min_by(|one, other| one.text.cmp(&other.text)).expect("suits can be renamed")
    }

    fn renamed(game: &Game, dealt: &[Card], map: SuitMap) -> Self {
        let mut cards = map.board(&game.board).cards().to_vec();
        cards.sort_unstable();
        let range = |range: &Range| map.range(&range.without(game.board.set()));
        let game = Game {
            board: Board::new(&cards).expect("a board in another order is a board"),
            oop: range(&game.oop),
            middle: game.middle.as_ref().map(range),
            ip: range(&game.ip),
            locks: game.locks.iter().map(|lock| lock.renamed(map)).collect(),
            played: game.played.iter().map(Line::without_cards).collect(),
            forced: game.forced.without_cards(),
            ..game.clone()
        };
        let dealt: Vec<_> = dealt.iter().map(|&card| map.card(card)).collect();
        let text = serde_json::to_string(&(&game, &dealt)).expect("plain data always encodes");
        Self { game, dealt, text, map }
    }

    /// A street of this game, in the caller's suits.
    pub(super) fn restore(&self, mut street: SolvedStreet) -> SolvedStreet {
        let undoes = |back: &SuitMap| Card::ALL.iter().all(|&card| back.card(self.map.card(card)) == card);
        let back = SuitMap::all().find(undoes).expect("a renaming can be undone");
        for decision in &mut street.decisions {
            decision.opponent = back.range(&decision.opponent);
            decision.third.iter_mut().for_each(|third| third.range = back.range(&third.range));
            decision.hands.iter_mut().for_each(|play| play.hand = back.combo(play.hand));
            decision.hands.sort_by_key(|play| play.hand);
        }
        street
    }
}
