//! The actions of a history: their syntax, and playing them.

use drill_core::{Card, CardError, Street, normalise_cards, parse_cards};
use drill_eval::Combo;
use drill_table::{Action, Legal, Next, RuleError};

use crate::{History, amount};

const SYNTAX: &str = "expected d dh pN CARDS, d db CARDS, pN f, pN cc, pN cbr TOTAL or pN sm [CARDS]";

pub(super) enum PhhAction {
    Comment,
    Hole(usize, [Option<Card>; 2]),
    Board(Vec<Card>),
    Fold(usize),
    CheckOrCall(usize),
    RaiseTo(usize, f64),
    /// With no cards, those that were dealt.
    Show(usize, Option<[Option<Card>; 2]>),
    Muck(usize),
}

fn seat(word: &str) -> Result<usize, String> {
    let number = word.strip_prefix('p').and_then(|number| number.parse::<u8>().ok()?.checked_sub(1));
    number.map(usize::from).ok_or_else(|| format!("{word:?} is not a player such as p1"))
}

/// `None` where the rank or the suit is `?`.
fn card(text: &str) -> Result<Option<Card>, String> {
    if text.contains('?') {
        return Ok(None);
    }
    text.parse().map(Some).map_err(|error: CardError| error.to_string())
}

fn hole_cards(words: &[&str]) -> Result<[Option<Card>; 2], String> {
    const SYMBOLS_IN_A_CARD: usize = 2;
    let text = normalise_cards(&words.concat());
    let symbols = text.chars().count();
    match text.char_indices().nth(SYMBOLS_IN_A_CARD) {
        Some((middle, _)) if symbols == 2 * SYMBOLS_IN_A_CARD => {
            Ok([card(&text[..middle])?, card(&text[middle..])?])
        }
        _ => {
            Err(format!("hold'em has two hole cards, such as AsKd or ????, and {symbols} symbols are given"))
        }
    }
}

impl PhhAction {
    pub(super) fn parse(text: &str) -> Result<Self, String> {
        let text = text.split('#').next().unwrap_or_default().to_ascii_lowercase();
        Ok(match text.split_whitespace().collect::<Vec<_>>()[..] {
            [] => Self::Comment,
            ["d", "dh", player, ref cards @ ..] => Self::Hole(seat(player)?, hole_cards(cards)?),
            ["d", "db", ref cards @ ..] => {
                Self::Board(parse_cards(&cards.concat()).map_err(|error| error.to_string())?)
            }
            [player, "f"] => Self::Fold(seat(player)?),
            [player, "cc"] => Self::CheckOrCall(seat(player)?),
            [player, "cbr", total] => Self::RaiseTo(
                seat(player)?,
                total.parse().map_err(|_| format!("{total:?} is not an amount"))?,
            ),
            [player, "sm"] => Self::Muck(seat(player)?),
            [player, "sm", "-"] => Self::Show(seat(player)?, None),
            [player, "sm", ref cards @ ..] => Self::Show(seat(player)?, Some(hole_cards(cards)?)),
            _ => return Err(SYNTAX.to_owned()),
        })
    }
}

impl History {
    pub(super) fn play(&mut self, step: &PhhAction) -> Result<(), String> {
        let outcome = match *step {
            PhhAction::Comment => Ok(()),
            PhhAction::Hole(seat, cards) => self.hand.deal_hole(seat, cards),
            PhhAction::Board(ref cards) => self.hand.deal_board(cards),
            PhhAction::CheckOrCall(seat) if self.is_needless_check(seat) => Ok(()),
            PhhAction::Fold(seat) => self.act(seat, Action::Fold),
            PhhAction::CheckOrCall(seat) => self.act(seat, Action::CheckOrCall),
            PhhAction::RaiseTo(seat, total) => {
                self.act(seat, Action::RaiseTo(amount::chips(total, self.decimals)))
            }
            PhhAction::Muck(seat) => self.hand.muck(seat),
            PhhAction::Show(seat, cards) => self.show(seat, cards),
        };
        outcome.map_err(|error| match error {
            RuleError::Illegal(legal) => self.what_is_allowed(legal),
            error => error.to_string(),
        })
    }

    /// In the file's own unit, and without the amount that stands in for an unknown stack.
    fn what_is_allowed(&self, legal: Legal) -> String {
        let unknown_stack = legal.raise.map(|(_, most)| most).filter(|_| !self.knows_stack(legal.seat));
        let amount = |chips| {
            if unknown_stack == Some(chips) { "all-in".to_owned() } else { self.amount(chips).to_string() }
        };
        format!("p{} may {}", legal.seat + 1, legal.phrase(amount))
    }

    fn show(&mut self, seat: usize, given: Option<[Option<Card>; 2]>) -> Result<(), RuleError> {
        match given.or(self.hand.hole_cards(seat)) {
            Some([Some(one), Some(other)]) => {
                self.hand.show(seat, Combo::new(one, other).ok_or(RuleError::Repeated(one))?)
            }
            // After `sm ????` the hand stays live, and may be shown later.
            _ if given.is_some() => self.hand.check_showdown(seat),
            _ => Err(RuleError::Seat(seat, "cannot show cards that are unknown")),
        }
    }

    fn act(&mut self, seat: usize, action: Action) -> Result<(), RuleError> {
        match self.hand.table().next() {
            Next::Action(actor) if actor == seat => self.hand.act(action),
            next => Err(RuleError::OutOfTurn(next)),
        }
    }

    /// Some programs give the big blind its option even when everyone else is all-in for less.
    fn is_needless_check(&self, seat: usize) -> bool {
        let table = self.hand.table();
        table.next() == Next::Board(Street::Flop)
            && table.betting_is_over()
            && table.seats().get(seat).is_some_and(|player| !player.folded)
            && table.moves().all(|action| action.seat != seat)
    }

    /// Finishes a history that stops at the showdown, if every live hand is known.
    pub(super) fn show_the_rest(&mut self) {
        let mut hand = self.hand.clone();
        while let Some(seat) = hand.next_to_show() {
            let Some(cards) = hand.view(seat).map(|view| view.hand) else { return };
            if hand.show(seat, cards).is_err() {
                return;
            }
        }
        self.hand = hand;
    }
}
