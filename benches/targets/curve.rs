//! Draws the length of a short solution against the time given, for docs/performance.md.

use std::fmt::Write;

use crate::{Result, baselines, boards, program};

const LIMITS: [f64; 5] = [0.03, 0.125, 0.5, 2.0, 8.0];
const BOARDS: usize = 4;
const SERIES: [(usize, &str); 2] = [(7, "#0072b2"), (10, "#d55e00")];

pub fn draw() -> Result<String> {
    let x = |seconds: f64| 110.0 + 80.0 * (seconds / LIMITS[0]).ln();
    let y = |ratio: f64| 300.0 - 300.0 * (ratio - 1.2);
    let mut svg = String::from(concat!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 660 360" font-family="sans-serif" font-size="13">"#,
        r#"<rect width="660" height="360" fill="white"/>"#,
        r#"<text x="80" y="28" font-size="17">Length against time, on uniform boards</text>"#,
        r#"<text x="330" y="346" text-anchor="middle">--time-limit in seconds (log scale)</text>"#,
        r#"<text transform="translate(24 180) rotate(-90)" text-anchor="middle">Moves / Manhattan distance</text>"#,
    ));
    for ratio in [1.2, 1.4, 1.6, 1.8, 2.0] {
        let y = y(ratio);
        write!(
            svg,
            r##"<path d="M80 {y:.0}H580" stroke="#ddd"/><text x="72" y="{:.0}" text-anchor="end">{ratio}</text>"##,
            y + 4.0
        )?;
    }
    for limit in LIMITS {
        write!(svg, r#"<text x="{:.0}" y="320" text-anchor="middle">{limit}</text>"#, x(limit))?;
    }
    for (side, colour) in SERIES {
        let (mut points, mut last) = (String::new(), 0.0);
        for limit in LIMITS {
            last = y(mean_ratio(side, limit)?);
            write!(points, "{:.0},{last:.0} ", x(limit))?;
            write!(svg, r#"<circle cx="{:.0}" cy="{last:.0}" r="4" fill="{colour}"/>"#, x(limit))?;
        }
        write!(svg, r#"<polyline points="{points}" fill="none" stroke="{colour}" stroke-width="2"/>"#)?;
        write!(svg, r#"<text x="586" y="{:.0}" fill="{colour}">{side}x{side}</text>"#, last + 4.0)?;
    }
    Ok(svg + "</svg>\n")
}

fn mean_ratio(side: usize, limit: f64) -> Result<f64> {
    let (mut moves, mut manhattan) = (0.0, 0);
    for board in boards::uniform(side)?.take(BOARDS) {
        let arguments =
            ["solve", "--json", "--goal=first", &format!("--time-limit={limit}"), &board.to_string()];
        moves += program::run_for_json(&arguments, 0)?.1["length"].as_f64().ok_or("no length")?;
        manhattan += baselines::manhattan(side, board.tiles());
    }
    println!("{side}x{side} in {limit} s: {:.3}", moves / manhattan as f64);
    Ok(moves / manhattan as f64)
}
