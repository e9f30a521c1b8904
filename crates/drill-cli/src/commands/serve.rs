//! `drill serve`.

use std::io::{self, Write};
use std::net::{IpAddr, TcpListener};

use anyhow::{Context, Result};

use crate::charts::ChartsArgs;
use crate::data::DataArgs;

const DEFAULT_PORT: u16 = 7878;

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
    #[command(flatten)]
    charts: ChartsArgs,
    #[command(flatten)]
    data: DataArgs,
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
        io::stdout().write_all(text.as_bytes())?;
        Ok(server.run(trainer)?)
    }
}
