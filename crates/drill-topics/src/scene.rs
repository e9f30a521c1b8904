//! The table at the moment of a decision.

use drill_core::{ActionKind, ActionText, BigBlinds, GameType, PlayerState, Position, TableSetup};
use drill_eval::required_fold_frequency;

use crate::betting::Betting;
use crate::lesson::OPTION_IDS;
use crate::offer::Offer;
use crate::roller::DealtCards;

pub(crate) const MOST_SEATS: usize = Position::NINE_MAX.len();

#[derive(Clone, Copy, Debug)]
pub(crate) struct SceneSeat {
    pub(crate) stack: u32,
    /// Chips put in on this street.
    pub(crate) in_front: u32,
    pub(crate) active: bool,
}

/// What an option does once hero's stack limits it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct PlayedOffer {
    pub(crate) kind: ActionKind,
    /// What a call costs, or what a bet or raise comes to.
    pub(crate) amount: u32,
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
    pub(crate) betting: Option<Betting>,
    /// How many were dealt in, where the premise settles it. Those without a seat here have folded.
    pub(crate) table_size: Option<u32>,
    /// Chips on the table that `TableSetup::pot_size` leaves out before the flop.
    uncounted: u32,
    /// By position.
    seats: [Option<SceneSeat>; MOST_SEATS],
    options: [Option<Offer>; OPTION_IDS.len()],
}

impl Scene {
    fn new(game: GameType, hero: Position, villain: Position, stack: u32) -> Self {
        Self {
            game,
            hero,
            villain,
            stack,
            pot: 0,
            bet: 0,
            betting: None,
            table_size: None,
            uncounted: 0,
            seats: [None; MOST_SEATS],
            options: [None; OPTION_IDS.len()],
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

    pub(crate) fn postflop(
        hero: Position,
        villain: Position,
        stack: u32,
        pot: u32,
        betting: Betting,
    ) -> Self {
        Self { pot, betting: Some(betting), ..Self::new(GameType::CashGame, hero, villain, stack) }
    }

    /// Seats any of these who are absent, with stacks equal to hero's.
    pub(crate) fn seating(mut self, positions: &[Position]) -> Self {
        for &position in positions {
            self.seats[position as usize].get_or_insert(SceneSeat {
                stack: self.stack,
                in_front: 0,
                active: true,
            });
        }
        self
    }

    fn changing(self, positions: &[Position], change: impl Fn(&mut SceneSeat)) -> Self {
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
        self.changing(positions, |seat| {
            seat.in_front = chips;
            seat.stack = seat.stack.max(chips);
        })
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

    pub(crate) fn offering(mut self, offers: &[Offer]) -> Self {
        self.options = std::array::from_fn(|place| offers.get(place).copied());
        self
    }

    pub(crate) fn replacing(mut self, place: usize, offer: Offer) -> Self {
        self.options[place] = Some(offer);
        self
    }

    /// A check, and a bet of each of these percentages of the pot.
    pub(crate) fn offering_bets(mut self, percents: &[u32]) -> Self {
        let mut offers =
            [Offer::Check].into_iter().chain(percents.iter().map(|&it| Offer::bet(self.pot, it)));
        self.options = std::array::from_fn(|_| offers.next());
        self
    }

    /// A fold, a call, and a raise to two and a half times the bet faced, which players call `verb`.
    pub(crate) fn offering_replies(self, verb: &'static str) -> Self {
        self.offering(&[Offer::Fold, Offer::Call, Offer::Raise { verb, to: self.bet * 5 / 2 }])
    }

    pub(crate) fn options(&self) -> impl Iterator<Item = Offer> {
        self.options.iter().map_while(|&offer| offer)
    }

    pub(crate) fn action(&self, option: usize) -> ActionKind {
        self.play(self.options[option].expect("the option is offered")).kind
    }

    /// All that hero would have put in on this street, were the stack no limit.
    pub(crate) fn total_of(&self, offer: Offer) -> u32 {
        match offer {
            Offer::Fold | Offer::Check => 0,
            Offer::Call | Offer::Limp => self.highest_bet(),
            Offer::Bet { chips, .. } | Offer::Raise { to: chips, .. } => chips,
            Offer::AllIn => self.stack,
        }
    }

    /// Whether every option but the all-in leaves hero some chips.
    pub(crate) fn sizes_fit_the_stack(&self) -> bool {
        self.options().all(|offer| matches!(offer, Offer::AllIn) || self.total_of(offer) < self.stack)
    }

    pub(crate) fn play(&self, offer: Offer) -> PlayedOffer {
        let total = self.total_of(offer).min(self.stack);
        match offer {
            Offer::Fold => PlayedOffer { kind: ActionKind::Fold, amount: 0 },
            _ if total <= self.highest_bet() => {
                let owed = self.owed();
                PlayedOffer { kind: ActionKind::check_or_call(owed > 0), amount: owed }
            }
            _ => PlayedOffer { kind: ActionKind::bet_or_raise(self.highest_bet() > 0), amount: total },
        }
    }

    /// An action of any player, with its amount in this game's big blinds.
    pub(crate) fn action_text(&self, kind: ActionKind, chips: u32) -> ActionText<BigBlinds> {
        ActionText::new(kind, BigBlinds::new(chips, self.game.big_blind()))
    }

    pub(crate) fn seats(&self) -> impl Iterator<Item = (Position, SceneSeat)> {
        Position::NINE_MAX.iter().zip(&self.seats).filter_map(|(&position, &seat)| Some((position, seat?)))
    }

    pub(crate) fn seat(&self, position: Position) -> SceneSeat {
        self.seats[position as usize].expect("hero and villain are seated")
    }

    /// The amount that a call matches.
    pub(crate) fn highest_bet(&self) -> u32 {
        if self.betting.is_some() { self.bet } else { self.bet.max(self.game.big_blind()) }
    }

    pub(crate) fn owed(&self) -> u32 {
        self.highest_bet().min(self.stack) - self.seat(self.hero).in_front
    }

    /// Every chip that has been put in, the bet faced included.
    pub(crate) fn whole_pot(&self) -> u32 {
        self.pot + self.seats.iter().flatten().map(|seat| seat.in_front).sum::<u32>()
    }

    pub(crate) fn is_multiway(&self) -> bool {
        self.opponents().count() > 1
    }

    fn opponents(&self) -> impl Iterator<Item = SceneSeat> {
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

    pub(crate) fn table_setup(&self, deal: &DealtCards) -> TableSetup {
        let mut players = Vec::with_capacity(self.seats.len());
        for (position, seat) in self.seats() {
            players.push(PlayerState {
                seat: players.len() as u8 + 1,
                position,
                stack: seat.stack,
                is_hero: position == self.hero,
                is_active: seat.active,
            });
        }
        TableSetup {
            game_type: self.game,
            hero_position: self.hero,
            hero_hand: deal.hand,
            board: deal.board().to_vec(),
            players,
            pot_size: if self.betting.is_some() { self.pot } else { self.whole_pot() - self.uncounted },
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
