//! A skill's key in a player's words.

use drill_core::TrainingTopic;
use drill_gen::{Dealing, catalogue_of};
use drill_preflop::{OwnTable, PushFoldSkill, chart_title};

use crate::Subject;
use crate::mistake_drills::MistakeKey;
use crate::spot_skill::SpotSkill;

/// Such as `Facing an open, strong hand, in position`. An unknown key is its own title.
pub(crate) fn skill_title(subject: Subject, key: &str) -> String {
    match subject {
        Subject::Topic(topic) => topic_skill_title(topic, key),
        Subject::Solved(_) => {
            SpotSkill::from_key(key).map_or_else(|| "Any hand".to_owned(), SpotSkill::title)
        }
        Subject::Mistakes(_) => MistakeKey::title(key),
        Subject::Charts => chart_title(key),
        Subject::Study => format!("On the {key}"),
        Subject::PushFold if key == OwnTable::KEY => "A table of your own".to_owned(),
        Subject::PushFold => PushFoldSkill::all()
            .find(|skill| skill.key() == key)
            .map_or_else(|| key.to_owned(), PushFoldSkill::title),
    }
}

fn topic_skill_title(topic: TrainingTopic, key: &str) -> String {
    let catalogues =
        [Dealing::AnyHand, Dealing::Sound].into_iter().flat_map(|dealing| catalogue_of(topic, dealing));
    catalogues
        .flatten()
        .find(|branch| branch.key == key)
        .map_or_else(|| key.to_owned(), |branch| branch.title)
}

#[test]
fn each_key_of_a_subject_has_a_title_of_its_own_in_words() {
    for subject in Subject::all() {
        let mut keys: Vec<_> = subject
            .keys(drill_preflop::ChartBook::builtin(), &Default::default())
            .into_iter()
            .map(|it| it.key)
            .collect();
        if let Subject::Topic(topic) = subject {
            keys.extend(
                crate::subject::topic_keys(topic, Dealing::Sound).map(|branch| branch.key.to_owned()),
            );
        }
        let mut titles = std::collections::HashSet::new();
        for key in keys.into_iter().collect::<std::collections::HashSet<_>>() {
            let title = skill_title(subject, &key);
            let is_prose = subject == Subject::Charts || !title[1..].contains(char::is_uppercase);
            assert!(title != key && is_prose, "{key}: {title}");
            assert!(titles.insert(title), "{key}");
        }
    }
}
