//! The client's question, and the grading of a reply.

use std::collections::BTreeMap;

use drill_gen::ActionKind::*;
use serde_json::{Value, from_value, json, to_value};

use crate::*;

/// A drill's fields that a learner may see before answering. `*` is any place in a list.
const OPEN: &[&str] = &[
    "/scenario/topic",
    "/scenario/table_setup",
    "/scenario/question",
    "/scenario/answers/*/id",
    "/scenario/answers/*/text",
    "/facts/difficulty",
    "/facts/dealing",
    "/facts/basis",
    "/facts/pot",
    "/facts/to_call",
    "/facts/bets",
    "/facts/table_size",
    "/facts/actions",
    "/facts/hint",
    "/facts/options/*/action",
    "/facts/options/*/amount",
];

/// Gives every other field one value, whatever the drill, so that a new field counts as a secret.
fn blank(value: &mut Value, path: &str) {
    let field = path.rsplit('/').next().unwrap();
    match value {
        _ if OPEN.contains(&path) => {}
        _ if ["evidence", "ticket", "ev_unit"].contains(&field) => *value = Value::Null,
        _ if ["reasons", "notes"].contains(&field) => *value = json!([]),
        _ if field == "grade" => *value = json!("mistake"),
        Value::Object(fields) => {
            fields.iter_mut().for_each(|(name, it)| blank(it, &format!("{path}/{name}")))
        }
        Value::Array(items) => items.iter_mut().for_each(|item| blank(item, &format!("{path}/*"))),
        Value::String(text) => *text = "0".to_owned(),
        Value::Number(_) => *value = json!(0),
        Value::Bool(flag) => *flag = false,
        Value::Null => {}
    }
}

#[test]
fn a_question_is_the_same_whatever_the_key_grades_reasons_and_seed() {
    for drill in of_every_dealing(10) {
        let mut json = to_value(&drill).unwrap();
        blank(&mut json, "");
        let blanked: Drill = from_value(json).unwrap();
        assert!(
            blanked.solution().choices.iter().all(|it| it.grade == Grade::Mistake && it.explanation == "0")
        );
        assert_eq!(blanked.question(), drill.question());
    }
}

#[test]
fn a_questions_words_and_keys_quote_nothing_of_the_solution() {
    for drill in of_every_dealing(20) {
        let json = serde_json::to_string(&drill.question()).unwrap();
        let Solution { key, choices, notes, .. } = drill.solution();
        // A one-word key, such as `Dry`, can be a word of the hint. It names a case and no action.
        let key = if key.contains(':') { key } else { format!("{key:?}") };
        let grades = Grade::ALL.map(|grade| format!("\"{grade}\""));
        let reasons = choices.iter().flat_map(|choice| &choice.reasons);
        let reasons = reasons.filter(|reason| reason.key != "terms").map(|reason| reason.text.clone());
        for secret in [key, drill.ticket().to_string()].into_iter().chain(grades).chain(reasons).chain(notes)
        {
            assert!(!json.contains(&secret), "{secret} is in {json}");
        }
    }
}

#[test]
fn choices_come_in_one_order_whichever_is_best() {
    let mut orders = BTreeMap::new();
    for drill in of_every_dealing(20).filter(|drill| drill.facts.dealing != Dealing::Raw) {
        let question = drill.question();
        let order: Vec<_> = question.choices.iter().map(|choice| choice.action).collect();
        let mut kinds = order.clone();
        kinds.sort();
        let is_unraised = question.actions.iter().all(|past| past.action != Raise);
        let known = orders.entry((question.topic, question.dealing.name(), kinds, is_unraised));
        assert_eq!(*known.or_insert(order.clone()), order, "{}", question.text);
    }
}

#[test]
fn a_reply_is_graded_as_its_option_is() {
    for drill in of_every_dealing(5) {
        for (option, facts) in drill.scenario.answers.iter().zip(&drill.facts.options) {
            let feedback = drill.grade(&format!(" {}\n", option.id.to_lowercase())).unwrap();
            assert_eq!((&feedback.id, feedback.grade), (&option.id, facts.grade));
            assert_eq!(feedback.explanation, option.explanation);
            assert_eq!(feedback.solution.best, answer(&drill.scenario).id);
        }
        for reply in ["", "E", "AB", "1"] {
            assert!(drill.grade(reply).unwrap_err().to_string().contains("choose from: A, B"));
        }
    }
}

