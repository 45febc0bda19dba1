//! The colours of every picture. The danger's scale runs from dark to light, and the person is blue
//! against fire and orange against water, so both read the same with any colour blindness.

use serde::Serialize;

use crate::explain::Ground;
use crate::problem::Danger;

pub(super) type Rgb = [u8; 3];

pub(super) const PAPER: Rgb = [0xFF, 0xFF, 0xFF];
pub(super) const INK: Rgb = [0x1B, 0x1F, 0x27];
pub(super) const FAINT: Rgb = [0x59, 0x62, 0x73];
/// It shows on walls and on floor alike.
pub(super) const GRID: Rgb = [0x70, 0x76, 0x80];

#[derive(Serialize)]
pub(super) struct Palette {
    pub scale: [Rgb; 5],
    pub person: Rgb,
    pub reach: Rgb,
    pub wall: Rgb,
    pub floor: Rgb,
    pub exit: Rgb,
    pub searching: Rgb,
    pub searched: Rgb,
    pub front: Rgb,
}

const FIRE: Palette = Palette {
    scale: [
        [0xB1, 0x1F, 0x24],
        [0xE5, 0x53, 0x2B],
        [0xF8, 0x96, 0x43],
        [0xFD, 0xCB, 0x76],
        [0xFF, 0xF0, 0xBE],
    ],
    person: [0x0B, 0x5C, 0xD5],
    reach: [0xBF, 0xDC, 0xFF],
    wall: [0x3A, 0x41, 0x4E],
    floor: [0xEC, 0xEF, 0xF3],
    exit: [0x0A, 0x8A, 0x4A],
    searching: [0xB4, 0xE8, 0xC4],
    searched: [0xB3, 0xBD, 0xB7],
    front: [0xC4, 0x1A, 0xC9],
};

const WATER: Palette = Palette {
    scale: [
        [0x0D, 0x55, 0xB0],
        [0x1F, 0x82, 0xD2],
        [0x4F, 0xAE, 0xE6],
        [0x8C, 0xCF, 0xF0],
        [0xC0, 0xE8, 0xF8],
    ],
    person: [0xC2, 0x4E, 0x00],
    reach: [0xFF, 0xDD, 0xB0],
    ..FIRE
};

impl Palette {
    pub fn of(danger: Danger) -> &'static Self {
        if danger == Danger::Water { &WATER } else { &FIRE }
    }

    /// The last cell ignites at `latest`.
    pub fn colour(&self, ground: Ground, latest: u32) -> Rgb {
        match ground {
            Ground::Wall => self.wall,
            Ground::Floor => self.floor,
            Ground::Reach => self.reach,
            Ground::Searching => self.searching,
            Ground::Searched => self.searched,
            Ground::Burning(second) => {
                let along = second as f32 / latest.max(1) as f32 * (self.scale.len() - 1) as f32;
                let stop = (along as usize).min(self.scale.len() - 2);
                blend(self.scale[stop], self.scale[stop + 1], along - stop as f32)
            }
        }
    }
}

pub(super) fn blend(from: Rgb, to: Rgb, share: f32) -> Rgb {
    [0, 1, 2].map(|channel| {
        (f32::from(from[channel]) * (1.0 - share) + f32::from(to[channel]) * share + 0.5) as u8
    })
}

/// Ink or paper, whichever stands out on `ground`.
pub(super) fn text_on(ground: Rgb) -> Rgb {
    let [red, green, blue] = ground.map(u32::from);
    if 3 * red + 6 * green + blue < 1150 { PAPER } else { INK }
}

pub(super) fn hex([red, green, blue]: Rgb) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}
