//! The `fire-escape` command.

#[global_allocator]
static ALLOCATOR: fire_escape::cli::Allocator = fire_escape::cli::Allocator;

fn main() -> std::process::ExitCode {
    fire_escape::cli::main()
}
