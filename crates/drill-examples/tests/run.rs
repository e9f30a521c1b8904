//! Runs the examples as their users would.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};

use drill_gen::{Grade, Request, Street};
use serde_json::{Value, json};

const QUIZ_LINE_LIMIT: usize = 40;

fn start(program: &str, argument: &str) -> Child {
    Command::new(program).arg(argument).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap()
}

#[test]
fn the_quiz_is_short() {
    assert!(include_str!("../src/bin/quiz.rs").lines().count() < QUIZ_LINE_LIMIT);
}

#[test]
fn the_quiz_counts_an_acceptable_choice_as_right_and_asks_again_after_a_typo() {
    let drills = Request::new().street(Street::River).seed(3).batch(5).unwrap();
    for wanted in Grade::ALL {
        let choose = |drill: &drill_gen::Drill| {
            let choices = drill.solution().choices;
            choices.iter().find(|choice| choice.grade == wanted).unwrap_or(&choices[0]).clone()
        };
        let chosen: Vec<_> = drills.iter().map(choose).collect();
        assert!(chosen.iter().any(|choice| choice.grade == wanted), "this seed has no {wanted} choice");
        let replies: String =
            chosen.iter().map(|choice| format!("z\n{}\n", choice.id.to_lowercase())).collect();

        let mut quiz = start(env!("CARGO_BIN_EXE_quiz"), "3");
        quiz.stdin.take().unwrap().write_all(replies.as_bytes()).unwrap();
        let screen = String::from_utf8(quiz.wait_with_output().unwrap().stdout).unwrap();
        let mistakes = chosen.iter().filter(|choice| choice.grade == Grade::Mistake).count();
        assert_eq!(screen.matches("Wrong").count(), mistakes, "{screen}");
        assert_eq!(screen.matches("unknown choice").count(), 5);
        assert!(screen.ends_with(&format!("{} of 5 right\n", 5 - mistakes)), "{screen}");
    }
}

struct Backend {
    process: Child,
    url: String,
}

impl Backend {
    fn start() -> Self {
        let mut process = start(env!("CARGO_BIN_EXE_backend"), "0");
        let line = BufReader::new(process.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { process, url: line.rsplit(' ').next().unwrap().to_owned() }
    }

    fn post(&self, path: &str, body: Value) -> (u16, String) {
        let agent = ureq::Agent::config_builder().proxy(None).http_status_as_error(false).build().new_agent();
        let request = agent.post(format!("{}{path}", self.url)).content_type("application/json");
        let mut reply = request.send(body.to_string()).unwrap();
        (reply.status().as_u16(), reply.body_mut().read_to_string().unwrap())
    }
}

impl Drop for Backend {
    fn drop(&mut self) {
        _ = self.process.kill();
        _ = self.process.wait();
    }
}

#[test]
fn the_back_end_asks_grades_once_and_refuses_a_bad_request() {
    let backend = Backend::start();
    let request = json!({ "topic": "RV", "difficulty": "advanced", "seed": "5", "branch": "Medium:Check" });
    let drill = serde_json::from_value::<Request>(request.clone()).unwrap().deal().unwrap();
    let question = serde_json::to_string(&drill.question()).unwrap();
    assert_eq!(backend.post("/questions", request), (200, format!(r#"{{"id":1,"question":{question}}}"#)));

    let reply = |choice| backend.post("/questions/1/reply", json!({ "choice": choice }));
    assert_eq!(reply("Z").0, 422);
    assert_eq!(reply("B"), (200, serde_json::to_string(&drill.grade("B").unwrap()).unwrap()));
    assert_eq!(reply("A").0, 404);

    let (status, message) = backend.post("/questions", json!({ "sed": 7 }));
    assert!(status == 422 && message.contains("unknown field `sed`"), "{message}");
}
