//! Pictures, by what they show.

use std::fs::File;
use std::io::BufReader;

use crate::support::{Folder, run};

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

fn drawn(input: &str, words: &[&str]) -> Folder {
    let folder = Folder::new();
    let output = folder.run(&[&["draw", "-o"], words].concat(), input);
    assert!(output.status == 0 && output.stderr.is_empty(), "{output:?}");
    folder
}

/// A PNG's pixels, and its width.
fn pixels(folder: &Folder) -> (Vec<Rgb>, usize) {
    let file = BufReader::new(File::open(folder.path("a.png")).unwrap());
    let mut reader = png::Decoder::new(file).read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    let width = reader.next_frame(&mut bytes).unwrap().width as usize;
    (bytes.as_chunks().0.to_vec(), width)
}

/// What a GIF's screen holds after each frame, and its width.
fn frames(folder: &Folder) -> (Vec<Vec<Rgb>>, usize) {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let decoder = options.read_info(File::open(folder.path("a.gif")).unwrap()).unwrap();
    let width = usize::from(decoder.width());
    let mut screen = vec![[0; 3]; width * usize::from(decoder.height())];
    let show = |frame: gif::Frame| {
        for (pixel, &[red, green, blue, alpha]) in screen.iter_mut().zip(frame.buffer.as_chunks().0)
        {
            *pixel = if alpha == 0 { *pixel } else { [red, green, blue] };
        }
        screen.clone()
    };
    (decoder.into_iter().map(Result::unwrap).map(show).collect(), width)
}

/// An SVG's texts, with brackets around those in bold.
fn texts(input: &str, words: &[&str]) -> String {
    let svg = drawn(input, &[&["a.svg"], words].concat()).read("a.svg");
    let text = |line: &str| {
        let text = line.strip_suffix("</text>")?.rsplit('>').next()?;
        Some(if line.contains("bold") { format!("[{text}]") } else { text.into() })
    };
    svg.lines().filter_map(text).collect::<Vec<_>>().join("|")
}

/// The colour of each cell of the corridor, taken near a corner in which nothing is drawn.
fn corridor_in(pixels: &[Rgb], width: usize) -> [Rgb; 5] {
    const CELL: usize = 56;
    let (top, wall) = (pixels.chunks(width).enumerate())
        .find(|(_, row)| row.iter().filter(|&&pixel| pixel == WALL).count() > 100)
        .unwrap();
    let left = wall.iter().position(|&pixel| pixel == WALL).unwrap();
    std::array::from_fn(|column| pixels[(top + 2 * CELL - 8) * width + left + column * CELL + 6])
}

#[test]
fn a_png_colours_each_cell_by_when_it_ignites_and_water_is_blue() {
    let (fire, width) = pixels(&drawn(CORRIDOR, &["a.png"]));
    assert_eq!(corridor_in(&fire, width), HEAT);
    let (water, width) = pixels(&drawn("XXXXX\n*.S..\nXXXXD", &["a.png"]));
    assert!(
        corridor_in(&water, width).iter().all(|&[red, green, blue]| red < green && green < blue)
    );
}

#[test]
fn a_gif_has_a_frame_for_each_second_or_step() {
    let [first, second, third, fourth, _] = HEAT;
    let race = [
        [first, FLOOR, REACH, FLOOR, FLOOR],
        [first, second, REACH, REACH, FLOOR],
        [first, second, third, REACH, REACH],
        [first, second, third, fourth, REACH],
    ];
    let lockstep = [
        [first, FLOOR, REACH, FLOOR, FLOOR],
        [first, second, REACH, FLOOR, FLOOR],
        [first, second, REACH, REACH, FLOOR],
        [first, second, REACH, REACH, REACH],
        [first, second, REACH, REACH, REACH],
    ];
    for (words, expected) in
        [(&["a.gif"][..], &race[..]), (&["a.gif", "--method", "lockstep"], &lockstep)]
    {
        let (frames, width) = frames(&drawn(CORRIDOR, words));
        let shown: Vec<[Rgb; 5]> = frames.iter().map(|frame| corridor_in(frame, width)).collect();
        // A GIF has only 256 colours, so each may be a little off.
        let channels = shown.as_flattened().as_flattened().iter();
        let mut pairs = channels.zip(expected.as_flattened().as_flattened());
        assert!(
            shown.len() == expected.len() && pairs.all(|(a, b)| a.abs_diff(*b) < 5),
            "{shown:?}"
        );
    }
}

#[test]
fn a_still_has_rulers_both_times_and_every_mark_in_its_legend() {
    assert_eq!(
        texts(CORRIDOR, &[]),
        "Answer 3: the person escapes in 3 seconds, stepping off the map from|row 2, column 5.|\
         1|2|3|4|5|1|2|3|0|1|2|3|4|[3]|[1]|[2]|\
         the fire arrives at second 0 (dark) to 4 (light)|7|fire's arrival time|[3]|\
         person's arrival time|fire at the start|person at the start|route|safe exit|exit|wall"
    );
    assert!(
        texts("D.*\n...\n..S", &[])
            .ends_with("best attempt|caught here|the den|water never arrives")
    );
}

