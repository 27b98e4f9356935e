fn main() -> std::process::ExitCode {
    hinkey::cli::main()
}
