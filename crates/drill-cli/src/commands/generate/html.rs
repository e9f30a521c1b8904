//! The parts of a drill as HTML, for a worksheet or a flash card. Each is one line.

use drill_core::{BigBlinds, Card, Suit};
use drill_gen::{Amount, Dealing, Drill, Question};
use html_escape::encode_text;

use super::answers::has_no_mistake;

pub(super) fn in_big_blinds(amount: Amount, question: &Question) -> BigBlinds {
    BigBlinds::new(amount.chips, question.big_blind.chips)
}

/// A flash card has no style sheet of ours, so the colour is inline. Black suits take the page's own.
fn cards(cards: &[Card]) -> String {
    let card = |card: &Card| {
        let style = match card.suit {
            Suit::Hearts | Suit::Diamonds => " style='color:#d32f2f'",
            Suit::Clubs | Suit::Spades => "",
        };
        format!("<b class='playing-card'{style}>{}{}</b>", card.rank, card.suit.symbol())
    };
    cards.iter().map(card).collect::<Vec<_>>().join(" ")
}

/// Hero's cards, the board and the amounts.
pub(super) fn table(question: &Question) -> String {
    let mut parts = vec![format!("Hand {}", cards(&question.hand))];
    if !question.board.is_empty() {
        parts.push(format!("Board {}", cards(&question.board)));
    }
    parts.push(format!("Pot <b>{}</b>", in_big_blinds(question.pot, question)));
    if question.pot_to_win != question.pot {
        parts.push(format!("You can win <b>{}</b> of it", in_big_blinds(question.pot_to_win, question)));
    }
    if question.to_call.chips > 0 {
        parts.push(format!("To call <b>{}</b>", in_big_blinds(question.to_call, question)));
    }
    format!("<p class='table'><span>{}</span></p>", parts.join("</span> · <span>"))
}

/// A raw deal's reasons are true only of what its question assumes.
pub(super) fn assumption(question: &Question) -> String {
    let sentences = question.hint.iter().filter(|_| question.dealing == Dealing::Raw);
    sentences.map(|sentence| format!("<p>{}</p>", encode_text(&sentence.text))).collect()
}

/// Who is still in the hand, with what behind.
fn stacks(question: &Question) -> String {
    let seats = question.seats.iter().filter(|seat| seat.is_active).map(|seat| {
        let whose = if seat.is_hero { " (you)" } else { "" };
        format!("{}{whose} {}", seat.position, in_big_blinds(seat.stack, question))
    });
    format!("<p class='stacks'><small>Behind: {}</small></p>", seats.collect::<Vec<_>>().join(", "))
}

pub(super) fn question(question: &Question) -> String {
    let choices = question.choices.iter();
    let choices: String =
        choices.map(|it| format!("<div><b>{}</b> {}</div>", it.id, encode_text(&it.text))).collect();
    format!(
        "{}{}<p>{}</p><div class='choices'>{choices}</div>",
        table(question),
        stacks(question),
        encode_text(&question.text)
    )
}

/// The best choice, and then the others with their grades.
pub(super) fn answer(drill: &Drill) -> String {
    let mut solution = drill.solution();
    solution.choices.sort_by_key(|choice| choice.id != solution.best);
    let choices = solution.choices.iter().map(|choice| {
        let label = encode_text(&choice.text);
        let why = encode_text(&choice.explanation);
        format!("<p class='{0}'><b>{1} · {label}: {0}.</b> {why}</p>", choice.grade, choice.id)
    });
    let mut graded = format!("Graded by {}.", drill.facts.basis.grader());
    if has_no_mistake(drill) {
        graded += " No choice here is a mistake.";
    }
    let notes = [graded].into_iter().chain(solution.notes.clone()).collect::<Vec<_>>().join(" ");
    format!(
        "{}<p class='notes'><small>{} Ticket {}</small></p>",
        choices.collect::<String>(),
        encode_text(&notes),
        encode_text(&drill.ticket().to_string())
    )
}
