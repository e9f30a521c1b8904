//! A drill of a chart.

use drill_core::{
    ActionKind, Basis, Cards, Dice, DifficultyLevel, Drill, Grade, Outcome, Percent, Phrase, PhraseValue,
    RangeSheet, capitalised, phrase,
};
use drill_eval::{Charts, Combo, HandClass, Shortfall, chart_frequency, chart_verb};
use drill_table::Move;

use super::{Situation, view};
use crate::edge::{can_be_drilled, deal_hand, nearest_contrast};
use crate::reasons::{Opposition, position};

fn verb(situation: &Situation, made: &Move) -> Phrase {
    chart_verb(made.kind, situation.decision().raises == 0)
}

struct Teacher<'a> {
    situation: &'a Situation,
    moves: Vec<Move>,
    sheet: &'a RangeSheet,
    hand: Combo,
    class: HandClass,
    raiser: Option<Opposition>,
    /// `your chart` or `the chart`.
    chart: Phrase,
    /// Whose charts give the raiser's range.
    source: &'static str,
}

impl Teacher<'_> {
    fn outcome(&self, place: usize) -> Outcome {
        let chart = self.chart.clone();
        let made = &self.moves[place];
        let cell = &self.sheet.cells[self.class.index()];
        let frequency = cell.mix[place];
        let is_best = cell.main_action() == Some(place);
        let grade = if is_best { Grade::Best } else { Shortfall::unmeasured().frequency(frequency).grade() };

        let verb = verb(self.situation, made);
        let mut reasons = vec![match self.sheet.actions[place].share {
            0.0 if frequency == 0.0 => {
                phrase!("chart.no-hand", "{chart} never {verb} any hand here.", chart, verb)
            }
            _ => chart_frequency(chart, verb, self.class, frequency),
        }];
        if is_best {
            let plays_on = made.paid > 0;
            reasons.extend(self.raiser.as_ref().and_then(|raiser| raiser.domination(self.hand, plays_on)));
            reasons.extend(position(self.situation.table(), plays_on).filter(|_| !made.all_in));
            reasons.extend(self.contrast());
        }
        Outcome { frequency: Some(frequency), ..Outcome::new(grade, reasons) }
    }

    fn contrast(&self) -> Vec<Phrase> {
        let Some((other, place)) = nearest_contrast(self.sheet, self.class) else { return Vec::new() };
        let frequency = self.sheet.cells[other.index()].mix[place];
        let verb = verb(self.situation, &self.moves[place]);
        let hand = set_apart(self.class, other);
        let chart = self.chart.clone();
        let nearest = if frequency < 1.0 {
            phrase!(
                "contrast.chart-sometimes",
                "The nearest hand with another answer is {hand}, which {chart} {verb} {share} of the time.",
                hand,
                chart,
                verb,
                share = Percent(frequency)
            )
        } else {
            phrase!(
                "contrast.chart",
                "The nearest hand with another answer is {hand}, which {chart} {verb}.",
                hand,
                chart,
                verb
            )
        };
        [nearest].into_iter().chain(self.why_one_folds(other, place)).collect()
    }

    /// What sets the two hands apart against the raiser's range, where one of them folds.
    fn why_one_folds(&self, other: HandClass, its_place: usize) -> Option<Phrase> {
        let own_place = self.sheet.cells[self.class.index()].main_action()?;
        let raiser =
            self.raiser.as_ref().filter(|_| self.moves[own_place.min(its_place)].kind == ActionKind::Fold)?;
        raiser.difference(self.class, other, its_place > own_place)
    }

    /// How much of hero's range plays on.
    fn widths(&self) -> String {
        let played = self.moves.iter().zip(&self.sheet.actions);
        let playing_on = played.filter(|(made, action)| made.kind != ActionKind::Fold && action.share > 0.0);
        let parts: Vec<_> = playing_on
            .map(|(made, action)| format!("{} {}", verb(self.situation, made), Percent(action.share)))
            .collect();
        let has_acted = self.situation.table().moves().any(|made| made.seat == self.moves[0].seat);
        let of = if has_acted { "the hands that you have here" } else { "all hands" };
        format!("{} {} of {of}.", capitalised(&self.chart.text), parts.join(" and "))
    }

    /// Hero's equity against the raiser's range, and the price.
    fn opposition(&self) -> Option<String> {
        let situation = self.situation;
        let raiser = situation.decision().villain?;
        let equity = self.raiser.as_ref()?.equity(self.class)?;
        let has_equity = format!(
            "Against the range that {} give {}, {} has {} equity, which is its share of the pot at a showdown.",
            self.source,
            raiser.player(),
            self.class,
            Percent(equity),
        );
        let table = situation.table();
        let is_a_third_player = |made: &Move| {
            table.seats()[made.seat].is_live()
                && ![situation.hero(), raiser].contains(&table.position(made.seat))
        };
        if table.moves().any(is_a_third_player) {
            return Some(format!("{has_equity} That leaves out the third player in the pot."));
        }
        let more_betting = if self.moves.iter().any(|made| made.kind == ActionKind::Call && made.all_in) {
            ""
        } else {
            " if the betting ended there. It does not, so equity alone does not decide"
        };
        Some(format!("{has_equity} A call would need {}{more_betting}.", Percent(table.price()?)))
    }
}

