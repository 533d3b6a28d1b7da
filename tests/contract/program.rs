use std::path::PathBuf;
use std::process::Command;
use std::time::Duration;

use serde_json::Value;
use tempfile::TempDir;

/// Turns a hang into a failure. No test comes near it.
pub const WATCHDOG: Duration = Duration::from_secs(300);

/// The program, with an empty cache. It runs in samples/, so a line can name a sample.
pub struct Program(TempDir);

pub struct Ended {
    pub code: i32,
    pub out: String,
    pub err: String,
}

impl Program {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn cache(&self) -> PathBuf {
        self.0.path().into()
    }

    /// The line's words are split at spaces.
    pub fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_taquin"));
        command.args(line.split_whitespace()).env("TAQUIN_CACHE", self.cache());
        command.current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/contract/samples"));
        command
    }

    pub fn run(&self, line: &str) -> Ended {
        self.pipe("", line)
    }

    pub fn pipe(&self, input: &str, line: &str) -> Ended {
        let mut command = assert_cmd::Command::from_std(self.command(line));
        let output = command.write_stdin(input).timeout(WATCHDOG).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Ended { code: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
    }
}

impl Ended {
    #[track_caller]
    pub fn objects(&self) -> Vec<Value> {
        assert!(!self.out.is_empty(), "nothing was printed: {}", self.err);
        objects(&self.out)
    }
}

pub fn objects(lines: &str) -> Vec<Value> {
    lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}
