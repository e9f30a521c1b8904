//! The facts of a sound deal, computed from its cards, and the sentences that state them.

use drill_core::{ActionKind, GameType, Percent, Street};
use drill_eval::{
    Board, BoardReading, Chart, Combo, Holding, Range, Standing, dominating_share, required_equity,
    required_fold_frequency,
};

use crate::Evidence;
use crate::roller::Deal;
use crate::scene::Scene;
use crate::sound::Ranges;
use crate::text::{Chips, Text, say};

pub(crate) struct Witness<'a> {
    scene: &'a Scene,
    hand: Combo,
    board: Board,
    holding: Option<Holding>,
    chart: Option<&'static Chart>,
    pub(crate) evidence: Evidence,
}

/// The range that villain has shown before the flop, where there is a chart for it.
fn raising_range(scene: &Scene) -> Option<&'static Range> {
    let (hero, villain, blind) = (scene.hero, scene.villain, scene.game.big_blind());
    let chart = match scene.seat(hero).in_front > blind {
        true => Chart::of(drill_eval::PreflopSpot::FacingOpen, villain, hero),
        false => Chart::open(villain).filter(|_| scene.bet > blind),
    };
    chart.map(Chart::raises)
}

/// How often a bet or raise to `amount` must win at once, were it never to win otherwise.
pub(crate) fn folds_needed(scene: &Scene, amount: u32) -> f32 {
    required_fold_frequency(amount - scene.seat(scene.hero).in_front, scene.whole_pot())
}

impl<'a> Witness<'a> {
    pub(crate) fn new(scene: &'a Scene, deal: &Deal, chart: Option<&'static Chart>) -> Self {
        let hand = Combo::new(deal.hand[0], deal.hand[1]).expect("a deal's cards are distinct");
        let board = Board::new(deal.board()).expect("a deal's cards are distinct");
        let holding = Holding::read(hand, &board);
        let standing = Ranges::of(scene).and_then(|ranges| Standing::of(hand, &board, ranges.villain));
        let evidence = Evidence {
            holding: holding.map_or_else(|| hand.class().to_string(), |holding| holding.to_string()),
            made: holding.map(|holding| holding.made),
            board: BoardReading::of(&board).map(|reading| reading.to_string()),
            outs: holding.map_or(0, |holding| holding.draws.outs.len() as u8),
            price: (scene.owed() > 0).then(|| required_equity(scene.owed(), scene.whole_pot())),
            range_ahead: standing.map(|standing| standing.ahead),
        };
        Self { scene, hand, board, holding, chart, evidence }
    }

    /// Whether the preflop chart takes this action often enough for it to be no mistake.
    pub(crate) fn chart_plays(&self, action: ActionKind) -> bool {
        self.chart.is_some_and(|chart| chart.frequency(self.hand.class(), action) >= 0.2)
    }

    /// Appends what the cards say about one option. The best option also gets the whole picture.
    pub(crate) fn testify(&self, (action, amount): (ActionKind, u32), is_best: bool, text: &mut Text) {
        match self.holding {
            Some(holding) if is_best => self.describe(&holding, text),
            None if is_best => self.describe_domination(text),
            _ => {}
        }
        self.cite_chart(action, text);
        let (held, pot) = (self.evidence.holding.as_str(), self.scene.whole_pot());
        let faces_a_bet = self.scene.bet > 0;
        match action {
            ActionKind::Fold if is_best && faces_a_bet => {
                let price = required_equity(self.scene.owed(), pot);
                say!(text, " A call would need ", Percent(price), " equity.");
            }
            ActionKind::Fold | ActionKind::Check if is_best || self.chart.is_some() => {}
            ActionKind::Fold => {
                say!(text, " You would be folding ", held, " with ", Chips(pot), " in the middle.")
            }
            ActionKind::Check => say!(text, " You would be checking ", held, "."),
            ActionKind::Call => self.price_the_call(amount, is_best, text),
            ActionKind::Bet | ActionKind::Raise => self.price_the_bet(amount, is_best, text),
        }
    }

