//! The grade of an action, from what it loses.

use drill_core::Grade;

/// How an action falls short of the best one. Losses and errors are shares of the pot.
///
/// ```
/// use drill_core::Grade;
/// use drill_eval::Shortfall;
///
/// assert_eq!(Shortfall::losing(0.02).grade(), Grade::Mistake);
/// assert_eq!(Shortfall::losing(0.02).error(0.03).grade(), Grade::Acceptable);
/// assert_eq!(Shortfall::losing(0.02).frequency(0.3).grade(), Grade::Acceptable);
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shortfall {
    /// `None` where nothing measures it.
    loss: Option<f32>,
    error: f32,
    frequency: f32,
}

impl Shortfall {
    /// The least loss that is a mistake.
    pub const MISTAKE: f32 = 0.01;
    /// An action that is taken this often, which prints as 5%, is part of the strategy and no mistake.
    pub const MIXED: f32 = 0.045;

    /// An action that loses this share of the pot.
    pub const fn losing(loss: f32) -> Self {
        Self { loss: Some(loss), error: 0.0, frequency: 0.0 }
    }

    /// An action whose loss nothing measures, as in a chart. Only its frequency can excuse it.
    pub const fn unmeasured() -> Self {
        Self { loss: None, error: 0.0, frequency: 0.0 }
    }

    /// How far out the loss may be. A loss within it is no mistake.
    #[must_use]
    pub const fn error(self, error: f32) -> Self {
        Self { error, ..self }
    }

    /// How often the solver or chart takes the action with this hand.
    #[must_use]
    pub const fn frequency(self, frequency: f32) -> Self {
        Self { frequency, ..self }
    }

    /// Acceptable or a mistake.
    pub fn grade(self) -> Grade {
        let is_slight = self.loss.is_some_and(|loss| loss < Self::MISTAKE || loss <= self.error);
        if is_slight || self.frequency >= Self::MIXED { Grade::Acceptable } else { Grade::Mistake }
    }
}

#[test]
fn a_mistake_is_seldom_played_and_loses_more_than_the_error_and_a_hundredth_of_the_pot() {
    let mistake = Shortfall::losing(0.015).error(0.01).frequency(0.04);
    assert_eq!(mistake.grade(), Grade::Mistake);
    assert_eq!(mistake.frequency(0.05).grade(), Grade::Acceptable);
    assert_eq!(mistake.error(0.016).grade(), Grade::Acceptable);
    assert_eq!(Shortfall::losing(0.009).grade(), Grade::Acceptable);
    assert_eq!(Shortfall::unmeasured().grade(), Grade::Mistake);
    assert_eq!(Shortfall::unmeasured().frequency(0.2).grade(), Grade::Acceptable);
}
