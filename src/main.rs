fn main() -> std::process::ExitCode {
    rollboard::cli::main()
}
