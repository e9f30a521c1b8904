use std::io::{Read, Write};
use std::net::TcpStream;
use std::thread;

use serde_json::Value;

use crate::server::{Client, Server};

const HANDS: u64 = 4000;

fn many_hands() -> String {
    let folded = include_str!("../../../../xtask/samples/pokerstars.txt").split("\n\n").last().unwrap();
    (0..HANDS).map(|number| folded.replace("#103", &format!("#{number}"))).collect()
}

fn import(client: &Client, url: &str, text: &str) -> Result<Value, ureq::Error> {
    let mut reply = client.agent.post(format!("{url}api/hands/import?name=big.txt")).send(text)?;
    Ok(serde_json::from_str(&reply.body_mut().read_to_string()?).unwrap())
}

fn stored(server: &Server) -> u64 {
    server.client().call("hands", None).unwrap().1["stored"].as_u64().unwrap()
}

#[test]
fn a_kill_in_mid_import_leaves_whole_hands() {
    let folder = tempfile::tempdir().unwrap();
    let server = Server::start(folder.path());
    let (client, url) = (server.client(), server.url.clone());
    let importing = thread::spawn(move || import(&client, &url, &many_hands()));
    while stored(&server) == 0 {}
    drop(server);
    assert!(importing.join().unwrap().is_err(), "the kill came too late");

    let server = Server::start(folder.path());
    let kept = stored(&server);
    let mut reply = server.client().agent.get(format!("{}api/hands/export", server.url)).call().unwrap();
    let export = reply.body_mut().read_to_string().unwrap();
    let is_whole = |hand: &drill_history::History| hand.why_unfinished().is_none();
    assert_eq!(drill_history::read_histories(&export).flatten().filter(is_whole).count() as u64, kept);
    let again = import(&server.client(), &server.url, &many_hands()).unwrap();
    assert_eq!((&again["already_there"], &again["added"]), (&kept.into(), &(HANDS - kept).into()));
}

#[test]
fn an_upload_over_the_limit_is_refused_before_it_is_sent() {
    let folder = tempfile::tempdir().unwrap();
    let server = Server::start(folder.path());
    let mut socket =
        TcpStream::connect(server.url.trim_start_matches("http://").trim_end_matches('/')).unwrap();
    let head =
        "POST /api/hands/import?name=a HTTP/1.0\r\nHost: localhost\r\nContent-Length: 2000000001\r\n\r\n";
    socket.write_all(head.as_bytes()).unwrap();
    let mut reply = String::new();
    socket.read_to_string(&mut reply).unwrap();
    assert!(reply.contains(" 413 ") && reply.contains("over the limit of 2 GB"), "{reply}");
}
