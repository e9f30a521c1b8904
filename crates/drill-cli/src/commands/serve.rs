//! `drill serve`.

use std::io::{self, Write};
use std::net::{IpAddr, TcpListener};
use std::path::PathBuf;
use std::sync::Arc;
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result};
use drill_trainer::{ProfileName, Trainer, Watch};

use crate::charts::ChartsArgs;
use crate::data::{DataArgs, now};
use crate::output::report;
use crate::paint::plain;

const DEFAULT_PORT: u16 = 7878;
const BETWEEN_LOOKS: Duration = Duration::from_secs(3);

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The port to listen on; 0 picks a free one
    #[arg(long, short, default_value_t = DEFAULT_PORT)]
    port: u16,
    /// The address to listen on. Off loopback, only the printed link gives access
    #[arg(long, value_name = "ADDRESS", default_value = "127.0.0.1")]
    host: IpAddr,
    /// A host name by which browsers may also reach the trainer
    #[arg(long, value_name = "NAME")]
    allow_host: Vec<String>,
    /// A folder that your poker site writes its histories to. Each hand is stored and reviewed once it is over
    #[arg(long, value_name = "DIR")]
    watch: Vec<PathBuf>,
    /// The profile that gets those hands
    #[arg(long, value_name = "NAME", default_value_t, requires = "watch")]
    profile: ProfileName,
    /// Whose hands they are, where a file does not say [default: the file's owner]
    #[arg(long, value_name = "NAME", requires = "watch")]
    hero: Option<String>,
    #[command(flatten)]
    charts: ChartsArgs,
    #[command(flatten)]
    data: DataArgs,
}

/// A failure is told once, until another comes.
fn keep_looking(trainer: &Trainer, mut watch: Watch) {
    let mut told = None;
    loop {
        let failure = trainer.look(&mut watch, now()).err().map(|error| error.to_string());
        if let Some(failure) = failure.as_ref().filter(|_| failure != told) {
            report(format_args!("warning: a watched folder's hands are not stored: {}", plain(failure)));
        }
        told = failure;
        thread::sleep(BETWEEN_LOOKS);
    }
}

/// A failure here comes again with the first request, which tells it.
fn load_the_hands(trainer: &Trainer) {
    for profile in trainer.profiles().unwrap_or_default().iter().filter_map(|name| name.parse().ok()) {
        _ = trainer.load_hands(&profile);
    }
}

impl Args {
    pub(crate) fn run(self) -> Result<()> {
        let listener = TcpListener::bind((self.host, self.port)).with_context(|| {
            format!("cannot listen on port {} of {} (choose another with --port)", self.port, self.host)
        })?;
        let trainer = self.data.open_until_stopped()?;
        self.charts.lend_to(&trainer)?;
        let server = drill_web::Server::new(listener, &self.allow_host)?;
        let mut text = format!("Poker Drill is at {} (Ctrl-C stops it)\n", server.link());
        if self.host.is_unspecified() {
            text += "On another device, put this machine's address in the link.\n";
        }
        if server.has_a_token() {
            text += "Whoever has the link can read and delete every profile. It changes with each start.\n";
        }
        for folder in &self.watch {
            let watch = trainer.watch(&self.profile, folder, self.hero.as_deref())?;
            let trainer = Arc::clone(&trainer);
            thread::spawn(move || keep_looking(&trainer, watch));
            text += &format!("Hands from {} go to the profile {}.\n", folder.display(), self.profile);
        }
        io::stdout().write_all(text.as_bytes())?;
        let loader = Arc::clone(&trainer);
        thread::spawn(move || load_the_hands(&loader));
        Ok(server.run(trainer)?)
    }
}
