//! The examples at the foot of each command's help.

use clap::Command;

/// Each starts with a line that is the command's name in brackets.
const EXAMPLES: &str = include_str!("examples.txt");

/// `name` is the whole of it, as in `bridge tests unit`.
pub fn added_to(command: Command, name: &str) -> Command {
    let command = command.mut_subcommands(|inner| {
        let name = format!("{name} {}", inner.get_name());
        added_to(inner, &name)
    });
    let heading = format!("[{name}]");
    let section = EXAMPLES.lines().skip_while(|line| *line != heading).skip(1);
    let lines = section.take_while(|line| !line.is_empty());
    let text: String = lines.map(|line| format!("\n  {line}")).collect();
    match text.is_empty() {
        true => command,
        false => command.after_help(format!("Examples:{text}")),
    }
}
