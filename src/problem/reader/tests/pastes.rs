//! Examples as they are copied from judges and blogs.

use super::*;

const WON: &str = "3 3\n###\n#J.\n###\n";
const LOST: &str = "3 3\n###\n#J#\n###\n";

/// `WON` and `LOST` stand for those maps. The same must come of Windows's line ends.
fn spellings(text: &str) -> [String; 2] {
    let text = text.replace("WON\n", WON).replace("LOST\n", LOST);
    [text.replace('\n', "\r\n"), text]
}

/// The answers on one line, and the notes that are not about titles.
fn read(text: &str) -> (String, Vec<String>) {
    let [windows, unix] = spellings(text).map(|text| {
        let mut reader = Reader::new(text.as_bytes(), None).expect(&text);
        let maps: Vec<Map> = reader.by_ref().collect::<Result<_, _>>().expect(&text);
        let answers = reader.problem().answer_text(&maps).unwrap();
        let notes = reader.notes().iter().filter(|note| !note.starts_with("passed over"));
        (answers.trim().replace('\n', " "), Vec::from_iter(notes.cloned()))
    });
    assert_eq!(windows, unix, "{text}");
    unix
}

fn assert_reads(text: &str, answers: &str) {
    assert_eq!(read(text), (answers.to_owned(), Vec::new()), "{text}");
}

fn assert_refused(text: &str, cause: &str) {
    for text in spellings(text) {
        let message = error_of(&text).to_string();
        assert!(message.contains(cause), "{text:?}: {message}");
    }
}

#[test]
fn any_title_may_stand_above_and_between_maps_and_inputs() {
    let titles = "5427번: 불|5427 불|5427. 불|[5427] 불\n---------|[5427]|(1)|1.|2)|#1|## 2|## 불|①|불|답|Map|MAP|\
        Data|ex1|EXAMPLE|Input:|Input\n=====|<입력>|**Input**|**Input:**|### Case 1 ###|* 반례|1. 반례|//첫째 경우|\
        // case #2|#input|Test case: 2|TC#1|Problem A.|BAPC 2012 F|［예제］|입력：|?? ?? 1|Input/Output|```cpp|/*|\"\"\"|\
        No fire at all|Language: C#|#: 벽|me@host:~$ cat a|반례 2 (답: 3)|Wrong answer";
    for title in titles.split('|') {
        for (text, answers) in [
            ("TITLE\nWON\nTITLE\nLOST\n", "2 IMPOSSIBLE"),
            ("2\nTITLE\nWON\n\nTITLE\nLOST\n", "2 IMPOSSIBLE"),
            ("TITLE\n1\nWON\n\nTITLE\n2\nLOST\nWON\n", "2 IMPOSSIBLE 2"),
            ("TITLE\n####\n#@..\n####\n\nTITLE\n####\n#@.#\n####\n", "3 IMPOSSIBLE"),
            ("TITLE\n[[0,0],[0,0]]\nTITLE\n[[0,1],[0,0]]\n", "1000000000 -1"),
        ] {
            // Under a map, this one says that answers follow.
            if title != "답" || !text.contains("TITLE\n2") {
                assert_reads(&text.replace("TITLE", title), answers);
            }
        }
    }
    assert_reads("```1 2\nJ.```", "1");
    assert_reads("5427\n\n1\nWON\n", "2");
}

#[test]
fn an_array_may_have_any_label() {
    for label in
        ["Input: ", "Input: grid = ", "int[][] grid = ", "[1] 입력:", "**Input:** grid =\n"]
    {
        assert_reads(&format!("{label}[[0,0],\n[0,0]];"), "1000000000");
    }
    let leetcode = "Example 1:\n\nInput: grid = [[0,0],[0,0]]\nOutput: 1000000000\n\
        Explanation: Nothing burns.\nThus, 10^9 is returned.\n\nExample 2:\n\n\
        Input: grid = [[0,1],[0,0]]\nOutput: -1\n\nConstraints:\n\nm == grid.length\n\
        2 <= m, n <= 300\ngrid[i][j] is either 0, 1, or 2.\ngrid[0][0] == grid[m - 1][n - 1] == 0\n";
    assert_reads(leetcode, "1000000000 -1");
}

