//! A hand history, and the seat that it is reviewed for.

use drill_history::History;
use drill_table::Next;

use crate::stakes::Tournament;
use crate::{Decision, GameKind};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NoHero {
    #[error("{0} was not dealt in")]
    NotDealtIn(String),
    /// A site's history shows nobody's own cards, as when its owner sat out or only watched.
    #[error("you were not dealt in")]
    SatOut,
    #[error("the history does not say who you are")]
    Unnamed,
}

/// A hand, as one of its players played it.
#[derive(Clone, Debug, PartialEq)]
pub struct OwnHand {
    history: History,
    hero: usize,
}

/// The seat whose cards alone were seen when they were dealt.
fn only_seat_with_cards(history: &History) -> Option<usize> {
    let seats = history.hand.table().seats();
    let is_own = |&seat: &usize| history.hand.view(seat).is_some() && seats[seat].shown.is_none();
    let own: Vec<_> = (0..seats.len()).filter(is_own).collect();
    if let [seat] = own[..] { Some(seat) } else { None }
}

impl OwnHand {
    /// The hand for the player of this name. With none, it is for the player whose history it is.
    pub fn new(mut history: History, hero: Option<&str>) -> Result<Self, NoHero> {
        let hero = match hero {
            Some(name) => history.seat_of(name).ok_or_else(|| NoHero::NotDealtIn(name.to_owned()))?,
            None if history.has_an_unnamed_owner() => return Err(NoHero::Unnamed),
            None if history.site.is_some() => history.hero.ok_or(NoHero::SatOut)?,
            None => history.hero.or_else(|| only_seat_with_cards(&history)).ok_or(NoHero::Unnamed)?,
        };
        history.set_hero(hero);
        Ok(Self { history, hero })
    }

    /// The history, which names hero.
    pub fn history(&self) -> &History {
        &self.history
    }

    pub fn hero(&self) -> usize {
        self.hero
    }

    /// The site's number for it, or its heading in a PHH file.
    pub fn number(&self) -> &str {
        self.history.number.as_deref().unwrap_or("1")
    }

    /// What every copy of this hand shares. The same hand from another seat has another identity.
    pub fn identity(&self) -> String {
        match self.history.is_numbered_at_source() {
            true => format!("{} {}", self.history.identity(), self.history.player(self.hero)),
            false => self.history.identity(),
        }
    }

    /// The same with a suffix to its number, which follows from the hand alone.
    pub(crate) fn renumbered(mut self) -> Self {
        let suffix = crc32fast::hash(self.history.to_string().as_bytes());
        self.history.number = Some(format!("{}-{suffix:08x}", self.number()));
        self
    }

    /// Hero's turns, in order.
    pub fn decisions(&self) -> Vec<Decision> {
        let history = &self.history;
        let turns = history.hand.stages().into_iter().filter(|stage| stage.table().legal().is_some());
        let own = turns.zip(history.hand.table().moves()).filter(|(_, made)| made.seat == self.hero);
        let decisions = own.map(|(before, &played)| {
            let later = history.hand.table().moves().skip(before.table().moves().count() + 1);
            let mut seats = before.table().seats().iter().enumerate();
            Decision {
                number: self.number().to_owned(),
                cards: history.hand.view(self.hero).map(|view| view.hand),
                played,
                later: later.take_while(|made| made.street == played.street).copied().collect(),
                knows_stacks: seats.all(|(seat, player)| player.folded || history.knows_stack(seat)),
                tournament: GameKind::of(history).takes_prizes().then(|| Tournament::of(history)),
                other_stakes: Vec::new(),
                notes: Vec::new(),
                before,
            }
        });
        decisions.collect()
    }

    fn in_big_blinds(&self, chips: f64) -> f64 {
        chips / self.history.hand.table().setup().min_bet as f64
    }

    /// In big blinds, the pot after hero's last move. It is 0 where hero had no turn.
    pub fn pot_played_for(&self) -> f64 {
        let last = self.history.hand.table().moves().rfind(|made| made.seat == self.hero);
        last.map_or(0.0, |made| self.in_big_blinds((made.pot + made.paid) as f64))
    }

    /// In big blinds, the most that hero could lose.
    pub fn depth(&self) -> f64 {
        let stacks = &self.history.hand.table().setup().stacks;
        let others = stacks.iter().enumerate().filter(|&(seat, _)| seat != self.hero);
        self.in_big_blinds(others.map(|(_, &stack)| stack).max().unwrap_or(0).min(stacks[self.hero]) as f64)
    }

    /// In big blinds, what hero won. `None` where the history stops before that is known.
    pub fn net(&self) -> Option<f64> {
        let table = self.history.hand.table();
        let hero = table.seats()[self.hero];
        let chips = hero.stack as f64 - table.setup().stacks[self.hero] as f64;
        (hero.folded || table.next() == Next::Over).then(|| self.in_big_blinds(chips))
    }

    /// In big blinds, what hero would win on average, where hero was in an all-in with cards to come.
    pub fn all_in_net(&self) -> Option<f64> {
        self.history.hand.all_in_net(self.hero).map(|chips| self.in_big_blinds(chips))
    }
}
