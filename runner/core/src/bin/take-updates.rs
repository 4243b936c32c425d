//! `cargo take-updates`. It links no day, and builds none.

fn main() -> std::process::ExitCode {
    runner_core::cargo_take_updates()
}
