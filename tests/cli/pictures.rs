//! Pictures, by what they show.

use std::fs::File;
use std::io::BufReader;

use serde_json::{Value, json};

use crate::support::Folder;

/// The person leaves to the right in three seconds. The last cell ignites at second 4.
const CORRIDOR: &str = "#####\n*.@..\n#####";

type Rgb = [u8; 3];
const WALL: Rgb = [0x3A, 0x41, 0x4E];
const FLOOR: Rgb = [0xEC, 0xEF, 0xF3];
const REACH: Rgb = [0xBF, 0xDC, 0xFF];
const HEAT: [Rgb; 5] = [
    [0xB1, 0x1F, 0x24],
    [0xE5, 0x53, 0x2B],
    [0xF8, 0x96, 0x43],
    [0xFD, 0xCB, 0x76],
    [0xFF, 0xF0, 0xBE],
];

fn drawn(name: &str) -> Folder {
    let folder = Folder::new();
    assert_eq!(folder.run(&["draw", "-o", name], CORRIDOR).status, 0);
    folder
}

/// The colour of each cell of the corridor, taken near its corner, where no marker lies.
fn corridor_in(pixels: &[Rgb], width: usize) -> [Rgb; 5] {
    let (top, wall) = (pixels.chunks(width).enumerate())
        .find(|(_, row)| row.iter().filter(|&&pixel| pixel == WALL).count() > 100)
        .unwrap();
    let left = wall.iter().position(|&pixel| pixel == WALL).unwrap();
    let cell = wall.iter().filter(|&&pixel| pixel == WALL).count() / 5;
    std::array::from_fn(|column| pixels[(top + cell + 2) * width + left + column * cell + 2])
}

#[test]
fn a_png_colours_each_cell_by_when_it_ignites() {
    let file = BufReader::new(File::open(drawn("a.png").path("a.png")).unwrap());
    let mut reader = png::Decoder::new(file).read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    let width = reader.next_frame(&mut bytes).unwrap().width as usize;
    assert_eq!(corridor_in(bytes.as_chunks().0, width), HEAT);
}

#[test]
fn a_gif_has_a_frame_for_each_second() {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let decoder = options.read_info(File::open(drawn("a.gif").path("a.gif")).unwrap()).unwrap();
    let width = usize::from(decoder.width());
    let mut screen = vec![[0; 3]; width * usize::from(decoder.height())];
    let show = |frame: gif::Frame| {
        for (pixel, &[red, green, blue, alpha]) in screen.iter_mut().zip(frame.buffer.as_chunks().0)
        {
            *pixel = if alpha == 0 { *pixel } else { [red, green, blue] };
        }
        corridor_in(&screen, width)
    };
    let seconds: Vec<[Rgb; 5]> = decoder.into_iter().map(Result::unwrap).map(show).collect();
    let [first, second, third, fourth, _] = HEAT;
    let expected = [
        [first, FLOOR, REACH, FLOOR, FLOOR],
        [first, second, REACH, REACH, FLOOR],
        [first, second, third, REACH, REACH],
        [first, second, third, fourth, REACH],
    ];
    // A GIF has only 256 colours, so each may be a little off.
    let channels = seconds.as_flattened().as_flattened().iter();
    let mut pairs = channels.zip(expected.as_flattened().as_flattened());
    assert!(seconds.len() == 4 && pairs.all(|(a, b)| a.abs_diff(*b) < 5), "{seconds:?}");
}

#[test]
fn an_svg_writes_the_answer_the_times_and_a_legend() {
    let svg = drawn("a.svg").read("a.svg");
    let texts = svg.lines().filter_map(|line| line.strip_suffix("</text>")?.rsplit('>').next());
    assert_eq!(
        texts.collect::<Vec<_>>().join("|"),
        "Answer 3: the person is out in 3 seconds, stepping off the map|from row 2, column 5.|\
         0|1|2|3|4|ignites at second 0|4|never|wall|person|route"
    );
}

#[test]
fn a_page_holds_the_race() {
    let page = drawn("a.html").read("a.html");
    let data = page.split("application/json\">").nth(1).unwrap().split("</script>").next().unwrap();
    let case = &serde_json::from_str::<Value>(data).unwrap()["cases"][0];
    assert_eq!(
        ["width", "height", "duration", "latest", "caught", "exits"].map(|field| &case[field]),
        [
            json!(5),
            json!(3),
            json!(3),
            json!(4),
            json!(false),
            json!([[9, true, "safe"], [5, false, "the fire is first"]])
        ]
        .each_ref()
    );
}
