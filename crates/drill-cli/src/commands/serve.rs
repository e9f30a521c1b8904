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
    /// The address to listen on. There is no log-in, so anyone who can reach it can use the trainer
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
        writeln!(io::stdout(), "Poker Drill is at http://{}/ (Ctrl-C stops it)", listener.local_addr()?)?;
        Ok(drill_web::serve_shared(listener, trainer, &self.allow_host)?)
    }
}
