//! What the learner is shown of a practice table.

use drill_bots::{Bot, Dossier, Review, Visibility};
use drill_core::{ActionKind, Card, Position};
use drill_table::{Chips, Hand, Legal, Next, tell};
use serde::Serialize;

use super::config::BIG_BLIND;
use super::names::HERO_IN_LOG;
use super::{Controls, LEARNER, Pending, Session};

/// A table as the learner sees it. It never holds a bot's unshown cards. Amounts are chips.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct TableState {
    /// It rises with every change, and must be sent with the next move.
    pub turn: u32,
    /// From 1.
    pub hand_number: u32,
    pub big_blind: Chips,
    /// Every chip in the middle, this street's bets included.
    pub pot: Chips,
    /// The main pot and then each side pot, without this street's bets. Once the hand is over, as awarded.
    pub pots: Vec<Chips>,
    pub board: Vec<Card>,
    /// Clockwise from the learner.
    pub seats: Vec<SeatState>,
    /// The learner's options, when it is the learner's turn.
    pub legal: Option<Legal>,
    /// The labels and sizes to offer for `legal`.
    pub controls: Option<Controls>,
    pub thinking: Option<Thinking>,
    pub is_over: bool,
    /// The hand so far, a line for each rebuy and event.
    pub log: Vec<String>,
    /// Once the hand is over, the coach's opinion of each of the learner's decisions. It is an estimate, so its
    /// `mistake` means only that the coach would play differently.
    pub reviews: Vec<Review>,
    /// The places among `reviews` of the decisions that get a verdict instead: those before the flop or with at most three left.
    pub solver_reviews: Vec<usize>,
    /// Whether it is such a turn of the learner's, on which a solve or a chart may advise.
    pub has_solver_advice: bool,
    /// Whether a read that the learner is shown is also sure enough for an exploit.
    pub has_exploit: bool,
    /// What the learner has won in the finished hands.
    pub net: i64,
    pub visibility: Visibility,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct SeatState {
    pub name: String,
    /// Where the player sits in this hand.
    pub position: Position,
    /// Chips behind.
    pub stack: Chips,
    /// Chips in front.
    pub bet: Chips,
    pub is_hero: bool,
    /// False once the player has folded or mucked.
    pub is_active: bool,
    /// Whether the player is in a hand that is still going, with no chips behind.
    pub is_all_in: bool,
    /// Whether the player gave the hand up unseen at the showdown.
    pub has_mucked: bool,
    /// The learner's cards, or those shown.
    pub cards: Option<[Card; 2]>,
    /// The player's latest action on this street.
    pub last_action: Option<ActionKind>,
    /// Chips taken from the pots.
    pub won: Chips,
    /// Chips that the player bought just before this hand.
    pub rebuy: Chips,
    /// Chips that the player has bought since sitting down.
    pub rebought: Chips,
    /// What the level of visibility shows of a bot.
    pub dossier: Option<Dossier>,
    /// Whether a stored hand's history leaves the stack out. `stack` then means nothing.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub has_unknown_stack: bool,
}

impl SeatState {
    /// A seat as hero sees it.
    pub(crate) fn new(hand: &Hand, seat: usize, hero: usize, name: String) -> Self {
        let table = hand.table();
        let standing = table.seats()[seat];
        let is_hero = seat == hero;
        let cards = if is_hero { hand.view(seat).map(|view| view.hand) } else { standing.shown };
        let last_move = table.moves().rfind(|made| made.seat == seat);
        Self {
            name,
            position: table.position(seat),
            stack: standing.stack,
            bet: standing.bet,
            is_hero,
            is_active: standing.is_live(),
            is_all_in: standing.is_live() && standing.stack == 0 && table.next() != Next::Over,
            has_mucked: !standing.is_live() && !standing.folded,
            cards: cards.map(|hand| hand.cards()),
            last_action: last_move.filter(|made| made.street == table.board().street()).map(|made| made.kind),
            won: table.won_by(seat),
            rebuy: 0,
            rebought: 0,
            dossier: None,
            has_unknown_stack: false,
        }
    }
}

/// A bot's turn. Its action is revealed by the next step, which a front end takes after the wait.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Thinking {
    /// The bot's place in the list of seats.
    pub player: usize,
    pub think_ms: u32,
    /// The longest that the clock runs for anyone.
    pub limit_ms: u32,
}

impl Session {
    pub fn state(&self) -> TableState {
        let table = self.hand.table();
        let is_over = table.next() == Next::Over;
        let is_learners_turn = self.pending.is_none();
        // One limit serves all, since an archetype's own would give it away.
        let limit_ms =
            drill_bots::Archetype::ALL.iter().map(|archetype| archetype.time_limit_ms()).max().unwrap_or(0);
        let reviews = self.reviews.iter().map(|review| review.shown_at(self.visibility).clone());
        let judged =
            (0..self.reviews.len()).filter(|&place| is_over && self.reviews[place].decision.is_some());
        let consultation = self.consultation();
        TableState {
            turn: self.turn,
            hand_number: self.hand_number,
            big_blind: BIG_BLIND,
            pot: table.pot(),
            pots: table.pot_sizes(),
            board: table.board().cards().to_vec(),
            seats: (0..self.players.len()).map(|place| self.seat_state(place)).collect(),
            legal: table.legal().filter(|_| is_learners_turn),
            controls: Controls::of(table).filter(|_| is_learners_turn),
            thinking: self.pending.map(|Pending { player, decision }| Thinking {
                player,
                think_ms: decision.think_ms,
                limit_ms,
            }),
            is_over,
            log: self.log(),
            reviews: if is_over { reviews.collect() } else { Vec::new() },
            solver_reviews: judged.collect(),
            has_solver_advice: consultation.turn.is_some(),
            has_exploit: consultation.leanings.is_some(),
            net: self.net,
            visibility: self.visibility,
        }
    }

    fn seat_state(&self, place: usize) -> SeatState {
        let player = &self.players[place];
        let dossier = |bot: &Bot| Dossier::new(&player.observed, bot.profile(), self.visibility);
        SeatState {
            rebuy: player.rebuy,
            rebought: player.rebought,
            dossier: player.bot.as_ref().map(dossier),
            ..SeatState::new(&self.hand, self.seat_of(place), self.seat_of(LEARNER), player.name.clone())
        }
    }

    fn log(&self) -> Vec<String> {
        let table = self.hand.table();
        let player = |seat| &self.players[self.player_in(seat)];
        let name = |seat| if self.player_in(seat) == LEARNER { HERO_IN_LOG } else { &player(seat).name };
        let amount = |chips| table.in_big_blinds(chips);
        let rebuys = (0..self.players.len())
            .filter(|&seat| player(seat).rebuy > 0)
            .map(|seat| format!("{} rebuys for {}", name(seat), amount(player(seat).rebuy)));
        rebuys.chain(tell(table, name, amount)).collect()
    }
}
