//! `completions` and `man`, both generated from the command's definition.

use std::io::{self, Write};

use anyhow::Result;
use clap::CommandFactory;
use clap_complete::Shell;
use clap_mangen::Man;

use super::{Cli, Outcome};

/// Print a completion script for a shell
#[derive(clap::Args)]
#[command(after_help = "Example:
  source <(fire-escape completions bash)")]
pub(super) struct Completions {
    /// The shell to write it for
    shell: Shell,
}

/// Print the manual page
#[derive(clap::Args)]
#[command(after_help = "Example:
  fire-escape man | man -l -")]
pub(super) struct Manual {}

pub(super) fn completions(args: Completions) -> Result<Outcome> {
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut Cli::command(), "fire-escape", &mut script);
    io::stdout().write_all(&script)?;
    Ok(Outcome::Success)
}

/// One page, with a section for each command.
pub(super) fn man(_: Manual) -> Result<Outcome> {
    let mut command = Cli::command().disable_help_subcommand(true);
    command.build();
    let (main, mut page) = (Man::new(command.clone()), Vec::new());
    main.render_title(&mut page)?;
    main.render_name_section(&mut page)?;
    main.render_synopsis_section(&mut page)?;
    main.render_extra_section(&mut page)?;
    for subcommand in command.get_subcommands() {
        let (man, mut section) = (Man::new(subcommand.clone()), Vec::new());
        man.render_description_section(&mut section)?;
        man.render_synopsis_section(&mut section)?;
        man.render_options_section(&mut section)?;
        man.render_extra_section(&mut section)?;
        write!(
            page,
            ".SH {}\n{}",
            subcommand.get_name().to_uppercase(),
            String::from_utf8(section)?.replace(".SH ", ".SS ")
        )?;
    }
    io::stdout()
        .write_all(String::from_utf8(page)?.replace(" EXTRA\n", " EXAMPLES\n").as_bytes())?;
    Ok(Outcome::Success)
}
