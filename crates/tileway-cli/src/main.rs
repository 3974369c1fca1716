//! The `tileway` program.

fn main() -> std::process::ExitCode {
    tileway_cli::run()
}
