//! `cargo runner`. The build script lists the days.

fn main() -> std::process::ExitCode {
    runner_core::main(&include!(concat!(env!("OUT_DIR"), "/days.rs")))
}
