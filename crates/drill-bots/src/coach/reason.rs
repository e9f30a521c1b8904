//! Every sentence of the coach's reasons. Each is chosen from the printed figures, so that it never contradicts them.

use drill_core::{ActionKind, Percent, Street};
use drill_eval::Holding;
use drill_table::{Action, Legal, SeatView};

use super::recommendation::{Reason, Recommendation, heros_move};
use crate::strategy::{Shares, stakes};

/// Under this equity a bet is not even thin value.
const FAR_FROM_VALUE: f32 = 0.3;

/// How equity compares with the price, once both are rounded for printing.
#[derive(Clone, Copy, PartialEq)]
enum Odds {
    Short,
    Even,
    Covered,
}

impl Odds {
    /// `None` with nothing to call, or no estimate of equity.
    fn of(view: &SeatView, legal: &Legal, recommendation: &Recommendation) -> Option<Self> {
        let equity = recommendation.equity.filter(|_| legal.to_call > 0)?;
        let price = stakes::price(view, legal);
        if Percent(equity).to_string() == Percent(price).to_string() {
            return Some(Self::Even);
        }
        Some(if equity < price { Self::Short } else { Self::Covered })
    }
}

pub(super) fn explain(view: &SeatView, legal: &Legal, recommendation: &Recommendation) -> String {
    let holding = Holding::read(view.hand, view.table.board());
    let hand = holding.map_or(view.hand.class().to_string(), |holding| holding.to_string());
    let mut sentences = vec![format!("You hold {hand}.")];
    sentences.extend(recommendation.equity.map(|equity| figures(view, legal, equity)));
    sentences.push(argument(view, legal, recommendation));
    let stack = stakes::effective_stack(view);
    if matches!(recommendation.action, Action::RaiseTo(total) if total >= stack) {
        let stack = view.table.in_big_blinds(stack);
        sentences.push(format!(
            "The effective stack is {stack}, and a usual size would commit you, so put it all in."
        ));
    }
    sentences.extend(recommendation.also_reasonable().into_iter().map(|action| {
        let other = match heros_move(view, action).kind {
            ActionKind::Fold => "A fold",
            ActionKind::Check => "A check",
            ActionKind::Call => "A call",
            ActionKind::Bet if holds_a_draw(view) => "A bet with your draw",
            ActionKind::Bet if matches!(recommendation.reason, Reason::NoPair) => "A bluff",
            ActionKind::Bet => "A thin value bet",
            _ => "A raise",
        };
        format!("{other} is also reasonable.")
    }));
    sentences.join(" ")
}

fn holds_a_draw(view: &SeatView) -> bool {
    Holding::read(view.hand, view.table.board()).is_some_and(|holding| holding.draws.is_strong())
}

fn figures(view: &SeatView, legal: &Legal, equity: f32) -> String {
    let rivals = stakes::rivals(view, legal);
    let whose = match rivals[..] {
        [seat] => view.table.position(seat).player().to_owned(),
        _ => format!("{} opponents", rivals.len()),
    };
    let has_side_pot = stakes::pots(view, legal, &rivals).len() > 1;
    let over = if has_side_pot { ", averaged over the main and side pots," } else { "" };
    let mut text =
        format!("Your equity against the likely hands of {whose}{over} is estimated at {}", Percent(equity));
    if legal.to_call > 0 {
        text += &format!(", and a call needs {}", Percent(stakes::price(view, legal)));
    }
    match stakes::opponents(view).count() - rivals.len() {
        0 => text + ".",
        1 => text + ", if the other player folds.",
        left_out => text + &format!(", if the other {left_out} players fold."),
    }
}

fn argument(view: &SeatView, legal: &Legal, recommendation: &Recommendation) -> String {
    let action = heros_move(view, recommendation.action).kind;
    match recommendation.reason {
        Reason::Chart(widths) => by_chart(view, legal, widths, recommendation),
        Reason::Price => by_price(view, legal, action, Odds::of(view, legal, recommendation)),
        Reason::Value if action == ActionKind::Raise => {
            "That is strong enough to raise for value.".to_owned()
        }
        Reason::Value => "That is enough to bet for value.".to_owned(),
        Reason::SemiBluff { outs } => {
            format!("A bet can win the pot now, and when it is called, {outs} cards complete your draw.")
        }
        Reason::ContinuationBet => {
            "You raised last before the flop and most hands miss it, so a bet will often win the pot at once."
                .to_owned()
        }
        Reason::TooThin if recommendation.equity < Some(FAR_FROM_VALUE) => {
            "That is too weak to bet for value.".to_owned()
        }
        Reason::TooThin => {
            "That is short of a clear value bet: the hands that call are the stronger ones.".to_owned()
        }
        Reason::NoPair => "Your cards make no pair, so few worse hands would pay a value bet.".to_owned(),
    }
}

fn by_price(view: &SeatView, legal: &Legal, action: ActionKind, odds: Option<Odds>) -> String {
    let calls = action == ActionKind::Call;
    let ending = if stakes::is_closing(view, legal) { ", and a call ends your betting" } else { "" };
    match odds {
        Some(Odds::Covered) if calls => format!("That covers the price{ending}."),
        Some(Odds::Covered) => format!("That covers the price, but not by enough: {}.", risk(view, legal)),
        Some(Odds::Even) if calls || !ending.is_empty() => "A call about breaks even.".to_owned(),
        Some(Odds::Even) => format!("A call about breaks even on those figures, and {}.", risk(view, legal)),
        _ if ending.is_empty() => format!("That is short of the price, and {}.", risk(view, legal)),
        _ => "That is short of the price.".to_owned(),
    }
}

/// Why a call that does not end the betting is worth less than its figures.
fn risk(view: &SeatView, legal: &Legal) -> &'static str {
    let is_river = view.table.board().street() == Street::River;
    let is_bet_all_in = stakes::bettor(view).is_some_and(|seat| view.table.seats()[seat].stack == 0);
    match stakes::still_to_act(view, legal) {
        1.. if is_river || is_bet_all_in => "someone still to act may hold a better hand",
        1.. => "someone still to act may raise, and later bets can push you off your equity",
        0 => "later bets can push you off your equity",
    }
}

fn by_chart(view: &SeatView, legal: &Legal, widths: Shares, recommendation: &Recommendation) -> String {
    let action = heros_move(view, recommendation.action).kind;
    let in_words = |width| match Percent(width).to_string() {
        share if share.starts_with(char::is_numeric) => format!("about {share}"),
        share => share,
    };
    let raises = in_words(widths.raise);
    let plays = in_words(widths.play);
    let rule = match action {
        ActionKind::Fold if !recommendation.also_reasonable().is_empty() => {
            format!("{plays} of all hands play here, and this one is near the line")
        }
        ActionKind::Fold => format!("{plays} of all hands play here, and this is not one"),
        ActionKind::Check => format!("{raises} of all hands raise here, and the rest take the free flop"),
        ActionKind::Call => format!("{plays} of all hands play here, and this one calls"),
        _ => format!("{raises} of all hands raise here, and this is one"),
    };
    let caveat = match (action, Odds::of(view, legal, recommendation)) {
        (ActionKind::Fold, Some(Odds::Covered | Odds::Even)) => {
            format!(" The figures flatter a call, since {}.", risk(view, legal))
        }
        (ActionKind::Raise, Some(Odds::Short)) => {
            " A call would be short of the price, but a raise can also win by making others fold.".to_owned()
        }
        _ => String::new(),
    };
    format!("By our charts, adjusted for this table, {rule}.{caveat}")
}
