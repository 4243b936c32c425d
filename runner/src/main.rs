#![doc = include_str!("../README.md")]

fn main() -> std::process::ExitCode {
    runner_core::main(&include!(concat!(env!("OUT_DIR"), "/days.rs")))
}
