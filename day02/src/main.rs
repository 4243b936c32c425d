fn main() -> std::process::ExitCode {
    day02::ENTRY.main()
}
