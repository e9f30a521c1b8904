use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use serde_json::json;

use crate::server::Server;
use crate::*;

#[test]
fn killing_the_server_loses_no_acknowledged_answer() {
    let folder = tempfile::tempdir().unwrap();
    let mut acknowledged = Vec::new();
    for round in 0..50 {
        let server = Server::start(folder.path());
        let (sender, received) = mpsc::channel();
        let client = server.client();
        let answering = thread::spawn(move || {
            while client.next_and_answer(&json!(["T11"])).is_ok_and(|answer| sender.send(answer).is_ok()) {}
        });
        acknowledged.push(received.recv().unwrap());
        thread::sleep(Duration::from_micros(370 * round));
        drop(server);
        answering.join().unwrap();
        acknowledged.extend(received);
    }
    let client = Server::start(folder.path());
    let [export, progress] = ["export", "progress"].map(|route| client.client().call(route, None).unwrap().1);
    let stored = export["answers"].as_array().unwrap();
    assert!(acknowledged.iter().all(|answer| stored.contains(answer)));
    assert_eq!(progress["total"]["answers"], stored.len());
}

#[test]
fn the_server_and_the_terminal_share_a_database() {
    let folder = tempfile::tempdir().unwrap();
    let server = Server::start(folder.path());
    thread::scope(|scope| {
        scope.spawn(|| train::typing(&"a\n".repeat(30), folder.path()));
        (0..30).for_each(|_| drop(server.client().next_and_answer(&json!(["T11"])).unwrap()));
    });
    assert_eq!(server.client().call("progress", None).unwrap().1["total"]["answers"], 60);
}

#[test]
fn a_prompt_gives_nothing_away() {
    let folder = tempfile::tempdir().unwrap();
    let server = Server::start(folder.path());
    for subject in ["river-value-bet", "solved-flop"] {
        let (_, prompt) = server
            .client()
            .call("next", Some(json!({ "subjects": [subject], "difficulty": "Advanced" })))
            .unwrap();
        let (_, answer) =
            server.client().call("answer", Some(json!({ "id": prompt["id"], "choice": 0 }))).unwrap();
        let shown = prompt.to_string();
        let solution = &answer["solution"];
        for secret in [
            &solution["key"],
            &solution["options"][0]["explanation"],
            &json!("grade"),
            &json!("is_correct"),
            &json!("ev"),
        ] {
            assert!(!shown.contains(&secret.to_string()), "{secret}");
        }
    }
}

#[test]
fn the_server_refuses_other_sites_large_bodies_and_too_many_tables() {
    let folder = tempfile::tempdir().unwrap();
    let server = Server::start(folder.path());
    let client = server.client();
    let page = |name, value| client.agent.get(&server.url).header(name, value).call().unwrap();
    assert_eq!(
        [page("host", "other.example").status(), page("origin", "http://other.example").status()],
        [403; 2]
    );
    assert!(
        page("host", "localhost").headers()["content-security-policy"]
            .to_str()
            .unwrap()
            .starts_with("default-src 'none'")
    );

    let status = |route, body| server.client().call(route, Some(body)).unwrap().0;
    assert_eq!(status("next", json!({ "key": "x".repeat(20_000) })), 413);
    assert_eq!(status("next", json!({ "subjects": ["bingo"] })), 400);
    assert_eq!(status("next", json!({ "topic": "squeeze-play" })), 400);
    assert_eq!(status("answer", json!({ "id": "none", "choice": 0 })), 404);
    let table = json!({ "bots": [{ "name": "A", "archetype": "nit", "skill": "hard", "stack": 100 }], "stack": 100, "visibility": "nothing" });
    assert_eq!(
        (0..33).map(|_| status("tables", table.clone())).collect::<Vec<_>>(),
        [&[200; 32][..], &[429]].concat()
    );

    let port = server.url.trim_end_matches('/').rsplit(':').next().unwrap();
    assert_refused(&format!("serve --port {port}"), "choose another with --port");
}

#[test]
fn an_export_is_sent_as_it_is_written() {
    let folder = tempfile::tempdir().unwrap();
    let server = Server::start(folder.path());
    let client = server.client();
    let answers: Vec<_> = (0..45).map(|_| client.next_and_answer(&json!(["T11"])).unwrap()).collect();
    let response = client.agent.get(format!("{}api/export", server.url)).call().unwrap();
    assert!(!response.headers().contains_key("content-length"));
    assert_eq!(client.call("export", None).unwrap().1["answers"], json!(answers));
}

#[test]
fn off_loopback_only_the_printed_link_gives_access() {
    use std::io::{BufRead, BufReader, Read, Write};

    let folder = tempfile::tempdir().unwrap();
    let mut command = drill(&format!("serve --host 0.0.0.0 --port 0 --data {}", folder.path().display()));
    let mut child = command.stdout(std::process::Stdio::piped()).spawn().unwrap();
    let line = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let link = line.split_whitespace().find_map(|word| word.strip_prefix("http://0.0.0.0:")).unwrap();
    let (port, token) = link.split_once("/?token=").unwrap();
    let get = |path: &str, header: &str| {
        let mut stream = std::net::TcpStream::connect(format!("127.0.0.1:{port}")).unwrap();
        write!(stream, "GET {path} HTTP/1.0\r\nHost: localhost\r\n{header}\r\n").unwrap();
        let mut reply = String::new();
        stream.read_to_string(&mut reply).unwrap();
        reply
    };
    let welcome = get(&format!("/?token={token}"), "");
    let cookie = welcome
        .lines()
        .find_map(|line| line.strip_prefix("set-cookie: ")?.split(';').next())
        .unwrap_or_default();
    let replies = [
        get("/api/profiles", ""),
        get("/?token=0", ""),
        get("/api/profiles", &format!("Cookie: {cookie}0\r\n")),
        get("/api/profiles", &format!("Cookie: a=b; {cookie}\r\n")),
        get("/api/profiles", &format!("Authorization: Bearer {token}\r\n")),
    ];
    child.kill().and_then(|()| child.wait()).unwrap();
    assert_eq!(
        replies.each_ref().map(|reply| reply.split(' ').nth(1).unwrap()),
        ["401", "401", "401", "200", "200"]
    );
}
