use std::io::Write;

use clap::{Args, CommandFactory};
use clap_complete::Shell;

use super::{Console, Exit, Failure, Program};

const EXAMPLES: &str = "\
Examples:
  taquin completions bash > ~/.local/share/bash-completion/completions/taquin
  taquin completions zsh > ~/.zfunc/_taquin
  taquin completions fish > ~/.config/fish/completions/taquin.fish";

/// Print a completion script for a shell
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Completions {
    /// The shell
    shell: Shell,
}

impl Completions {
    pub fn run(self, console: &mut Console) -> Result<Exit, Failure> {
        // The generator panics if a write fails, so it gets a buffer.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Program::command(), "taquin", &mut script);
        console.write_all(&script)?;
        Ok(Exit::Success)
    }
}
