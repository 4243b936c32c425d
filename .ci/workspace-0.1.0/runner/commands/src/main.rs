//! `cargo start`, `cargo solve` and `cargo submit`. They link no day, so a broken one cannot stop them.

fn main() -> std::process::ExitCode {
    runner_core::commands()
}
