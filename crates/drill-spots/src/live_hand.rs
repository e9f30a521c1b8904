//! A hand on its way to a spot: the table, and the solution of its present street.

use std::sync::Arc;

use drill_analysis::{
    Analysis, Explainer, Node, PotInPlay, RangeOrigin, Stage, Start, equities_at, table_action, usual_bets,
};
use drill_core::{Basis, Card, CardSet, Dice, Position, Street};
use drill_eval::{Board, SuitMap};
use drill_solver::{Action, BetSizes, ByPlayer, Game, HandPlay, Size};
use drill_table::Hand;

use crate::matchup::Pairing;
use crate::{BIG_BLIND, Error, LibraryError, SolvedFlop, preflop};

const MISFIT: Error = Error::Library(LibraryError::Damaged("a flop's betting does not fit its kind of pot"));

/// A decision, and the action with which it ends the street.
pub(crate) type Exit<'a> = (&'a Node, usize);

#[derive(Clone)]
pub(crate) struct LiveHand<'a> {
    pub(crate) pairing: Pairing,
    pub(crate) stage: Arc<Stage>,
    /// The seat of each of the stage's players.
    pub(crate) seats: ByPlayer<Position>,
    /// How the flop was solved, whatever the street now is.
    pub(crate) flop_basis: Basis,
    /// How the ranges before the flop are made up or do not fit.
    pub(crate) stand_ins: Vec<String>,
    pub(crate) origin: RangeOrigin,
    /// At the start of the stage's street.
    hand: Hand,
    /// The library's flop, while the stage is that flop.
    stored: Option<&'a SolvedFlop>,
}

/// From the highest card down.
pub(crate) fn random_flop(dice: &mut Dice) -> Board {
    let mut dealt = CardSet::EMPTY;
    let mut cards: [Card; 3] = std::array::from_fn(|_| dice.card(&mut dealt));
    cards.sort_unstable_by(|one, other| other.cmp(one));
    Board::new(&cards).expect("three different cards")
}

/// A spot offers a check and two bets, so three players get the sizes of two on the street that is solved.
fn spot_game(start: Start) -> Game {
    let mut game = start.game(BIG_BLIND);
    if game.middle.is_some() {
        let street = game.board.street();
        let bets = BetSizes::new(usual_bets(street).iter().copied().map(Size::Pot))
            .expect("the usual bets are valid");
        game.sizes_mut(street).bets = ByPlayer::both(bets);
    }
    game
}

fn at_the_flop(pairing: Pairing, flop: &Board) -> Result<Hand, Error> {
    let hand = preflop::play(&pairing.matchup, pairing.pot_type).map_err(Error::Unsatisfiable)?;
    Ok(preflop::with_flop(hand, flop))
}

impl<'a> LiveHand<'a> {
    /// A flop of the library with its suits renamed. `flop` is the renamed board, in the order to show.
    pub(crate) fn stored(
        pairing: Pairing,
        stored: &'a SolvedFlop,
        suits: SuitMap,
        flop: Board,
    ) -> Result<Self, Error> {
        Ok(Self {
            pairing,
            stage: Arc::new(stored.renamed(suits, flop)),
            seats: pairing.matchup.seats(),
            flop_basis: stored.basis(),
            stand_ins: Vec::new(),
            origin: RangeOrigin::Solved,
            hand: at_the_flop(pairing, &flop)?,
            stored: Some(stored),
        })
    }

    /// A flop solved quickly, with at least this many raises.
    pub(crate) fn solved(
        pairing: Pairing,
        flop: Board,
        raises: u8,
        analysis: &Analysis,
    ) -> Result<Self, Error> {
        let hand = at_the_flop(pairing, &flop)?;
        let pot = PotInPlay::of(hand.table(), analysis.ranges())?;
        let mut game = spot_game(pot.start);
        game.max_raises = game.max_raises.max(raises);
        let stage = analysis.solve(game)?;
        let PotInPlay { stand_ins, origin, .. } = pot;
        Ok(Self {
            pairing,
            seats: pairing.matchup.seats(),
            flop_basis: stage.basis(),
            stage,
            stand_ins,
            origin,
            hand,
            stored: None,
        })
    }