#[test]
fn a_pasted_answer_is_compared_however_it_is_given() {
    let forms = "X|\nX|예제 출력 1 복사\nX|Sample Output 1\n\n```\nX\n```|## Output\nX|Output: X|ans: X|ans X|\
        답 X|정답 : X|// expected = X|-> X|Case #1: X|**Output:** X|정답: X\n오답: 7|\
        Output: 7\nExpected: X|correct output\nX\nuser output\n7|답: X, 출력: 7|출력: 7 / 정답: X|(정답: X)|\
        답: X (불이 먼저)|정답은 X입니다.|답: `X` // 주의|输出：X";
    for form in forms.split('|') {
        let [right, wrong, word] = ["2", "3", "impossible"].map(|answer| form.replace('X', answer));
        for input in ["WON\n", "1\nWON\n", "###\n#J.\n###\n\n"] {
            assert_reads(&format!("{input}{right}\n\n반례\n{input}{right}"), "2 2");
            for (pasted, said) in [(&wrong, "3"), (&word, "IMPOSSIBLE")] {
                let (answers, notes) = read(&format!("{input}{pasted}\n"));
                let [note] = &notes[..] else { panic!("{input}{pasted}: {notes:?}") };
                assert!(answers == "2" && note.starts_with(&format!("the pasted answer {said} ")));
            }
        }
    }
}

#[test]
fn each_problems_word_for_no_escape_is_compared() {
    for problem in Problem::in_rows() {
        let map = random_maps(problem, 0, 8).find(|map| crate::solve(map).is_some()).unwrap();
        let (input, word) = (problem.input_text(&[map]).unwrap(), problem.spec().impossible);
        let (_, notes) = read(&format!("{input}{word}\n"));
        assert!(notes.concat().starts_with(&format!("the pasted answer {word} ")), "{notes:?}");
    }
}

#[test]
fn each_pasted_answer_goes_with_its_own_case() {
    for (text, notes) in [
        ("2\nWON\nLOST\n2\nIMPOSSIBLE\n", &[][..]),
        ("2\nWON\nWON\n2 2\n", &[]),
        ("2\nWON\nLOST\nans: 2, IMPOSSIBLE\n", &[]),
        ("1\nWON\nSalida\n2\nEntrada\n1\nWON\nSalida\n2\n", &[]),
        ("WON\n2\nLOST\nIMPOSSIBLE\nWON\n2\n", &[]),
        ("1\nWON\n2\n1\nLOST\nIMPOSSIBLE\n", &[]),
        ("```\nWON\n```\n```\n2\n```\n```\nLOST\n```\n", &[]),
        ("one\nLOST\ntwo\nWON\nans: 2\n", &[]),
        ("ans: 2\nWON\nans: IMPOSSIBLE\nLOST\n", &[]),
        ("2 3 3 ### #J. ### 3 3 ### #J# ### Output: 2 IMPOSSIBLE", &[]),
        (
            "2\nWON\nLOST\n4\nIMPOSSIBLE\n",
            &["the pasted answer 4 on line 10 is wrong: the answer to case 1 is 2"],
        ),
        (
            "WON\n2\nLOST\n2\n",
            &["the pasted answer 2 on line 10 is wrong: the answer to case 2 is IMPOSSIBLE"],
        ),
        (
            "2\nWON\nLOST\n2\n",
            &["the pasted output from line 10 differs: it has 1 answer for 2 cases"],
        ),
    ] {
        assert_eq!(read(text).1, notes, "{text}");
    }
    let large =
        format!("1000 1000\n@{}", format!("{}\n", ".".repeat(1000)).repeat(1000).split_off(1));
    assert!(read(&format!("1\n{large}5\n")).1[0].contains("is wrong"));
    assert!(read(&format!("2\n{large}{large}5\n5\n")).1[0].contains("was not compared"));
}

#[test]
fn any_safe_route_may_be_pasted() {
    let notes =
        |output: &str| read(&format!("3 4\n####\n#A..\n#.##\n\nOutput:\n\n{output}\n")).1.concat();
    let long = format!("YES\n5001\n{}D", "RL".repeat(2500));
    for right in ["YES\n1\nD", "YES\n2\nRR", "YES 2 RR", "YES\n2\nR R", "YES", &long] {
        assert_eq!(notes(right), "", "{right}");
    }
    for wrong in ["NO", "YES\n1\nR", "YES\n3\nRR", "YES\n1\nU", "YES\n0"] {
        assert!(notes(wrong).contains("is wrong"), "{wrong}");
    }
    assert_reads("1 1\nA\nYES\n1 1\nA\nYES\n", "YES 0  YES 0");
    assert_reads("1 1\nA\nYES\n0\n\n1 1\nA\nYES\n0\n", "YES 0  YES 0");
}

#[test]
fn a_map_past_the_count_is_an_error_whatever_stands_before_it() {
    for between in [
        "",
        "\n",
        "2\n1\n1 1\nJ\n",
        "ans: 2\n---\n",
        "another\n",
        "ans: 2\n",
        "Output\n2\nInput\n",
        "```\n",
    ] {
        assert_refused(
            &format!("1\nWON\n{between}LOST\n"),
            "too many cases: the count at the top says 1 case",
        );
    }
    assert_refused("2\nWON\nnext\n1\nLOST\n", "ends after 1 case, but the case count says 2");
    assert_refused("2\nWON\nOutput\n2\n", "ends after 1 case, but the case count says 2");
    assert_refused("WON\n3 3\n", "the map ends after 0 rows");
}

