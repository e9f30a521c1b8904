//! The table at the moment of a decision.

use drill_core::{ActionKind, GameType, PlayerState, Position, TableSetup};
use drill_eval::required_fold_frequency;

use crate::line::Line;
use crate::moves::Move;
use crate::roller::Deal;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Seat {
    pub(crate) stack: u32,
    /// Chips put in on this street.
    pub(crate) in_front: u32,
    pub(crate) active: bool,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Scene {
    pub(crate) game: GameType,
    pub(crate) hero: Position,
    /// The opponent whom the decision is mainly about.
    pub(crate) villain: Position,
    pub(crate) stack: u32,
    /// Chips from earlier streets.
    pub(crate) pot: u32,
    /// What `TableSetup::current_bet` reports.
    pub(crate) bet: u32,
    /// How a hand that has seen a flop got here.
    pub(crate) line: Option<Line>,
    /// How many were dealt in, where the story settles it. Those without a seat here have folded.
    pub(crate) table_size: Option<u32>,
    /// Chips on the table that `TableSetup::pot_size` leaves out before the flop.
    uncounted: u32,
    seats: [Option<Seat>; 9],
    options: [Option<Move>; 4],
}

impl Scene {
    fn new(game: GameType, hero: Position, villain: Position, stack: u32) -> Self {
        let (seats, options) = ([None; 9], [None; 4]);
        Self {
            game,
            hero,
            villain,
            stack,
            pot: 0,
            bet: 0,
            line: None,
            table_size: None,
            uncounted: 0,
            seats,
            options,
        }
        .seating(&[hero, villain])
    }

    /// Hero, villain and the two blinds, posted.
    pub(crate) fn preflop(game: GameType, hero: Position, villain: Position, stack: u32) -> Self {
        Self::new(game, hero, villain, stack)
            .seating(&[Position::SB, Position::BB])
            .putting_in(&[Position::SB], game.big_blind() / 2)
            .putting_in(&[Position::BB], game.big_blind())
    }

    pub(crate) fn postflop(hero: Position, villain: Position, stack: u32, pot: u32, line: Line) -> Self {
        Self { pot, line: Some(line), ..Self::new(GameType::CashGame, hero, villain, stack) }
    }

    /// Seats any of these who are absent, with stacks equal to hero's.
    pub(crate) fn seating(mut self, positions: &[Position]) -> Self {
        for &position in positions {
            self.seats[position as usize].get_or_insert(Seat {
                stack: self.stack,
                in_front: 0,
                active: true,
            });
        }
        self
    }

    fn changing(self, positions: &[Position], change: impl Fn(&mut Seat)) -> Self {
        let mut scene = self.seating(positions);
        for &position in positions {
            scene.seats[position as usize].iter_mut().for_each(&change);
        }
        scene
    }

    pub(crate) fn at_a_table_of(self, players: u32) -> Self {
        Self { table_size: Some(players), ..self }
    }

    pub(crate) fn with_stack(self, position: Position, stack: u32) -> Self {
        self.changing(&[position], |seat| seat.stack = stack)
    }

    /// A player's stack grows where it would not cover these chips.
    pub(crate) fn putting_in(self, positions: &[Position], chips: u32) -> Self {
        self.changing(positions, |seat| (seat.in_front, seat.stack) = (chips, seat.stack.max(chips)))
    }

    pub(crate) fn folding(self, position: Position) -> Self {
        self.changing(&[position], |seat| seat.active = false)
    }

    /// Villain has bet or raised to this amount.
    pub(crate) fn facing(self, bet: u32) -> Self {
        Self { bet, ..self.putting_in(&[self.villain], bet) }
    }

    pub(crate) fn leaving_out_the_small_blind(self) -> Self {
        Self { uncounted: self.game.big_blind() / 2, ..self }
    }

    pub(crate) fn offering(mut self, moves: &[Move]) -> Self {
        self.options = std::array::from_fn(|place| moves.get(place).copied());
        self
    }

    pub(crate) fn options(&self) -> impl Iterator<Item = Move> {
        self.options.into_iter().flatten()
    }

    /// What the option with this index does.
    pub(crate) fn action(&self, option: usize) -> ActionKind {
        self.options[option].expect("the option is offered").action(self).0
    }

    pub(crate) fn seats(&self) -> impl Iterator<Item = (Position, Seat)> {
        Position::NINE_MAX
            .into_iter()
            .zip(&self.seats)
            .filter_map(|(position, seat)| Some((position, (*seat)?)))
    }

    pub(crate) fn seat(&self, position: Position) -> Seat {
        self.seats[position as usize].expect("hero and villain are seated")
    }

    /// The amount that a call matches.
    pub(crate) fn highest_bet(&self) -> u32 {
        if self.line.is_some() { self.bet } else { self.bet.max(self.game.big_blind()) }
    }

    pub(crate) fn owed(&self) -> u32 {
        self.highest_bet().min(self.stack) - self.seat(self.hero).in_front
    }

    /// Every chip that has been put in, the bet faced included.
    pub(crate) fn whole_pot(&self) -> u32 {
        self.pot + self.seats().map(|(_, seat)| seat.in_front).sum::<u32>()
    }

    /// Whether more than one opponent is still in the hand.
    pub(crate) fn is_multiway(&self) -> bool {
        self.opponents().count() > 1
    }

    fn opponents(&self) -> impl Iterator<Item = Seat> {
        self.seats().filter(|&(position, seat)| position != self.hero && seat.active).map(|(_, seat)| seat)
    }

    pub(crate) fn villain_is_all_in(&self) -> bool {
        self.bet == self.seat(self.villain).stack
    }

    /// The most that hero can lose from this street on.
    pub(crate) fn effective_stack(&self) -> u32 {
        self.opponents().map(|seat| seat.stack).max().unwrap_or(0).min(self.stack)
    }

    /// How often a bet or raise to `amount` must win at once, were it never to win otherwise.
    pub(crate) fn folds_needed(&self, amount: u32) -> f32 {
        let at_risk = amount.min(self.effective_stack()) - self.seat(self.hero).in_front;
        required_fold_frequency(at_risk, self.whole_pot())
    }

    pub(crate) fn table_setup(&self, deal: &Deal) -> TableSetup {
        let mut players = Vec::with_capacity(self.seats.len());
        players.extend(self.seats().zip(1..).map(|((position, seat), number)| PlayerState {
            seat: number,
            position,
            stack: seat.stack,
            is_hero: position == self.hero,
            is_active: seat.active,
        }));
        TableSetup {
            game_type: self.game,
            hero_position: self.hero,
            hero_hand: deal.hand,
            board: deal.board().to_vec(),
            players,
            pot_size: if self.line.is_some() { self.pot } else { self.whole_pot() - self.uncounted },
            current_bet: self.bet,
        }
    }
}

/// The first `count` seats to act, all before `hero`. The lojack joins where six-handed has too few.
pub(crate) fn first_to_act(count: u32, hero: Position) -> &'static [Position] {
    use Position::{CO, HJ, LJ, UTG};
    let count = count as usize;
    if Position::SIX_MAX[count - 1] < hero {
        &Position::SIX_MAX[..count]
    } else {
        &[UTG, LJ, HJ, CO][..count]
    }
}
