//! `--help`, the manual page and completions.

use crate::text::Table;

pub(in crate::text) const HELP: Table = &[
    (":usage", "Usage"),
    (":commands", "Commands"),
    (":arguments", "Arguments"),
    (":options", "Options"),
    (":examples", "Examples"),
    (":default", "default"),
    (":choices", "one of"),
    (
        "fire-escape",
        "Solve and explain BOJ 5427 (Fire) and five similar problems, and test your solutions to \
         them",
    ),
    (
        "fire-escape:examples",
        "fire-escape < input.txt         print the judge's answer\n\
         fire-escape explain input.txt   see why it is right\n\
         fire-escape judge my.py         find an input that breaks my.py",
    ),
    (".help", "Print help"),
    (".version", "Print the version"),
    (".lang", "The language of messages [default: the system's]"),
    (".file", "The input file; leave it out, or give -, to read standard input"),
    (
        ".problem",
        "Read the input as this problem, by name or number [default: recognised from the input]",
    ),
    (".method", "How to search; all give the same answers"),
    (
        ".threads",
        "Solve this many cases of a large file at once [default: one for each core, up to 8]",
    ),
    (".seed", "The same seed always gives the same output"),
    ("help", "Print help for a command"),
    ("solve", "Print exactly what the judge expects (the default command)"),
    ("learn", "Read a problem's statement and a lesson, a mistake's page, or a plain solution"),
    ("learn.mistake", "Show this mistake and its cure. `judge` gives the id, such as tie"),
    ("learn.problem", "The problem whose statement to show, by name or number"),
    ("learn.code", "Print only a plain solution to BOJ 5427, in this language"),
    ("learn.method", "The method of that solution"),
    ("compare", "Run every method, and show its answer, cells visited and time"),
    (
        "explain",
        "Say why the answer is right: the route, when each cell catches fire, and the exits",
    ),
    ("explain.case", "Explain only this case"),
    (
        "explain.route",
        "Also replay these moves (U, D, L, R), and show the first one that breaks the rules",
    ),
    ("explain.wait", "Wait this many seconds before the moves of --route"),
    ("explain.json", "Print one line of JSON for each case"),
    ("play", "Watch the escape step by step in the terminal"),
    ("play.case", "Start with this case"),
    ("play.method", "Show how this method searches, instead of the escape"),
    ("draw", "Draw the escape as a picture, an animation or an interactive page"),
    ("draw.output", "The file to write: .svg, .png, .gif or .html"),
    ("draw.case", "Draw this case [default: the first; all of them for .html]"),
    ("draw.blank", "Draw the map unsolved, with no times, route or answer"),
    ("draw.at", "Draw the race as it is at this second; with --method, at this step"),
    ("draw.title", "Write this title above the picture"),
    ("draw.no_caption", "Leave out the sentence that gives the answer or describes each step"),
    (
        "draw.method",
        "Show how this method searches, or all three side by side, instead of the escape",
    ),
    (
        "judge",
        "Find small inputs on which a solution fails, and say why it does\n\nBuilds and runs C, \
         C++, Rust, Go, Java, Kotlin, C#, Python and JavaScript, and takes LeetCode solutions \
         unchanged. On Linux, a source file is built and run in a sandbox, so it cannot reach \
         your files or the network. On other systems, it runs with your permissions. A COMMAND \
         always runs with your permissions.",
    ),
    ("judge.sources", "Source files, or folders of them"),
    ("judge.command", "Run this command instead of a source file"),
    (
        "judge.problem",
        "The problem that the solution is for, by name or number [default: auto, or the problem \
         of --input]",
    ),
    ("problem=auto", "Recognise the problem of each solution"),
    (
        "judge.input",
        "Run this input, or every .in file in this folder, instead of searching for a failing \
         input",
    ),
    (
        "judge.budget",
        "Stop after about this many seconds, give or take the time limit of one run [default: no \
         limit]",
    ),
    (
        ".time_limit",
        "CPU time allowed for one run [default: from 2 to 12, depending on the language]",
    ),
    (
        ".memory_limit",
        "Memory allowed for one run [default: the problem's limit for C, C++ and Rust, otherwise \
         1024]",
    ),
    ("judge.seed", "Choose other random maps"),
    ("judge.out", "Where failing inputs are saved"),
    (".unconfined", "Run solutions with your own permissions, without the sandbox"),
    ("judge.json", "Print one line of JSON for each solution"),
    ("judge.csv", "Write the table to a new .csv file, or to standard output if you name no file"),
    (
        "judge.feedback",
        "Write pages into this folder: one to send to each student, and index.html for the whole class",
    ),
    (
        "trace",
        "Run a solution on one input, and show all that it printed and each step\n\nShows the \
         steps of Python, C, C++, Java and JavaScript programs. The solution runs in the same \
         sandbox that `judge` uses.",
    ),
    ("trace.solution", "The source file"),
    ("trace.output", "Write a page that replays the run, instead of the list of steps"),
    ("trace.case", "Run only this case"),
    ("generate", "Generate an input with the kind of map that you choose"),
    ("generate.family", "The kind of map"),
    ("generate.size", "Width and height"),
    ("generate.cases", "The number of maps"),
    ("generate.problem", "The problem to generate the input for"),
    ("generate.beyond_limits", "Allow more cases, or larger maps, than the problem allows"),
    ("family=field", "No walls and a few fires; every edge cell is an exit"),
    ("family=hall", "One empty room with one far exit"),
    ("family=rooms", "Rooms joined by doors"),
    ("family=rubble", "A room with single walls scattered in it"),
    ("family=maze", "A maze with one path between any two cells"),
    ("family=braid", "A maze with loops"),
    ("family=snake", "One corridor that winds back and forth, for the longest answers"),
    ("family=spiral", "One corridor that winds out from the middle"),
    ("family=forks", "Corridors that keep forking, for the longest queue"),
    ("family=thin", "A map only 1 to 3 cells wide or high"),
    ("family=scatter", "Walls and a few fires at random"),
    ("family=blaze", "A fifth of the cells on fire"),
    ("family=all-fire", "Every cell on fire but the person's"),
    ("family=won-by-one", "A race that the person wins with no second to spare"),
    ("family=lost-by-one", "A race that the person loses by one second: a tie at the exit"),
    ("validate", "Check an input against the problem's exact format and limits"),
    ("export", "Write a problem package for DOMjudge or Kattis, or plain test files"),
    ("export.dir", "A new or empty folder, or a .zip file to upload"),
    ("export.flat", "Write only .in and .out pairs, for `oj test` and editor plug-ins"),
    ("export.problem", "The problem to export"),
    ("completions", "Print a completion script for a shell"),
    ("completions.shell", "The shell that will use the script"),
    ("man", "Print the manual page"),
];
