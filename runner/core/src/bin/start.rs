//! `cargo start`. It links no day, so it builds beside a broken one.

fn main() -> std::process::ExitCode {
    runner_core::cargo_start()
}
