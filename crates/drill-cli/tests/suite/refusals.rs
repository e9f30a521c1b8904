//! What the server says when it will not do something.

use serde_json::json;
use ureq::http::Request;

use crate::server::Server;
use crate::*;

#[test]
fn every_refusal_is_json_that_says_what_is_wrong() {
    let folder = tempfile::tempdir().unwrap();
    let server = Server::start(folder.path());
    let long = json!({ "key": "x".repeat(20_000) }).to_string();
    let cases = [
        ("GET", "api/nothing", "", 404, "there is no such route"),
        ("GET", "api/next", "", 405, "this route does not take that method"),
        ("POST", "main.js", "", 405, "this route does not take that method"),
        ("GET", "api/tables/%ff", "", 400, "the request could not be read"),
        ("GET", "api/mistakes?before=x", "", 400, r#""before" cannot have that value"#),
        (
            "GET",
            "api/progress?who=x",
            "",
            400,
            r#""who": unknown field "who", expected "profile" or "before""#,
        ),
        ("GET", "api/progress?profile=a&profile=b", "", 400, r#"duplicate field "profile""#),
        ("GET", "api/export?profile=", "", 400, "a profile name is 1 to 40 printable characters"),
        ("POST", "api/next", "{", 400, "the body is not valid JSON"),
        ("POST", "api/next", "3", 400, "the body must be a JSON object"),
        ("POST", "api/next", &long, 413, "the body is over the limit of 16384 bytes"),
        ("POST", "api/next", r#"{"subjects": "T1"}"#, 400, r#""subjects" must be a list"#),
        ("POST", "api/next", r#"{"subjects": ["bingo"]}"#, 400, r#"unknown topic "bingo"; choose from"#),
        (
            "POST",
            "api/next",
            r#"{"difficulty": "x"}"#,
            400,
            r#""difficulty": unknown choice "x", expected one of "Beginner", "#,
        ),
        ("POST", "api/next", r#"{"seed": "x"}"#, 400, r#"seed "x" is not a whole number"#),
        ("POST", "api/answer", r#"{"id": "a"}"#, 400, r#"missing field "choice""#),
        ("POST", "api/answer", r#"{"id": "a", "choice": -1}"#, 400, r#""choice" must be a whole number"#),
        ("POST", "api/tables", r#"{"bots": [{"name": 1}]}"#, 400, r#""bots[0].name" must be text"#),
    ];
    for (method, path, body, status, start) in cases {
        let request = Request::builder().method(method).uri(format!("{}{path}", server.url));
        let request = request.header("content-type", "application/json");
        let mut response = server.client().agent.run(request.body(body).unwrap()).unwrap();
        let text = response.body_mut().read_to_string().unwrap();
        let reply: Value = serde_json::from_str(&text).unwrap_or_default();
        assert_eq!(response.status(), status, "{path} {text}");
        assert!(reply["error"].as_str().is_some_and(|error| error.starts_with(start)), "{path} {text}");
        assert!(!text.contains(" at line "), "{text}");
        assert_eq!(response.headers().contains_key("allow"), status == 405);
    }
}

#[test]
fn profile_routes_reply_with_the_names_or_say_why_not() {
    let folder = tempfile::tempdir().unwrap();
    let server = Server::start(folder.path());
    let post = |route: &str, body| server.client().call(&format!("profiles{route}"), Some(body)).unwrap();
    assert_eq!(post("", json!({ "name": "Zo\u{eb}" })), (200, json!(["Zo\u{eb}"])));
    assert_eq!(post("", json!({ "name": "zoe\u{308}" })).0, 409);
    assert_eq!(post("", json!({ "name": "Al" })).1, json!(["Al", "Zo\u{eb}"]));
    assert_eq!(post("/rename", json!({ "from": "Al", "to": "Zo\u{eb}" })).0, 409);
    assert_eq!(post("/rename", json!({ "from": "Al", "to": "Bo" })).1, json!(["Bo", "Zo\u{eb}"]));
    assert_eq!(post("/merge", json!({ "from": "Bo", "into": "bo" })).0, 400);
    assert_eq!(post("/merge", json!({ "from": "Zo\u{eb}", "into": "Bo" })).1, json!(["Bo"]));
    assert_eq!(post("/delete", json!({ "name": "Al" })).0, 404);
    assert_eq!(post("/delete", json!({ "name": "Bo" })).1, json!([]));
}
