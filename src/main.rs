//! The `rw` program.

fn main() -> std::process::ExitCode {
    rwlang::main()
}
