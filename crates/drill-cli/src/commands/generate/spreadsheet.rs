//! Drills as CSV.
//!
//! A spreadsheet guesses at each cell, so only a drill's number is written as a bare figure. Amounts carry their
//! unit, and the seed is inside the ticket, where it cannot be rounded.

use anyhow::Result;
use csv::{QuoteStyle, Terminator, WriterBuilder};
use drill_core::Cards;
use drill_gen::{Drill, Question};

use super::answers::Shown;
use super::html::in_big_blinds;

/// Every row has a column for each, so that the topics line up.
const CHOICES: [&str; 4] = ["a", "b", "c", "d"];
/// A cell that starts with one of these is run as a formula.
const FORMULA_MARKS: [char; 6] = ['=', '+', '-', '@', '\t', '\r'];

#[derive(Default)]
struct Row {
    headings: Vec<String>,
    cells: Vec<String>,
}

impl Row {
    fn add(&mut self, heading: &str, cell: impl ToString) {
        let cell = cell.to_string();
        self.headings.push(heading.to_owned());
        self.cells.push(if cell.starts_with(FORMULA_MARKS) { format!("'{cell}") } else { cell });
    }

    fn add_question(&mut self, question: &Question) {
        self.add("topic", question.topic);
        self.add("difficulty", question.difficulty);
        self.add("street", question.street);
        self.add("seat", question.position.abbreviation());
        self.add("hand", Cards(&question.hand));
        self.add("board", Cards(&question.board));
        self.add("pot", in_big_blinds(question.pot, question));
        self.add("pot_to_win", in_big_blinds(question.pot_to_win, question));
        self.add("to_call", in_big_blinds(question.to_call, question));
        self.add("question", &question.text);
        for (place, letter) in CHOICES.iter().enumerate() {
            let choice = question.choices.get(place);
            self.add(&format!("choice_{letter}"), choice.map_or("", |choice| &choice.text));
        }
    }

    fn add_answers(&mut self, drill: &Drill) {
        let solution = drill.solution();
        self.add("best", &solution.best);
        for (place, letter) in CHOICES.iter().enumerate() {
            let choice = solution.choices.get(place);
            self.add(&format!("grade_{letter}"), choice.map_or("", |choice| choice.grade.name()));
            self.add(&format!("why_{letter}"), choice.map_or("", |choice| &choice.explanation));
        }
        self.add("graded_by", drill.facts.basis.grader());
        self.add("notes", solution.notes.join(" "));
        self.add("key", &solution.key);
        self.add("ticket", drill.ticket());
    }
}

/// The first drill's row comes after the headings.
pub(super) fn row(drill: &Drill, number: u64, shown: Shown) -> Result<Vec<u8>> {
    let mut row = Row::default();
    row.add("number", number);
    row.add_question(&drill.question());
    if shown == Shown::Answers {
        row.add_answers(drill);
    }
    let mut writer = WriterBuilder::new()
        .quote_style(QuoteStyle::NonNumeric)
        .terminator(Terminator::CRLF)
        .from_writer(Vec::new());
    if number == 1 {
        writer.write_record(&row.headings)?;
    }
    writer.write_record(&row.cells)?;
    Ok(writer.into_inner()?)
}

#[test]
fn a_cell_never_starts_a_formula() {
    let mut row = Row::default();
    ["=1+1", "-3 BB", "@home", "3-bet"].into_iter().for_each(|cell| row.add("cell", cell));
    assert_eq!(row.cells, ["'=1+1", "'-3 BB", "'@home", "3-bet"]);
}
