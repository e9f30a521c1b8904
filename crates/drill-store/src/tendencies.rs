//! A profile's statistics, beside the solver's.

use drill_review::{Statistic, Tendencies, TendencyCount};

use crate::hands::IS_OF_THE_MISTAKE;
use crate::sql::{named, rows};
use crate::{DAY, Error, HandFilter, ProfileName, Store, Time};

/// With fewer answers to its mistakes, a statistic has not been drilled.
const LEAST_ANSWERS: u32 = 5;

impl Store {
    /// When each statistic's mistakes were first answered as drills.
    fn first_drilled(&self, profile: &ProfileName) -> Result<Vec<(Statistic, Time)>, Error> {
        let sql = format!(
            "SELECT statistic, min(time) AS first FROM answers INDEXED BY answers_to_own_mistakes
             CROSS JOIN mistakes ON mistakes.profile = answers.profile AND mistakes.key = solution ->> '$.key'
             CROSS JOIN comparisons ON {IS_OF_THE_MISTAKE}
             WHERE answers.profile = (SELECT id FROM profiles WHERE key = ?) AND question ->> '$.subject' GLOB 'my-*'
             GROUP BY statistic HAVING count(*) >= {LEAST_ANSWERS}"
        );
        rows(self.connection()?, &sql, [profile.key()], |row| {
            Ok((named(row, "statistic")?, row.get("first")?))
        })
    }

    /// Hands that are picked by how they were played would show leaks that are not there. So the filter's pot and
    /// mistakes do not apply, and since the biggest pots are reviewed first, a day is compared only once all of it is.
    pub fn tendencies(&mut self, filter: &HandFilter) -> Result<Tendencies, Error> {
        let mut count = TendencyCount::default();
        for (statistic, time) in self.first_drilled(&filter.profile)? {
            count.drilled(statistic, time.div_euclid(DAY) as i32);
        }
        let ledger = self.ledger(&filter.profile)?;
        let fits = filter.by_the_deal(ledger);
        for day in ledger.entries.chunk_by(|one, next| one.day == next.day) {
            let is_reviewed = day.iter().all(|entry| entry.is_reviewed);
            for entry in day.iter().filter(&fits) {
                count.count(entry.chances);
                if is_reviewed {
                    count.compare(&entry.comparisons, entry.day);
                }
            }
        }
        Ok(count.finish())
    }
}
