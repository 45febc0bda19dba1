//! Input that cannot be read: the cause, and what to do about it.

use super::{InKorean, place, with_help};
use crate::characters::escape_controls;
use crate::map::Map;
use crate::problem::{Form, Note, Problem, Quantity, ReadError, ReadFault, Role};

impl InKorean for ReadError {
    fn korean(&self) -> String {
        let cause = cause(&self.0.fault);
        let message = match self.0.line_and_column {
            Some((line, column)) => format!("{}: {cause}", place(self.case(), line, column)),
            None => cause,
        };
        with_help(message + &self.excerpt(), help(&self.0.fault))
    }
}

fn cause(fault: &ReadFault) -> String {
    use ReadFault::*;
    match fault {
        Io(error) => format!("입력을 읽을 수 없습니다: {}", error.korean()),
        Empty => "입력이 비어 있습니다".into(),
        OnlyTitles => "입력에 글만 있고 맵이 없습니다".into(),
        TooMuchText => "맵 없이 글만 1000줄 넘게 이어집니다".into(),
        NotRead(Form::Binary) => "텍스트가 아닌 바이너리 데이터입니다".into(),
        NotRead(Form::LineNumbers) => "줄마다 앞에 줄 번호가 붙어 있습니다".into(),
        NotRead(Form::CommentMarks(mark)) => {
            format!("줄마다 앞에 주석 기호('{mark}')가 붙어 있습니다")
        }
        NotRead(Form::Strings) => {
            "맵이 코드의 문자열이나 문자열 리스트 형태로 적혀 있습니다".into()
        }
        NotRead(Form::FullWidth) => "이 줄에 전각 문자(폭이 넓은 문자)가 있습니다".into(),
        NotRead(Form::Escapes) => {
            "이 줄에 마크다운에서 기호 앞에 붙이는 백슬래시가 있습니다".into()
        }
        NotRead(Form::Braces) => "Java나 C처럼 중괄호로 쓴 배열입니다".into(),
        MightHoldRow => "맵의 행이 섞여 있을 수 있어서 이 줄을 건너뛸 수 없습니다".into(),
        UnevenGaps => "칸 사이 간격이 고르지 않습니다. 빈 칸을 공백으로 적은 것 같습니다".into(),
        SplitRows { first_has_person } => {
            let which = if *first_has_person { "두 번째" } else { "첫 번째" };
            format!("맵이 빈 줄을 사이에 두고 둘로 나뉘어 있는데, {which} 부분에 사람이 없습니다")
        }
        MixedSymbols(problems) => {
            let person = |problem: Problem| char::from(problem.spec().symbols.person);
            let [one, other] = problems.map(|problem| format!("{problem}의 '{}'", person(problem)));
            format!("한 맵에 두 문제의 기호가 섞여 있습니다: {one}, {other}")
        }
        NotThisProblem(problem) => format!("{problem} 문제의 입력 형식이 아닙니다"),
        SidesMissing => "맵 앞에 너비와 높이가 있어야 합니다".into(),
        StrayNumber => "케이스 수와 맵 크기 말고도 숫자가 더 있습니다".into(),
        Negative => "케이스 수와 맵 크기는 음수일 수 없습니다".into(),
        ZeroSide => "너비와 높이는 1 이상이어야 합니다".into(),
        TooLarge => format!("맵이 너무 큽니다. {}(2^30)칸까지 읽을 수 있습니다", Map::MAX_CELLS),
        SwappedSides { width, height, .. } => {
            format!("너비와 높이가 뒤바뀌었습니다. 한 행이 {width}칸이 아니라 {height}칸입니다")
        }
        RowLength { row, length, width, .. } => {
            format!("맵의 너비는 {width}칸인데 {row}행은 {length}칸입니다")
        }
        MissingRows { rows, height, .. } => {
            format!("맵의 높이는 {height}인데 행은 {rows}개입니다")
        }
        ExtraRow { height, .. } => format!("맵의 높이는 {height}인데 행이 {height}개보다 많습니다"),
        UnknownSymbol { found, .. } => {
            format!("맵의 기호가 와야 할 자리인데 {}", instead(Some(*found)))
        }
        Repeated { role, symbol, first } => {
            format!(
                "{}('{symbol}')이 또 나옵니다. {}에 이미 있습니다",
                role.korean(),
                first.korean()
            )
        }
        Missing { role, symbol, .. } => {
            format!("이 맵에 {}('{symbol}')이 없습니다", role.korean())
        }
        ArraySyntax { allowed, found } => {
            let allowed: Vec<String> = allowed.iter().map(|symbol| format!("'{symbol}'")).collect();
            format!("{} 기호가 와야 할 자리인데 {}", allowed.join(" 또는 "), instead(*found))
        }
        CornerBlocked(Role::Person) => "사람이 출발하는 왼쪽 위 칸이 빈 칸이 아닙니다".into(),
        CornerBlocked(Role::Goal) => "도착점인 오른쪽 아래 칸이 빈 칸이 아닙니다".into(),
        TooFewCases { found, count } => {
            format!("케이스 수는 {count}개로 적혀 있는데, {found}개만 나오고 입력이 끝납니다")
        }
        ExtraCase { count } => {
            format!("케이스 수는 {count}개로 적혀 있는데, 실제 케이스는 더 많습니다")
        }
        ExtraText { count } => format!("케이스 {count}개가 끝난 뒤에 다른 내용이 더 있습니다"),
        NoMap => "입력에 맵이 없습니다".into(),
        SeveralMaps => "입력에 맵이 둘 이상 있습니다".into(),
    }
}

