//! The routes that trace, compare and study searches.

use std::ops::ControlFlow;
use std::time::Duration;

use serde::Deserialize;
use serde_json::{Value, json};

use super::fault::Fault;
use super::query::{self, Position, Query, field, given, goal_board};
use super::workers::Session;
use crate::error::Error;
use crate::lab::sample::Sample;
use crate::lab::{Comparison, ComparisonChart, DEFAULT_MAX_GENERATED, Experiment, Lists, RunRows, record};
use crate::render::table::Format;
use crate::{Algorithm, Entry, Options, Puzzle};

pub(super) const MAX_TRACED_NODES: usize = 5000;
/// For each search of a comparison, and for the rest of one that is traced.
const SEARCH_TIME: Duration = Duration::from_secs(10);

/// As on the command line, a classroom search has a limit on nodes unless another is given.
fn limited(mut options: Options) -> Options {
    if options.limits.max_expanded.is_none() {
        options.limits.max_generated.get_or_insert(DEFAULT_MAX_GENERATED);
    }
    options.limits.time_limit.get_or_insert(SEARCH_TIME);
    options
}

pub(super) fn trace(query: Query, session: &Session) -> Result<Value, Fault> {
    let Position { puzzle, mut options, .. } = query.position()?;
    if options.strategy.algorithm == Algorithm::Auto {
        options.strategy.algorithm = Algorithm::AStar;
    }
    let informed = options.strategy.algorithm.uses_heuristic();
    let solver = session.solver(limited(options)).map_err(Fault::of("options"))?;
    let recording = match &puzzle {
        _ if solver.refutation(&puzzle).is_some() => Ok(None),
        Puzzle::Tiles(tiles) => solver.search(tiles).map(|search| Some(record(search, MAX_TRACED_NODES))),
        Puzzle::Blocks(blocks) => {
            solver.search_blocks(blocks).map(|search| Some(record(search, MAX_TRACED_NODES)))
        }
    };
    let recording = recording.map_err(Fault::of("options"))?;
    Ok(json!({ "informed": informed, "recording": recording, "result": solver.solve(puzzle) }))
}

pub(super) fn compare(query: Query, session: &Session) -> Result<Value, Fault> {
    let Position { puzzle, options, .. } = query.position()?;
    let methods = field::<Lists>("methods", &query.methods)?.methods();
    let comparison = Comparison::new(session.apart(limited(options)), &methods, &session.control);
    let comparison = comparison.map_err(Fault::of("options"))?;
    let rows = RunRows { format: Format::Csv, has_moves: false, has_key: false };
    let (table, mut chart, mut runs, mut csv) =
        (rows.table(&comparison, 0), ComparisonChart::new(), Vec::new(), Vec::new());
    comparison.run([Entry::new("1", puzzle)], |run| {
        chart.add(&run);
        runs.push(run);
        ControlFlow::Continue(())
    });
    let cells: Vec<_> = runs.iter().map(|run| rows.row(run, None)).collect();
    table.write_all(&mut csv, &cells).expect("memory takes any table");
    let runs: Vec<_> =
        runs.iter().map(|run| json!({ "method": run.method(), "result": run.outcome() })).collect();
    Ok(json!({ "runs": runs, "csv": String::from_utf8_lossy(&csv), "svg": chart.finish().svg() }))
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Trial {
    study: String,
    size: String,
    goal: String,
    count: Option<u64>,
    seed: Option<u64>,
    walk: Option<u64>,
    budgets: String,
    depths: String,
    methods: Value,
    options: Value,
}

pub(super) fn experiment(trial: Trial, session: &Session) -> Result<Value, Fault> {
    let study =
        given("study", &trial.study)?.ok_or_else(|| Fault::of("study")(Error::usage("name a study")))?;
    let experiment = Experiment::new(study, goal_board(&trial.goal, &trial.size)?)
        .methods(field::<Lists>("methods", &trial.methods)?.methods())
        .options(session.apart(query::options(&trial.options)?));
    let (budgets, depths) = (given("budgets", &trial.budgets)?, given("depths", &trial.depths)?);
    let experiment =
        Sample { count: trial.count, seed: trial.seed, walk: trial.walk, budgets, depths }.apply(experiment);
    let findings = experiment.run(&session.control).map_err(Fault::of("options"))?;
    let (columns, rows) = findings.table();
    Ok(json!({
        "title": findings.title(),
        "setting": findings.setting(),
        "columns": columns,
        "rows": rows,
        "csv": findings.csv(),
        "svg": findings.chart().svg(),
    }))
}
