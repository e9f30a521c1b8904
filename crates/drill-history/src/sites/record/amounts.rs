//! What a record's own amounts come to, for sites that leave something unsaid.

use super::{Entry, Play, Post, Record};
use crate::sites::money::Money;

/// What a player has put in so far.
#[derive(Default)]
pub(in crate::sites) struct PutIn {
    pub(in crate::sites) in_all: Money,
    /// The part that counts towards a call on the latest street.
    pub(in crate::sites) on_the_street: Money,
}

impl Record {
    fn posted_by(&self, player: usize) -> PutIn {
        let mut put_in = PutIn::default();
        for posting in self.postings.iter().filter(|posting| posting.player == player) {
            let live = match posting.post {
                Post::Ante | Post::Dead => 0,
                Post::BothBlinds => posting.money.min(self.header.big_blind),
                Post::SmallBlind | Post::BigBlind | Post::Straddle => posting.money,
            };
            put_in.in_all += posting.money;
            put_in.on_the_street += live;
        }
        put_in
    }

    pub(in crate::sites) fn put_in(&self, place: usize) -> PutIn {
        let mut put_in = self.posted_by(place);
        for (_, step) in &self.steps {
            let added = match *step {
                Entry::Play { player, play: Play::Call(money) | Play::Add(money) } if player == place => {
                    money
                }
                Entry::Play { player, play: Play::Raise { to, .. } } if player == place => {
                    to.saturating_sub(put_in.on_the_street)
                }
                _ => 0,
            };
            put_in.in_all += added;
            put_in.on_the_street =
                if matches!(step, Entry::Cards(_)) { 0 } else { put_in.on_the_street + added };
        }
        put_in
    }

    /// What the first to post this blind posted, and whether that left chips behind.
    pub(in crate::sites) fn blind(&self, post: Post) -> Option<(Money, bool)> {
        let posting = self.postings.iter().find(|posting| posting.post == post)?;
        Some((posting.money, self.posted_by(posting.player).in_all < self.players[posting.player].stack))
    }

    /// What the first limper paid.
    fn limp(&self) -> Option<Money> {
        let is_a_fold = |step: &&Entry| matches!(step, Entry::Play { play: Play::Fold, .. });
        match *self.steps.iter().map(|(_, step)| step).find(|step| !is_a_fold(step))? {
            Entry::Play { player, play: Play::Call(money) } => {
                Some(money + self.posted_by(player).on_the_street)
            }
            _ => None,
        }
    }

    /// Where the header gives no blinds, takes them from the play. A player who is all-in may have posted less.
    pub(in crate::sites) fn infer_the_blinds(&mut self) {
        if self.header.big_blind > 0 {
            return;
        }
        let small = self.blind(Post::SmallBlind);
        let twice_the_small = 2 * small.map_or(0, |(money, _)| money);
        self.header.big_blind = match self.blind(Post::BigBlind) {
            Some((money, true)) => money,
            short => self.limp().unwrap_or(twice_the_small).max(short.map_or(0, |(money, _)| money)),
        };
        self.header.small_blind = small.map_or(0, |(money, _)| money);
    }
}
