//! Which case and moment are shown, and what the keys do to them.

use std::time::Duration;

use crossterm::event::KeyCode;

use crate::explain::{Moment, Scene, Working};
use crate::{Map, Method, Problem};

pub(super) struct Player {
    pub maps: Vec<Map>,
    pub scene: Scene,
    /// A method that is shown in place of the race.
    pub working: Option<Working>,
    /// The last second of the race, or the method's last step.
    pub end: u32,
    pub is_playing: bool,
    /// Seconds of the race, or steps, in one real second.
    pub speed: u32,
    clock: f64,
}

impl Player {
    pub const FRAME: Duration = Duration::from_millis(40);

    pub fn new(problem: Problem, maps: Vec<Map>, case: usize, method: Option<Method>) -> Self {
        let scene = Scene::new(problem, case, maps[case - 1].clone());
        let working = method.map(|method| Working::new(&scene, method));
        let end = working.as_ref().map_or(scene.duration, Working::last_step);
        // Anything plays in about half a minute at most. A step has a sentence to read.
        let speed = (end / 30).next_power_of_two().max(if working.is_some() { 1 } else { 2 });
        Self { maps, scene, working, end, is_playing: false, speed, clock: 0.0 }
    }

    pub fn now(&self) -> u32 {
        self.clock as u32
    }

    pub fn moment(&self) -> Moment<'_> {
        Moment::each(self.working.as_slice(), self.now())[0]
    }

    pub fn press(&mut self, key: KeyCode) {
        match key {
            KeyCode::Char(' ') | KeyCode::Enter => {
                self.is_playing = !self.is_playing;
                if self.now() == self.end {
                    self.clock = 0.0;
                }
            }
            KeyCode::Right | KeyCode::Char('l') => self.stop_at(self.now() + 1),
            KeyCode::Left | KeyCode::Char('h') => self.stop_at(self.now().saturating_sub(1)),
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
            if self.now() >= self.end {
                self.stop_at(u32::MAX);
            }
        }
    }

    fn stop_at(&mut self, now: u32) {
        (self.clock, self.is_playing) = (now.min(self.end).into(), false);
    }

    fn open(&mut self, case: usize) {
        if (1..=self.maps.len()).contains(&case) {
            let method = self.working.as_ref().map(|working| working.method);
            *self = Self::new(self.scene.problem, std::mem::take(&mut self.maps), case, method);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::screen::frame;
    use super::*;
    use crate::text::Language;

    fn player(method: Option<Method>) -> Player {
        Player::new(
            Problem::Fire,
            ["#####\n*.@..\n#####", "*.#\n#@#\n###"].map(|text| text.parse().unwrap()).into(),
            1,
            method,
        )
    }

    #[test]
    fn keys_move_through_time_and_cases() {
        let mut player = player(None);
        let mut after = |key, millis| {
            player.press(key);
            player.pass(Duration::from_millis(millis));
            (player.scene.case, player.now(), player.is_playing)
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
    fn a_frame_shows_the_race_or_the_method() {
        let after = |method, steps| {
            let mut player = player(method);
            (0..steps).for_each(|_| player.press(KeyCode::Right));
            frame(&player, 80, 24, Language::English, false)
        };
        assert!(after(None, 1).contains("* * o @ . "));
        assert!(after(Some(Method::TwoPass), 3).contains("*0  *1  @   *3+ .   "));
        assert!(after(Some(Method::Lockstep), 2).contains("*0  *1  @   :1+ .   "));
        let searching = after(Some(Method::FromExits), 3);
        assert!(searching.contains("*0  .   @   e1+ e0  "), "{searching}");
        assert!(searching.contains("step 3/5 · frontier 1 · visited 1"), "{searching}");
        assert!(searching.contains("At distance 1 from row 2, column 5"), "{searching}");
    }

    #[test]
    fn a_frame_fits_any_terminal() {
        let sizes = (0..50).flat_map(|columns| (0..12).map(move |rows| (columns, rows)));
        for (columns, rows) in sizes {
            for (&language, method) in Language::ALL.iter().zip([Some(Method::Lockstep), None]) {
                let frame = frame(&player(method), columns, rows, language, true);
                let text = anstream::adapter::strip_str(&frame).to_string();
                let widest = text.lines().map(console::measure_text_width).max().unwrap_or(0);
                assert!(text.lines().count() <= rows && widest <= columns, "{text}");
            }
        }
    }
}
