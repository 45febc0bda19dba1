// The page's own words. Whatever is said of a map or a program comes from the core.
export const ENGLISH = {
  title: "fire-escape: find what breaks your solution",
  otherLanguage: "한국어",
  judgeTab: "Judge",
  mapsTab: "Maps",
  learnTab: "Learn",
  privacy: "Everything runs in this tab. Your code is sent nowhere.",
  licences: "Licences",

  headline: "Your code passes the samples, but gets “wrong answer”?",
  welcome:
    "Paste your solution to “Fire”, problem 5427 at the online judge BOJ. You get a small map that breaks it, a replay of the escape, and a hint at the mistake.",
  welcomeDetail: "Python, JavaScript, C and C++ run here, with nothing to install. Supported problems: {problems}.",
  tryExample: "Try an example with a bug",
  newcomer: "New to this problem?",
  startLearning: "Read it, and learn to solve it",
  readProblem: "Read the problem",
  aboutMistake: "Why it happens, and the cure",
  noLesson: "The Learn tab could not be fetched. Check your connection, and reload the page.",

  code: "Your solution",
  codePlaceholder: "Paste your solution here, or drop its file.",
  editorKeys: "Ctrl+Enter judges · Esc, then Tab, leaves the editor",
  language: "Language",
  problem: "Problem",
  automatic: "Automatic",
  recognised: "{name} (auto)",
  open: "Open a file",
  start: "Find a counterexample",
  stop: "Stop",

  noCode: "First paste a solution in the Judge tab.",
  noLanguage: "We could not tell which language this code is in. Please choose it in the Judge tab.",
  useCommand: "{language} cannot run in a browser. Save the code as {file}, and run the fire-escape command on it:",
  askToDownload: "C and C++ need a compiler, which is a download of {megabytes} MB. It is kept for next time.",
  download: "Download it ({megabytes} MB)",
  downloading: "Getting {language} ({megabytes} MB, the first time only)",
  building: "Getting your program ready",
  nowPasses: "Your code now passes the last counterexample.",
  stopped: "Stopped before the end.",
  unfinished: "Judging stopped before the end, or is still running in another tab. There may be more mistakes to find.",
  stale: "The code has changed since this result.",
  otherCompiler:
    "The compiler here is Clang with libc++. If gcc accepts the code, judge it with the fire-escape command:",
  otherHarm:
    "What an index outside an array does depends on the computer. So the browser cannot tell whether a real judge would call this a wrong answer or a runtime error.",
  limitStack:
    "The program recursed deeper than a browser allows, so it cannot be judged further here. It may be right, or its recursion may never end. The fire-escape command can tell you which:",
  limitMemory:
    "The browser could not give the program the memory that it asked for. This does not mean that the program is wrong. You can judge it with the fire-escape command:",
  limitSpeed:
    "The program ran out of time on a large map, but a browser is much slower than a real judge. This does not mean that the program is wrong. You can judge it with the fire-escape command:",
  limitFeature:
    "The browser lacks something that the program uses: {name}. This does not mean that the program is wrong. You can judge it with the fire-escape command:",
  limitBits:
    "In a browser, long and size_t have 32 bits, but a number in the program needs the 64 bits that they have on a real judge. This does not mean that the program is wrong. You can judge it with the fire-escape command:",
  aboutCommand: "The fire-escape command is the same judge, run in a terminal. Its README says how to install it.",
  noDownload: "The app could not download a file that it needs. Check the connection, reload the page, and try again.",
  broke:
    "Judging failed in this browser ({cause}). This does not mean that the program is wrong. You can judge it with the fire-escape command:",

  copy: "Copy",
  saveCode: "Save as {file}",
  copyInput: "Copy the input",
  saveInput: "Save the input",
  openInMaps: "Open in Maps",
  copyLink: "Copy a link",
  withCode: "with my code",
  showLine: "Go to line {line}",
  showTwin: "Show a similar map that my code gets right",
  copied: "Copied.",
  copyByHand: "Copy this",

  brushes: "Brush",
  Wall: "Wall",
  Floor: "Floor",
  Person: "Person",
  Goal: "Goal",
  Look: "Look",
  undo: "Undo",
  redo: "Redo",
  map: "The map",
  mapKeys: "On the map: arrows move, Enter paints, Shift+arrows paint a line. Ctrl+wheel zooms.",
  mapText: "The map as text",
  width: "Width",
  height: "Height",
  case: "Case",
  tooManyCases:
    "An input for {judge} has only one case, but this one has {cases}. We run each case separately here, but a real judge would never give this input.",
  startFrom: "Start from",
  examples: "Examples",
  families: "Random, at this size",
  offices: "A building",
  hall: "A hall",
  twoMaps: "Two small cases",
  makeMap: "Make it",
  runOnMap: "Run my solution on it",
  savePng: "Save as PNG",
  saveSvg: "Save as SVG",

  versions: "Other versions",
  aboutVersions:
    "Other versions of your work are kept here. If you restore one, the version that it replaces is kept too.",
  noVersions: "There are none yet.",
  solutionVersion: "Code",
  resultVersion: "Findings",
  mapVersion: "Map",
  editedInLink: "made while a link was open",
  isHistory: "older version (the oldest are deleted first)",
  restore: "Restore",
  delete: "Delete",
  askToDelete: "Delete this version? It cannot be brought back.",
  close: "Close",
  setAside: "Another version is now in use. The one before it is kept under “Other versions”.",
  damaged: "A part of this result cannot be shown. It is damaged, or from a newer version of the app.",

  visit:
    "You opened this from a link. Your own saved work has not changed. " +
    "If you edit what came from the link, your edits are saved under “Other versions”.",
  visitWithCode:
    "You opened this from a link. The code also came from the link, and runs only if you ask. Your own saved work has not changed. " +
    "If you edit what came from the link, your edits are saved under “Other versions”.",
  leaveVisit: "Back to my work",
  keepVisit: "Replace my work with this",
  brokenLink: "This link is broken; it may have been cut short. Your work has not changed.",
  newerLink: "This link is from a newer version of the app. Your work has not changed.",
  oversizedLink: "This link is too large to open. Your work has not changed.",
  tooLargeForLink: "This is too large for a link. Save the input as a file instead.",
  tooLong: "That is too long. The limit here is {most} characters.",
  notText: "{name} could not be read as text.",
  notSaved:
    "The browser could not save your work, so you will lose it if you reload the page. " +
    "If its storage is full, delete something under “Other versions”.",
  noPicture: "The browser could not make this picture. Save it as SVG instead.",
};