    pub(crate) fn explainer<'b>(&'b self, node: &'b Node, play: &'b HandPlay) -> Explainer<'b> {
        Explainer::new(&self.stage, node, play, self.seats.map(Into::into), BIG_BLIND)
    }

    /// The hand once these actions of the stage's street have been played.
    pub(crate) fn after(&self, line: &[Action]) -> Result<Hand, Error> {
        let mut hand = self.hand.clone();
        for &action in line {
            let legal = hand.table().legal().ok_or(MISFIT)?;
            hand.act(table_action(action, &legal)).map_err(|_| MISFIT)?;
        }
        Ok(hand)
    }

    /// The equity of each hand at the stage's node with this index.
    pub(crate) fn equities(&self, index: usize) -> Vec<f32> {
        let game = self.stage.game();
        let decision = &self.stage.nodes()[index].decision;
        match self.stored {
            Some(stored) => stored.equities(index),
            None => equities_at(decision, &game.board),
        }
    }

    /// Plays lines of the solution and deals cards as far as this street. The cards are those of `board`
    /// while it has any. `None` where a line leads nowhere.
    pub(crate) fn played_to(
        &self,
        street: Street,
        board: Board,
        analysis: &Analysis,
        dice: &mut Dice,
    ) -> Result<Option<Self>, Error> {
        let mut deal = Some(self.clone());
        while let Some(earlier) = deal.take_if(|deal| deal.stage.street() < street) {
            let mut exits = earlier.exits();
            // A pot of three stays one, since that is what was asked for.
            exits.retain(|&((node, action), _)| {
                node.round.after(node.decision.actions[action]).live().count() == self.seats.players().len()
            });
            deal = earlier.next_street(&exits, board, spot_game, analysis, dice)?;
        }
        Ok(deal)
    }

    /// The usual ways to end the street with chips behind, each with its chance.
    pub(crate) fn exits(&self) -> Vec<(Exit<'_>, f32)> {
        let nodes = self.stage.nodes().iter();
        let steps = nodes.flat_map(|node| (0..node.overall.len()).map(move |action| (node, action)));
        let exits =
            steps.filter(|&(node, action)| node.leads_to_a_card(action) && node.is_usual_line(action));
        exits.map(|(node, action)| ((node, action), node.chance * node.overall[action])).collect()
    }

    /// Takes one of these exits, deals a card, and solves the `game` from there.
    pub(crate) fn next_street(
        &self,
        exits: &[(Exit, f32)],
        board: Board,
        game: impl FnOnce(Start) -> Game,
        analysis: &Analysis,
        dice: &mut Dice,
    ) -> Result<Option<Self>, Error> {
        let Some((node, action)) = dice.pick_weighted(exits) else { return Ok(None) };
        let so_far = self.stage.game().board;
        let card = board.cards().get(so_far.cards().len()).copied();
        let card = card.unwrap_or_else(|| dice.card(&mut so_far.set()));
        let start = self.stage.next_start(node, action, card).expect("the action leads to this card");

        let mut hand = self.after(&[&node.decision.line[..], &[node.decision.actions[action]]].concat())?;
        hand.deal_board(&[card]).map_err(|_| MISFIT)?;
        let seats = start.players.map(|player| self.seats[player]);
        match analysis.solve(game(start)) {
            Ok(stage) => Ok(Some(Self { stage, seats, hand, stored: None, ..self.clone() })),
            Err(drill_solver::Error::EmptyRange(_) | drill_solver::Error::BlockedRanges) => Ok(None),
            Err(error) => Err(error.into()),
        }
    }
}