#[test]
fn amounts_in_big_blinds_are_those_of_the_labels() {
    for question in of_every_dealing(10).map(|drill| drill.question()) {
        assert_eq!(question.big_blind.big_blinds, 1.0);
        for choice in question.choices.iter().filter(|choice| choice.amount.chips > 0) {
            assert!(choice.text.contains(&format!(" {} BB", choice.amount.big_blinds)), "{choice:?}");
            assert_eq!(choice.is_all_in, choice.text.to_lowercase().contains("all-in"), "{choice:?}");
        }
    }
}

#[test]
fn pot_odds_from_the_question_are_the_price_of_the_explanations() {
    for drill in of_every_dealing(20) {
        let Question { to_call, pot_to_win, .. } = drill.question();
        if let Some(price) = drill.facts.evidence.and_then(|evidence| evidence.price) {
            let odds = to_call.big_blinds / (to_call.big_blinds + pot_to_win.big_blinds);
            assert!((odds - f64::from(price)).abs() < 1e-6, "{}", drill.scenario.question);
        }
    }
}

/// Plays the listed actions by the rules of betting, to the bets and the turn of the question.
#[test]
fn the_action_so_far_is_legal_and_leads_to_the_table() {
    let is_possible = |question: &Question| question.seats.iter().all(|seat| seat.stack.chips > 0);
    for question in of_every_dealing(60).map(|drill| drill.question()) {
        // A raw deal's stacks need not cover its story.
        if question.dealing == Dealing::Raw && !is_possible(&question) {
            continue;
        }
        let blind = question.big_blind.chips;
        let mut street = Street::Preflop;
        let mut bets = BTreeMap::from([(Position::SB, blind / 2), (Position::BB, blind)]);
        let mut is_bet_to = true;
        let mut folded = Vec::new();
        let mut last = None;
        for past in &question.actions {
            if past.street != street {
                assert_eq!(Some(past.street), street.next(), "{question:?}");
                street = past.street;
                bets.clear();
                is_bet_to = false;
                last = None;
            }
            assert!(!folded.contains(&past.position) && last != Some(past.position), "{question:?}");
            last = Some(past.position);
            let is_legal = match past.action {
                Fold | Call | Raise => is_bet_to,
                Check | Bet => !is_bet_to || street == Street::Preflop,
            };
            assert!(is_legal, "{past:?} in {}", question.text);
            is_bet_to |= past.action == Bet;
            let bet = bets.entry(past.position).or_default();
            match (past.action, past.amount) {
                (Fold, _) => folded.push(past.position),
                (Call, Some(amount)) => *bet += amount.chips,
                (_, Some(amount)) => *bet = amount.chips,
                (action, None) => assert!(action == Check || street < question.street),
            }
        }
        if street != question.street {
            assert_eq!(street.next(), Some(question.street), "{}", question.text);
            bets.clear();
        } else {
            assert_ne!(last, Some(question.position), "{}", question.text);
        }
        for seat in &question.seats {
            assert_eq!(seat.is_active, !folded.contains(&seat.position), "{seat:?} in {}", question.text);
            let is_heads_up_blind = question.table_size == Some(2) && seat.position == Position::BTN;
            let bet = bets.get(&seat.position).copied().unwrap_or(0);
            assert!(seat.bet.chips == bet || is_heads_up_blind, "{seat:?} in {}", question.text);
        }
    }
}

#[test]
fn the_actions_after_the_flop_are_those_that_the_story_tells() {
    let is_heads_up = |it: &Question| it.street > Street::Preflop && it.seats.len() == 2;
    for question in drills(20).map(|drill| drill.question()).filter(is_heads_up) {
        let earlier =
            question.actions.iter().filter(|past| (Street::Flop..question.street).contains(&past.street));
        let bets = earlier.filter(|past| past.action == Bet).count();
        let told = |words| question.text.matches(words).count();
        assert_eq!(bets, told("you bet and") + told("call a bet"), "{}", question.text);
        let opener = question.actions.iter().find(|past| past.action == Raise).unwrap().position;
        assert_eq!(opener == question.position, question.text.starts_with("You raise"), "{}", question.text);
    }
}
