//! `--help`, the manual page and completions.

use crate::text::Table;

pub(in crate::text) const HELP: Table = &[
    (":usage", "사용법"),
    (":commands", "명령"),
    (":arguments", "인자"),
    (":options", "옵션"),
    (":examples", "예"),
    (":default", "기본값"),
    (":choices", "가능한 값"),
    (
        "fire-escape",
        "BOJ 5427 「불」 등 같은 유형의 여섯 문제를 풀고, 해설하고, 내 코드의 반례를 찾습니다",
    ),
    (
        "fire-escape:examples",
        "fire-escape < input.txt         정답 출력\n\
         fire-escape explain input.txt   답이 나오는 이유 보기\n\
         fire-escape judge my.py         my.py의 반례 찾기",
    ),
    (".help", "도움말을 봅니다"),
    (".version", "버전을 봅니다"),
    (".lang", "메시지의 언어 [기본값: 시스템 언어]"),
    (".file", "입력 파일. 생략하거나 -라고 적으면 표준 입력을 읽습니다"),
    (
        ".problem",
        "문제의 이름이나 번호. 입력을 이 문제의 형식으로 읽습니다 [기본값: 입력을 보고 판단]",
    ),
    (
        ".method",
        "탐색 방법. 어느 것을 골라도 답은 같습니다. two-pass는 '두 번 탐색', lockstep은 '번갈아 \
         탐색', from-exits는 '출구에서 탐색'입니다",
    ),
    (".threads", "큰 파일에서 동시에 풀 케이스 수 [기본값: 코어 수만큼, 최대 8]"),
    (".seed", "난수 시드. 시드가 같으면 결과도 항상 같습니다"),
    ("help", "명령의 도움말을 봅니다"),
    ("solve", "정답을 문제의 출력 형식 그대로 출력합니다 (명령을 생략해도 됩니다)"),
    ("learn", "문제 설명과 풀이 강의, 실수별 해설, 모범 코드를 봅니다"),
    (
        "learn.mistake",
        "이 실수의 원인과 고치는 법을 봅니다. tie처럼 `judge`가 알려 주는 이름을 적으세요",
    ),
    ("learn.problem", "설명을 볼 문제의 이름이나 번호"),
    ("learn.code", "이 언어로 쓴 BOJ 5427 모범 코드만 출력합니다"),
    ("learn.method", "모범 코드의 풀이 방법"),
    ("compare", "탐색 방법마다 답, 방문한 칸 수, 걸린 시간을 비교합니다"),
    ("explain", "탈출 경로, 불이 붙는 시각, 출구별 결과를 보여 주며 답이 나오는 이유를 설명합니다"),
    ("explain.case", "이 케이스만 해설합니다"),
    ("explain.route", "이 경로(U, D, L, R)대로 움직여 보고, 처음 잘못되는 곳을 알려 줍니다"),
    ("explain.wait", "--route대로 움직이기 전에 제자리에서 기다릴 시간"),
    ("explain.json", "케이스마다 JSON 한 줄로 출력합니다"),
    ("play", "불이 번지고 사람이 움직이는 과정을 터미널에서 1초씩 봅니다"),
    ("play.case", "이 케이스부터 봅니다"),
    (
        "play.method",
        "탈출 과정 대신 이 방법의 탐색 과정을 보여 줍니다. two-pass는 '두 번 탐색', lockstep은 \
         '번갈아 탐색', from-exits는 '출구에서 탐색'입니다",
    ),
    ("draw", "탈출 과정을 그림, 애니메이션, 웹 페이지로 만듭니다"),
    ("draw.output", "저장할 파일 (.svg, .png, .gif, .html)"),
    ("draw.case", "그릴 케이스 [기본값: 첫 번째, .html은 전부]"),
    ("draw.blank", "시각, 경로, 정답 없이 맵만 그립니다"),
    ("draw.at", "이 시각(초)의 모습을 그립니다. --method와 함께 쓰면 그 단계의 모습을 그립니다"),
    ("draw.title", "그림 위에 적을 제목"),
    ("draw.no_caption", "정답이나 각 단계를 설명하는 문장을 뺍니다"),
    (
        "draw.method",
        "탈출 과정 대신 이 방법의 탐색 과정을 그립니다. two-pass는 '두 번 탐색', lockstep은 \
         '번갈아 탐색', from-exits는 '출구에서 탐색'이고, all을 고르면 세 방법을 나란히 그립니다",
    ),
    (
        "judge",
        "내 코드가 틀리는 작은 반례를 찾고, 왜 틀리는지 알려 줍니다\n\nC, C++, Rust, Go, Java, \
         Kotlin, C#, Python, JavaScript 코드를 알아서 컴파일하고 실행합니다. LeetCode 코드도 그대로 채점할 수 있습니다. \
         Linux에서는 소스 파일을 샌드박스에서 컴파일하고 실행하므로 코드가 내 파일이나 네트워크에 접근할 수 없습니다. \
         다른 운영체제에서 채점할 때와 실행 명령을 직접 적을 때는 내 계정의 권한으로 실행됩니다.",
    ),
    ("judge.sources", "소스 파일, 또는 소스 파일이 든 폴더"),
    ("judge.command", "소스 파일 대신 이 명령을 실행해서 채점합니다"),
    (
        "judge.problem",
        "코드가 푸는 문제의 이름이나 번호 [기본값: auto, --input이 있으면 그 입력을 보고 판단]",
    ),
    ("problem=auto", "코드마다 어느 문제인지 알아서 판단"),
    (
        "judge.input",
        "반례를 새로 찾지 않고 이 입력만 넣어 봅니다. 폴더라면 그 안의 .in 파일을 모두 넣습니다",
    ),
    (
        "judge.budget",
        "채점을 대략 이 시간 안에 끝냅니다. --time-limit만큼 더 걸릴 수 있습니다 [기본값: 제한 \
         없음]",
    ),
    (".time_limit", "시간 제한 (CPU 시간) [기본값: 언어에 따라 2~12초]"),
    (".memory_limit", "메모리 제한 [기본값: C, C++, Rust는 문제에 적힌 제한, 다른 언어는 1024]"),
    ("judge.seed", "난수 시드. 바꾸면 다른 랜덤 맵을 넣어 봅니다"),
    ("judge.out", "반례를 저장할 폴더"),
    (".unconfined", "코드를 샌드박스 없이 내 계정의 권한으로 실행합니다"),
    ("judge.json", "코드마다 JSON 한 줄로 출력합니다"),
    ("judge.csv", "결과 표를 새 .csv 파일로 저장합니다. 파일을 적지 않으면 표준 출력으로 보냅니다"),
    (
        "judge.feedback",
        "학생마다 보낼 피드백 페이지와 전체 결과를 담은 index.html을 이 폴더에 저장합니다",
    ),
    (
        "trace",
        "입력 하나를 넣어 코드를 실행하고, 출력 전체와 실행 과정을 보여 줍니다\n\nPython, C, C++, Java, JavaScript 코드의 실행 과정을 볼 수 있습니다. judge와 같은 샌드박스에서 실행합니다.",
    ),
    ("trace.solution", "소스 파일"),
    ("trace.output", "실행 과정을 나열하는 대신, 한 단계씩 돌려 볼 수 있는 페이지로 저장합니다"),
    ("trace.case", "이 케이스만 실행합니다"),
    ("generate", "원하는 종류의 맵으로 입력을 만듭니다"),
    ("generate.family", "맵의 종류"),
    ("generate.size", "너비와 높이"),
    ("generate.cases", "맵의 개수"),
    ("generate.problem", "입력을 만들 문제"),
    ("generate.beyond_limits", "문제의 제한보다 많은 케이스나 큰 맵도 허용합니다"),
    ("family=field", "벽 없이 불만 몇 개 있고, 가장자리가 모두 출구인 맵"),
    ("family=hall", "멀리 출구가 하나 있는 빈 방"),
    ("family=rooms", "문으로 이어진 여러 방"),
    ("family=rubble", "곳곳에 벽이 흩어진 방"),
    ("family=maze", "어느 두 칸 사이에도 경로가 하나뿐인 미로"),
    ("family=braid", "사이클이 있는 미로"),
    ("family=snake", "답이 가장 커지는 ㄹ자 통로"),
    ("family=spiral", "가운데에서 돌아 나오는 나선 통로"),
    ("family=forks", "계속 갈라져서 큐가 가장 길어지는 통로"),
    ("family=thin", "너비나 높이가 1~3칸인 맵"),
    ("family=scatter", "벽과 불 몇 개를 무작위로 놓은 맵"),
    ("family=blaze", "다섯 칸에 하나꼴로 불이 있는 맵"),
    ("family=all-fire", "사람이 있는 칸만 빼고 모두 불인 맵"),
    ("family=won-by-one", "1초의 여유도 없이 겨우 탈출하는 맵"),
    ("family=lost-by-one", "불과 동시에 출구에 도착해서 실패하는 맵"),
    ("validate", "입력이 문제의 형식과 제한을 정확히 지키는지 검사합니다"),
    ("export", "DOMjudge·Kattis용 문제 패키지나 테스트 데이터를 내보냅니다"),
    ("export.dir", "새 폴더나 빈 폴더, 또는 바로 올릴 수 있는 .zip 파일"),
    ("export.flat", "`oj test`나 에디터 플러그인에서 쓸 .in, .out 파일만 만듭니다"),
    ("export.problem", "내보낼 문제"),
    ("completions", "셸 자동 완성 스크립트를 출력합니다"),
    ("completions.shell", "사용하는 셸"),
    ("man", "man 페이지를 출력합니다"),
];
