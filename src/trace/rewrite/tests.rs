use super::*;

/// The source as it is rewritten, with `P` for each probe.
fn marked(source: &str, syntax: Syntax) -> String {
    let text = with_probes(source, syntax).text;
    let bare = with_probes("", syntax).text;
    let own = match syntax {
        Syntax::Python => &text[bare.len()..],
        Syntax::C => &text[bare.len() - 1..text.len() - 1],
        Syntax::JavaScript | Syntax::Java => &text[..text.len() - bare.len()],
    };
    let call = regex_lite::Regex::new(r"(FireEscapeLogger\.)?fire_escape_probe\(\d+,").unwrap();
    call.replace_all(own, "P(").replace("[ P", "[P").replace("( P", "(P").replace("{ P", "{P")
}

#[test]
fn each_kind_of_site_is_probed() {
    let source =
        "y, x = q.pop()\nif g[y][x] == '.':\n    g[y][x] = 1\n    q.append((y, x))\nprint(y)";
    assert_eq!(
        marked(source, Syntax::Python),
        "y, x = P((q.pop()))\nif P((not not (P((g[P((y))][P((x))])) == '.'))):\n    \
         g[P((y))][P((x))] = P((1))\n    q.append(P(((y, x))))\nprint(y);P(0)"
    );
    let sites = with_probes(source, Syntax::Python).sites;
    use SiteKind::*;
    let found = Vec::from_iter(sites.iter().map(|site| (site.line, site.kind)));
    assert_eq!(
        found,
        [(1, Assign), (2, Read), (2, Test), (3, Write), (3, Add), (4, Add), (5, Print)]
    );
}

#[test]
fn a_counter_is_no_variable_of_a_test_inside_its_loop() {
    let source = "if (y < h) f();\nfor (let y = 0; y < h; y++)\n  if (y === top) g();";
    let sites = with_probes(source, Syntax::JavaScript).sites;
    let variables = Vec::from_iter(sites.iter().map(|site| site.variables.join(" ")));
    assert_eq!(variables, ["y h", "top"]);
}

#[test]
fn what_is_no_value_is_left_alone() {
    let untouched = [
        (Syntax::Python, "# g[y][x]\ns = 'g[y][x]' '''\nif a:'''\nf = lambda p: p\ndel s[1:n]"),
        (
            Syntax::C,
            "#define F(i) g[i][i]\nint g[N][N];\nvoid f() { int a[n][n], b[n]; while (true) {} }",
        ),
        (Syntax::C, "#define N 9\nstruct P { int a[N]; };\nvoid f() { n = N; int d[] = {a, b}; }"),
        (
            Syntax::Java,
            "class A { int[] d = e; enum E { U(0), D(1); } void f() { b = 1; g = a -> a; } }",
        ),
        (Syntax::JavaScript, "const r = /[a'(]/, t = `\nif (a)`, f = (a) => a"),
    ];
    for (syntax, source) in untouched {
        assert_eq!(marked(source, syntax), source);
    }
}

#[test]
fn a_statement_keeps_its_place_in_an_if_or_a_loop() {
    let rewritten = [
        (
            Syntax::C,
            "void f() { if (1) puts(0); else return; }",
            "void f() { if (1) {puts(0);P(0);} else return; }",
        ),
        (
            Syntax::C,
            "void f() { for (auto [y, x] : v) g(); }",
            "void f() { for (auto [y, x] : v) {P(x);{P(y);g();}} }",
        ),
        (
            Syntax::C,
            "void f() { q.push({y, pair<int, int>(a, b)}); }",
            "void f() { q.push({P((y)), P((pair<int, int>(a, b)))}); }",
        ),
        (
            Syntax::JavaScript,
            "let a = b\nconst [c] = d\n  .e",
            "let a = P((b))\nconst [c] = P((d\n  .e))",
        ),
    ];
    for (syntax, source, expected) in rewritten {
        assert_eq!(marked(source, syntax), expected);
    }
}

#[test]
fn no_piece_of_any_source_makes_it_panic() {
    let sources = [
        include_str!("../../../tests/solutions/right/lockstep.cpp"),
        include_str!("../../../tests/solutions/right/any_name.java"),
        include_str!("../../../tests/solutions/right/only_at_exits.js"),
        include_str!("../../../tests/solutions/traced/scan.py"),
    ];
    let mut dice = crate::generate::Dice::new(1);
    let nested = ["(", "[", "{", "a[", "if (a) ", "f(() => {"]
        .map(|open| format!("f() {{ {} }}", open.repeat(300)));
    let mut pieces = Vec::from(nested);
    for source in sources.iter().cycle().take(120) {
        let [start, cut, more] = [source.len(), 200, 200].map(|most| dice.below(most));
        let piece =
            |start: usize, length| String::from_iter(source.chars().skip(start).take(length));
        pieces.push(piece(start, cut) + &piece(dice.below(source.len()), more));
    }
    for piece in &pieces {
        for syntax in [Syntax::Python, Syntax::JavaScript, Syntax::C, Syntax::Java] {
            assert!(with_probes(piece, syntax).text.len() > piece.len());
            assert!(with_timers(piece, syntax).text.len() > piece.len());
        }
    }
}

#[test]
fn a_loop_with_no_body_is_timed_on_its_own_line() {
    let source = "void f(int i) {\nfor (i = 0; i < 9; i++);\nif (i) for (; g(); ) {} else i++;\n}";
    let timed = with_timers(source, Syntax::C);
    assert_eq!(timed.lines[..2], [2, 3]);
    assert!(timed.text.contains("{for (i = 0; i < 9; i++);fire_escape_probe(0,0);}"));
    assert!(timed.text.contains("{for (; g(); ) {}fire_escape_probe(1,0);} else"));
}

#[test]
fn every_logger_stops_where_the_reader_expects() {
    use crate::trace::log::{MOST_IN_ALL, MOST_OF_A_PROBE};
    for syntax in [Syntax::Python, Syntax::JavaScript, Syntax::C, Syntax::Java] {
        let logger = with_probes("", syntax).text;
        for limit in [MOST_OF_A_PROBE, MOST_IN_ALL] {
            assert!(
                logger
                    .split(|letter: char| !letter.is_ascii_digit())
                    .any(|it| it == limit.to_string())
            );
        }
    }
}
