//! A running `drill serve` on a free loopback port, and a client for it.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};

use serde_json::{Value, json};

/// Dropping it kills the process.
pub(crate) struct Server {
    pub(crate) process: Child,
    /// Ends with a slash.
    pub(crate) url: String,
}

impl Server {
    pub(crate) fn start(data: &Path) -> Self {
        let mut command = Command::new(env!("CARGO_BIN_EXE_drill"));
        command.args(["serve", "--port", "0", "--data"]).arg(data);
        Self::spawn(command)
    }

    /// Runs a `drill serve` command, and waits until it prints its address.
    pub(crate) fn spawn(mut command: Command) -> Self {
        let mut process = command.stdout(Stdio::piped()).spawn().unwrap();
        let first_line = BufReader::new(process.stdout.take().unwrap()).lines().next();
        let line = first_line.unwrap_or_else(|| panic!("{command:?} did not start")).unwrap();
        let url = line.split(' ').find(|word| word.starts_with("http")).unwrap().to_owned();
        Self { process, url }
    }

    pub(crate) fn client(&self) -> Client {
        let config = ureq::Agent::config_builder().http_status_as_error(false).proxy(None).build();
        Client { agent: config.into(), url: self.url.clone() }
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        _ = self.process.kill().and_then(|()| self.process.wait());
    }
}

pub(crate) struct Client {
    pub(crate) agent: ureq::Agent,
    url: String,
}

impl Client {
    /// The status and the JSON. With a body it is a POST.
    pub(crate) fn call(&self, route: &str, body: Option<Value>) -> Result<(u16, Value), ureq::Error> {
        let url = format!("{}api/{route}", self.url);
        let mut response = match body {
            Some(body) => self.agent.post(url).content_type("application/json").send(body.to_string()),
            None => self.agent.get(url).call(),
        }?;
        let text = response.body_mut().with_config().read_to_string()?;
        Ok((response.status().as_u16(), serde_json::from_str(&text).unwrap()))
    }

    pub(crate) fn next_and_answer(&self, subjects: &Value) -> Result<Value, ureq::Error> {
        self.practise(json!({ "subjects": subjects }))
    }

    /// Asks for a drill with this body, and answers it.
    pub(crate) fn practise(&self, practice: Value) -> Result<Value, ureq::Error> {
        let (_, prompt) = self.call("next", Some(practice))?;
        let (status, answer) = self.call("answer", Some(json!({ "id": prompt["id"], "choice": 0 })))?;
        assert_eq!(status, 200, "{prompt} {answer}");
        Ok(answer)
    }
}
