//! The `taquin` program.

fn main() -> std::process::ExitCode {
    taquin::cli::run(std::env::args_os()).into()
}
