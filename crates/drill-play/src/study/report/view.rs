//! What a report shows: a row for each board, and the means of each texture and of all. EVs are big blinds.

use std::collections::{BTreeMap, BTreeSet};

use drill_analysis::{Node, THREE_WAY_CAVEAT, action_text};
use drill_core::{ActionKind, Basis, Card, Cards, Position, StudySpot, capitalised};
use serde::Serialize;

use super::{Report, ReportRule, ReportScope};
use crate::PathStep;
use crate::study::solves::Solved;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct ReportAction {
    pub action: ActionKind,
    /// Such as `Bet 1.8 BB (33% of the pot)`.
    pub label: String,
    /// The line of the report on the next decision, unless the action ends the street.
    pub line: Option<String>,
}

/// One board, or the mean of several.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct ReportRow {
    /// The flop, the card, or the texture.
    pub name: String,
    /// The same as cards. A mean has none.
    pub cards: Vec<Card>,
    pub texture: String,
    /// How many solved boards it is the mean of.
    pub boards: usize,
    /// The share of all boards that it stands for.
    pub weight: f32,
    /// How often play comes to the decision, from the start of the street.
    pub reach: f32,
    /// How often the player's range takes each action. There are none where the solver seldom comes here.
    pub frequencies: Vec<f32>,
    /// The player's range at the start of the street: its equity, and what it wins.
    pub equity: f32,
    pub ev: f32,
    /// For one board, its study.
    pub spot: Option<StudySpot>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct ReportView {
    /// Such as `BTN against BB, over 50 flops`.
    pub title: String,
    /// Who acts. It is known once a board is solved, as are the actions and the path.
    pub player: Option<Position>,
    pub actions: Vec<ReportAction>,
    /// The street's actions so far, after a step for its start.
    pub path: Vec<PathStep>,
    /// In big blinds, at the start of the street.
    pub pot: f32,
    /// The boards that are solved.
    pub rows: Vec<ReportRow>,
    pub textures: Vec<ReportRow>,
    /// For flops, the means of the rainbow and the two-tone ones.
    pub suits: Vec<ReportRow>,
    pub overall: Option<ReportRow>,
    pub rules: Vec<ReportRule>,
    /// The solves that are done, and all that are known to be needed. Ask again until the two are equal.
    pub done: usize,
    pub needed: usize,
    /// How the numbers were found.
    pub notes: Vec<String>,
}

/// Frequencies are weighted by how often play comes to the decision too.
fn mean(name: &str, rows: &[&ReportRow]) -> ReportRow {
    let weight: f32 = rows.iter().map(|row| row.weight).sum();
    let of =
        |figure: fn(&ReportRow) -> f32| rows.iter().map(|row| row.weight * figure(row)).sum::<f32>() / weight;
    let usual = || rows.iter().filter(|row| !row.frequencies.is_empty());
    let reached: f32 = usual().map(|row| row.weight * row.reach).sum();
    let frequency = |action: usize| {
        usual().map(|row| row.weight * row.reach * row.frequencies[action]).sum::<f32>() / reached
    };
    ReportRow {
        name: name.to_owned(),
        cards: Vec::new(),
        texture: name.to_owned(),
        boards: rows.iter().map(|row| row.boards).sum(),
        weight,
        reach: of(|row| row.reach),
        frequencies: (0..usual().next().map_or(0, |row| row.frequencies.len())).map(frequency).collect(),
        equity: of(|row| row.equity),
        ev: of(|row| row.ev),
        spot: None,
    }
}

