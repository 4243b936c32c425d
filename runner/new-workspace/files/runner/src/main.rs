//! `cargo runner`. The build script lists the days.

// While there is no day, Cargo would otherwise call this dependency unused.
use common as _;

fn main() -> std::process::ExitCode {
    runner_core::main(&include!(concat!(env!("OUT_DIR"), "/days.rs")))
}