#[test]
fn the_still_of_a_method_is_its_last_step() {
    let all = texts(CORRIDOR, &["--method", "all"]);
    for expected in [
        "[two-pass]|step 7/7 · frontier 0 · visited 6|1|2|3|4|5|1|2|3|0|1|2|3|[1]|4|[2]|At second 2",
        "[lockstep]|step 4/4 · frontier 0 · visited 3|1|2|3|4|5|1|2|3|0|1|[1]|[2]|At second 2",
        "[from-exits]|step 5/5 · frontier 0 · visited 2|1|2|3|4|5|1|2|3|0|[1]|[0]|No other exit",
    ] {
        assert!(all.contains(expected), "{all}");
    }
}

#[test]
fn a_title_shows_and_a_caption_can_go_in_every_format() {
    assert!(texts(CORRIDOR, &["--title", "Mine", "--no-caption"]).starts_with("[Mine]|1|2|"));
    for name in ["a.png", "a.gif"] {
        let drawn = |words: &[&str]| {
            std::fs::read(drawn("@", &[&[name], words].concat()).path(name)).unwrap()
        };
        let files =
            [&[][..], &["--title", "Mine"], &["--title", "Yours"], &["--no-caption"]].map(drawn);
        assert_eq!(std::collections::BTreeSet::from(files).len(), 4);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_font_for_korean_it_says_so_and_draws_in_english() {
    let folder = Folder::new();
    folder.write("fonts.conf", "<fontconfig><dir>/nowhere</dir></fontconfig>");
    let draw = |words: &[&str]| {
        let mut command = folder.command(&[&["draw", "-o", "a.png"], words].concat());
        let output =
            crate::support::finish(command.env("FONTCONFIG_FILE", folder.path("fonts.conf")), b"@");
        assert_eq!(output.status, 0);
        (output.stderr, pixels(&folder))
    };
    let (english, korean) = (draw(&[]), draw(&["--lang", "ko", "--title", "불"]));
    assert!(english.0.is_empty() && english.1 == korean.1);
    assert!(korean.0.contains("영어로 그립니다") && korean.0.contains("'불' 글자"), "{}", korean.0);
}

#[test]
#[ignore = "it needs a Korean font"]
fn korean_is_set_in_pixels() {
    // Empty boxes would all look alike.
    let [fire, water] =
        ["불", "물"].map(|title| pixels(&drawn("@", &["a.png", "--lang", "ko", "--title", title])));
    assert!(fire != water);
}

#[test]
fn a_maze_that_is_scaled_down_is_not_all_wall() {
    let maze = run("generate maze --size 1300x301 --seed 2 --beyond-limits", "").stdout;
    let (pixels, width) = pixels(&drawn(&maze, &["a.png"]));
    let middle = &pixels[pixels.len() / 2 / width * width..][..8 * width];
    let warm = middle.iter().filter(|[red, _, blue]| red.saturating_sub(*blue) > 30).count();
    assert!(warm > 8 * 550, "{warm}");
}

#[test]
fn a_blank_picture_and_an_open_race_do_not_tell_who_wins() {
    // In the second, the fire is as near to the exit as the person is.
    let [won, lost] = [
        "#######\n#@.....\n#####.#\n#####.#\n#####.#\n#####.#\n#####.#\n#####*#\n#######",
        "#######\n#@.....\n#####.#\n#####.#\n#####.#\n#####*#\n#####.#\n#####.#\n#######",
    ];
    assert_ne!(texts(won, &[]), texts(lost, &[]));
    assert_eq!(texts(won, &["--blank"]), texts(lost, &["--blank"]));
    for map in [won, lost] {
        for words in [&["a.svg", "--blank"][..], &["a.svg", "--at", "2"]] {
            let svg = drawn(map, words).read("a.svg");
            let telling = ["Answer", "safe", "caught", "best attempt", "Second 2 of"];
            assert!(!telling.iter().any(|word| svg.contains(word)), "{svg}");
        }
        assert!(texts(map, &["--at", "4294967295"]).starts_with("Answer"));
    }
}

#[test]
fn a_still_shows_the_second_or_the_step_that_is_asked_for() {
    let corridor = |words: &[&str]| {
        let (pixels, width) = pixels(&drawn(CORRIDOR, &[&["a.png"], words].concat()));
        corridor_in(&pixels, width)
    };
    assert_eq!(corridor(&["--blank"]), [HEAT[0], FLOOR, FLOOR, FLOOR, FLOOR]);
    assert_eq!(corridor(&["--at", "1"]), [HEAT[0], HEAT[1], REACH, REACH, FLOOR]);
    assert!(texts(CORRIDOR, &["--at", "1"]).starts_with("[Second 1]|"));
    assert!(texts(CORRIDOR, &["--at", "1", "--method", "lockstep"]).contains("step 1/4"));
    for name in ["a.gif", "a.html"] {
        let output = Folder::new().run(&["draw", "-o", name, "--blank"], CORRIDOR);
        assert!(output.status == 2 && output.stderr.contains(".svg or .png"), "{output:?}");
    }
}
