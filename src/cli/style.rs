//! Colours. Each only repeats what the text already says.

use clap::builder::styling::AnsiColor;
pub(super) use clap::builder::styling::Style;

pub(super) const PLAIN: Style = Style::new();
pub(super) const STRONG: Style = Style::new().bold();
pub(super) const FAINT: Style = Style::new().dimmed();
pub(super) const GOOD: Style = AnsiColor::Green.on_default().bold();
pub(super) const BAD: Style = AnsiColor::Red.on_default().bold();
pub(super) const WARNING: Style = AnsiColor::Yellow.on_default().bold();
pub(super) const FIRE: Style = AnsiColor::Red.on_default();
pub(super) const PERSON: Style = AnsiColor::Cyan.on_default().bold();
pub(super) const REACH: Style = AnsiColor::Blue.on_default();