#[test]
fn whole_inputs_may_follow_one_another() {
    for between in ["", "\n", "2\n", "---\n", "\n***\n\n", "\n***\nNext\n", "\nA\n", "$ cat b\n"] {
        assert_reads(&format!("1\nWON\n{between}1\nLOST\n"), "2 IMPOSSIBLE");
    }
    assert_refused("1\nWON\n2\nLOST\n", "ends after 1 case, but the case count says 2");
}

#[test]
fn a_header_shows_that_the_line_above_it_is_no_row() {
    for title in ["A", "F", "Test...", "예제...", "***", "$ cat in.txt", "FFG."] {
        assert_reads(&format!("{title}\nWON\n$ "), "2");
        assert_reads(&format!("{title}\n1\nWON\n"), "2");
    }
    assert_refused("J\nWON\n", "might contain a row");
    assert_refused("J\n0\n", "line 2, column 1");
    assert_refused("2\nWON\n***\nLOST\n", "expected the map's size");
    assert_refused("1 1\nJ\nF\n1 1\nJ\n", "too many rows: its header says 1 row");
}

#[test]
fn a_row_may_share_its_line_with_a_fence() {
    assert_reads("```FFF\n#.#\n#J#\n###\n```\n", "IMPOSSIBLE");
    assert_reads("```J.F\n...\n###\n```\n", "1");
    assert_reads("\"\"\"###\n#@.\n###\"\"\"", "2");
    assert_reads("```###\n#@.\n###```\n```###\n#@#\n###```", "2 IMPOSSIBLE");
    assert_refused("###\n#@.\n```###", "unknown symbol '`'");
}

#[test]
fn an_array_may_end_with_a_comma_as_in_code() {
    assert_reads("const grid = [\n  [0,0,0],\n  [2,2,0],\n  [1,2,0],\n];\n", "1000000000");
    assert_refused("[[0,0,]]", "found ']'");
}

#[test]
fn a_line_that_might_be_part_of_a_map_is_refused_at_its_fault() {
    for (text, cause) in [
        ("####\n#@##\n#.##\n,,,,\n", "line 4, column 1: this line might contain a row"),
        ("+--+\n#@.#\n####\n", "line 1, column 1: this line might contain a row"),
        ("FFG.\n#.##\n#J##\n####\n", "line 1, column 3: unknown symbol 'G'"),
        ("####\nFFG.\n#J##\n", "line 2, column 3: unknown symbol 'G'"),
        ("S...D\nxx*xx\n", "line 2, column 1: unknown symbol 'x'"),
        (
            "# # #\n# @ #\n# . #\n# . #  <- exit\n",
            "line 4, column 1: this line might contain a row",
        ),
        (
            "my_building_map = \"\"\"..*\n#.#\n#@#\n###\n\"\"\"\n",
            "line 1, column 1: this line might",
        ),
        ("Case 1: S.D\nCase 2\nS..D\n", "line 1, column 1: this line might contain a row"),
        ("Case 1: JF\nCase 2\nJ..F\n", "line 1, column 1: this line might contain a row"),
        ("Case 1: 1 2 J.\nCase 2\nWON\n", "line 1, column 1: this line might contain a row"),
    ] {
        assert_refused(text, cause);
        // A map that may lack a row gets no answer.
        assert!(
            Reader::new(text.as_bytes(), None)
                .map_or(true, |mut maps| maps.next().unwrap().is_err())
        );
    }
    assert_reads("###\n#@.\n###\n\n---\n\n###\n#@#\n###\n", "2 IMPOSSIBLE");
    assert!(!error_of("1\n1 2\nSD\n\n#1 2\n#2 GAME OVER\n").to_string().contains("comment"));
}

#[test]
fn a_refused_line_is_not_said_to_be_passed_over() {
    let mut reader = Reader::new("Input\nS...D\nxx*xx\n".as_bytes(), None).unwrap();
    assert!(reader.next().unwrap().is_err());
    assert_eq!(reader.notes(), ["passed over line 1: Input"]);
}

#[test]
fn spaces_are_never_taken_for_nothing_where_they_could_be_floor() {
    for text in [
        "## ##\n#@ .#\n## ##\n",
        "# #\n#@#\n# #\n",
        "# #  #\n# @  #\n",
        "#  #\n@ .\n",
        "##\n @#\n##\n",
        "#@ .#.",
        "1\n5 3\n## ##\n#@ .#\n## ##\n",
    ] {
        assert_refused(text, "as if spaces were used for floor");
    }
}

