//! Drives the checks of `tests/input/fuzz` with libFuzzer. `fuzz/run` builds and starts it.
#![no_main]

#[path = "../tests/input/fuzz/checks/mod.rs"]
mod checks;

use std::sync::LazyLock;

static CHECKS: LazyLock<checks::Checks> = LazyLock::new(checks::Checks::new);

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    CHECKS.run(input);
});
