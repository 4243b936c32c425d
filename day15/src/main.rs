fn main() -> std::process::ExitCode {
    day15::ENTRY.main()
}
