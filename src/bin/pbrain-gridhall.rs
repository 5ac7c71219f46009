//! The engine for Gomocup managers, which look for programs named `pbrain-*`.

use std::io;
use std::process::ExitCode;

fn main() -> ExitCode {
    match gridhall_engine::gomocup::serve(io::stdin(), io::stdout().lock()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            eprintln!("pbrain-gridhall: {error}");
            ExitCode::from(2)
        }
        _ => ExitCode::SUCCESS,
    }
}
