//! Next-and-answer for topics beside a bare route of the same server, with 32 clients on loopback.

use criterion::Criterion;
use serde_json::{Value, json};

#[path = "../tests/suite/server.rs"]
mod server;

const CLIENTS: usize = 32;
const ROUNDS: usize = 5;

fn main() {
    let folder = tempfile::tempdir().unwrap();
    let server = server::Server::start(folder.path());
    let clients: Vec<_> = (0..CLIENTS).map(|_| server.client()).collect();
    let topics: Value = (1..=16).map(|number| format!("T{number}")).collect();
    let with_no_solve = json!(["T1", "T2", "T3", "T7", "T8", "T9", "T11", "T12", "T13", "T16"]);
    let mut criterion = Criterion::default().sample_size(10).configure_from_args();
    let mut bench = |name: &str, round: &(dyn Fn(&server::Client) + Sync)| {
        let all = || {
            std::thread::scope(|scope| {
                clients
                    .iter()
                    .for_each(|client| drop(scope.spawn(|| (0..ROUNDS).for_each(|_| round(client)))))
            })
        };
        criterion.bench_function(&format!("{} {name}", CLIENTS * ROUNDS), |bencher| bencher.iter(all));
    };
    bench("pairs of bare requests", &|client| {
        (0..2).for_each(|_| assert_eq!(client.call("health", None).unwrap().0, 200))
    });
    let textbook = json!({"subjects": topics, "dealing": "sound"});
    bench("textbook drills", &|client| drop(client.practise(textbook.clone()).unwrap()));
    bench("any-hand drills with no solve", &|client| drop(client.next_and_answer(&with_no_solve).unwrap()));
    bench("any-hand drills", &|client| drop(client.next_and_answer(&topics).unwrap()));
}
