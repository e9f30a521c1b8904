//! A drill of a chart.

use drill_core::{ActionKind, Basis, Cards, Dice, DifficultyLevel, Grade, Percent};
use drill_eval::{Charts, Combo, HandClass, Range, Shortfall};
use drill_table::Move;
use drill_tournament::class_equity;

use super::{Situation, key_of, view};
use crate::drill::price;
use crate::{PreflopDrill, PreflopOption, RangeSheet};

/// A difference in equity that is worth telling.
const TELLING: f32 = 0.01;

/// What the chart does, to stand before a hand: `folds`, `calls with`.
fn verb(situation: &Situation, made: &Move) -> &'static str {
    match made.kind {
        ActionKind::Fold => "folds",
        ActionKind::Check => "checks",
        ActionKind::Call if situation.decision().raises == 0 => "limps",
        ActionKind::Call => "calls with",
        ActionKind::Bet | ActionKind::Raise => "raises",
    }
}

struct Teacher<'a> {
    situation: &'a Situation,
    moves: Vec<Move>,
    sheet: &'a RangeSheet,
    class: HandClass,
    raisers_range: Option<Range>,
    /// `Your chart` or `The chart`.
    chart: &'static str,
}

impl Teacher<'_> {
    fn option(&self, place: usize) -> PreflopOption {
        let Self { situation, class, chart, .. } = *self;
        let made = &self.moves[place];
        let cell = &self.sheet.cells[class.index()];
        let frequency = cell.mix[place];
        let is_best = cell.main_action() == Some(place);
        let grade = if is_best { Grade::Best } else { Shortfall::unmeasured().frequency(frequency).grade() };

        let verb = verb(situation, made);
        let mut explanation = match frequency {
            0.0 if self.sheet.actions[place].share == 0.0 => format!("{chart} never {verb} any hand here."),
            0.0 => format!("{chart} never {verb} {class} here."),
            1.0 => format!("{chart} always {verb} {class} here."),
            _ => format!("{chart} {verb} {class} here {} of the time.", Percent(frequency)),
        };
        if is_best {
            explanation += &self.contrast().unwrap_or_default();
        }
        PreflopOption {
            action: made.kind,
            amount: made.amount(),
            label: self.sheet.actions[place].label.clone(),
            grade,
            explanation,
            frequency,
            gain: None,
        }
    }

    fn contrast(&self) -> Option<String> {
        let (other, place) = self.sheet.nearest_contrast(self.class)?;
        let frequency = self.sheet.cells[other.index()].mix[place];
        let how_often =
            if frequency < 1.0 { format!(" {} of the time", Percent(frequency)) } else { String::new() };
        let verb = verb(self.situation, &self.moves[place]);
        let difference = difference(self.class, other);
        let chart = self.chart.to_lowercase();
        let why = self.why_one_folds(other, place).unwrap_or_default();
        Some(format!(
            " The nearest hand with another answer is {other}{difference}, which {chart} {verb}{how_often}.{why}"
        ))
    }

    /// Equity against the raiser's range, where there is a raiser.
    fn equity(&self, class: HandClass) -> Option<f32> {
        let range = self.raisers_range.as_ref()?;
        class_equity(class, |class| range.class_mean(class).into()).map(|equity| equity as f32)
    }

    /// Sets the two equities side by side, where one hand folds and it is the one with less.
    fn why_one_folds(&self, other: HandClass, its_place: usize) -> Option<String> {
        let own = self.equity(self.class)?;
        let its = self.equity(other)?;
        let own_place = self.sheet.cells[self.class.index()].main_action()?;
        let folds = |place: usize| self.moves[place].kind == ActionKind::Fold;
        let is_telling = folds(own_place) && its >= own + TELLING || folds(its_place) && own >= its + TELLING;
        is_telling.then(|| {
            format!(" Against the raiser's range it has {} equity to your {}.", Percent(its), Percent(own))
        })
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
        format!("{} {} of {of}.", self.chart, parts.join(" and "))
    }

    /// Hero's equity against the raiser's range, and the price.
    fn opposition(&self) -> Option<String> {
        let situation = self.situation;
        let raiser = situation.decision().villain?;
        let equity = self.equity(self.class)?;
        let has_equity = format!(
            "Against the range that the charts give {}, {} has {} equity, which is its share of the pot at a showdown.",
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
        Some(format!("{has_equity} A call would need {}{more_betting}.", Percent(price(table)?)))
    }
}

/// What sets a hand apart from one like it, to follow its name.
fn difference(own: HandClass, other: HandClass) -> &'static str {
    let is_same_shape = own.is_pair() == other.is_pair() && own.is_suited() == other.is_suited();
    match (own.high() == other.high(), own.low() == other.low()) {
        (true, true) if other.is_suited() => ", the same cards suited",
        (true, true) => ", the same cards unsuited",
        _ if !is_same_shape => "",
        _ if own.is_pair() && other.high() > own.high() => ", a higher pair",
        _ if own.is_pair() => ", a lower pair",
        (true, false) if other.low() > own.low() => ", with a higher second card",
        (true, false) => ", with a lower second card",
        (false, true) if other.high() > own.high() => ", with a higher top card",
        (false, true) => ", with a lower top card",
        (false, false) => "",
    }
}

pub(super) fn deal(
    situation: &Situation,
    charts: &Charts,
    difficulty: DifficultyLevel,
    seed: u64,
    dice: &mut Dice,
) -> Option<PreflopDrill> {
    let sheet = view::sheet(situation, charts);
    let can_be_dealt = |class: HandClass| {
        let is_clear = sheet.cells[class.index()].mix.contains(&1.0);
        sheet.can_be_drilled(class) && (is_clear || difficulty != DifficultyLevel::Beginner)
    };
    let hand = sheet.deal_hand(difficulty, can_be_dealt, dice)?;
    Some(of_hand(situation, charts, hand, difficulty, seed))
}

pub(super) fn of_hand(
    situation: &Situation,
    charts: &Charts,
    hand: Combo,
    difficulty: DifficultyLevel,
    seed: u64,
) -> PreflopDrill {
    let found = charts.chart(situation.decision());
    let sheet = view::sheet(situation, charts);
    let chart = if found.is_builtin() { "The chart" } else { "Your chart" };
    let last_raise = situation.table().moves().rfind(|made| made.kind.is_aggressive());
    let raisers_range =
        last_raise.map(|raise| situation.table().preflop_line().range(raise.seat, charts).range);
    let teacher = Teacher {
        situation,
        moves: view::moves(situation),
        sheet: &sheet,
        class: hand.class(),
        raisers_range,
        chart,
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
    PreflopDrill {
        seed,
        difficulty,
        key: key_of(found.chart),
        basis: Basis::Chart,
        table: table.clone(),
        hand,
        question,
        options: (0..teacher.moves.len()).map(|place| teacher.option(place)).collect(),
        // The sheet's first note is the story.
        notes: [summary].into_iter().chain(sheet.notes[1..].iter().cloned()).collect(),
        sheets: vec![RangeSheet { notes: Vec::new(), ..sheet }],
    }
}
