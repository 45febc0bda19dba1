import type { ENGLISH } from "./english.ts";

export const KOREAN: typeof ENGLISH = {
  title: "fire-escape: BOJ 5427 불 반례 찾기",
  otherLanguage: "English",
  judgeTab: "반례 찾기",
  mapsTab: "맵 그리기",
  learnTab: "배우기",
  privacy: "모두 이 브라우저 탭 안에서 실행되며, 코드는 어디에도 전송되지 않습니다.",
  licences: "라이선스",

  headline: "예제는 맞는데 “틀렸습니다”가 나오나요?",
  welcome:
    "문제 풀이 사이트 백준(BOJ)의 5427번 「불」 코드를 붙여 넣으세요. 그 코드가 틀리는 작은 입력(반례)을 찾아 탈출 과정을 보여 주고, 어디서 실수했는지 힌트를 드립니다.",
  welcomeDetail: "Python, JavaScript, C, C++ 코드를 설치 없이 바로 실행합니다. 지원하는 문제: {problems}",
  tryExample: "틀린 코드로 해 보기",
  newcomer: "이 문제가 처음인가요?",
  startLearning: "문제를 읽고 푸는 법 배우기",
  readProblem: "문제 보기",
  aboutMistake: "원인과 고치는 법 보기",
  noLesson: "‘배우기’를 불러오지 못했습니다. 인터넷 연결을 확인한 뒤 새로 고침해 주세요.",

  code: "내 코드",
  codePlaceholder: "여기에 코드를 붙여 넣거나 파일을 끌어다 놓으세요.",
  editorKeys: "Ctrl+Enter: 반례 찾기 · Esc를 누른 뒤 Tab: 편집기에서 나가기",
  language: "언어",
  problem: "문제",
  automatic: "자동",
  recognised: "{name} (자동)",
  open: "파일 열기",
  start: "반례 찾기",
  stop: "중지",

  noCode: "먼저 ‘반례 찾기’ 탭에 코드를 붙여 넣으세요.",
  noLanguage: "어떤 언어인지 알 수 없습니다. ‘반례 찾기’ 탭에서 언어를 골라 주세요.",
  useCommand:
    "{language} 코드는 브라우저에서 실행할 수 없습니다. {file} 파일로 저장한 뒤 터미널에서 아래 명령으로 채점하세요.",
  askToDownload: "C와 C++ 코드를 실행하려면 컴파일러({megabytes} MB)가 필요합니다. 한 번만 내려받으면 됩니다.",
  download: "내려받기 ({megabytes} MB)",
  downloading: "{language} 실행 환경을 내려받는 중 ({megabytes} MB, 처음 한 번만)",
  building: "실행 준비 중",
  nowPasses: "지난번 반례에서는 이제 정답이 나옵니다.",
  stopped: "채점을 중지했습니다.",
  unfinished: "이 채점은 끝나기 전에 멈췄거나, 다른 탭에서 아직 진행 중입니다. 찾지 못한 반례가 더 있을 수 있습니다.",
  stale: "코드를 수정하기 전의 결과입니다.",
  otherCompiler:
    "여기서는 Clang과 libc++로 컴파일합니다. gcc에서 컴파일되는 코드라면 터미널에서 아래 명령으로 채점하세요.",
  otherHarm:
    "배열 범위 밖에 접근한 결과는 컴퓨터마다 다릅니다. 그래서 실제 채점 서버에서 ‘틀렸습니다’가 나올지 ‘런타임 에러’가 나올지는 브라우저에서 알 수 없습니다.",
  limitStack:
    "재귀 깊이가 브라우저의 한도를 넘어 여기서는 더 채점할 수 없습니다. 맞는 코드일 수도 있고, 무한 재귀일 수도 있습니다. 터미널에서 아래 명령으로 확인하세요.",
  limitMemory:
    "코드가 요청한 메모리를 브라우저가 할당하지 못했습니다. 코드가 틀렸다는 뜻은 아닙니다. 터미널에서 아래 명령으로 채점하세요.",
  limitSpeed:
    "큰 맵에서 시간 제한을 넘겼지만, 브라우저는 실제 채점 서버보다 훨씬 느립니다. 코드가 틀렸다는 뜻은 아닙니다. 터미널에서 아래 명령으로 채점하세요.",
  limitFeature:
    "브라우저에서 지원하지 않는 기능({name})을 쓰는 코드입니다. 코드가 틀렸다는 뜻은 아닙니다. 터미널에서 아래 명령으로 채점하세요.",
  limitBits:
    "브라우저에서는 long과 size_t가 32비트인데, 이 코드에는 64비트가 필요한 값이 있습니다. 실제 채점 서버에서는 64비트입니다. 코드가 틀렸다는 뜻은 아닙니다. 터미널에서 아래 명령으로 채점하세요.",
  aboutCommand: "이 명령은 따로 설치해야 합니다. 설치 방법은 fire-escape의 README에 있습니다.",
  noDownload: "필요한 파일을 내려받지 못했습니다. 인터넷 연결을 확인하고 새로 고침한 뒤 다시 시도하세요.",
  broke:
    "이 브라우저에서는 채점을 마치지 못했습니다 ({cause}). 코드가 틀렸다는 뜻은 아닙니다. 터미널에서 아래 명령으로 채점하세요.",

  copy: "복사",
  saveCode: "{file} 파일로 저장",
  copyInput: "입력 복사",
  saveInput: "입력 저장",
  openInMaps: "맵 그리기에서 열기",
  copyLink: "링크 복사",
  withCode: "내 코드 포함",
  showLine: "{line}번째 줄로 이동",
  showTwin: "내 코드가 맞히는 비슷한 맵 보기",
  copied: "복사했습니다.",
  copyByHand: "아래 내용을 복사하세요",

  brushes: "그리기 도구",
  Wall: "벽",
  Floor: "빈 칸",
  Person: "사람",
  Goal: "도착점",
  Look: "보기",
  undo: "실행 취소",
  redo: "다시 실행",
  map: "맵",
  mapKeys: "방향키: 맵에서 이동 · Enter: 칠하기 · Shift+방향키: 이어 칠하기 · Ctrl+휠: 확대와 축소",
  mapText: "맵 텍스트",
  width: "너비",
  height: "높이",
  case: "케이스",
  tooManyCases:
    "{judge} 문제의 입력에는 케이스가 하나만 있어야 하는데, 이 입력에는 {cases}개가 있습니다. 여기서는 하나씩 따로 실행하지만, 실제 채점 입력으로는 쓸 수 없습니다.",
  startFrom: "새 맵",
  examples: "예시",
  families: "랜덤 맵 (현재 크기)",
  offices: "건물",
  hall: "방",
  twoMaps: "작은 케이스 두 개",
  makeMap: "만들기",
  runOnMap: "이 맵으로 내 코드 실행",
  savePng: "PNG로 저장",
  saveSvg: "SVG로 저장",

  versions: "다른 버전",
  aboutVersions:
    "지금 화면에 없는 코드, 맵, 채점 결과를 여기에 보관합니다. 하나를 복원하면 지금 화면에 있는 내용도 여기에 보관됩니다.",
  noVersions: "아직 보관된 버전이 없습니다.",
  solutionVersion: "코드",
  resultVersion: "채점 결과",
  mapVersion: "맵",
  editedInLink: "링크를 열고 작업한 내용",
  isHistory: "이전 기록 (오래된 것부터 자동 삭제)",
  restore: "복원",
  delete: "삭제",
  askToDelete: "이 버전을 삭제할까요? 삭제하면 되돌릴 수 없습니다.",
  close: "닫기",
  setAside: "화면의 내용이 바뀌었습니다. 바뀌기 전의 내용은 ‘다른 버전’에 있습니다.",
  damaged: "결과 일부를 표시할 수 없습니다. 손상되었거나 더 새로운 버전의 앱에서 만든 결과입니다.",

  visit: "링크로 받은 내용입니다. 내 작업은 따로 보관되어 있습니다. 받은 내용을 고치면 ‘다른 버전’에 저장됩니다.",
  visitWithCode:
    "링크로 받은 내용과 코드입니다. 이 코드는 자동으로 실행되지 않습니다. " +
    "내 작업은 따로 보관되어 있고, 받은 내용을 고치면 ‘다른 버전’에 저장됩니다.",
  leaveVisit: "내 작업으로 돌아가기",
  keepVisit: "내 작업에 덮어쓰기",
  brokenLink: "링크가 손상되었습니다. 중간에 잘렸을 수 있습니다. 내 작업은 그대로 있습니다.",
  newerLink: "더 새로운 버전의 앱에서 만든 링크라 열 수 없습니다. 내 작업은 그대로 있습니다.",
  oversizedLink: "링크에 담긴 내용이 너무 커서 열 수 없습니다. 내 작업은 그대로 있습니다.",
  tooLargeForLink: "내용이 너무 커서 링크에 담을 수 없습니다. 대신 입력을 파일로 저장하세요.",
  tooLong: "내용이 너무 깁니다. {most}자까지 넣을 수 있습니다.",
  notText: "{name} 파일을 텍스트로 읽을 수 없습니다.",
  notSaved:
    "브라우저에 작업을 저장하지 못했습니다. 새로 고침하면 사라집니다. " +
    "저장 공간이 가득 찼다면 ‘다른 버전’에서 필요 없는 것을 삭제하세요.",
  noPicture: "브라우저에서 그림을 만들지 못했습니다. 대신 SVG로 저장하세요.",
};
