//! What `drill solve` prints.

use drill_core::{ActionText, Card, Percent};
use drill_eval::HandClass;
use drill_solver::{Action, BestResponse, ByPlayer, Decision, Game, Player};
use serde::Serialize;

use super::unit::Unit;
use crate::paint::{self, bold};
use crate::views::grid::{LegendEntry, grid};

const UNSETTLED: &str = "This line is seldom played, so these frequencies only keep it from paying, and may not be each \
                         hand's best play.\n--solve-again solves it from the ranges that get here.";

pub(super) fn percent_of_pot(game: &Game, chips: f32) -> f32 {
    100.0 * chips / game.pot as f32
}

#[derive(Serialize)]
pub(super) struct Report<'a> {
    pub(super) oop_ev: f32,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) middle_ev: Option<f32>,
    pub(super) ip_ev: f32,
    /// With three players, what each gains by a best response, in percent of the pot.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) gains: Option<ByPlayer<f32>>,
    /// In a quick solve, that of the game with a simplified river.
    pub(super) exploitability: f32,
    pub(super) iterations: u32,
    pub(super) seconds: f64,
    pub(super) quick: bool,
    pub(super) solved_again: bool,
    /// Where no decision is solved again, whether this one's frequencies contradict its EVs.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) unsettled: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) decision: Option<&'a Decision>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) best_response: Option<Vec<BestResponse>>,
}

impl Report<'_> {
    pub(super) fn text(&self, game: &Game, cards: &[Card], decision: &Decision, unit: Unit) -> String {
        let Self { exploitability, iterations, seconds, .. } = *self;
        let board = paint::cards(&[game.board.cards(), cards].concat());
        let evs = ByPlayer { oop: self.oop_ev, middle: self.middle_ev, ip: self.ip_ev };
        let mut values = format!("EV     {}", by_name(evs.map(|ev| format!("{:.2}", unit.shown_ev(ev)))));
        if game.rake.is_some() {
            values += &format!(", rake {:.2}", unit.shown_ev(game.pot as f32 - evs.sum()));
        }
        let mut lines =
            vec![format!("Board  {board}   pot {}, {}", unit.shown(game.pot), stacks(game, unit)), values];
        if self.quick {
            lines.push(
                "Quick solve: the river's betting is simplified, so every figure is approximate.".to_owned(),
            );
        }
        let caveats = match (self.quick, game.locks.is_empty()) {
            (true, true) => " in that smaller game",
            (true, false) => " in that smaller game, locks aside,",
            (false, true) => "",
            (false, false) => ", locks aside,",
        };
        let percent = percent_of_pot(game, exploitability);
        let exploitability = unit.shown(exploitability);
        lines.push(format!(
            "Exploitable{caveats} by {exploitability:.3} ({percent:.2}% of the pot) after {iterations} iterations, in {seconds:.2} s"
        ));
        if let Some(gains) = self.gains {
            let gains = by_name(gains.map(|percent| format!("{percent:.2}%")));
            lines.push(format!(
                "A best response gains: {gains}. With three players there can be other solutions."
            ));
        }
        lines.push(String::new());

        let player = name(decision.player);
        lines.push(bold(format_args!("{player} to act{}", after(decision, unit))));
        if self.solved_again {
            lines
                .push("That solve left this decision unsettled, so it is solved again from here.".to_owned());
        }
        lines.extend(self.unsettled.filter(|&it| it).map(|_| UNSETTLED.to_owned()));
        lines.push(strategy_grid(decision, unit));
        if let Some(responses) = &self.best_response {
            lines.push(bold("\nBest response"));
            lines.push(strategy_grid(&with_best_responses(decision, responses), unit));
        }
        lines.join("\n")
    }
}

fn name(player: Player) -> &'static str {
    match player {
        Player::Oop => "OOP",
        Player::Middle => "Middle",
        Player::Ip => "IP",
    }
}

/// Such as `OOP 40, IP 60`.
fn by_name(figures: ByPlayer<String>) -> String {
    Vec::from(figures.each(|player| format!("{} {}", name(player), figures[player]))).join(", ")
}

fn stacks(game: &Game, unit: Unit) -> String {
    let Some(short) = game.short else { return format!("stack {}", unit.shown(game.stack)) };
    let stacks = by_name(game.stacks().map(|stack| unit.shown(stack).to_string()));
    match short.side_pot {
        0 => format!("stacks {stacks}"),
        chips => format!("of which {} is a side pot, stacks {stacks}", unit.shown(chips)),
    }
}

/// The actions that lead to a decision, with the pot and stack there.
fn after(decision: &Decision, unit: Unit) -> String {
    if decision.line.is_empty() {
        return String::new();
    }
    let step = |action: &Action| match action.amount {
        0 => action.kind.to_string(),
        chips => format!("{} {}", action.kind, unit.shown(chips)),
    };
    let line = decision.line.iter().map(step).collect::<Vec<_>>().join(", ");
    format!(" after {line} (pot {}, {} behind)", unit.shown(decision.pot), unit.shown(decision.stack))
}

/// The decision, with each hand taking its best action.
fn with_best_responses(decision: &Decision, responses: &[BestResponse]) -> Decision {
    let mut decision = decision.clone();
    for (play, response) in decision.hands.iter_mut().zip(responses) {
        play.strategy.fill(0.0);
        play.strategy[response.action] = 1.0;
    }
    decision
}

fn strategy_grid(decision: &Decision, unit: Unit) -> String {
    let overall = decision.mix(|_| true).unwrap_or_else(|| vec![0.0; decision.actions.len()]);
    let entry = |(action, share): (&Action, f32)| LegendEntry {
        kind: action.kind,
        label: ActionText::new(action.kind, unit.shown(action.amount)).label().to_string(),
        share: Percent(share),
    };
    let legend: Vec<_> = decision.actions.iter().zip(overall).map(entry).collect();
    grid(&legend, |class: HandClass| decision.mix(|hand| hand.class() == class))
}
