use std::io::{self, Write};

use clap::Args;
use serde::Serialize;

use super::args::{LimitArgs, OutputArgs, TrayArgs};
use super::draw::{self, field, yes_or_no};
use super::units::{counted, grouped, parse_count};
use super::{Console, Exit, Failure};
use crate::error::{Error, ErrorKind};
use crate::grid::Size;
use crate::lab::audit::{self, Auditor};
use crate::lab::table::{Column, Format, Table};
use crate::solver::Options;
use crate::tiles::{Board, Heuristic};

const EXAMPLES: &str = "\
Examples:
  taquin audit
  taquin audit -H reversals,linear-conflict --each-goal
  taquin audit --size 4x4 --count 20 --seed 7 --json

The tray is 3x3 unless an option says otherwise. Up to 10 cells every board is checked, which is a
proof. Up to 16 cells a sample is, which can only refute. The exit code is 1 if a heuristic fails.";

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
    #[arg(long, value_name = "N", value_parser = parse_count, default_value_t = Auditor::USUAL_COUNT)]
    count: u64,

    /// The seed of the sample and of the shuffled goals
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,

    /// Audit exactly these pattern tables, such as aab/abb/ab_
    #[arg(long, value_name = "LETTERS")]
    partition: Option<String>,

    #[command(flatten)]
    tray: TrayArgs,

    #[command(flatten)]
    output: OutputArgs,

    #[command(flatten)]
    limits: LimitArgs,
}

#[derive(Serialize)]
struct Finding {
    kind: &'static str,
    heuristic: &'static str,
    size: [usize; 2],
    goal: String,
    #[serde(flatten)]
    audit: audit::Audit,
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
        let goal = self.tray.goal_board_or(Size::new(3, 3)?)?;
        let mut findings = Vec::new();
        // What was finished is printed even if the rest is stopped.
        let ending = self.find(console, &goal, &mut findings);
        match self.output.format {
            _ if self.output.json || findings.is_empty() => {}
            Some(format) => self.table(console, &findings, format)?,
            None => self.report(console, &goal, &findings)?,
        }
        ending.map(|()| Exit::success_if(findings.iter().all(|finding| finding.audit.passes())))
    }

    fn find(&self, console: &mut Console, goal: &Board, findings: &mut Vec<Finding>) -> Result<(), Failure> {
        let heuristics = if self.heuristics.is_empty() { &Heuristic::BUILT_IN[..] } else { &self.heuristics };
        if self.partition.is_some() && !heuristics.contains(&Heuristic::Pattern) {
            return Err(Error::usage("--partition goes only with -H pattern").into());
        }
        let size = goal.size();
        let goals = if self.each_goal { Auditor::each_goal(size, self.seed)? } else { vec![goal.clone()] };
        let solver =
            console.solver(Options { partition: self.partition.clone(), ..self.limits.options() })?;
        for goal in &goals {
            let auditor = Auditor::new(goal, &solver, self.count, self.seed)?;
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
                    goal: goal.to_string(),
                    sample: (!audit.exhaustive).then_some(Sample { count: self.count, seed: self.seed }),
                    audit,
                    partition,
                };
                if self.output.json {
                    console.json_line(&finding)?;
                    console.flush()?;
                }
                findings.push(finding);
            }
        }
        Ok(())
    }

    /// The readable report says beside its table what a bare table needs columns for.
    fn table(&self, out: &mut impl Write, findings: &[Finding], format: Format) -> io::Result<()> {
        let is_bare = self.output.format.is_some();
        let mut columns = Vec::from_iter((is_bare || self.each_goal).then(|| Column::text("goal")));
        columns.extend(["heuristic", "admissible", "consistent"].map(Column::text));
        columns.extend(["mean", "/ manhattan", "/ distance"].map(Column::number));
        if is_bare {
            columns.extend([
                Column::text("checked"),
                Column::number("states"),
                Column::text("counterexamples"),
            ]);
        }
        let row = |Finding { goal, heuristic, audit, .. }: &Finding| {
            let mut row = Vec::from_iter((is_bare || self.each_goal).then(|| goal.clone()));
            let verdicts = [audit.is_admissible(), audit.is_consistent()];
            row.push((*heuristic).to_owned());
            row.extend(verdicts.map(|verdict| verdict.map_or("unrefuted", yes_or_no).to_owned()));
            row.extend(
                [1.0, audit.mean_manhattan, audit.mean_distance]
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

    fn report(&self, out: &mut impl Write, goal: &Board, findings: &[Finding]) -> io::Result<()> {
        if !self.each_goal {
            draw::goal(out, goal)?;
        }
        self.table(out, findings, Format::Table)?;
        writeln!(out)?;
        let Some(Finding { audit, .. }) = findings.first() else { return Ok(()) };
        let checked = match audit.exhaustive {
            true => format!("all {} boards and every move: this is a proof", grouped(audit.states)),
            false => format!(
                "a sample, which can refute but not prove: {} (seed {}), their shortest paths, and the boards \
                 nearest the goal",
                counted(self.count, "random board"),
                self.seed
            ),
        };
        field(out, "Checked", &checked)?;
        if !self.each_goal {
            let (distance, manhattan) = (audit.mean_distance, audit.mean_manhattan);
            field(out, "Means", &format!("true distance {distance:.4}, manhattan {manhattan:.4}"))?;
        }
        for Finding { heuristic, goal, audit, .. } in findings {
            for example in counterexamples(audit) {
                field(out, "Fails", &format!("{heuristic} for the goal {goal}: {example}"))?;
            }
        }
        Ok(())
    }
}

fn counterexamples(audit: &audit::Audit) -> Vec<String> {
    let over = audit.overestimate.iter();
    let over = over.map(|over| format!("{over}, but its distance is {}", over.distance.unwrap_or_default()));
    let falls = audit.inconsistency.iter().map(|[from, to]| format!("{from}, but one move on, {to}"));
    over.chain(falls).collect()
}
