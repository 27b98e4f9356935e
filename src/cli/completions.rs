//! `hinkey completions`: a script that teaches a shell the commands.

use clap::CommandFactory;
use clap_complete::Shell;

use super::{Cli, Failure, print};

#[derive(clap::Args)]
pub struct Args {
    shell: Shell,
}

pub fn run(args: &Args) -> Result<(), Failure> {
    // Through a buffer, because the generator panics when its reader has gone.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut Cli::command(), "hinkey", &mut script);
    print(String::from_utf8_lossy(&script).trim_end())
}