    fn describe(&self, holding: &Holding, text: &mut Text) {
        say!(text, " You hold ", self.evidence.holding.as_str(), ".");
        let street = self.board.street();
        if let Some(reading) = BoardReading::of(&self.board).filter(|_| street > Street::Flop) {
            say!(text, " The ", street.name(), " ", reading.change.to_string().as_str(), ".");
        }
        if !holding.draws.outs.is_empty() {
            let (outs, (next, river)) = (u32::from(self.evidence.outs), holding.draws.chances(street));
            say!(
                text,
                " Your ",
                outs,
                " outs to the draw come in ",
                Percent(river),
                " of the time by the river"
            );
            if street == Street::Flop && !self.villain_is_all_in() {
                say!(text, ", and ", Percent(next), " on the turn");
            }
            say!(text, ".");
        }
        if let Some(ahead) = self.evidence.range_ahead {
            say!(text, " Of the hands that ", self.scene.villain, " takes to the flop in our charts, ");
            match ahead {
                0.0 => say!(text, "none beats you now."),
                _ => say!(text, Percent(ahead), " beat you now."),
            }
        }
    }

    fn describe_domination(&self, text: &mut Text) {
        let (class, villain) = (self.evidence.holding.as_str(), self.scene.villain);
        match raising_range(self.scene).map(|range| dominating_share(self.hand, range)) {
            Some(0.0) => {
                say!(text, " Nothing that ", villain, " raises with in our charts dominates ", class, ".")
            }
            Some(share) => say!(
                text,
                " Of the hands that ",
                villain,
                " raises with in our charts, ",
                Percent(share),
                " dominate ",
                class,
                "."
            ),
            None => {}
        }
    }

    fn cite_chart(&self, action: ActionKind, text: &mut Text) {
        let Some(chart) = self.chart else { return };
        let how_often = match chart.frequency(self.hand.class(), action) {
            0.95.. => "always",
            0.55.. => "usually",
            0.01.. => "sometimes",
            _ => "never",
        };
        let verb = match action {
            ActionKind::Fold => " folds ",
            ActionKind::Call if self.scene.highest_bet() == self.scene.game.big_blind() => " limps ",
            ActionKind::Check | ActionKind::Call => " calls with ",
            ActionKind::Bet | ActionKind::Raise => " raises ",
        };
        say!(
            text,
            " Our model-labelled 100 BB chart ",
            how_often,
            verb,
            self.evidence.holding.as_str(),
            " here."
        );
    }

    fn villain_is_all_in(&self) -> bool {
        self.scene.bet == self.scene.seat(self.scene.villain).stack
    }

    fn price_the_call(&self, amount: u32, is_best: bool, text: &mut Text) {
        // With players still to act and no raise to call, a limp has no settled price.
        let Some(price) = self.evidence.price.filter(|_| self.scene.bet > 0) else { return };
        say!(text, " You pay ", Chips(amount), " to win ", Chips(self.scene.whole_pot()), ", which needs ");
        say!(text, Percent(price), " equity");
        match self.holding.filter(|_| !is_best) {
            Some(holding) if self.villain_is_all_in() => {
                let chance = holding.draws.chances(self.board.street()).1;
                say!(text, ", and your draw comes in ", Percent(chance), " of the time.");
            }
            Some(_) => say!(text, ", holding ", self.evidence.holding.as_str(), "."),
            None => say!(text, "."),
        }
    }

    fn price_the_bet(&self, amount: u32, is_best: bool, text: &mut Text) {
        let (scene, held) = (self.scene, self.evidence.holding.as_str());
        let (pot, folds) = (scene.whole_pot(), Percent(folds_needed(scene, amount)));
        let Some(holding) = self.holding else {
            if scene.game == GameType::Tournament {
                let gain = Percent(pot as f32 / scene.stack as f32);
                say!(
                    text,
                    " With ",
                    held,
                    " you risk ",
                    Chips(amount),
                    ", and the blinds would add ",
                    gain,
                    " to your stack."
                );
            } else if !is_best {
                say!(text, " To profit from folds alone, this raise needs them ", folds, " of the time.");
            }
            return;
        };
        let size = if scene.bet == 0 { "a bet of " } else { "a raise to " };
        if holding.is_unpaired() {
            say!(
                text,
                " To profit from folds alone, ",
                size,
                Chips(amount),
                " needs them ",
                folds,
                " of the time."
            );
        } else {
            let price = Percent(required_equity(amount - scene.bet, pot + amount));
            say!(text, " Calling ", size, Chips(amount), " takes ", price, " equity.");
        }
    }
}
