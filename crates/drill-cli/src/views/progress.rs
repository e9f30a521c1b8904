//! A profile's progress and mistakes, as text.

use drill_core::Percent;
use drill_store::Score;
use drill_trainer::{Answer, ProfileName, Progress};
use jiff::Timestamp;
use jiff::tz::TimeZone;

use super::exercise;
use crate::paint::{bold, dim};

fn accuracy(score: Score) -> String {
    format!("{} of {}", Percent(score.accuracy().unwrap_or(0.0)), score.answers)
}

pub(crate) fn summary(profile: &ProfileName, progress: &Progress, with_keys: bool) -> String {
    let Progress { total, due, subjects, leaks } = progress;
    let mut lines = vec![
        format!(
            "{}  {} right · {:.1} BB of EV lost · {due} due for review\n",
            bold(profile),
            accuracy(*total),
            total.ev_lost
        ),
        dim(format_args!("{:<28}{:>14}{:>10}  Level", "Topic", "Right", "Mastery")),
    ];
    for subject in subjects.iter().filter(|subject| subject.score.answers > 0) {
        let mastery = Percent(subject.mastery).to_string();
        let right = accuracy(subject.score);
        lines.push(format!("{:<28}{right:>14}{mastery:>10}  {}", subject.title, subject.difficulty));
        for key in subject.keys.iter().filter(|_| with_keys) {
            lines.push(dim(format_args!("{:>42}  {} ({})", accuracy(key.score), key.skill, key.key)));
        }
    }
    if !leaks.is_empty() {
        lines.push(bold("\nBiggest leaks"));
    }
    let quoted = profile.to_string().replace('\'', r"'\''");
    let profile_flag =
        if *profile == ProfileName::default() { String::new() } else { format!(" --profile='{quoted}'") };
    for leak in leaks {
        lines.push(format!(
            "  {} · {}: {} of the last {} wrong",
            leak.title, leak.skill, leak.recent_mistakes, leak.recent_answers
        ));
        lines.push(dim(format_args!(
            "    drill train --topic {} --leak {}{profile_flag}",
            leak.subject, leak.key
        )));
    }
    lines.join("\n")
}

/// The drill as it was shown, when it was answered, and its solution.
pub(crate) fn mistake(answer: &Answer) -> String {
    let moment = Timestamp::from_second(answer.time).map(|time| time.to_zoned(TimeZone::system()));
    let when =
        moment.map(|local| local.strftime(" on %-d %b %Y at %H:%M %Z").to_string()).unwrap_or_default();
    format!(
        "{}\nYou chose {}{when}.\n\n{}",
        exercise::question(&answer.question),
        exercise::OPTION_LETTERS[answer.choice],
        exercise::solution(&answer.question, &answer.solution)
    )
}
