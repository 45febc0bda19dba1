//! `play`: the race in the terminal, second by second, or a method, step by step.

mod marks;
mod player;
mod screen;
mod terminal;

use std::io::{self, IsTerminal, Write};
use std::time::Instant;

use crossterm::event::{self, Event, KeyCode, KeyEventKind, KeyModifiers};

use super::input::{Input, check_case, check_watchable};
use super::status::{Result, Status};
use super::values::{classic_method, from_one};
use crate::error::CommandError;
use crate::text::Language;
use crate::{Method, Problem};
use player::Player;
use terminal::FullScreen;

#[derive(clap::Args)]
#[command(after_help = "fire-escape generate rooms --size 39x19 | fire-escape play
fire-escape play input.txt --method lockstep")]
pub(super) struct Args {
    #[command(flatten)]
    input: Input,
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = from_one)]
    case: usize,
    #[arg(long, value_name = "NAME", value_parser = classic_method())]
    method: Option<Method>,
}

pub(super) fn run(args: Args, language: Language) -> Result<Status> {
    let (mut problem, mut maps) = (Problem::default(), Vec::new());
    args.input.each_case(language, None, |its_problem, case, map| {
        args.method.map_or(Ok(()), |_| check_watchable(case, &map))?;
        problem = its_problem;
        maps.push(map);
        Ok(())
    })?;
    check_case(args.case, maps.len())?;
    if !io::stdout().is_terminal() {
        return Err(CommandError::NeedsTerminal);
    }

    let mut player = Player::new(problem, maps, args.case, args.method);
    let in_colour = anstream::AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never;
    let _screen = FullScreen::enter().map_err(CommandError::CannotReadKeys)?;
    let (mut shown, mut last_tick) = (String::new(), Instant::now());
    loop {
        let (columns, rows) = crossterm::terminal::size()?;
        let frame = screen::frame(&player, columns.into(), rows.into(), language, in_colour);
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
    Ok(Status::Success)
}
