// The words of "Get the command".
export const ENGLISH_COMMAND = {
  title: "Get the fire-escape command",
  otherLanguage: "한국어",
  about:
    "The command is the web app's judge, as a program that you run in a terminal. It also judges Java, Kotlin, C#, Go and Rust, and it has none of a browser's limits.",

  download: "Download this file, and move it to the folder that holds your code.",
  openWindowsTerminal:
    "Open that folder in File Explorer. Type cmd in the address bar, and press Enter. A terminal opens.",
  openMacTerminal: "Open the Terminal app. Type cd and a space, drag that folder onto the window, and press Return.",
  allowOnMac:
    "Allow the file to run. The second line is needed because the file is not signed with an Apple developer ID.",
  allowOnLinux: "Open a terminal in that folder, and allow the file to run.",
  judge: "Judge your code. If your file has another name, put that in place of Main.java.",
  unsigned: "The file is not signed, so your browser or Windows may warn that its publisher is unknown.",
  wheel:
    "If you have Python, you can instead download this file and run pipx install or pip install on it. The command then works in every folder:",
  tested:
    "The Linux files were tested. The Windows program was tried only under Wine, and the macOS files have not been run.",
  checksums: "Checksums",
  licences: "Licences",

  noDownloads: "This site has no downloads, or they could not be fetched. You can build the command yourself.",
  getRust: "Install Rust 1.94 or later:",
  getSource: "Get the source code of fire-escape. If you do not know where it is, ask whoever runs this site.",
  build: "Open a terminal in the source code's folder, and run this. It takes a few minutes.",
  judgeFromAnywhere: "Go to the folder that holds your code, and judge it. Put your file's name in place of Main.java.",

  compilerTitle: "You also need your language's compiler",
  compiler:
    "The command uses the compiler or interpreter on your computer, and tells you if that is missing. For Java, you need a JDK, such as the one from",
  classTitle: "For coaches",
  class:
    "Put this in place of Main.java. The command then judges every file in the folder class, and writes a grade sheet and a page for each student.",
  noSandbox:
    "On Windows, macOS and old versions of Linux, the command cannot keep a student's program away from your files. So there it judges a class only if you add --unconfined. The web app's Class tab keeps students' programs away from your files on every system.",
};
