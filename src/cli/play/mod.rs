//! `play`: the race in the terminal, second by second.

mod player;
mod screen;
mod terminal;

use std::io::{self, IsTerminal, Write};
use std::time::Instant;

use anyhow::{Result, ensure};
use crossterm::event::{self, Event, KeyCode, KeyEventKind, KeyModifiers};

use super::Outcome;
use super::input::{Input, check_case, from_one};
use player::Player;
use terminal::FullScreen;

/// Step through the race in the terminal
#[derive(clap::Args)]
#[command(after_help = "Example:
  fire-escape generate rooms --size 39x19 | fire-escape play")]
pub(super) struct Args {
    #[command(flatten)]
    input: Input,
    /// Start with this case
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = from_one)]
    case: usize,
}

pub(super) fn run(args: Args) -> Result<Outcome> {
    let reader = args.input.reader()?;
    let problem = reader.problem();
    let maps = reader.collect::<Result<Vec<_>, _>>()?;
    check_case(args.case, maps.len())?;
    ensure!(
        io::stdout().is_terminal(),
        "play needs a terminal\nhelp: use explain or draw for output that is saved or piped"
    );

    let mut player = Player::new(problem, maps, args.case);
    let in_colour = anstream::AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never;
    let screen = FullScreen::enter()?;
    let (mut shown, mut last_tick) = (String::new(), Instant::now());
    while !screen.is_interrupted() {
        let (columns, rows) = crossterm::terminal::size()?;
        let frame = screen::frame(&player, columns.into(), rows.into(), in_colour);
        if frame != shown {
            io::stdout().write_all(frame.as_bytes())?;
            io::stdout().flush()?;
            shown = frame;
        }
        if event::poll(Player::FRAME)? {
            match event::read()? {
                Event::Key(key) if key.kind != KeyEventKind::Release => {
                    let is_ctrl_c = key.code == KeyCode::Char('c')
                        && key.modifiers.contains(KeyModifiers::CONTROL);
                    if is_ctrl_c || matches!(key.code, KeyCode::Char('q' | 'Q') | KeyCode::Esc) {
                        break;
                    }
                    player.press(key.code);
                }
                Event::Resize(..) => shown.clear(),
                _ => {}
            }
        }
        player.pass(std::mem::replace(&mut last_tick, Instant::now()).elapsed());
    }
    Ok(Outcome::Success)
}
