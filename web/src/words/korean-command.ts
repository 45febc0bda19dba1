import type { ENGLISH_COMMAND } from "./english-command.ts";

export const KOREAN_COMMAND: typeof ENGLISH_COMMAND = {
  title: "터미널용 채점기 설치하기",
  otherLanguage: "English",
  about:
    "웹 앱과 같은 채점기를 터미널에서 실행하는 프로그램입니다. Java, Kotlin, C#, Go, Rust 코드도 채점할 수 있고, 브라우저의 제약도 받지 않습니다.",

  download: "아래 파일을 내려받아 내 코드가 있는 폴더로 옮기세요.",
  openWindowsTerminal:
    "파일 탐색기에서 그 폴더를 열고, 주소 표시줄에 cmd를 입력한 뒤 Enter를 누르세요. 터미널이 열립니다.",
  openMacTerminal: "‘터미널’ 앱을 열어 cd와 공백을 입력하고, 그 폴더를 터미널 창에 끌어다 놓은 뒤 Return을 누르세요.",
  allowOnMac: "아래 두 줄을 입력해 실행을 허용하세요. 두 번째 줄은 이 파일에 Apple 개발자 서명이 없어서 필요합니다.",
  allowOnLinux: "그 폴더에서 터미널을 열고, 아래 명령으로 실행 권한을 주세요.",
  judge: "아래 명령으로 채점하세요. 파일 이름이 다르면 Main.java 자리에 그 이름을 적으세요.",
  unsigned: "서명되지 않은 파일이라 브라우저나 Windows에서 ‘알 수 없는 게시자’ 경고가 나올 수 있습니다.",
  wheel:
    "Python이 설치되어 있다면 위 방법 대신 다음 파일을 내려받아 pipx install이나 pip install로 설치해도 됩니다. 그러면 어느 폴더에서나 쓸 수 있습니다:",
  tested:
    "Linux용 파일은 테스트를 거쳤습니다. Windows용 프로그램은 Wine에서만 실행해 보았고, macOS용 파일은 실행해 보지 못했습니다.",
  checksums: "체크섬",
  licences: "라이선스",

  noDownloads:
    "이 사이트에는 내려받을 파일이 없거나, 파일 목록을 불러오지 못했습니다. 아래 방법으로 직접 빌드할 수 있습니다.",
  getRust: "Rust 1.94 이상을 설치하세요:",
  getSource: "fire-escape의 소스 코드를 받으세요. 어디 있는지 모르면 이 사이트의 운영자에게 물어보세요.",
  build: "소스 코드 폴더에서 터미널을 열고 아래 명령을 실행하세요. 몇 분 걸립니다.",
  judgeFromAnywhere: "내 코드가 있는 폴더로 가서 채점하세요. Main.java 자리에는 내 파일 이름을 적으세요.",

  compilerTitle: "컴파일러도 필요합니다",
  compiler:
    "내 컴퓨터에 설치된 컴파일러나 인터프리터로 코드를 실행하며, 없으면 무엇을 설치해야 하는지 알려 줍니다. Java 코드를 채점하려면 JDK가 필요합니다. 다음 사이트에서 받을 수 있습니다:",
  classTitle: "학급 전체를 채점하려면",
  class:
    "Main.java 자리에 아래 내용을 적으세요. class 폴더의 코드를 모두 채점하고, 성적표와 학생별 피드백 페이지를 만듭니다.",
  noSandbox:
    "Windows, macOS와 오래된 Linux에서는 학생의 코드가 내 파일에 접근하는 것을 막을 수 없습니다. 그래서 --unconfined 옵션을 붙여야만 여러 코드를 한꺼번에 채점합니다. 웹 앱의 ‘학급 채점’ 탭은 어느 운영체제에서나 학생의 코드가 내 파일에 접근하지 못하게 합니다.",
};
