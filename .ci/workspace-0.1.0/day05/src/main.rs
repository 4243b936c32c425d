fn main() -> std::process::ExitCode {
    day05::ENTRY.main()
}
