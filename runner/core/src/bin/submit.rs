//! `cargo submit`. It links no day, and builds only the one that it answers for.

fn main() -> std::process::ExitCode {
    runner_core::cargo_submit()
}
