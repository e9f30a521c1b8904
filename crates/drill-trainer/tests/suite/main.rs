//! The trainer, through its public API.

mod practice;
mod review_links;
mod storage;
mod tables;

use drill_core::Grade;
use drill_trainer::*;

fn practice(subject: &str) -> Practice {
    let mut practice = Practice::default();
    practice.subjects = vec![subject.parse().unwrap()];
    practice
}

/// Answers the next drill with an option of this grade, which a second profile looks up first.
fn answer(trainer: &Trainer, practice: &Practice, grade: Grade, now: Time) -> Answer {
    let prompt = trainer.next(&ProfileName::default(), practice, now).unwrap();
    let mut again = Practice::default();
    (again.subjects, again.difficulty, again.seed) =
        (vec![prompt.question.subject], Some(prompt.question.difficulty), Some(prompt.question.seed));
    let peek =
        trainer.answer(&trainer.next(&"peek".parse().unwrap(), &again, now).unwrap().id, 0, now).unwrap();
    assert_eq!(peek.question, prompt.question);
    trainer
        .answer(
            &prompt.id,
            peek.solution.options.iter().position(|option| option.grade == grade).unwrap(),
            now,
        )
        .unwrap()
}
