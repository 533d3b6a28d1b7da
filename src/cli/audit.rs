use std::fmt::Display;
use std::io::{self, Write};

use clap::Args;
use serde::Serialize;

use super::args::{SpaceArgs, Subject};
use super::draw::{self, field, yes_or_no};
use super::units::{counted, grouped, parse_count};
use super::{Console, Exit, Failure};
use crate::blocks::{Arrangement, BlockPuzzle};
use crate::error::{Error, ErrorKind};
use crate::grid::Metric;
use crate::heuristics::Heuristic;
use crate::lab::audit::{self, Auditor, BlockAuditor};
use crate::render::table::{Column, Format, Table};
use crate::solve::Options;
use crate::text::printable;
use crate::tiles::Board;

const EXAMPLES: &str = "\
Examples:
  taquin audit
  taquin audit -H reversals,linear-conflict --each-goal
  taquin audit --size 4x4 --count 20 --seed 7 --json
  taquin audit dads-puzzler --metric step

The tray is 3x3 unless an option says otherwise. Up to 10 cells every board is checked, which is a
proof. Up to 16 cells a sample is, which can only refute. The exit code is 1 if a heuristic fails.
To audit a heuristic of your own, call audit from Python or Rust.";

/// Check whether heuristics are admissible and consistent, and how close they come
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Audit {
    /// The heuristics, such as h1,manhattan,pattern [default: all that suit the tray]
    #[arg(short = 'H', long = "heuristic", value_name = "NAMES", value_delimiter = ',')]
    heuristics: Vec<Heuristic>,

    /// Try a goal for every home of the blank, and three shuffled goals
    #[arg(long, conflicts_with_all = ["goal", "partition"])]
    each_goal: bool,

    /// Draw this many boards, on a tray of over 10 cells
    #[arg(short = 'n', long, value_name = "N", value_parser = parse_count, default_value_t = Auditor::USUAL_COUNT)]
    count: u64,

    /// The seed of the sample and of the shuffled goals
    #[arg(long, value_name = "N", value_parser = parse_count, default_value_t = Auditor::USUAL_SEED)]
    seed: u64,

    /// Audit exactly these pattern tables, such as aab/abb/ab_
    #[arg(long, value_name = "LETTERS")]
    partition: Option<String>,

    #[command(flatten)]
    space: SpaceArgs,
}

#[derive(Serialize)]
#[serde(bound = "State: Display")]
struct Finding<State> {
    kind: &'static str,
    heuristic: &'static str,
    size: [usize; 2],
    #[serde(skip_serializing_if = "Option::is_none")]
    goal: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    metric: Option<Metric>,
    #[serde(flatten)]
    audit: audit::Audit<State>,
    sample: Option<Sample>,
    #[serde(skip_serializing_if = "Option::is_none")]
    partition: Option<String>,
}

#[derive(Serialize)]
struct Sample {
    count: u64,
    seed: u64,
}

impl Audit {
    pub fn run(self, console: &mut Console) -> Result<Exit, Failure> {
        match self.space.subject(console)? {
            Subject::Goal(goal) => {
                let mut findings = Vec::new();
                // What was finished is printed even if the rest is stopped.
                let ending = self.find(console, &goal, &mut findings);
                if self.space.is_readable() && !self.each_goal && !findings.is_empty() {
                    draw::goal(console, &goal)?;
                }
                let exit = self.print(console, &findings)?;
                ending.map(|()| exit)
            }
            Subject::Blocks(puzzle) => {
                let findings = self.find_for_blocks(console, &puzzle)?;
                if self.space.is_readable() {
                    field(console, "Start", &printable(&puzzle.start().to_string()))?;
                    writeln!(console)?;
                }
                self.print(console, &findings)
            }
        }
    }

    fn print(&self, console: &mut Console, findings: &[Finding<impl Display>]) -> Result<Exit, Failure> {
        match self.space.output.format {
            _ if self.space.output.json || findings.is_empty() => {}
            Some(format) => self.table(console, findings, format)?,
            None => self.report(console, findings)?,
        }
        Ok(Exit::success_if(findings.iter().all(|finding| finding.audit.passes())))
    }

    fn find_for_blocks(
        &self,
        console: &mut Console,
        puzzle: &BlockPuzzle,
    ) -> Result<Vec<Finding<Arrangement>>, Failure> {
        if self.each_goal || self.partition.is_some() {
            let flag = if self.each_goal { "--each-goal" } else { "--partition" };
            return Err(Error::usage(format!("{flag} is for tiles, and this is a puzzle of blocks")).into());
        }
        let metric = Some(self.space.metric.metric.unwrap_or(puzzle.default_metric()));
        let solver = console.solver(Options { metric, ..self.space.limits.options() })?;
        let auditor = BlockAuditor::new(puzzle, &solver)?;
        let mut findings = Vec::new();
        for heuristic in
            if self.heuristics.is_empty() { &Heuristic::FOR_BLOCKS[..] } else { &self.heuristics }
        {
            let (audit, size) =
                (auditor.audit_heuristic(heuristic)?, [puzzle.size().rows(), puzzle.size().cols()]);
            let heuristic = heuristic.name();
            findings.push(Finding {
                kind: "blocks",
                heuristic,
                size,
                goal: None,
                metric,
                audit,
                sample: None,
                partition: None,
            });
        }
        if self.space.output.json {
            findings.iter().try_for_each(|finding| console.json_line(finding))?;
        }
        Ok(findings)
    }

