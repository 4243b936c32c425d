//! `cargo solve`. It links no day, and builds only the one that it runs.

fn main() -> std::process::ExitCode {
    runner_core::cargo_solve()
}