fn help(fault: &ReadFault) -> String {
    use ReadFault::*;
    match fault {
        Io(_) => "텍스트 파일을 지정하거나 내용을 파이프(|)로 전달하세요".into(),
        Empty | OnlyTitles | TooMuchText => {
            "입력 파일을 지정하거나 문제의 입력을 파이프(|)로 전달하세요".into()
        }
        NotRead(Form::Binary) => {
            "UTF-8이나 BOM이 있는 UTF-16으로 저장한 텍스트 파일을 쓰세요".into()
        }
        NotRead(Form::LineNumbers) => "줄 번호를 지우세요".into(),
        NotRead(Form::CommentMarks(_)) => "줄마다 주석 기호를 지우세요".into(),
        NotRead(Form::Strings) => "따옴표와 쉼표 없이 한 줄에 한 행씩 적으세요".into(),
        NotRead(Form::FullWidth) => "＃ 대신 #처럼 반각(ASCII) 문자로 다시 적으세요".into(),
        NotRead(Form::Escapes) => {
            "백슬래시를 지우거나, 마크다운 원문 대신 화면에 표시된 내용을 복사하세요".into()
        }
        NotRead(Form::Braces) => "[[0,1],[2,0]]처럼 대괄호로 적으세요".into(),
        MightHoldRow => "맵의 행이라면 따로 한 줄에 적고, 아니라면 이 줄을 지우세요".into(),
        UnevenGaps => {
            "빈 칸은 '.'으로 적으세요. 공백을 넣으려면 모든 칸 사이에 똑같이 넣으세요".into()
        }
        SplitRows { .. } => "맵이 하나라면 빈 줄을 지우고, 둘이라면 맵마다 사람을 넣으세요".into(),
        MixedSymbols(_) => "어느 문제인지 --problem 옵션으로 지정하세요".into(),
        NotThisProblem(_) => {
            "한 문제의 입력만 넣고, --problem 옵션을 썼다면 맞는지 확인하세요".into()
        }
        SidesMissing | StrayNumber | Negative | ZeroSide => {
            "맵마다 첫 줄에 크기를 1 이상의 정수 두 개로 적으세요".into()
        }
        TooLarge => "맵 크기를 맞게 적었는지 확인하세요".into(),
        SwappedSides { problem, width, height } => {
            let [first, second] = problem.spec().in_header_order([height, width]);
            format!("크기를 \"{first} {second}\"처럼 고치세요. {}", header_order(problem))
        }
        RowLength { problem, length, width, .. } => {
            let remedy = if length < width {
                "빠진 칸을 채우거나"
            } else {
                "남는 칸을 지우거나"
            };
            let floor = char::from(problem.spec().symbols.floor);
            format!("{remedy} 맵 크기를 고치세요. 빈 칸은 '{floor}'입니다")
        }
        MissingRows { problem, .. } => {
            format!("빠진 행을 채우거나 맵 크기를 고치세요. {}", header_order(problem))
        }
        ExtraRow { problem, .. } => {
            format!("남는 행을 지우거나 맵 크기를 고치세요. {}", header_order(problem))
        }
        UnknownSymbol { problem, owner, .. } => {
            let or_else =
                owner.map(|owner| format!(". {owner} 문제라면 --problem {owner} 옵션을 붙이세요"));
            format!(
                "{problem} 맵에는 {} 기호만 씁니다{}",
                problem.spec().symbols,
                or_else.unwrap_or_default()
            )
        }
        Repeated { symbol, .. } => format!("'{symbol}' 기호는 맵마다 하나만 남기세요"),
        Missing { symbol, problem, .. } => {
            format!("{problem} 문제의 맵으로 읽었습니다. '{symbol}' 기호를 하나 넣으세요")
        }
        ArraySyntax { .. } => "head-start 맵은 [[0,1],[2,0]]처럼 0(빈 칸), 1(불), 2(벽)로 된 \
            2차원 배열입니다"
            .into(),
        CornerBlocked(_) => "왼쪽 위와 오른쪽 아래 칸은 0으로 두세요".into(),
        TooFewCases { .. } => "빠진 케이스를 넣거나 맨 위의 케이스 수를 고치세요".into(),
        ExtraCase { .. } | ExtraText { .. } => {
            "맨 위의 케이스 수를 고치거나 뒤의 내용을 지우세요".into()
        }
        NoMap | SeveralMaps => "맵을 정확히 하나만 넣으세요".into(),
    }
}

