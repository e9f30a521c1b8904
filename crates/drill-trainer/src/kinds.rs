//! Every kind of drill. A new one is a file in `kinds/`, named in the list below.

mod charts;
mod mistakes;
mod preflop;
mod push_fold;
mod spots;
mod studies;
mod topics;

use crate::kind::Kind;

/// In the order in which a player sees their subjects.
pub(crate) const KINDS: &[Kind] =
    &[topics::KIND, spots::KIND, charts::KIND, push_fold::KIND, mistakes::KIND, studies::KIND, preflop::KIND];

/// The subject of a study's drills.
pub(crate) const STUDY: &str = studies::KIND.name;

/// The subject of the drills that keep to a setting.
pub(crate) fn subject_of(setting: &drill_play::Setting) -> &'static str {
    match setting {
        drill_play::Setting::Chart(_) => charts::SUBJECT,
        drill_play::Setting::Tournament(_) => push_fold::SUBJECT,
        drill_play::Setting::Preflop(_) => preflop::SUBJECT,
    }
}

#[test]
fn each_skill_of_a_subject_has_a_title_of_its_own_in_words() {
    use crate::{Practice, Subject, Trainer};

    let folder = tempfile::tempdir().unwrap();
    let dealers = Trainer::open(folder.path()).unwrap().dealers().unwrap();
    let (profile, record) = Default::default();
    let every_key = Practice { key: Some(String::new()), ..Practice::default() };
    for subject in Subject::all() {
        let offers = dealers.offers(subject, every_key.wishes(&profile, &record)).unwrap();
        let mut titles = std::collections::HashSet::new();
        for skill in offers.iter().flat_map(|offer| offer.source.skills()) {
            let is_prose = subject.kind() == "chart" || !skill.title[1..].contains(char::is_uppercase);
            assert!(skill.title != skill.key && is_prose && titles.insert(skill.title.clone()), "{skill:?}");
        }
        assert!(!titles.is_empty(), "{subject}");
    }
}
