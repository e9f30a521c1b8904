use crate::*;

#[test]
fn a_topic_is_dealt_or_refused_by_its_feature_name() {
    for &topic in TrainingTopic::ALL {
        let request = request(topic, DifficultyLevel::Beginner, 0);
        match generate_drill(request, &DrillOptions::default()) {
            Ok(drill) => assert!(enabled_topics().contains(&drill.scenario.topic)),
            Err(error) => {
                assert!(!enabled_topics().contains(&topic));
                assert!(error.to_string().contains(&format!("`{}`", topic.feature())), "{error}");
                let panic = std::panic::catch_unwind(|| generate_training(request)).unwrap_err();
                assert_eq!(panic.downcast_ref::<String>(), Some(&error.to_string()));
            }
        }
    }
}

#[test]
fn each_street_feature_holds_that_street() {
    let is_on = |street| match street {
        Street::Preflop => cfg!(feature = "preflop"),
        Street::Flop => cfg!(feature = "flop"),
        Street::Turn => cfg!(feature = "turn"),
        Street::River => cfg!(feature = "river"),
    };
    for topic in TrainingTopic::ALL.iter().filter(|topic| is_on(topic.street())) {
        assert!(enabled_topics().contains(topic), "{topic}");
    }
}

#[test]
#[cfg(feature = "all")]
fn the_catalogue_has_95_keys() {
    let counts: Vec<_> = enabled_topics().into_iter().map(|topic| catalogue(topic).unwrap().len()).collect();
    assert_eq!(counts, [25, 4, 8, 5, 8, 4, 8, 5, 6, 3, 3, 3, 4, 3, 3, 3]);
}

#[test]
fn any_hand_dealing_needs_its_own_feature_and_the_topics() {
    let options = DrillOptions::default().dealing(Dealing::AnyHand);
    for topic in [TrainingTopic::SqueezePlay, TrainingTopic::MultiwayPot] {
        let refusal = generate_drill(request(topic, DifficultyLevel::Beginner, 0), &options).err();
        let expected = match enabled_topics().contains(&topic) {
            _ if !cfg!(feature = "any-hand") => Some(Error::AnyHandDisabled),
            is_on => (!is_on).then_some(Error::TopicDisabled(topic)),
        };
        assert_eq!(catalogue_of(topic, Dealing::AnyHand).err(), expected);
        assert_eq!(refusal, expected);
    }
}
