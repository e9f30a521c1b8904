//! Turns a deal into a drill, and into the scenario of the first spec.

use drill_core::{
    Amount, AnswerOption, Basis, Choice, Dealing, Drill, Grade, Outcome, Phrase, Question, Seat, TableView,
    TrainingRequest, TrainingScenario,
};

use crate::driver::Dealt;
use crate::hint::Hint;
use crate::history::history;
use crate::label::label;
use crate::lesson::Rationale;
use crate::text::say;

/// A topic's deal, which can become a drill or a scenario.
///
/// The scenario is made from the deal and not from the drill. A raw scenario is frozen with amounts that need not
/// fit together, which a drill cannot hold, and it stays several times as cheap without a drill's phrases.
pub struct RuleDeal {
    pub(crate) dealt: Dealt,
    pub(crate) request: TrainingRequest,
    pub(crate) seed: u64,
    pub(crate) scenario_id: String,
}

pub(crate) struct Explanation {
    pub(crate) rationale: Rationale,
    /// A raw deal has only the rationale's own words.
    sentences: Option<Vec<Phrase>>,
}

impl RuleDeal {
    fn hint(&self) -> Option<Hint> {
        let dealing = if self.dealt.cards.is_some() { Dealing::Sound } else { Dealing::Raw };
        Hint::of(self.dealt.lesson.class, dealing, self.request.difficulty)
    }

    fn own_words(&self, place: usize, rationale: Rationale) -> Phrase {
        self.dealt.lesson.phrase(self.request.topic, self.dealt.key, place, rationale)
    }

    pub(crate) fn reasons(&self) -> impl Iterator<Item = Explanation> {
        let Dealt { scene, lesson, .. } = &self.dealt;
        let explainer = self.dealt.explainer();
        scene.options().zip(lesson.reasons()).enumerate().map(move |(place, (offer, rationale))| {
            let Some(explainer) = &explainer else { return Explanation { rationale, sentences: None } };
            let played = scene.play(offer);
            let rationale = explainer.fit_to_the_hand(played.kind, rationale);
            let sentences = explainer.explain(played, rationale, self.own_words(place, rationale));
            Explanation { rationale, sentences: Some(sentences) }
        })
    }

    /// The question in English. It can be taken once.
    fn take_text(&mut self) -> String {
        let mut text = std::mem::take(&mut self.dealt.narration);
        if let Some(hint) = self.hint() {
            hint.append_to(&mut text);
        }
        say!(&mut text, " What do you do?");
        text.finish()
    }

    fn scenario(self, question: String, answers: Vec<AnswerOption>) -> TrainingScenario {
        TrainingScenario {
            scenario_id: self.scenario_id,
            topic: self.request.topic,
            branch_key: self.dealt.key.to_owned(),
            table_setup: self.dealt.scene.table_setup(&self.dealt.deal),
            question,
            answers,
        }
    }

    pub fn into_scenario(mut self) -> TrainingScenario {
        let text = self.take_text();
        let scene = &self.dealt.scene;
        let answers =
            scene.options().zip(self.reasons()).enumerate().map(|(place, (offer, reason))| AnswerOption {
                id: Choice::id_at(place),
                text: label(offer, scene),
                is_correct: reason.rationale.grade == Grade::Best,
                explanation: reason
                    .sentences
                    .map_or_else(|| reason.rationale.text.to_owned(), |it| Phrase::paragraph(&it)),
            });
        let answers = answers.collect();
        self.scenario(text, answers)
    }

    fn table(&self) -> TableView {
        let Dealt { scene, deal, cards, .. } = &self.dealt;
        let big_blind = scene.game.big_blind();
        let seats = scene.seats().map(|(position, seat)| Seat {
            position,
            stack: Amount::new(seat.stack.saturating_sub(seat.in_front), big_blind),
            bet: Amount::new(seat.in_front, big_blind),
            is_hero: position == scene.hero,
            is_active: seat.active,
        });
        TableView {
            game_type: scene.game,
            big_blind,
            hand: deal.hand,
            board: deal.board().to_vec(),
            pot: scene.whole_pot(),
            to_call: scene.owed(),
            seats: seats.collect(),
            size: scene.table_size.filter(|_| cards.is_some()),
        }
    }

    pub fn into_drill(mut self) -> (Drill, TrainingScenario) {
        let text = self.take_text();
        let scene = &self.dealt.scene;
        let mut question = Question::new(self.table(), history(scene), text.clone());
        question.hint.extend(self.hint().map(Hint::phrase));
        let mut drill =
            Drill::new(question, Basis::Rule).dealt(self.dealt.key, self.request.difficulty, self.seed);
        for (place, (offer, Explanation { rationale, sentences })) in
            scene.options().zip(self.reasons()).enumerate()
        {
            let played = scene.play(offer);
            let sentences = sentences.unwrap_or_else(|| vec![self.own_words(place, rationale)]);
            drill.offer(
                played.kind,
                played.amount,
                label(offer, scene),
                Outcome::new(rationale.grade, sentences),
            );
        }
        drill.solution.evidence = self.dealt.cards.take().map(|cards| cards.evidence);
        let scenario = self.scenario(text, AnswerOption::all_of(&drill));
        (drill, scenario)
    }
}
