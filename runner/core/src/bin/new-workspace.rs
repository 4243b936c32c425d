//! `cargo new-workspace`. Only a clone has this program, since it copies the clone's files.

fn main() -> std::process::ExitCode {
    runner_core::cargo_new_workspace()
}
