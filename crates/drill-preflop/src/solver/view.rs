//! A place in a solved game, ready to be shown and clicked through.

use drill_core::{GainUnit, Position, RangeSheet, StudySpot, listed};
use drill_eval::HandClass;
use drill_table::{Action, Chips, Move};
use serde::Serialize;

use super::words::{label, told};
use super::{Reached, TypedGame};
use crate::sheet::range_text;

/// A move, with the line that ends in it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct PreflopStep {
    pub label: String,
    pub line: String,
    /// The move alone, as a line or a lock has it.
    pub step: String,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct PreflopSeat {
    pub position: Position,
    /// Before posting.
    pub big_blinds: f64,
    /// What it wins in an average hand of the whole game.
    pub ev: f32,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct PreflopView {
    /// The stacks, the posts and what is played for.
    pub game: String,
    /// In the order in which the stacks are typed.
    pub seats: Vec<PreflopSeat>,
    pub unit: GainUnit,
    /// The moves so far.
    pub path: Vec<PreflopStep>,
    /// What has happened as the player to act sees it, or how the betting has ended.
    pub story: String,
    /// `None` once the betting before the flop is over.
    pub sheet: Option<RangeSheet>,
    /// One for each of the sheet's actions.
    pub next: Vec<PreflopStep>,
    /// A call or an all-in that is legal, but that the tree lacks until it is played.
    pub left_out: Vec<PreflopStep>,
    /// Whether a raise of another size can be played.
    pub can_resize: bool,
    /// Why the decision cannot be drilled or painted.
    pub no_drill: Option<String>,
    /// Where two players go on to bet a flop, the study of it. It has no board yet.
    pub study: Option<StudySpot>,
}

impl Reached {
    fn players(&self) -> Vec<usize> {
        let seats = self.table().seats();
        (0..seats.len()).filter(|&seat| !seats[seat].folded).collect()
    }

    /// How the betting before the flop has ended.
    pub fn ending(&self) -> String {
        let table = self.table();
        let names: Vec<_> =
            self.players().into_iter().map(|seat| table.position(seat).abbreviation().to_owned()).collect();
        let pot = table.in_big_blinds(table.pot());
        match &names[..] {
            [winner] => format!("{winner} wins the pot."),
            _ if table.betting_is_over() => format!("{} go to a showdown for {pot}.", listed(&names)),
            _ => format!("{} see a flop, with {pot} in the pot.", listed(&names)),
        }
    }

    fn study(&self) -> Option<StudySpot> {
        let table = self.table();
        let [first, last] = self.players()[..] else { return None };
        let range = |seat: usize| {
            let most = HandClass::all().map(|class| self.reach(seat, class)).fold(0.0, f32::max);
            range_text(|class| self.reach(seat, class) / most)
        };
        let chips = |chips: Chips| u32::try_from(chips).ok();
        let (rake, rake_cap) = match table.setup().rake {
            Some(rake) => (Some(rake.percent), rake.cap.map(|cap| cap / table.setup().min_bet as f32)),
            _ => (None, None),
        };
        (self.decision.is_none() && !table.betting_is_over()).then_some(StudySpot {
            players: u8::try_from(table.seats().len()).ok(),
            oop: Some(range(first)),
            ip: Some(range(last)),
            pot: Some(chips(table.pot())?),
            behind: Some(chips(table.seats()[first].stack.min(table.seats()[last].stack))?),
            big_blind: Some(chips(table.setup().min_bet)?),
            rake,
            rake_cap,
            ..StudySpot::between(table.position(last), table.position(first))
        })
    }

    fn left_out(&self) -> Vec<Move> {
        let table = self.table();
        let Some((legal, decision)) = table.legal().zip(self.decision.as_ref()) else { return Vec::new() };
        let all_in = legal.raise.map(|(_, most)| Action::RaiseTo(most));
        let moves =
            [Action::CheckOrCall].into_iter().chain(all_in).filter_map(|action| table.move_of(action));
        moves.filter(|made| !decision.moves.contains(made)).collect()
    }

    /// `typed` is the game that was solved.
    pub fn view(&self, typed: &TypedGame) -> PreflopView {
        let table = self.table();
        let step = |before: usize, made: &Move, label: String| PreflopStep {
            label,
            line: typed.line_text(table.moves().take(before).chain([made]).copied()),
            step: typed.step(made),
        };
        let ahead =
            |moves: &[Move]| moves.iter().map(|made| step(usize::MAX, made, label(table, made))).collect();
        let seat = |seat: usize| PreflopSeat {
            position: table.position(seat),
            big_blinds: table.setup().stacks[seat] as f64 / table.setup().min_bet as f64,
            ev: self.seat_evs[seat],
        };
        PreflopView {
            game: self.game_in_words(),
            seats: typed.seats().into_iter().map(seat).collect(),
            unit: self.unit,
            path: table
                .moves()
                .enumerate()
                .map(|(before, made)| step(before, made, told(table, made)))
                .collect(),
            story: self.decision.as_ref().map_or_else(|| self.ending(), |decision| self.story(decision)),
            sheet: self.sheet(),
            next: self.decision.as_ref().map_or_else(Vec::new, |decision| ahead(&decision.moves)),
            left_out: ahead(&self.left_out()),
            can_resize: table.legal().and_then(|legal| legal.raise).is_some_and(|(least, most)| least < most),
            no_drill: self.why_no_drill().map(str::to_owned),
            study: self.study(),
        }
    }
}