#[test]
fn blocks_of_rows_are_never_joined() {
    for gap in ["\n", "\n\n\n"] {
        assert_refused(&format!("####\n#.@#\n#.##\n{gap}#.##\n####\n"), "the second has no person");
        assert_refused(&format!("####\n{gap}#.@#\n####\n"), "the first has no person");
        assert_reads(&format!("@\n{gap}###\n#@.\n###\n{gap}###\n#@#\n###\n"), "1 2 IMPOSSIBLE");
    }
    assert_refused("###\n\n#@.\n\n\n###\n\n###\n", "the second has no person");
    assert_refused("#.#\n#@#\nand\n###\n", "has no person");
    assert!(Reader::new("##\n@#\n\n##\n".as_bytes(), None).is_err(), "no half has an answer");
}

#[test]
fn a_row_is_never_dropped_with_text() {
    for first in [
        "Sample Input: #.#",
        "Input:#.#",
        "Sample Input #.#",
        "예제 입력 1 ...",
        "입력: # . #",
        "Input: 3 3 #.#",
    ] {
        assert_refused(&format!("{first}\n#@#\n###\n"), "might contain a row");
    }
    assert_refused("The first example: XXX\nSD.\n", "might contain a row");
    for row in ["#o#", "ooo#", "#ooooooo#", "#.# top wall", "XXo", "### bottom wall", "1##"] {
        let (above, below) = (format!("{row}\n#@#\n###\n"), format!("###\n#@#\n{row}\n"));
        let is_heading = row.starts_with("### ");
        assert!(Map::from_str(&below).is_err(), "{below}");
        assert!(is_heading || Map::from_str(&above).is_err(), "{above}");
    }
}

#[test]
fn a_form_that_is_not_read_is_named() {
    for (cause, texts) in [
        (
            "line numbers",
            &[
                "1 1\n2 3 3\n3 ###\n4 #@.\n5 ###",
                "1: ###\n2: #@.\n3: ###",
                "  9\t3 1\n 10\t#@.",
                "1\n2\n3\n4\n1\n3 1\n#@.",
                "1. 3 3\n2. ###\n3. #J.\n4. ###",
            ][..],
        ),
        (
            "comment mark '#'",
            &["# 3 3\n# ###\n# #J.\n# ###", "# ###\n# #@.\n# ###", "#1\n#3 1\n##@."],
        ),
        ("comment mark '//'", &["// 1\n// 3 3\n// ###\n// #@.\n// ###", "//###\n//#@."]),
        ("comment mark '>'", &["> 3 3\n> ###\n> #J.\n> ###"]),
        (
            "list of strings",
            &[
                r####"["###", "#@.", "###"]"####,
                "board = [\n  '###',\n  '#@.',\n]",
                "maze = [['#', '#'], ['@', '.']]",
                r#"data = "1\n3 1\n#@.""#,
                "3 2\n\"###\",\n\"#@.\"",
            ],
        ),
        (
            "full-width",
            &["３ ３\n###\n#J.\n###", "＃＃＃\n＃＠．", "1\n3 1\n#＠.", "grid = ［［0，0］］"],
        ),
        ("backslash", &["1\n3 1\n#@\\*", "\\###\n#@.", r"grid = \[\[0,0\],\[0,0\]\]"]),
        (
            "braces",
            &[
                "{{0,0},{0,0}}",
                "int[][] grid = {{0, 0}, {0, 0}};",
                "int[][] grid = {\n  {0,0},\n  {0,0}\n};",
            ],
        ),
    ] {
        texts.iter().for_each(|text| assert_refused(text, cause));
    }
    // None of these is one.
    assert_refused("1\n2 2\n3 3\n", "the map ends after 0 rows");
    assert_refused("# # #\n# @ x\n# # #\n", "unknown symbol 'x'");
    assert_refused("2\n1 1 @\n2 1 @x\n", "unknown symbol 'x'");
}

#[test]
fn endless_input_is_refused() {
    struct Endless(&'static [u8], usize);
    impl Read for Endless {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            for byte in buffer.iter_mut() {
                (*byte, self.1) = (self.0[self.1 % self.0.len()], self.1 + 1);
            }
            assert!(self.1 < 1 << 22, "it reads on and on");
            Ok(buffer.len())
        }
    }
    for start in ["", "3 3\n", "1 1\n@\n"] {
        for repeated in
            [&b"\0"[..], b"words\n", b"7\n", b"```\n", b"x", b"\xff", b"y\n", b"#x\n", b"@\n"]
        {
            let reader = Reader::new(start.as_bytes().chain(Endless(repeated, 0)), None);
            assert!(reader.and_then(|maps| maps.collect::<Result<Vec<_>, _>>()).is_err());
        }
    }
}
