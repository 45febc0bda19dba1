//! The colours of every picture. The heat scale runs from dark to light, and the person is blue
//! against it, so both read the same with any colour blindness and in grey.

pub(super) type Rgb = [u8; 3];

pub(super) const PAPER: Rgb = [0xFF, 0xFF, 0xFF];
pub(super) const INK: Rgb = [0x1B, 0x1F, 0x27];
pub(super) const WALL: Rgb = [0x3A, 0x41, 0x4E];
pub(super) const FLOOR: Rgb = [0xEC, 0xEF, 0xF3];
pub(super) const PERSON: Rgb = [0x0B, 0x5C, 0xD5];
pub(super) const REACH: Rgb = [0xBF, 0xDC, 0xFF];

pub(super) const HEAT: [Rgb; 5] = [
    [0xB1, 0x1F, 0x24],
    [0xE5, 0x53, 0x2B],
    [0xF8, 0x96, 0x43],
    [0xFD, 0xCB, 0x76],
    [0xFF, 0xF0, 0xBE],
];

/// The colour of a cell that ignites at `second`, when the last does at `latest`.
pub(super) fn heat(second: u32, latest: u32) -> Rgb {
    let along = second as f32 / latest.max(1) as f32 * (HEAT.len() - 1) as f32;
    let stop = (along as usize).min(HEAT.len() - 2);
    blend(HEAT[stop], HEAT[stop + 1], along - stop as f32)
}

pub(super) fn blend(from: Rgb, to: Rgb, share: f32) -> Rgb {
    [0, 1, 2].map(|channel| {
        (f32::from(from[channel]) * (1.0 - share) + f32::from(to[channel]) * share).round() as u8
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
