//! `completions` and `man`, both generated from the command's definition.

use std::io::{self, Write};

use clap::Command;
use clap_complete::Shell;
use clap_mangen::Man;

use super::help::{described, word};
use super::status::{Result, Status};
use crate::text::Language;

#[derive(clap::Args)]
#[command(after_help = "source <(fire-escape completions bash)")]
pub(super) struct Completions {
    shell: Shell,
}

#[derive(clap::Args)]
#[command(after_help = "fire-escape man | man -l -")]
pub(super) struct Manual {}

pub(super) fn completions(
    args: Completions,
    command: Command,
    language: Language,
) -> Result<Status> {
    let (mut command, mut script) = (described(command, language), Vec::new());
    clap_complete::generate(args.shell, &mut command, "fire-escape", &mut script);
    io::stdout().write_all(&script)?;
    Ok(Status::Success)
}

/// One page, with a section for each command.
pub(super) fn man(command: Command, language: Language) -> Result<Status> {
    let command = described(command.disable_help_subcommand(true), language);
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
            String::from_utf8_lossy(&section).replace(".SH ", ".SS ")
        )?;
    }
    let examples = format!(" {}\n", word(language, ":examples").to_uppercase());
    io::stdout()
        .write_all(String::from_utf8_lossy(&page).replace(" EXTRA\n", &examples).as_bytes())?;
    Ok(Status::Success)
}
