//! Topic drills and table moves while a full flop is being solved, beside the same on an idle server.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use criterion::Criterion;
use serde_json::{Value, json};

#[path = "../tests/suite/server.rs"]
mod server;

/// Plays one move, at a new table after each thousand hands.
fn table_move(client: &server::Client, table: &mut Value) {
    if table["state"]["hand_number"].as_u64().is_none_or(|number| number > 1000) {
        let config = json!({"stack": 100, "visibility": "reads", "bots": [{"name": "Seat 2", "archetype": "tag", "skill": "hard", "stack": 100}]});
        *table = client.call("tables", Some(config)).unwrap().1;
    }
    let action = table["state"]["legal"].as_object().map(|_| "check_or_call");
    let made = json!({"turn": table["state"]["turn"], "action": action});
    let (status, state) =
        client.call(&format!("tables/{}/play", table["id"].as_str().unwrap()), Some(made)).unwrap();
    assert_eq!(status, 200, "{state}");
    table["state"] = state;
}

fn main() {
    let folder = tempfile::tempdir().unwrap();
    let mut server = server::Server::start(folder.path());
    let client = server.client();
    let topics = json!(["T1", "T2", "T3", "T7", "T8", "T9", "T11", "T12", "T13", "T16"]);
    let second = Duration::from_secs(1);
    let mut criterion = Criterion::default()
        .sample_size(20)
        .warm_up_time(second)
        .measurement_time(3 * second)
        .configure_from_args();
    let mut table = Value::Null;
    let mut bench = |state: &str| {
        criterion.bench_function(&format!("topic drill, {state}"), |it| {
            it.iter(|| client.next_and_answer(&topics).unwrap())
        });
        criterion.bench_function(&format!("table move, {state}"), |it| {
            it.iter(|| table_move(&client, &mut table))
        });
    };
    bench("idle");

    let has_ended = AtomicBool::new(false);
    let solver = server.client();
    std::thread::scope(|scope| {
        scope.spawn(|| {
            _ = solver
                .call("study", Some(json!({"spot": {"board": "Td9d6h", "full": true}, "ticket": "bench"})));
            has_ended.store(true, Ordering::Relaxed);
        });
        while client.call("study/progress?ticket=bench", None).unwrap().1.is_null() {
            assert!(!has_ended.load(Ordering::Relaxed), "the solve was refused");
            std::thread::sleep(second);
        }
        bench("during a full solve");
        assert!(!has_ended.load(Ordering::Relaxed), "the solve ended first");
        server.process.kill().unwrap();
    });
}
