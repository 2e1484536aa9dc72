//! What every benchmark starts with.

/// The program's name and its arguments. It ends the program unless `cargo bench` started it, as
/// `cargo test --all-targets` starts benchmarks too.
pub fn command_line() -> impl Iterator<Item = String> {
    let (marks, rest): (Vec<_>, Vec<_>) = std::env::args().partition(|it| it == "--bench");
    if marks.is_empty() {
        std::process::exit(0);
    }
    rest.into_iter()
}
