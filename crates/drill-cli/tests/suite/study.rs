use serde_json::json;

use crate::server::Server;
use crate::*;

#[test]
fn a_studys_numbers_are_those_of_solve() {
    let folder = tempfile::tempdir().unwrap();
    let server = Server::start(folder.path());
    let file = folder.path().join("game.json");
    for (line, locks) in [
        ("check", ""),
        ("bet 100, call, 2d", ""),
        ("check, check, 2d, check, check, 2c, bet 90", "check, check, 2d, check, check, 2c=check=40"),
    ] {
        let spot = json!({
            "board": "Ks9d6h", "oop": "77+,AJs", "ip": "KQs,87s,TT", "pot": 200, "behind": 400, "rake": 5, "rake_cap": 3,
            "line": line, "locks": locks,
        });
        let (status, view) = server.client().call("study", Some(json!({ "spot": spot }))).unwrap();
        assert_eq!(status, 200, "{view}");
        std::fs::write(&file, view["game"].as_str().unwrap()).unwrap();
        let (flags, line) = view["flags"].as_str().unwrap().split_once(" --line ").unwrap();
        let mut command = drill(&format!("solve --game {} {flags} --hands --format jsonl", file.display()));
        let report: Value =
            serde_json::from_str(&stdout(command.args(["--line", line.trim_matches('"')]).output().unwrap()))
                .unwrap();

        let in_big_blinds = |chips: &Value| chips.as_f64().unwrap() as f32 / 10.0;
        if !view["game"].as_str().unwrap().contains("forced") {
            let street_ev = view["players"][0]["street_ev"].as_f64().unwrap() as f32;
            assert_eq!(street_ev, in_big_blinds(&report["oop_ev"]));
        }
        let combos = view["decision"]["combos"].as_array().unwrap();
        assert!(!combos.is_empty());
        for combo in combos {
            let solved = report["decision"]["hands"]
                .as_array()
                .unwrap()
                .iter()
                .find(|it| it["hand"] == combo["hand"])
                .unwrap();
            assert_eq!(combo["strategy"], solved["strategy"]);
            assert_eq!(combo["evs"][1].as_f64().unwrap() as f32, in_big_blinds(&solved["evs"][1]));
        }
    }
}

#[test]
fn a_solve_stops_when_its_caller_goes() {
    use std::io::Write;
    let folder = tempfile::tempdir().unwrap();
    let server = Server::start(folder.path());
    let is_solving = || !server.client().call("study/progress?ticket=mine", None).unwrap().1.is_null();
    let wait_until = |wanted| {
        let pause = |_: &_| std::thread::sleep(std::time::Duration::from_millis(50));
        assert!((0..600).inspect(pause).any(|_| is_solving() == wanted));
    };
    // It would take minutes.
    let body = json!({"spot": {"board": "Ks9d6h", "stack": 400, "full": true}, "ticket": "mine"}).to_string();
    let host = server.url.trim_start_matches("http://").trim_end_matches('/');
    let mut caller = std::net::TcpStream::connect(host).unwrap();
    let head = format!(
        "POST /api/study HTTP/1.1\r\nhost: {host}\r\ncontent-type: application/json\r\ncontent-length: {}",
        body.len()
    );
    write!(caller, "{head}\r\n\r\n{body}").unwrap();
    wait_until(true);
    drop(caller);
    wait_until(false);
}
