//! A hand with its hidden cards, and every way to move it on.

use drill_core::{Card, CardSet, Deck, Dice, Street};
use drill_eval::{Board, Combo};

use crate::{Action, Event, Legal, Next, SeatView, Setup, SetupError, Table};

/// Why a step was refused. The hand is then as it was. Messages count seats from 1, as PHH does.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RuleError {
    #[error("p{} may {}", .0.seat + 1, .0)]
    Illegal(Legal),
    #[error("{}", waiting_for(*.0))]
    OutOfTurn(Next),
    /// The seat does not exist, or has no part in this step.
    #[error("p{} {}", .0 + 1, .1)]
    Seat(usize, &'static str),
    #[error("{0} has already been dealt")]
    Repeated(Card),
    #[error("this street has {0} new card(s)")]
    BoardLength(usize),
}

fn waiting_for(next: Next) -> String {
    match next {
        Next::HoleCards => "the hole cards have not all been dealt".to_owned(),
        Next::Action(seat) => format!("it is p{}'s turn to act", seat + 1),
        Next::Board(street) => format!("the {street} is to be dealt"),
        Next::Showdown => "the betting is over, and hands are to be shown".to_owned(),
        Next::Over => "the hand is over".to_owned(),
    }
}

/// One hand of no-limit hold'em.
///
/// [`run_dealer`](Self::run_dealer) deals from a deck. To choose the cards, deal them yourself:
///
/// ```
/// use drill_core::{Street, parse_cards};
/// use drill_table::{Action, Hand, Next, Setup};
///
/// let mut hand = Hand::new(Setup::new(5, 10, vec![1000, 1000]))?;
/// hand.deal_hole(0, [Some("As".parse()?), Some("Kd".parse()?)])?;
/// hand.deal_hole(1, [None, None])?;
/// hand.act(Action::RaiseTo(25))?;
/// hand.act(Action::CheckOrCall)?;
/// assert_eq!(hand.table().next(), Next::Board(Street::Flop));
///
/// hand.deal_board(&parse_cards("Js 8s 3d")?)?;
/// assert_eq!(hand.table().pot(), 50);
/// assert!(hand.view(1).is_none());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Hand {
    pub(crate) table: Table,
    /// For each seat that has been dealt to, its cards where they are known.
    holes: Vec<Option<[Option<Card>; 2]>>,
    dealt: CardSet,
}

impl Hand {
    /// A hand with its antes and blinds posted, and no cards yet.
    pub fn new(setup: Setup) -> Result<Self, SetupError> {
        setup.check()?;
        Ok(Self { holes: vec![None; setup.stacks.len()], table: Table::posted(setup), dealt: CardSet::EMPTY })
    }

    /// What everyone sees.
    pub fn table(&self) -> &Table {
        &self.table
    }

    /// Takes the rake, prizes and bounties of another setup. They may be learnt after the play, on which they have no
    /// bearing.
    pub fn play_for(&mut self, stakes: &Setup) {
        let setup = &mut self.table.setup;
        setup.rake = stakes.rake;
        setup.prizes.clone_from(&stakes.prizes);
        setup.field = stakes.field;
        setup.bounties.clone_from(&stakes.bounties);
        setup.has_progressive_bounties = stakes.has_progressive_bounties;
    }

