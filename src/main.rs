//! The `fire-escape` command.

fn main() -> std::process::ExitCode {
    fire_escape::cli::main()
}
