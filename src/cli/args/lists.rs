use clap::Args;

use super::method::{algorithm_names, heuristic_names};
use crate::lab::Methods;
use crate::{Algorithm, Heuristic, MoveOrder};

/// Which searches to run side by side.
#[derive(Args)]
#[command(next_help_heading = "Search")]
pub(in crate::cli) struct ListArgs {
    #[arg(help = format!("The searches, from auto, {}", algorithm_names("and")))]
    #[arg(short, long = "algorithm", value_name = "NAMES", value_delimiter = ',', value_parser = super::method::algorithm)]
    algorithms: Vec<Algorithm>,

    #[arg(help = format!("The heuristics, from {}", heuristic_names("and")))]
    #[arg(short = 'H', long = "heuristic", value_name = "NAMES", value_delimiter = ',')]
    heuristics: Vec<Heuristic>,

    /// The orders in which the blank's moves are tried, such as UDLR,RLDU [default: UDLR]
    #[arg(long = "order", value_name = "ORDERS", value_delimiter = ',')]
    orders: Vec<MoveOrder>,

    /// The beam's widths, such as 5,10,50 [default: 10]
    #[arg(long = "beam-width", value_name = "WIDTHS", value_delimiter = ',')]
    beam_widths: Vec<usize>,
}

impl ListArgs {
    pub fn methods(&self) -> Methods {
        Methods::new()
            .algorithms(self.algorithms.clone())
            .heuristics(self.heuristics.clone())
            .orders(self.orders.clone())
            .beam_widths(self.beam_widths.clone())
    }
}
