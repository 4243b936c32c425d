fn main() -> std::process::ExitCode {
    day04::ENTRY.main()
}
