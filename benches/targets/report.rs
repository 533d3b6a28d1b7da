//! Prints measurements beside their targets, as a Markdown table.

use crate::baselines::Yardstick;
use crate::program::Cost;

/// The targets are for two cores of a machine with this Y.
const REFERENCE_Y: f64 = 260.0;

pub struct Target {
    pub seconds: f64,
    pub megabytes: Option<u64>,
}

pub struct Report {
    pub scale: f64,
}

impl Report {
    pub fn begin(yardstick: &Yardstick) -> Self {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let speed = yardstick.nodes_per_second / 1e6;
        println!("{cores} cores. Plain IDA* with Manhattan distance, on one: {speed:.1} M nodes/s.");
        let scale = yardstick.korf_seconds.map(|seconds| seconds / REFERENCE_Y);
        match yardstick.korf_seconds.zip(scale) {
            Some((y, scale)) => {
                println!("It would need Y = {y:.0} s for Korf's 100: targets scale by {scale:.2}.")
            }
            None => println!("Without --data, the targets are not scaled to this machine."),
        }
        println!("\n| {:<52} |   seconds |  target | peak MB | target | met |", "work");
        println!("|{:-<54}|----------:|--------:|--------:|-------:|-----|", "");
        Self { scale: scale.unwrap_or(1.0) }
    }

    pub fn row(&self, work: &str, cost: Cost, target: Target) {
        let (seconds, allowed) = (cost.seconds, target.seconds * self.scale);
        let megabytes = cost.peak_bytes.div_ceil(1_000_000);
        let is_met = seconds <= allowed && target.megabytes.is_none_or(|most| megabytes <= most);
        let most = target.megabytes.map(|most| most.to_string()).unwrap_or_default();
        let met = if is_met { "yes" } else { "NO" };
        println!("| {work:<52} | {seconds:>9.4} | {allowed:>7.4} | {megabytes:>7} | {most:>6} | {met:<3} |");
    }
}