    fn find(
        &self,
        console: &mut Console,
        goal: &Board,
        findings: &mut Vec<Finding<Board>>,
    ) -> Result<(), Failure> {
        let heuristics = if self.heuristics.is_empty() { &Heuristic::BUILT_IN[..] } else { &self.heuristics };
        if self.partition.is_some() && !heuristics.contains(&Heuristic::Pattern) {
            return Err(Error::usage("--partition goes only with -H pattern").into());
        }
        let size = goal.size();
        let goals = if self.each_goal { Auditor::each_goal(size, self.seed)? } else { vec![goal.clone()] };
        let solver =
            console.solver(Options { partition: self.partition.clone(), ..self.space.limits.options() })?;
        for goal in &goals {
            let auditor = Auditor::with_sample(goal, &solver, self.count, self.seed)?;
            for heuristic in heuristics {
                let partition = self.partition.clone().filter(|_| *heuristic == Heuristic::Pattern);
                let is_optional = self.heuristics.is_empty() && partition.is_none();
                let audit = match auditor.audit_heuristic(heuristic) {
                    Err(error) if is_optional && error.kind() == ErrorKind::Usage => {
                        console.notices(&[format!("left out {}: {error}", heuristic.name())])?;
                        continue;
                    }
                    audit => audit?,
                };
                let finding = Finding {
                    kind: "tiles",
                    heuristic: heuristic.name(),
                    size: [size.rows(), size.cols()],
                    goal: Some(goal.to_string()),
                    metric: None,
                    sample: (!audit.exhaustive).then_some(Sample { count: self.count, seed: self.seed }),
                    audit,
                    partition,
                };
                if self.space.output.json {
                    console.json_line(&finding)?;
                    console.flush()?;
                }
                findings.push(finding);
            }
        }
        Ok(())
    }

    /// The readable report says beside its table what a bare table needs columns for.
    fn table(
        &self,
        out: &mut impl Write,
        findings: &[Finding<impl Display>],
        format: Format,
    ) -> io::Result<()> {
        let is_bare = self.space.output.format.is_some();
        let is_tiles = findings.iter().all(|finding| finding.goal.is_some());
        let has_goals = is_tiles && (is_bare || self.each_goal);
        let mut columns = Vec::from_iter(has_goals.then(|| Column::text("goal")));
        columns.extend(["heuristic", "admissible", "consistent"].map(Column::text));
        columns.extend(
            ["mean", if is_tiles { "/ manhattan" } else { "/ distance" }, "/ true"].map(Column::number),
        );
        if is_bare {
            columns.extend([
                Column::text("checked"),
                Column::number("states"),
                Column::text("counterexamples"),
            ]);
        }
        let row = |Finding { goal, heuristic, audit, .. }: &Finding<_>| {
            let mut row = Vec::from_iter(goal.clone().filter(|_| has_goals));
            let verdicts = [audit.is_admissible(), audit.is_consistent()];
            row.push((*heuristic).to_owned());
            row.extend(verdicts.map(|verdict| verdict.map_or("unrefuted", yes_or_no).to_owned()));
            row.extend(
                [1.0, audit.mean_baseline, audit.mean_distance]
                    .map(|unit| format!("{:.4}", audit.mean / unit)),
            );
            if is_bare {
                let checked = if audit.exhaustive { "all" } else { "sample" };
                row.extend([checked.to_owned(), audit.states.to_string(), counterexamples(audit).join("; ")]);
            }
            row
        };
        Table::new(format, columns).write_all(out, &findings.iter().map(row).collect::<Vec<_>>())
    }

    fn report(&self, out: &mut impl Write, findings: &[Finding<impl Display>]) -> io::Result<()> {
        self.table(out, findings, Format::Table)?;
        writeln!(out)?;
        let Some(Finding { audit, metric, .. }) = findings.first() else { return Ok(()) };
        let checked = match audit.exhaustive {
            true => format!("all {} boards and every move: this is a proof", grouped(audit.states)),
            false if metric.is_some() => {
                "a sample, which can refute but not prove: a shortest solution and the states beside it"
                    .into()
            }
            false => format!(
                "a sample, which can refute but not prove: {} (seed {}), their shortest paths, and the boards \
                 nearest the goal",
                counted(self.count, "random board"),
                self.seed
            ),
        };
        field(out, "Checked", &checked)?;
        if !self.each_goal {
            let baseline = metric.map_or("manhattan".into(), |metric| {
                format!("in the metric {metric}; the heuristic distance")
            });
            field(
                out,
                "Means",
                &format!("true distance {:.4}, {baseline} {:.4}", audit.mean_distance, audit.mean_baseline),
            )?;
        }
        for Finding { heuristic, goal, audit, .. } in findings {
            for example in counterexamples(audit) {
                let goal = goal.as_ref().map(|goal| format!(" for the goal {goal}")).unwrap_or_default();
                field(out, "Fails", &printable(&format!("{heuristic}{goal}: {example}")))?;
            }
        }
        Ok(())
    }
}

fn counterexamples(audit: &audit::Audit<impl Display>) -> Vec<String> {
    let over = audit.overestimate.iter();
    let over = over.map(|over| format!("{over}, but its distance is {}", over.distance.unwrap_or_default()));
    let falls = audit.inconsistency.iter().map(|[from, to]| format!("{from}, but one move on, {to}"));
    over.chain(falls).collect()
}
