//! The action so far in a sound or raw deal, as data.

use drill_core::ActionKind::{Bet, Call, Check, Fold, Raise};
use drill_core::Position::{BB, CO, SB};
use drill_core::{ActionKind, Amount, PastAction, Position, Street};

use crate::betting::{Betting, Opening, Round};
use crate::scene::Scene;

struct History<'a> {
    scene: &'a Scene,
    street: Street,
    actions: Vec<PastAction>,
}

pub(crate) fn history(scene: &Scene) -> Vec<PastAction> {
    let mut history = History { scene, street: Street::Preflop, actions: Vec::new() };
    match scene.betting {
        None => history.of_a_preflop_decision(),
        Some(betting) => history.of_a_postflop_decision(betting),
    }
    history.actions
}

impl History<'_> {
    /// An action whose size the story does not give, or that has none.
    fn add(&mut self, position: Position, action: ActionKind) {
        self.actions.push(PastAction {
            street: self.street,
            position,
            action,
            amount: None,
            is_all_in: false,
        });
    }

    /// An action that leaves `total` in front of the player.
    fn add_sized(&mut self, position: Position, action: ActionKind, total: u32) {
        let chips = if action == Call { total - self.blind(position) } else { total };
        let amount = Some(Amount::new(chips, self.scene.game.big_blind()));
        let is_all_in = total == self.scene.seat(position).stack;
        self.actions.push(PastAction { street: self.street, position, action, amount, is_all_in });
    }

    fn blind(&self, position: Position) -> u32 {
        match position {
            SB => self.scene.game.big_blind() / 2,
            BB => self.scene.game.big_blind(),
            _ => 0,
        }
    }

    /// The seats in preflop order, from the one after `last` round to the one before it.
    fn seats_after(&self, last: Position) -> Vec<Position> {
        let mut seats: Vec<_> =
            self.scene.seats().map(|(seat, _)| seat).filter(|&seat| seat != last).collect();
        let earlier = seats.partition_point(|&seat| seat < last);
        seats.rotate_left(earlier);
        seats
    }

    /// Reads the action from the chips in front of each seat.
    fn of_a_preflop_decision(&mut self) {
        let scene = self.scene;
        let hero = scene.hero;
        let hero_has_acted = scene.seat(hero).in_front > self.blind(hero);
        let mut highest = scene.game.big_blind();
        let mut act = |history: &mut Self, position, total: u32| {
            if !scene.seat(position).active {
                return history.add(position, Fold);
            }
            history.add_sized(position, if total > highest { Raise } else { Call }, total);
            highest = highest.max(total);
        };
        for (position, seat) in scene.seats().filter(|&(position, _)| position < hero) {
            // Anyone who is still in after hero's own raise had limped before it.
            act(self, position, if hero_has_acted { scene.game.big_blind() } else { seat.in_front });
        }
        if hero_has_acted {
            let is_to_act = |&position: &Position| position > hero || scene.seat(position).active;
            for position in [hero].into_iter().chain(self.seats_after(hero).into_iter().filter(is_to_act)) {
                act(self, position, scene.seat(position).in_front);
            }
        }
    }

    fn of_a_postflop_decision(&mut self, betting: Betting) {
        let scene = self.scene;
        self.open(betting.opening);
        let in_position = if scene.hero == BB { scene.villain } else { scene.hero };
        for (round, street) in betting.rounds.iter().zip([Street::Flop, Street::Turn]) {
            self.street = street;
            self.add(BB, Check);
            match round {
                Round::CheckedThrough => self.add(in_position, Check),
                Round::BetCalled => {
                    self.add(in_position, Bet);
                    self.add(BB, Call);
                }
            }
        }

        self.street = self.street.next().expect("the decision is on the river at the latest");
        let ends_the_checks = if scene.bet > 0 { scene.villain } else { scene.hero };
        let mut seats: Vec<_> = scene.seats().map(|(seat, _)| seat).collect();
        seats.sort_by_key(|seat| seat.postflop_order());
        for seat in seats.into_iter().take_while(|&seat| seat != ends_the_checks) {
            self.add(seat, Check);
        }
        if scene.bet > 0 {
            self.add_sized(scene.villain, Bet, scene.bet);
        }
    }

    fn open(&mut self, opening: Opening) {
        let raiser = if opening == Opening::Defended { self.scene.villain } else { self.scene.hero };
        let callers = self.seats_after(raiser);
        for &limper in callers.iter().filter(|&&seat| seat < raiser) {
            self.add(limper, Call);
        }
        if opening == Opening::ThreeBet {
            self.add(CO, Raise);
        }
        self.add(raiser, Raise);
        for caller in callers {
            self.add(caller, Call);
        }
        if opening == Opening::ThreeBet {
            self.add(CO, Fold);
        }
    }
}