impl Report {
    pub(super) fn node_of<'a>(&self, solved: &'a Solved) -> &'a Node {
        solved.stage.node(&self.plan.line).expect("the line was checked")
    }

    /// How often play comes to the decision on this board, of all boards.
    pub(super) fn weight_of(&self, board: usize, solved: &Solved) -> f32 {
        self.plan.boards[board].weight * self.node_of(solved).chance
    }

    fn row(&self, (board, solved): (usize, &Solved)) -> ReportRow {
        let sampled = &self.plan.boards[board];
        let node = self.node_of(solved);
        let cards = if self.plan.over == ReportScope::Cards {
            sampled.board.new_cards()
        } else {
            sampled.board.cards()
        };
        ReportRow {
            name: Cards(cards).to_string(),
            cards: cards.to_vec(),
            texture: sampled.texture.name().to_owned(),
            boards: 1,
            weight: sampled.weight,
            reach: node.chance,
            frequencies: if node.is_rare() { Vec::new() } else { node.overall.clone() },
            equity: solved.equities().map_or(0.0, |equities| equities[node.decision.player]),
            ev: solved.evs[node.decision.player] / self.plan.big_blind as f32,
            spot: Some(self.plan.spot_of(board, &self.plan.line)),
        }
    }

    /// Each action of the line in words, such as `BB checks`.
    pub(super) fn steps_in_words(&self, solved: &Solved) -> Vec<String> {
        let line = &self.plan.line;
        let step = |length: usize| {
            let node = solved.stage.node(&line[..length]).expect("the line was checked");
            let text = action_text(line[length], node, self.plan.big_blind);
            format!("{} {}", self.plan.seats[node.decision.player].abbreviation(), text.third_person())
        };
        (0..line.len()).map(step).collect()
    }

    fn path(&self, solved: &Solved) -> Vec<PathStep> {
        let street = capitalised(&format!("the {}", solved.stage.street()));
        let start = [&self.plan.story[..], &[street]].concat().join(" · ");
        let step = |(length, label)| PathStep {
            label,
            line: self.plan.line_to(&self.plan.line[..length]),
            is_cards: length == 0,
        };
        [start].into_iter().chain(self.steps_in_words(solved)).enumerate().map(step).collect()
    }

    fn actions(&self, solved: &Solved) -> Vec<ReportAction> {
        let node = self.node_of(solved);
        let action = |(place, &action): (usize, &drill_solver::Action)| ReportAction {
            action: action.kind,
            label: action_text(action, node, self.plan.big_blind).label().to_string(),
            line: solved.stage.reply(node, place).map(|next| self.plan.line_to(&next.decision.line)),
        };
        node.decision.actions.iter().enumerate().map(action).collect()
    }

    fn title(&self) -> String {
        let seats = self.plan.seats_in_words();
        let board = self.plan.boards[0].board;
        match (self.plan.over, board.cards()) {
            (ReportScope::Flops, _) => format!("{seats}, over {} flops", self.plan.boards.len()),
            (ReportScope::Cards, [earlier @ .., _]) => {
                format!("{seats}, on each {} after {}", board.street(), Cards(earlier))
            }
            (_, cards) => format!("{seats} on {}", Cards(cards)),
        }
    }

    pub(super) fn notes(&self) -> Vec<String> {
        let mut notes = Vec::from_iter(match self.plan.over {
            ReportScope::Flops => Some("Each texture counts by its share of all flops.".to_owned()),
            ReportScope::Cards => {
                Some("A card that is not listed plays as the same rank in another suit does.".to_owned())
            }
            ReportScope::Spot => None,
        });
        if let Some((_, solved)) = self.solved().next() {
            notes.push(match solved.stage.basis() {
                Basis::Quick => format!(
                    "Each flop is a quick solve that stops at {}% of the pot, so the frequencies in its study can differ.",
                    solved.target
                ),
                _ => format!("Each {} is solved to {}% of the pot, for these sizes.", solved.stage.street(), solved.target),
            });
        }
        notes.extend(self.plan.seats.is_three_way().then(|| THREE_WAY_CAVEAT.to_owned()));
        notes.extend(
            self.plan
                .leaves_out_locks()
                .then(|| "Your locks and reads do not hold on this street.".to_owned()),
        );
        notes.extend(self.plan.notes.iter().cloned());
        notes
    }

    pub fn view(&self) -> ReportView {
        let rows: Vec<_> = self.solved().map(|solved| self.row(solved)).collect();
        let mut by_texture = BTreeMap::<_, Vec<_>>::new();
        for ((board, _), row) in self.solved().zip(&rows) {
            by_texture.entry(self.plan.boards[board].texture).or_default().push(row);
        }
        // While it fills in, a texture's solved boards stand for all of its boards.
        let of_a_texture = |(texture, rows): (&super::boards::Texture, &Vec<&ReportRow>)| ReportRow {
            weight: self.plan.boards.iter().filter(|it| it.texture == *texture).map(|it| it.weight).sum(),
            ..mean(texture.name(), rows)
        };
        let textures: Vec<_> = by_texture.iter().map(of_a_texture).collect();
        let of_suits = |(name, suits): (&str, usize)| {
            let has_them = |row: &&ReportRow| {
                row.cards.iter().map(|card| card.suit.index()).collect::<BTreeSet<_>>().len() == suits
            };
            let rows: Vec<_> = rows.iter().filter(has_them).collect();
            (self.plan.over == ReportScope::Flops && !rows.is_empty()).then(|| mean(name, &rows))
        };
        let suits =
            [("Any rainbow flop", 3), ("Any two-tone flop", 2)].into_iter().filter_map(of_suits).collect();
        let [tried, to_try] = self.trials_done();
        let first = self.solved().next().map(|(_, solved)| solved);
        ReportView {
            title: self.title(),
            player: first.map(|solved| self.plan.seats[self.node_of(solved).decision.player]),
            actions: first.map(|solved| self.actions(solved)).unwrap_or_default(),
            path: first.map(|solved| self.path(solved)).unwrap_or_default(),
            pot: self.plan.games[0].pot as f32 / self.plan.big_blind as f32,
            overall: first.map(|_| mean("All", &textures.iter().collect::<Vec<_>>())),
            rules: self.drawn_rules().into_iter().map(|drawn| drawn.view).collect(),
            done: rows.len() + tried,
            needed: self.plan.games.len() + to_try,
            notes: self.notes(),
            rows,
            textures,
            suits,
        }
    }
}
