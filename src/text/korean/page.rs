//! The interactive page.

use crate::text::Table;

pub(in crate::text) const PAGE: Table = &[
    ("case", "케이스"),
    ("numberedCase", "케이스 {number}"),
    ("zoomIn", "확대 (+)"),
    ("zoomOut", "축소 (-)"),
    ("fit", "맞춤"),
    ("fitTip", "맵 전체 보기 (0)"),
    ("back", "이전 (←)"),
    ("forward", "다음 (→)"),
    ("play", "재생"),
    ("pause", "일시 정지"),
    ("playTip", "재생/정지 (Space)"),
    ("time", "시각"),
    ("clock", "{second}초 / {duration}초"),
    ("progress", "{step}/{steps}단계 · 새로 방문한 칸 {front} · 누적 {visited}"),
    ("step", "{step} / {steps}단계"),
    ("speed", "재생 속도"),
    ("perSecond", "{rate}배속"),
    ("view", "보여 줄 내용"),
    ("race", "탈출 과정"),
    ("all", "세 방법 나란히"),
    (
        "keys",
        "Space 재생 · ← → 이전과 다음 · Home, End 처음과 끝 · N, P 케이스 바꾸기 · + − 0 확대와 축소 · \
         끌어서 이동",
    ),
    ("pointAtCell", "칸에 마우스를 올리거나 칸을 누르면 누가 언제 닿는지 나옵니다."),
    ("place", "{row}행 {column}열"),
    ("wall", "{row}행 {column}열: 벽"),
    ("cell", "{row}행 {column}열: 사람 {person}, {danger} {fire}"),
    ("exit", "{cell}. 출구: {verdict}"),
    ("at", "{second}초"),
    ("notBefore", "빨라야 {second}초"),
    ("never", "못 옴"),
];