/// The other hand's name, with what sets it apart from hero's.
fn set_apart(own: HandClass, other: HandClass) -> PhraseValue {
    let is_same_shape = own.is_pair() == other.is_pair() && own.is_suited() == other.is_suited();
    let (key, template) = match (own.high() == other.high(), own.low() == other.low()) {
        (true, true) if other.is_suited() => ("other.suited", "{hand}, the same cards suited"),
        (true, true) => ("other.unsuited", "{hand}, the same cards unsuited"),
        _ if !is_same_shape => return other.into(),
        _ if own.is_pair() && other.high() > own.high() => ("other.higher-pair", "{hand}, a higher pair"),
        _ if own.is_pair() => ("other.lower-pair", "{hand}, a lower pair"),
        (true, false) if other.low() > own.low() => {
            ("other.higher-second-card", "{hand}, with a higher second card")
        }
        (true, false) => ("other.lower-second-card", "{hand}, with a lower second card"),
        (false, true) if other.high() > own.high() => {
            ("other.higher-top-card", "{hand}, with a higher top card")
        }
        (false, true) => ("other.lower-top-card", "{hand}, with a lower top card"),
        (false, false) => return other.into(),
    };
    phrase!(key, template, hand = other).into()
}

pub(super) fn deal(
    situation: &Situation,
    charts: &Charts,
    difficulty: DifficultyLevel,
    dice: &mut Dice,
) -> Option<Drill> {
    let sheet = view::sheet(situation, charts);
    let can_be_dealt = |class: HandClass| {
        let is_clear = sheet.cells[class.index()].mix.contains(&1.0);
        can_be_drilled(&sheet, class) && (is_clear || difficulty != DifficultyLevel::Beginner)
    };
    let hand = deal_hand(&sheet, difficulty, can_be_dealt, dice)?;
    Some(of_hand(situation, charts, hand))
}

pub(super) fn of_hand(situation: &Situation, charts: &Charts, hand: Combo) -> Drill {
    let found = charts.chart(situation.decision());
    let sheet = view::sheet(situation, charts);
    let chart = match found.is_builtin() {
        true => phrase!("chart.built-in", "the chart"),
        false => phrase!("chart.own", "your chart"),
    };
    let last_raise = situation.table().moves().rfind(|made| made.kind.is_aggressive());
    // A built-in chart answers the built-in ranges, whatever the player's own are.
    let assumed = if found.is_builtin() { charts.base() } else { charts };
    let raiser = last_raise.and_then(|raise| {
        let charted = situation.table().preflop_line().range(raise.seat, assumed);
        (!charted.is_widened)
            .then(|| Opposition::of_seat(situation.table().seat_name(raise.seat), charted.range))
    });
    let teacher = Teacher {
        situation,
        moves: view::moves(situation),
        sheet: &sheet,
        hand,
        class: hand.class(),
        raiser,
        chart,
        source: if found.is_borrowed() { "the built-in charts" } else { "the charts" },
    };

    let table = situation.table();
    let size = match situation.players() {
        2 => "heads-up".to_owned(),
        players => format!("at a table of {players}"),
    };
    let question = format!(
        "You have {} {}, {} deep {size}. {} The pot is {}. What do you do?",
        Cards(&hand.cards()),
        situation.hero().place(),
        table.in_big_blinds(table.setup().stacks[0]),
        situation.story(),
        table.in_big_blinds(table.pot()),
    );
    let summary = [teacher.widths()].into_iter().chain(teacher.opposition()).collect::<Vec<_>>().join(" ");
    let mut drill = Drill::new(table.question(hand, question), Basis::Chart);
    for (place, (made, action)) in teacher.moves.iter().zip(&sheet.actions).enumerate() {
        drill.offer(made.kind, made.amount() as u32, action.label.clone(), teacher.outcome(place));
    }
    // The sheet's first note is the story.
    drill.solution.notes = [summary].into_iter().chain(sheet.notes[1..].iter().cloned()).collect();
    drill.solution.ranges = vec![RangeSheet { notes: Vec::new(), ..sheet }];
    drill
}
