//! Phase 2: which three actions to show. It sees no cards, makes no numbers, and has no way to reject.

use drill_core::DifficultyLevel;

/// How many options a spot shows.
pub(crate) const OPTIONS: usize = 3;
/// In pots: an option that loses this much, and more than the solve's error, is a lesson.
pub(crate) const LESSON: f32 = 0.02;
/// An action that the solver takes this often is one that it really plays.
pub(crate) const PLAYED: f32 = 0.2;

/// A legal action, as the solver and the first phase rate it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Intent {
    pub(crate) is_check: bool,
    pub(crate) is_allowed: bool,
    pub(crate) frequency: f32,
    /// In pots.
    pub(crate) ev: f32,
}

/// Three legal actions or more.
pub(crate) struct Menu {
    intents: Vec<Intent>,
    /// In pots, the least loss that teaches something here.
    lesson: f32,
}

impl Menu {
    /// `error` is how far out a loss may be, in pots.
    pub(crate) fn new(intents: Vec<Intent>, error: f32) -> Option<Self> {
        (intents.len() >= OPTIONS).then_some(Self { intents, lesson: LESSON.max(error) })
    }

    pub(crate) fn intents(&self) -> &[Intent] {
        &self.intents
    }

    pub(crate) fn lesson(&self) -> f32 {
        self.lesson
    }
}

/// Places on a menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Options {
    shown: [usize; OPTIONS],
    best: usize,
}

impl Options {
    pub(crate) fn build(Menu { intents, lesson }: &Menu, difficulty: DifficultyLevel) -> Self {
        // The anchor is the action that the solver plays most, of the allowed ones if it really plays any.
        let standing = |&place: &usize| {
            (intents[place].is_allowed && intents[place].frequency >= PLAYED, intents[place].frequency)
        };
        let best = (0..intents.len())
            .fold(0, |best, place| if standing(&place) > standing(&best) { place } else { best });

        let loss = |place: usize| intents[best].ev - intents[place].ev;
        let mut others: Vec<_> = (0..intents.len()).filter(|&place| place != best).collect();
        others.sort_by(|&one, &other| loss(one).total_cmp(&loss(other)));
        // A bet that makes no sense for the hand is shown only where there is no other lesson to show.
        let sensible: Vec<_> = others.iter().copied().filter(|&place| intents[place].is_allowed).collect();
        if sensible.len() >= 2 && loss(sensible[sensible.len() - 1]) >= *lesson {
            others = sensible;
        }
        let nearest = others[0];
        let farthest = others[others.len() - 1];
        let mut shown = match difficulty {
            DifficultyLevel::Beginner => [best, others[others.len() - 2], farthest],
            DifficultyLevel::Intermediate => [best, nearest, farthest],
            DifficultyLevel::Advanced => [
                best,
                nearest,
                others[1..].iter().copied().find(|&place| loss(place) >= *lesson).unwrap_or(farthest),
            ],
        };
        shown.sort_unstable();
        Self { shown, best }
    }

    /// Every action of a decision that has three.
    pub(crate) fn all(best: usize) -> Self {
        Self { shown: std::array::from_fn(|place| place), best }
    }

    /// From the most passive.
    pub(crate) fn shown(self) -> [usize; OPTIONS] {
        self.shown
    }

    pub(crate) fn best(self) -> usize {
        self.best
    }

    pub(crate) fn best_index(self) -> usize {
        self.shown.iter().filter(|&&place| place < self.best).count()
    }

    /// The most that a shown option earns above the best, in pots.
    pub(crate) fn excess(self, Menu { intents, .. }: &Menu) -> f32 {
        self.shown.iter().map(|&place| intents[place].ev - intents[self.best].ev).fold(0.0, f32::max)
    }

    /// What each shown option loses against the best, in pots.
    pub(crate) fn losses(self, Menu { intents, .. }: &Menu) -> [f32; OPTIONS] {
        self.shown.map(|place| (intents[self.best].ev - intents[place].ev).max(0.0))
    }
}

#[cfg(test)]
pub(crate) mod tests {
    use super::*;

    /// Each row is whether it is allowed, its frequency and its EV. The first is a check.
    pub(crate) fn menu(rows: &[(bool, f32, f32)]) -> Menu {
        let intent = |(place, &(is_allowed, frequency, ev))| Intent {
            is_check: place == 0,
            is_allowed,
            frequency,
            ev,
        };
        Menu::new(rows.iter().enumerate().map(intent).collect(), 0.0).unwrap()
    }

    #[test]
    fn difficulty_spaces_the_options() {
        let menu = menu(&[
            (true, 0.0, 0.1),
            (true, 0.1, 0.495),
            (true, 0.9, 0.5),
            (true, 0.0, 0.47),
            (true, 0.0, 0.3),
        ]);
        let shown = DifficultyLevel::ALL.map(|level| Options::build(&menu, level).shown());
        assert_eq!(shown, [[0, 2, 4], [0, 1, 2], [1, 2, 3]]);
    }

    #[test]
    fn it_always_gives_three_places_and_never_a_number_or_a_refusal() {
        let phase: fn(&Menu, DifficultyLevel) -> Options = Options::build;
        let nothing_to_teach = menu(&[(true, 0.3, 0.5), (false, 0.7, 0.5), (false, 0.0, 0.5)]);
        for level in DifficultyLevel::ALL {
            assert_eq!(phase(&nothing_to_teach, level), Options { shown: [0, 1, 2], best: 0 });
        }
        assert!(Menu::new(nothing_to_teach.intents[..2].to_vec(), 0.0).is_none());
    }
}
