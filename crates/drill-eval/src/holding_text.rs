//! A holding in words.

use std::fmt;

use drill_core::{Phrase, PhraseValue, Rank, phrase};

use crate::{HandClass, Holding, Made, StraightDraw};

fn singular(rank: Rank) -> PhraseValue {
    PhraseValue::rank(rank, rank.name())
}

fn plural(rank: Rank) -> PhraseValue {
    PhraseValue::rank(rank, rank.plural())
}

fn with_article(rank: Rank) -> PhraseValue {
    let article = if rank.name().starts_with(['a', 'e']) { "an" } else { "a" };
    PhraseValue::rank(rank, format!("{article} {}", rank.name()))
}

impl Holding {
    fn made_phrase(&self) -> Phrase {
        let made = self.made_without_the_kicker();
        match self.kicker.filter(|_| self.made >= Made::SecondPair && self.kicker_plays) {
            Some(_) if self.better_kickers == 0 => {
                phrase!("made.best-kicker", "{made} with the best kicker", made)
            }
            Some(kicker) => {
                phrase!("made.kicker", "{made} with {kicker} kicker", made, kicker = with_article(kicker))
            }
            None => made,
        }
    }

    fn made_without_the_kicker(&self) -> Phrase {
        let of_rank = |key, template| phrase!(key, template, rank = singular(self.rank));
        let of_ranks = |key, template| phrase!(key, template, rank = plural(self.rank));
        match self.made {
            Made::PlaysTheBoard => phrase!("made.plays-the-board", "nothing that improves on the board"),
            Made::HighCard if self.overcards == 2 => of_rank("made.overcards", "two overcards ({rank}-high)"),
            Made::HighCard if self.hand.class().is_pair() => {
                of_ranks("made.counterfeited", "counterfeited {rank}")
            }
            Made::HighCard => of_rank("made.high-card", "{rank}-high"),
            Made::Underpair => of_ranks("made.underpair", "an underpair ({rank})"),
            Made::BottomPair => of_ranks("made.bottom-pair", "bottom pair ({rank})"),
            Made::LowPair if self.ranks_above == 2 => of_ranks("made.third-pair", "third pair ({rank})"),
            Made::LowPair => of_ranks("made.fourth-pair", "fourth pair ({rank})"),
            Made::MiddlePocketPair => self.middle_pocket_pair(),
            Made::SecondPair => of_ranks("made.second-pair", "second pair ({rank})"),
            Made::TopPair => of_ranks("made.top-pair", "top pair ({rank})"),
            Made::Overpair => of_ranks("made.overpair", "an overpair ({rank})"),
            Made::TwoPair => {
                let low = plural(self.hand.class().low());
                phrase!("made.two-pair", "two pair ({high} and {low})", high = plural(self.rank), low)
            }
            Made::Trips => of_ranks("made.trips", "trip {rank}"),
            Made::Set => of_ranks("made.set", "a set of {rank}"),
            Made::Straight => {
                phrase!("made.straight", "{rank}-high straight", rank = with_article(self.rank))
            }
            Made::Flush if self.better_kickers == 0 => phrase!("made.nut-flush", "the nut flush"),
            Made::Flush => of_rank("made.flush", "a flush with the {rank}"),
            Made::FullHouse => phrase!("made.full-house", self.strength.category().name()),
            Made::Quads => phrase!("made.quads", self.strength.category().name()),
            Made::StraightFlush => phrase!("made.straight-flush", self.strength.category().name()),
        }
    }

    fn middle_pocket_pair(&self) -> Phrase {
        let rank = plural(self.rank);
        let word = match self.ranks_above {
            1 => return phrase!("made.pair-under-the-top-card", "pocket {rank} under the top card", rank),
            2 => "two",
            3 => "three",
            _ => "four",
        };
        let count = PhraseValue::count(self.ranks_above.into(), word);
        phrase!("made.pair-under-higher-ranks", "pocket {rank} under {count} higher ranks", rank, count)
    }

    /// Each draw worth a mention, such as `a gutshot`. Backdoors count only where they matter.
    fn draw_phrases(&self) -> impl Iterator<Item = Phrase> {
        let draws = &self.draws;
        let flush = match draws.flush {
            Some(_) if draws.is_nut_flush_draw() => Some(phrase!("draw.nut-flush", "the nut flush draw")),
            Some(_) => Some(phrase!("draw.flush", "a flush draw")),
            None => (draws.backdoor_flush && !self.is_big())
                .then(|| phrase!("draw.backdoor-flush", "a backdoor flush draw")),
        };
        let straight = match draws.straight {
            Some(StraightDraw::OpenEnded) => Some(phrase!("draw.open-ended", "an open-ended straight draw")),
            Some(StraightDraw::DoubleGutshot) => Some(phrase!("draw.double-gutshot", "a double gutshot")),
            Some(StraightDraw::Gutshot) => Some(phrase!("draw.gutshot", "a gutshot")),
            None => (draws.backdoor_straight && self.is_unpaired() && draws.flush.is_none())
                .then(|| phrase!("draw.backdoor-straight", "a backdoor straight draw")),
        };
        let is_straight_first = draws.flush.is_none() && draws.straight.is_some();
        let in_order = if is_straight_first { [straight, flush] } else { [flush, straight] };
        in_order.into_iter().flatten()
    }

    /// The words that it displays, with the keys by which they can be translated.
    pub fn phrase(&self) -> Phrase {
        Phrase::list([self.made_phrase()].into_iter().chain(self.draw_phrases()))
            .expect("there is a made hand")
    }
}

impl fmt::Display for Holding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.phrase().text)
    }
}

impl From<HandClass> for PhraseValue {
    fn from(class: HandClass) -> Self {
        Self::hand_class(class.to_string())
    }
}
