//! A holding in words.

use std::fmt;

use drill_core::Rank;

use crate::{Holding, Made, StraightDraw};

fn article(rank: Rank) -> &'static str {
    if rank.name().starts_with(['a', 'e']) { "an" } else { "a" }
}

impl Holding {
    /// The made hand alone, such as `a set of nines`.
    pub fn made_text(&self) -> String {
        let ranks = self.rank.plural();
        let made = match self.made {
            Made::PlaysTheBoard => "nothing that improves on the board".to_owned(),
            Made::HighCard if self.overcards == 2 => format!("two overcards ({}-high)", self.rank.name()),
            Made::HighCard if self.hand.class().is_pair() => format!("counterfeited {ranks}"),
            Made::HighCard => format!("{}-high", self.rank.name()),
            Made::Underpair => format!("an underpair ({ranks})"),
            Made::BottomPair => format!("bottom pair ({ranks})"),
            Made::LowPair if self.ranks_above == 2 => format!("third pair ({ranks})"),
            Made::LowPair => format!("fourth pair ({ranks})"),
            Made::MiddlePocketPair if self.ranks_above == 1 => format!("pocket {ranks} under the top card"),
            Made::MiddlePocketPair => {
                let count = match self.ranks_above {
                    2 => "two",
                    3 => "three",
                    _ => "four",
                };
                format!("pocket {ranks} under {count} higher ranks")
            }
            Made::SecondPair => format!("second pair ({ranks})"),
            Made::TopPair => format!("top pair ({ranks})"),
            Made::Overpair => format!("an overpair ({ranks})"),
            Made::TwoPair => format!("two pair ({ranks} and {})", self.hand.class().low().plural()),
            Made::Trips => format!("trip {ranks}"),
            Made::Set => format!("a set of {ranks}"),
            Made::Straight => format!("{} {}-high straight", article(self.rank), self.rank.name()),
            Made::Flush if self.better_kickers == 0 => "the nut flush".to_owned(),
            Made::Flush => format!("a flush with the {}", self.rank.name()),
            _ => self.strength.category().name().to_owned(),
        };
        match self.kicker.filter(|_| self.made >= Made::SecondPair && self.kicker_plays) {
            Some(_) if self.better_kickers == 0 => made + " with the best kicker",
            Some(kicker) => format!("{made} with {} {} kicker", article(kicker), kicker.name()),
            None => made,
        }
    }

    /// Each draw worth a mention, such as `a gutshot`. Backdoors count only where they matter.
    pub fn draw_texts(&self) -> Vec<&'static str> {
        let draws = &self.draws;
        let flush = match draws.flush {
            Some(_) if draws.is_nut_flush_draw() => Some("the nut flush draw"),
            Some(_) => Some("a flush draw"),
            None => (draws.backdoor_flush && !self.is_big()).then_some("a backdoor flush draw"),
        };
        let straight = match draws.straight {
            Some(StraightDraw::OpenEnded) => Some("an open-ended straight draw"),
            Some(StraightDraw::DoubleGutshot) => Some("a double gutshot"),
            Some(StraightDraw::Gutshot) => Some("a gutshot"),
            None => (draws.backdoor_straight && self.is_unpaired() && draws.flush.is_none())
                .then_some("a backdoor straight draw"),
        };
        let in_order = if draws.flush.is_none() && draws.straight.is_some() {
            [straight, flush]
        } else {
            [flush, straight]
        };
        in_order.into_iter().flatten().collect()
    }
}

impl fmt::Display for Holding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.made_text())?;
        match self.draw_texts()[..] {
            [draw] => write!(f, " and {draw}"),
            [one, other] => write!(f, ", {one} and {other}"),
            _ => Ok(()),
        }
    }
}
