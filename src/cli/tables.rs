use std::io::{self, Write};
use std::time::Instant;

use clap::{Args, Subcommand};
use serde::Serialize;

use super::args::{MachineArgs, OutputArgs, TrayArgs};
use super::units::{self, counted};
use super::{Console, Exit, Failure};
use crate::pdb::TableFile;
use crate::render::table::{Column, Format, Table};
use crate::solve::Options;
use crate::text::printable;

const EXAMPLES: &str = "\
Examples:
  taquin tables build --size 4x4
  taquin tables build --size 4x4 --goal spiral
  taquin tables build --size 5x5 --memory 4G
  taquin tables list
  TAQUIN_CACHE=tables taquin tables verify

Solving builds the tables that it needs, so these commands are never required.";

/// List, build, verify or clear the cached pattern tables
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Tables {
    #[command(subcommand)]
    action: Action,
}

#[derive(Subcommand)]
enum Action {
    /// List the tables in the cache
    List(OutputArgs),
    /// Build the best tables for a tray (4x4 by default) ahead of time
    #[command(mut_arg("goal", TrayArgs::one_board))]
    Build {
        #[command(flatten)]
        tray: TrayArgs,
        #[command(flatten)]
        machine: MachineArgs,
        #[command(flatten)]
        output: OutputArgs,
    },
    /// Check every table in the cache; exits 1 if any is bad
    Verify(OutputArgs),
    /// Delete the tables in the cache, and nothing else in its folder
    Clear(OutputArgs),
}

impl Tables {
    pub fn run(self, console: &mut Console) -> Result<Exit, Failure> {
        let (options, goal) = match &self.action {
            Action::Build { tray, machine, .. } => (machine.options(), Some(tray.goal_board()?)),
            _ => (Options::new(), None),
        };
        let solver = console.solver(options)?;
        let cache = solver.cache();
        let started = Instant::now();
        let (Action::List(output)
        | Action::Build { output, .. }
        | Action::Verify(output)
        | Action::Clear(output)) = &self.action;
        let files = match (&self.action, &goal) {
            (_, Some(goal)) => solver.build_tables(goal)?,
            (Action::Clear(_), _) => cache.clear()?,
            _ => cache.list()?,
        };
        let mut rows: Vec<Row> = files.iter().map(Row::new).collect();
        if let Action::Verify(_) = self.action {
            for (row, file) in rows.iter_mut().zip(&files).take_while(|_| !console.is_interrupted()) {
                row.problem = cache.verify(file).err();
                row.ok = Some(row.problem.is_none());
            }
        }
        print(console, &rows, output)?;

        let bad = rows.iter().filter(|row| row.problem.is_some()).count();
        if !output.json && output.format.is_none() && !console.is_interrupted() {
            let folder = cache
                .folder()
                .map_or("no cache folder: set TAQUIN_CACHE".into(), |folder| folder.to_string_lossy());
            let bytes = units::bytes(files.iter().map(|file| file.bytes).sum());
            let tables =
                format!("{} ({bytes}) in {}", counted(files.len() as u64, "table"), printable(&folder));
            let gap = if rows.is_empty() { "" } else { "\n" };
            match self.action {
                Action::List(_) => writeln!(console, "{gap}{tables}"),
                Action::Build { .. } => {
                    writeln!(console, "{gap}Ready in {}: {tables}", units::time(started.elapsed()))
                }
                Action::Clear(_) => writeln!(console, "{gap}Deleted {tables}"),
                Action::Verify(_) if bad == 0 => writeln!(console, "{gap}Checked {tables}: none is bad"),
                Action::Verify(_) => {
                    writeln!(console, "{gap}Checked {tables}: {bad} bad, to be rebuilt when needed")
                }
            }?;
        }
        Ok(Exit::success_if(bad == 0))
    }
}

#[derive(Serialize)]
struct Row {
    path: String,
    #[serde(skip)]
    name: String,
    size: Option<[usize; 2]>,
    pattern: Option<String>,
    bytes: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    ok: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none", rename = "message")]
    problem: Option<String>,
}

impl Row {
    fn new(file: &TableFile) -> Self {
        Self {
            path: file.path.to_string_lossy().into_owned(),
            name: file.path.file_name().unwrap_or_default().to_string_lossy().into_owned(),
            size: file.size.map(|size| [size.rows(), size.cols()]),
            pattern: file.pattern.clone(),
            bytes: file.bytes,
            ok: None,
            problem: None,
        }
    }

    fn cells(&self, format: Format) -> Vec<String> {
        vec![
            self.size.map_or("?".to_owned(), |[rows, cols]| format!("{rows}x{cols}")),
            self.pattern.clone().unwrap_or_else(|| "old or damaged".to_owned()),
            if format == Format::Csv { self.bytes.to_string() } else { units::grouped(self.bytes) },
            self.name.clone(),
            self.problem.clone().unwrap_or_else(|| if self.ok.is_some() { "ok" } else { "" }.to_owned()),
        ]
    }
}

fn print(console: &mut Console, rows: &[Row], output: &OutputArgs) -> io::Result<()> {
    if output.json {
        return rows.iter().try_for_each(|row| console.json_line(row));
    }
    if rows.is_empty() && output.format.is_none() {
        return Ok(());
    }
    let format = output.format.unwrap_or_default();
    let columns = [
        Column::text("size"),
        Column::text("pattern"),
        Column::number("bytes"),
        Column::text("file"),
        Column::text("check"),
    ];
    let shown = columns.len() - usize::from(rows.iter().all(|row| row.ok.is_none()));
    let cells: Vec<_> = rows.iter().map(|row| row.cells(format)[..shown].to_vec()).collect();
    Table::new(format, &columns[..shown]).write_all(console, &cells)
}