fn header_order(problem: &Problem) -> String {
    let [first, second] = problem.spec().in_header_order(Quantity::SIDES).map(|side| side.korean());
    format!("{} 문제에서는 크기를 {first}, {second} 순서로 적습니다", problem.spec().judge)
}

/// The second half of a sentence that says what was expected.
fn instead(found: Option<char>) -> String {
    match found {
        Some(found) => format!("'{}' 문자가 있습니다", escape_controls(&found.to_string())),
        None => "입력이 끝났습니다".into(),
    }
}

impl InKorean for Role {
    fn korean(&self) -> String {
        match self {
            Self::Person => "사람".into(),
            Self::Goal => "도착점".into(),
        }
    }
}

impl InKorean for Note {
    fn korean(&self) -> String {
        match self {
            Self::PassedOver { line, text } => {
                format!("{line}번째 줄은 맵이 아닌 것으로 보고 건너뛰었습니다: {text}")
            }
            Self::Differs { line, case, pasted, right } => format!(
                "{line}번째 줄에 붙여 넣은 답({pasted})은 틀렸습니다. 케이스 {case}의 정답은 {right}입니다"
            ),
            Self::RouteFails { line, case } => format!(
                "{line}번째 줄에 붙여 넣은 답은 틀렸습니다. 케이스 {case}의 경로로는 탈출할 수 없거나, 경로의 길이가 적힌 수와 다릅니다"
            ),
            Self::AnswerCount { line, answers, cases } => {
                format!("케이스는 {cases}개인데 {line}번째 줄부터 붙여 넣은 답은 {answers}개입니다")
            }
            Self::NotCompared { line } => {
                format!("맵이 너무 커서 {line}번째 줄부터 붙여 넣은 답은 비교하지 않았습니다")
            }
            Self::MoreLeftOut => "나머지 참고 사항은 생략합니다".into(),
        }
    }
}
