//! Each experiment with its defaults, files included.

use crate::report::{Report, Target};
use crate::{Result, Settings, program};

pub fn run(settings: &Settings, report: &Report) -> Result {
    let folder = tempfile::tempdir()?;
    let out = folder.path().to_string_lossy();
    for kind in ["budget", "nodes", "length", "depth"] {
        let work = format!("The default {kind} experiment");
        if settings.wants(&work) {
            let cost =
                program::median(3, |_| program::run_with_empty_cache(&["experiment", kind, "--out", &out]))?;
            report.row(&work, cost, Target { seconds: 2.0, megabytes: None });
        }
    }
    Ok(())
}