    /// What one player sees, once that player's cards are known.
    pub fn view(&self, seat: usize) -> Option<SeatView<'_>> {
        let [one, other] = self.hole_cards(seat)?;
        Some(SeatView { table: &self.table, seat, hand: Combo::new(one?, other?)? })
    }

    /// A seat's cards, where they are known. `None` until it has been dealt to.
    pub fn hole_cards(&self, seat: usize) -> Option<[Option<Card>; 2]> {
        *self.holes.get(seat)?
    }

    /// The cards dealt so far and these, none of which may be among them.
    fn dealt_with(&self, cards: impl IntoIterator<Item = Card>) -> Result<CardSet, RuleError> {
        let add = |mut dealt: CardSet, card| {
            if dealt.insert(card) { Ok(dealt) } else { Err(RuleError::Repeated(card)) }
        };
        cards.into_iter().try_fold(self.dealt, add)
    }

    /// Deals a seat its two cards, either of which may be unknown.
    pub fn deal_hole(&mut self, seat: usize, cards: [Option<Card>; 2]) -> Result<(), RuleError> {
        match self.holes.get(seat) {
            None => return Err(RuleError::Seat(seat, "is not at this table")),
            Some(Some(_)) => return Err(RuleError::Seat(seat, "already has cards")),
            Some(None) => self.dealt = self.dealt_with(cards.into_iter().flatten())?,
        }
        self.holes[seat] = Some(cards);
        if self.holes.iter().all(Option::is_some) {
            self.table.pass_the_turn(self.table.setup.last_blind());
        }
        Ok(())
    }

    /// Gives a seat the cards that it was dealt unseen. They may be learnt after the play.
    pub fn reveal(&mut self, seat: usize, hand: Combo) -> Result<(), RuleError> {
        if self.hole_cards(seat) != Some([None, None]) {
            return Err(RuleError::Seat(seat, "has no unseen cards"));
        }
        self.dealt = self.dealt_with(hand.cards())?;
        self.holes[seat] = Some(hand.cards().map(Some));
        Ok(())
    }

    /// Deals the flop, turn or river.
    pub fn deal_board(&mut self, cards: &[Card]) -> Result<(), RuleError> {
        let Next::Board(street) = self.table.next else { return Err(RuleError::OutOfTurn(self.table.next)) };
        let earlier = self.table.board.cards();
        let dealt = self.dealt_with(cards.iter().copied())?;
        let board = Board::new(&[earlier, cards].concat()).ok().filter(|board| board.street() == street);
        let board = board.ok_or(RuleError::BoardLength(street.board_len() - earlier.len()))?;
        self.table.board = board;
        self.dealt = dealt;
        self.table.events.push(Event::Board { board });
        let button = self.holes.len() - 1;
        self.table.pass_the_turn(button);
        Ok(())
    }

    /// Deals the last cards again, once the first board is whole and before the hands are shown.
    pub fn run_again(&mut self, board: Board) -> Result<(), RuleError> {
        if self.table.next != Next::Showdown {
            return Err(RuleError::OutOfTurn(self.table.next));
        }
        if board.street() != Street::River {
            return Err(RuleError::BoardLength(Street::River.board_len()));
        }
        let pairs = board.cards().iter().zip(self.table.board.cards());
        let new_cards = pairs.skip_while(|(card, first)| card == first).map(|(&card, _)| card);
        self.dealt = self.dealt_with(new_cards)?;
        self.table.events.push(Event::Rerun { board });
        Ok(())
    }

    /// Acts for the player whose turn it is.
    pub fn act(&mut self, action: Action) -> Result<(), RuleError> {
        let legal = self.table.legal().ok_or(RuleError::OutOfTurn(self.table.next))?;
        if !legal.allows(action) && !self.is_tolerated(legal, action) {
            return Err(RuleError::Illegal(legal));
        }
        self.table.play(legal, action);
        Ok(())
    }

    /// A recorded hand may fold with nothing to pay, or make a short raise that covers every opponent.
    fn is_tolerated(&self, legal: Legal, action: Action) -> bool {
        let covers_everyone = |total| {
            let least = self.table.most_to_match(legal.seat);
            legal.raise.is_some_and(|(_, most)| (least..=most).contains(&total))
        };
        self.table.setup.lenient
            && match action {
                Action::Fold => true,
                Action::CheckOrCall => false,
                Action::RaiseTo(total) => covers_everyone(total),
            }
    }

    /// Refuses a seat that may not show or muck now.
    pub fn check_showdown(&self, seat: usize) -> Result<(), RuleError> {
        match self.table.seats.get(seat) {
            None => Err(RuleError::Seat(seat, "is not at this table")),
            Some(_) if !self.table.betting_is_over() => Err(RuleError::OutOfTurn(self.table.next)),
            Some(player) if !player.is_live() && self.table.next != Next::Over => {
                Err(RuleError::Seat(seat, "is out of the hand"))
            }
            Some(_) => Ok(()),
        }
    }

    /// Shows a hand, which may come before the last board cards when no more betting can happen.
    pub fn show(&mut self, seat: usize, hand: Combo) -> Result<(), RuleError> {
        self.check_showdown(seat)?;
        let known = self.hole_cards(seat).unwrap_or_default();
        if !known.iter().flatten().all(|&card| hand.set().contains(card)) {
            return Err(RuleError::Seat(seat, "was dealt other cards"));
        }
        self.dealt =
            self.dealt_with(hand.cards().into_iter().filter(|&card| !known.contains(&Some(card))))?;
        if known.contains(&None) {
            self.holes[seat] = Some(hand.cards().map(Some));
        }
        if self.table.seats[seat].shown.replace(hand).is_none() {
            self.table.events.push(Event::Show { seat, hand });
            self.table.settle_if_decided();
        }
        Ok(())
    }

    /// Gives up a hand at the showdown. Once the hand is over this does nothing.
    pub fn muck(&mut self, seat: usize) -> Result<(), RuleError> {
        self.check_showdown(seat)?;
        if self.table.next != Next::Over {
            self.table.seats[seat].mucked = Some(self.table.events.len());
            self.table.events.push(Event::Muck { seat });
            self.table.settle_if_decided();
        }
        Ok(())
    }

    /// Does all that needs no decision, until a player is to act or the hand is over. With a player all-in
    /// every hand is shown; otherwise a hand that is beaten by one already shown is mucked.
    ///
    /// # Panics
    /// When some of the hand's cards did not come from this deck.
    pub fn run_dealer(&mut self, deck: &mut Deck) {
        self.run_dealer_with(|| deck.deal());
    }

    /// As [`Hand::run_dealer`], with cards drawn at random from those that are not known.
    pub fn run_dealer_at_random(&mut self, dice: &mut Dice) {
        let holes = (0..self.holes.len()).filter_map(|seat| self.hole_cards(seat)).flatten().flatten();
        let mut known = self.table.board.set() | CardSet::of(&holes.collect::<Vec<_>>());
        self.run_dealer_with(|| dice.card(&mut known));
    }

    fn run_dealer_with(&mut self, mut draw: impl FnMut() -> Card) {
        loop {
            let step = match (self.table.next, self.next_to_show()) {
                (Next::Action(_) | Next::Over, _) => return,
                (Next::HoleCards, _) => (0..self.holes.len())
                    .try_for_each(|seat| self.deal_hole(seat, [Some(draw()), Some(draw())])),
                (Next::Board(street), None) => {
                    let cards: Vec<_> =
                        (self.table.board.cards().len()..street.board_len()).map(|_| draw()).collect();
                    self.deal_board(&cards)
                }
                (_, seat) => self.show_or_muck(seat.expect("an undecided showdown has a hand to show")),
            };
            step.expect("the dealer's steps are legal");
        }
    }

    /// Whose turn it is to show or muck, once the betting is over.
    pub fn next_to_show(&self) -> Option<usize> {
        let table = &self.table;
        if !table.betting_is_over() || table.next == Next::Over {
            return None;
        }
        let first = table.first_to_show();
        let count = table.seats.len();
        (first..first + count)
            .map(|seat| seat % count)
            .find(|&seat| table.seats[seat].is_live() && table.seats[seat].shown.is_none())
    }

    fn show_or_muck(&mut self, seat: usize) -> Result<(), RuleError> {
        let hand = self.view(seat).ok_or(RuleError::Seat(seat, "has unknown cards"))?.hand;
        let Table { seats, board, .. } = &self.table;
        let is_beaten = seats
            .iter()
            .filter_map(|seat| seat.shown)
            .any(|shown| board.strength(shown) > board.strength(hand));
        let has_all_in = seats.iter().any(|seat| seat.is_live() && seat.stack == 0);
        if is_beaten && !has_all_in { self.muck(seat) } else { self.show(seat, hand) }
    }
}
