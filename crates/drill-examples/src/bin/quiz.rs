//! A quiz in the terminal: `cargo run --bin quiz`, with a seed after it to get the same questions again.

use drill_gen::{Grade, Request, Street};

const QUESTIONS: usize = 5;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut request = Request::new().street(Street::River);
    if let Some(seed) = std::env::args().nth(1) {
        request = request.seed(seed.parse()?);
    }
    let mut replies = std::io::stdin().lines();
    let mut right = 0;
    for drill in request.batch(QUESTIONS)? {
        let question = drill.question();
        println!("\n{}, for a pot of {} BB\n{}", question.topic, question.pot.big_blinds, question.text);
        question.choices.iter().for_each(|choice| println!("  {}  {}", choice.id, choice.text));
        let feedback = loop {
            let Some(reply) = replies.next() else { return Ok(()) };
            match drill.grade(&reply?) {
                Ok(feedback) => break feedback,
                Err(error) => println!("{error}"),
            }
        };
        match feedback.grade {
            Grade::Best => println!("Best."),
            Grade::Acceptable => println!("Right, though {} is best.", feedback.solution.best),
            Grade::Mistake => println!("Wrong: {} is best.", feedback.solution.best),
        }
        println!("{}", feedback.explanation);
        right += usize::from(feedback.grade != Grade::Mistake);
    }
    println!("\n{right} of {QUESTIONS} right");
    Ok(())
}
