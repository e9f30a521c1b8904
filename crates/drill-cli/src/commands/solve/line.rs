//! The `--line` that leads to a decision.

use anyhow::{Context, Result};
use drill_core::{Card, parse_cards, same_name};
use drill_solver::{Action, Decision, Solution};

pub(super) fn follow(solution: &Solution, line: &str) -> Result<(Vec<Card>, Decision)> {
    let (mut cards, mut actions) = (Vec::new(), Vec::new());
    for step in line.split(',').map(str::trim).filter(|step| !step.is_empty()) {
        parse_cards(step).map_or_else(|_| actions.push(step), |dealt| cards.extend(dealt));
    }
    let decisions = solution.decisions(&cards)?;
    let is_wanted = |decision: &&Decision| {
        let is_named = |(action, name): (&Action, &&str)| {
            same_name(&action.to_string(), name) || same_name(action.kind.name(), name)
        };
        decision.line.len() == actions.len() && decision.line.iter().zip(&actions).all(is_named)
    };
    let decision = decisions.iter().find(is_wanted).with_context(|| {
        let lines: Vec<_> =
            decisions.iter().take(20).map(|decision| format!("{:?}", words(&decision.line))).collect();
        format!("no decision follows {line:?}; with those cards the lines include: {}", lines.join(", "))
    })?;
    Ok((cards, decision.clone()))
}

pub(super) fn words(line: &[Action]) -> String {
    line.iter().map(ToString::to_string).collect::<Vec<_>>().join(", ")
}
