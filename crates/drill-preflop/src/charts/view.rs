//! A chart as a sheet, in one situation.

use drill_core::{ActionKind, ActionText, BigBlinds, Drill, RangeSheet};
use drill_eval::{Chart, Charts, HandClass};
use drill_table::{Action, Move, preflop_verb};

use super::Situation;
use crate::Reached;
use crate::betting::usual_action;
use crate::sheet::{sheet_action, sheet_cell};

/// Shares are given in these parts of 1, which leaves no remainder of rounding.
const PARTS: f32 = 1000.0;

/// What hero may do, from the most passive.
pub(super) fn moves(situation: &Situation) -> Vec<Move> {
    let table = situation.table();
    let legal = table.legal().expect("it is hero's turn");
    let raise = legal.raise.map(|_| legal.nearest(usual_action(table, ActionKind::Raise)));
    let passive = [Action::Fold, Action::CheckOrCall].into_iter().filter(|&action| legal.allows(action));
    passive.chain(raise).filter_map(|action| table.move_of(action)).collect()
}

pub(super) fn text(situation: &Situation, made: &Move) -> ActionText<BigBlinds> {
    let table = situation.table();
    let earlier: Vec<_> = table.moves().collect();
    let text = made.text(|chips| table.in_big_blinds(chips));
    match preflop_verb(made.kind, &earlier) {
        verb if verb == made.kind.name() => text,
        verb => text.called(verb),
    }
}

/// Such as `facing-open:BB-vs-BTN:heads-up`.
pub(super) fn key_of(chart: &Chart) -> String {
    format!("{}:{}", chart.spot().name(), chart.seats_key())
}

fn source(is_builtin: bool) -> &'static str {
    if is_builtin {
        "This is a built-in chart for 100 BB with no ante. It is model-labelled: a language model wrote it, not a solver."
    } else {
        "This chart is from your own set."
    }
}

fn title(situation: &Situation) -> String {
    let against = situation.opponent().map_or(String::new(), |seat| format!(" vs {}", seat.abbreviation()));
    let table = match situation.players() {
        2 => "heads-up".to_owned(),
        players => format!("{players} players"),
    };
    let stack = situation.table().setup().stacks[0] / situation.table().setup().min_bet;
    let depth = if situation.is_at_the_usual_depth() { String::new() } else { format!(", {stack} BB") };
    format!("{}: {}{against}, {table}{depth}", situation.spot().title(), situation.hero().abbreviation())
}

pub(super) fn sheet(situation: &Situation, charts: &Charts) -> RangeSheet {
    let found = charts.chart(situation.decision());
    let moves = moves(situation);
    let arriving = situation.table().preflop_line().range(situation.heros_seat(), charts);
    let offers = |kind| moves.iter().any(|made| made.kind == kind);
    let cell = |class| {
        let frequency = |kind| found.chart.frequency(class, kind);
        // A fold that is not allowed is a check, and a raise that is not allowed is a call.
        let left_over = |kind| if offers(kind) { 0.0 } else { frequency(kind) };
        let share = |made: &Move| match made.kind {
            ActionKind::Check | ActionKind::Call => {
                frequency(made.kind) + left_over(ActionKind::Fold) + left_over(ActionKind::Raise)
            }
            kind => frequency(kind),
        };
        let mix = moves.iter().map(|made| (share(made) * PARTS).round() / PARTS).collect();
        sheet_cell(class, arriving.range.class_mean(class), mix, None)
    };
    let cells: Vec<_> = HandClass::all().map(cell).collect();
    let action = |(place, made): (usize, &Move)| {
        sheet_action(made.kind, text(situation, made).label().to_string(), place, &cells)
    };

    let mut notes = vec![situation.story(), source(found.is_builtin()).to_owned()];
    for sentence in found.stand_ins().into_iter().chain(arriving.stand_ins) {
        if !notes.contains(&sentence) {
            notes.push(sentence);
        }
    }
    RangeSheet {
        title: title(situation),
        notes,
        actions: moves.iter().enumerate().map(action).collect(),
        cells,
        gain_unit: None,
    }
}

/// Such as `3-bet to 11 BB`, for each move of a solved situation.
fn labels(situation: &Situation, reached: &Reached) -> Vec<String> {
    let moves = reached.decision.iter().flat_map(|turn| &turn.moves);
    moves.map(|made| text(situation, made).label().to_string()).collect()
}

pub(super) fn solved_sheet(situation: &Situation, reached: &Reached) -> Option<RangeSheet> {
    let mut sheet = reached.sheet()?;
    sheet.actions.iter_mut().zip(labels(situation, reached)).for_each(|(action, label)| action.label = label);
    sheet.notes.insert(0, situation.story());
    Some(RangeSheet { title: title(situation), ..sheet })
}

/// A drill of a solved situation, with the names that its chart gives to the moves.
pub(super) fn relabelled(mut drill: Drill, situation: &Situation, reached: &Reached) -> Drill {
    drill
        .question
        .choices
        .iter_mut()
        .zip(labels(situation, reached))
        .for_each(|(choice, label)| choice.text = label);
    let sheet = solved_sheet(situation, reached).map(|sheet| RangeSheet { notes: Vec::new(), ..sheet });
    drill.solution.ranges = sheet.into_iter().collect();
    drill
}
