//! Sends a release's requests, in order, to a `drill` binary.

use std::fs::{self, File};
use std::path::Path;
use std::process::Command;

use serde::Deserialize;
use serde_json::{Deserializer, Value};

use crate::server::Server;

/// The release's files that requests may name.
const FILES: [&str; 3] = ["flops.bin", "hands.phhs", "progress.sqlite3"];

#[derive(Deserialize)]
#[serde(untagged, deny_unknown_fields)]
pub(super) enum Request {
    Command {
        run: String,
        /// Standard input.
        #[serde(default)]
        input: String,
        /// The file that holds the reply, where standard output does not.
        writes: Option<String>,
        /// The paths whose values must stay, as well as their types.
        #[serde(default)]
        promised: Vec<String>,
    },
    /// Starts the server that later calls go to.
    Serve { serve: String },
    /// A method and a path. `{id}` and `{turn}` stand for the latest that the server gave.
    Http {
        call: String,
        body: Option<Value>,
        /// The `Host` header.
        host: Option<String>,
    },
}

impl Request {
    pub(super) fn name(&self) -> &str {
        match self {
            Self::Command { run: name, .. } | Self::Serve { serve: name } | Self::Http { call: name, .. } => {
                name
            }
        }
    }

    pub(super) fn promised(&self) -> &[String] {
        match self {
            Self::Command { promised, .. } => promised,
            _ => &[],
        }
    }
}

pub(super) struct Reply {
    /// The exit code or the HTTP status.
    pub(super) status: i32,
    /// Each JSON document of the reply. Other text is one string, and no text is no document.
    pub(super) documents: Vec<Value>,
    /// What to show when the status is wrong.
    pub(super) message: String,
}

impl Reply {
    fn new(status: i32, text: &str, message: &str) -> Self {
        let documents: Result<_, _> = Deserializer::from_str(text).into_iter().collect();
        Self {
            status,
            documents: documents.unwrap_or_else(|_| vec![text.into()]),
            message: message.to_owned(),
        }
    }
}

/// A user's folder and server, with what the server has told that user so far.
struct User<'a> {
    binary: &'a Path,
    folder: &'a Path,
    server: Option<Server>,
    id: String,
    turn: u64,
}

impl User<'_> {
    fn command(&self, words: &str) -> Command {
        let mut command = Command::new(self.binary);
        command.args(words.split_whitespace()).current_dir(self.folder);
        // Keeps the default data folder inside the test's own.
        command.env("HOME", self.folder).env_remove("XDG_DATA_HOME");
        command
    }

    fn run(&self, words: &str, input: &str, writes: Option<&str>) -> Reply {
        let input_file = self.folder.join("input");
        fs::write(&input_file, input).unwrap();
        let output = self.command(words).stdin(File::open(input_file).unwrap()).output().unwrap();
        let mut text = String::from_utf8(output.stdout).unwrap();
        if let Some(name) = writes {
            let file = self.folder.join(name);
            text = fs::read_to_string(&file).unwrap_or_default();
            _ = fs::remove_file(file);
        }
        Reply::new(output.status.code().unwrap(), &text, &String::from_utf8_lossy(&output.stderr))
    }

    fn call(&mut self, call: &str, body: Option<&Value>, host: Option<&str>) -> Reply {
        let server = self.server.as_ref().expect("a server was started");
        let filled =
            |text: &str| text.replace("{id}", &self.id).replace("\"{turn}\"", &self.turn.to_string());
        let (method, path) = call.split_once(" /").unwrap();
        let mut request = ureq::http::Request::builder()
            .method(method)
            .uri(format!("{}{}", server.url, filled(path)))
            .header("content-type", "application/json");
        if let Some(host) = host {
            request = request.header("host", host);
        }
        let body = body.map(|body| filled(&body.to_string())).unwrap_or_default();
        let mut response = server.client().agent.run(request.body(body).unwrap()).unwrap();
        let text = response.body_mut().read_to_string().unwrap();
        let reply = Reply::new(response.status().as_u16().into(), &text, &text);
        for document in &reply.documents {
            if let Some(id) = document["id"].as_str() {
                id.clone_into(&mut self.id);
            }
            if let Some(turn) = document["turn"].as_u64().or(document["state"]["turn"].as_u64()) {
                self.turn = turn;
            }
        }
        reply
    }

    fn send(&mut self, request: &Request) -> Reply {
        match request {
            Request::Command { run, input, writes, .. } => self.run(run, input, writes.as_deref()),
            Request::Serve { serve } => {
                self.server = Some(Server::spawn(self.command(serve)));
                Reply::new(0, "", "")
            }
            Request::Http { call, body, host } => self.call(call, body.as_ref(), host.as_deref()),
        }
    }
}

pub(super) fn send_all(binary: &Path, release: &Path, requests: &[Request]) -> Vec<Reply> {
    let folder = tempfile::tempdir().unwrap();
    for name in FILES.into_iter().filter(|name| release.join(name).exists()) {
        fs::write(folder.path().join(name), fs::read(release.join(name)).unwrap()).unwrap();
    }
    let mut user = User { binary, folder: folder.path(), server: None, id: String::new(), turn: 0 };
    requests.iter().map(|request| user.send(request)).collect()
}
