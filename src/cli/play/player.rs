//! Which case and second are shown, and what the keys do to them.

use std::time::Duration;

use crossterm::event::KeyCode;

use crate::explain::Scene;
use crate::{Map, Problem};

pub(super) struct Player {
    pub maps: Vec<Map>,
    pub scene: Scene,
    pub is_playing: bool,
    /// Seconds of the race in one real second.
    pub speed: u32,
    clock: f64,
}

impl Player {
    pub const FRAME: Duration = Duration::from_millis(40);

    pub fn new(problem: Problem, maps: Vec<Map>, case: usize) -> Self {
        let scene = Scene::new(problem, case, maps[case - 1].clone());
        // Any race plays in about half a minute at most.
        let speed = (scene.duration / 30).next_power_of_two().max(2);
        Self { maps, scene, is_playing: false, speed, clock: 0.0 }
    }

    pub fn second(&self) -> u32 {
        self.clock as u32
    }

    pub fn press(&mut self, key: KeyCode) {
        match key {
            KeyCode::Char(' ') | KeyCode::Enter => {
                self.is_playing = !self.is_playing;
                if self.second() == self.scene.duration {
                    self.clock = 0.0;
                }
            }
            KeyCode::Right | KeyCode::Char('l') => self.stop_at(self.second() + 1),
            KeyCode::Left | KeyCode::Char('h') => self.stop_at(self.second().saturating_sub(1)),
            KeyCode::Home | KeyCode::Char('g') => self.stop_at(0),
            KeyCode::End | KeyCode::Char('G') => self.stop_at(u32::MAX),
            KeyCode::Up | KeyCode::Char('+' | '=') => self.speed = (self.speed * 2).min(1 << 26),
            KeyCode::Down | KeyCode::Char('-') => self.speed = (self.speed / 2).max(1),
            KeyCode::Char('n') => self.open(self.scene.case + 1),
            KeyCode::Char('p') => self.open(self.scene.case - 1),
            _ => {}
        }
    }

    pub fn pass(&mut self, time: Duration) {
        if self.is_playing {
            self.clock += time.as_secs_f64() * f64::from(self.speed);
            if self.second() >= self.scene.duration {
                self.stop_at(u32::MAX);
            }
        }
    }

    fn stop_at(&mut self, second: u32) {
        (self.clock, self.is_playing) = (second.min(self.scene.duration).into(), false);
    }

    fn open(&mut self, case: usize) {
        if (1..=self.maps.len()).contains(&case) {
            *self = Self::new(self.scene.problem, std::mem::take(&mut self.maps), case);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::screen::frame;
    use super::*;
    use crate::text::Language;

    fn player() -> Player {
        Player::new(
            Problem::Fire,
            ["#####\n*.@..\n#####", "*.#\n#@#\n###"].map(|text| text.parse().unwrap()).into(),
            1,
        )
    }

    #[test]
    fn keys_move_through_time_and_cases() {
        let mut player = player();
        let mut after = |key, millis| {
            player.press(key);
            player.pass(Duration::from_millis(millis));
            (player.scene.case, player.second(), player.is_playing)
        };
        assert_eq!(after(KeyCode::Left, 900), (1, 0, false));
        assert_eq!(after(KeyCode::Right, 900), (1, 1, false));
        assert_eq!(after(KeyCode::Char(' '), 500), (1, 2, true));
        assert_eq!(after(KeyCode::Char('+'), 9000), (1, 3, false));
        assert_eq!(after(KeyCode::Char(' '), 250), (1, 1, true));
        assert_eq!(after(KeyCode::Char('p'), 0), (1, 1, true));
        assert_eq!(after(KeyCode::Char('n'), 900), (2, 0, false));
        assert_eq!(after(KeyCode::End, 0), (2, 1, false));
    }

    #[test]
    fn a_frame_fits_any_terminal() {
        let mut player = player();
        player.press(KeyCode::Right);
        assert!(frame(&player, 80, 24, Language::English, false).contains("* * o @ . "));
        let sizes = (0..50).flat_map(|columns| (0..12).map(move |rows| (columns, rows)));
        for (columns, rows) in sizes {
            for &language in Language::ALL {
                let frame = frame(&player, columns, rows, language, true);
                let text = anstream::adapter::strip_str(&frame).to_string();
                let widest = text.lines().map(console::measure_text_width).max().unwrap_or(0);
                assert!(text.lines().count() <= rows && widest <= columns, "{text}");
            }
        }
    }
}
