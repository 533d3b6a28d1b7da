use std::io::Write;

use clap::Args;

use super::args::MachineArgs;
use super::{Console, Exit, Failure};
use crate::serve::Server;

const EXAMPLES: &str = "\
Examples:
  taquin serve
  taquin serve --port 0 --no-open

It listens only on this machine, and uses at most 2 GiB unless --memory says otherwise. Ctrl-C stops it.";

const USUAL_PORT: u16 = 1515;

/// Play puzzles, watch them solved and step through searches, in your browser
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Serve {
    /// Listen on this port; 0 picks a free one [default: 1515, or a free one if that is taken]
    #[arg(long, value_name = "N")]
    port: Option<u16>,

    /// Print the address, but open no browser
    #[arg(long)]
    no_open: bool,

    #[command(flatten)]
    machine: MachineArgs,
}

impl Serve {
    pub fn run(self, console: &mut Console) -> Result<Exit, Failure> {
        // A line of progress would outlast each request's search.
        console.progress().hide();
        let control = console.begin_work();
        let bind = |port| Server::bind(port, self.machine.options(), control.clone());
        let server = self.port.map_or_else(|| bind(USUAL_PORT).or_else(|_| bind(0)), bind)?;
        let url = server.url()?;
        writeln!(console, "{url}")?;
        console.flush()?;
        if !self.no_open && open::that_detached(&url).is_err() {
            console.notices(&["no browser could be opened: go to that address yourself".into()])?;
        }
        server.run()?;
        Ok(Exit::Success)
    }
}
