// The Class tab. The tests follow one coach, in order.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { downloaded, folderOf, gradeOf, judgedByCommand, sheetIn, untilIdle, zipOf } from "./class.js";
import { SOLUTIONS } from "./solutions.js";
import { checkLooks, launch, PHONE, press, reloading, visit } from "./support.js";

const ODD_NAME = "=<img src=x>#%";
const CLASS = {
  "김하늘/여분.h": "#define EXTRA 0\n",
  "김하늘/main.c": `#include "여분.h"\nint extra = EXTRA;\n${SOLUTIONS["tie.c"].source}`,
  "lee/Main.java": "class Main {",
  "park.js": 'new (require("worker_threads").Worker)();',
  [`${ODD_NAME}.js`]: "const cells = [;",
};

const browser = await launch();
const { page, host, close } = await visit(browser);
after(() => close().finally(() => browser.close()));
await page.click("#to-class");

const count = () => page.textContent("#class-count");

/** As macOS would zip it. */
async function dropZip(page, files) {
  const zip = zipOf(Object.entries(files).map(([path, text]) => [`3반/${path}`.normalize("NFD"), text]));
  await page.evaluate(
    (bytes) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(bytes)], "class.zip"));
      document.dispatchEvent(new DragEvent("drop", { dataTransfer, cancelable: true }));
    },
    [...zip],
  );
  await page.waitForSelector("#class.busy", { state: "attached" });
}

test("a language that is not downloaded holds up no other, and its submissions wait", async () => {
  await dropZip(page, CLASS);
  await press(page, "Not now");
  await untilIdle(page);
  assert.equal(await count(), "Finished: 3 of 4");
  host.withheld.add("clang");
  await press(page, "Judge the rest");
  await page.waitForSelector(".consent");
  await untilIdle(page);
  host.withheld.clear();
  assert.match(await page.textContent("#class-notes"), /could not download/);
  assert.deepEqual(
    [await count(), await page.textContent("#class-waiting")],
    ["Finished: 3 of 4", "Waiting: 김하늘/main.c"],
  );
  assert.ok(await page.isHidden("#save-class"));
});

test("judging can be stopped, and a reload loses no result", async () => {
  await press(page, "Judge the rest");
  await page.click(".consent .primary");
  await page.waitForSelector("#class .progress-box :text('김하늘/main.c · Getting C')");
  await press(page, "Stop");
  await untilIdle(page);
  await reloading(page, () => page.reload());
  await page.waitForSelector("#class-page :text('Of 3 solutions, 1 failed and 0 passed every test. 2 could not')");
  await press(page, "Judge the rest");
  await page.waitForSelector("#class.busy");
  await untilIdle(page);
  assert.equal(await count(), "Finished: 4 of 4");
});

test("the page says what the class got wrong, and how to judge what the browser could not", async () => {
  const text = await page.locator("#class-page body").innerText();
  assert.match(text, /tie\s+1 student\s+김하늘/);
  assert.match(text, /lee\/Main.java\s+not judged\s+Java cannot run in a browser.*\s+Get the command/);
  assert.match(text, /park.js\s+not judged\s+The browser lacks something that the program uses: worker_threads/);
  assert.ok(text.includes(ODD_NAME) && (await page.locator("#class-page img").count()) === 0);
  assert.ok(await page.isVisible("#class-page #tie svg"));
  const links = await page
    .locator("#class-page a:text('Get the command')")
    .evaluateAll((all) => all.map(({ href }) => href));
  assert.deepEqual(links, Array(2).fill(`${host.address}command.html`));
  await checkLooks(page);
});

test("a name opens the student's page, whose replay runs", async () => {
  await page.click("#class-page a:text-is('김하늘')");
  await page.waitForSelector("#student-page run-replay canvas");
  assert.match(await page.locator("#student-page body").innerText(), /The first wrong step/);
  await page.click("#close-student");
  await page.locator("#class-page a", { hasText: ODD_NAME }).first().click();
  await page.waitForSelector("#student-page :text('SyntaxError')");
  await page.click("#close-student");
});

test("the download has the command's files, with the same grades", async () => {
  const judged = Object.fromEntries(Object.entries(CLASS).filter(([path]) => !/^(lee|park)/.test(path)));
  const [ours, theirs] = [await downloaded(page), judgedByCommand(folderOf(judged))];
  const [sheet, expected] = [sheetIn(ours), sheetIn(theirs)];
  assert.deepEqual(Object.keys(sheet[0]), Object.keys(expected[0]));
  assert.deepEqual(sheet.filter(({ error }) => !error).map(gradeOf), expected.map(gradeOf));
  assert.equal(sheet[0].student, `'${ODD_NAME}`);
  const { input } = sheet.at(-1);
  assert.equal(readFileSync(join(ours, input), "utf8"), readFileSync(join(theirs, input), "utf8"));
  const pages = [...readdirSync(join(theirs, "pages")), "lee-Main.java.html", "park.js.html"];
  assert.deepEqual(readdirSync(join(ours, "pages")).sort(), pages.sort());
});

test("the class fits a phone, and its pages follow the language", async () => {
  await page.setViewportSize(PHONE.viewport);
  await reloading(page, () => page.click("#other-language"));
  await page.click("#class-page a:text-is('김하늘')");
  await page.waitForSelector("#student-page :text('의심되는 실수')");
  await page.click("#close-student");
  await checkLooks(page);
  await reloading(page, () => page.click("#other-language"));
});

test("choosing the class again judges only what has changed, and asks before it deletes a result", async () => {
  const choose = async (files, isAgreed) => {
    const asked = page.waitForEvent("dialog").then(async (dialog) => {
      await (isAgreed ? dialog.accept() : dialog.dismiss());
      return dialog.message();
    });
    await page.setInputFiles("#class-folder", folderOf(files));
    assert.match(await asked, /will be deleted: 1\./);
    await untilIdle(page);
  };
  const changed = { ...CLASS, "park.js": "}", "yoon.go": "" };
  await choose(changed, false);
  assert.equal(await count(), "Finished: 4 of 4");
  await choose(changed, true);
  await page.waitForSelector("#class-page :text('Of 5 solutions, 3 failed')");
});

test("what is refused leaves the class as it is, and removing the class leaves nothing stored", async () => {
  await page.setInputFiles("#class-files", { name: "a.zip", mimeType: "application/zip", buffer: Buffer.from("no") });
  await page.waitForSelector("#class .refused");
  await untilIdle(page);
  assert.equal(await count(), "Finished: 5 of 5");
  page.once("dialog", (dialog) => dialog.accept());
  await press(page, "Remove the class");
  await page.waitForSelector("#class-actions", { state: "hidden" });
  const keys = await page.evaluate(async () => {
    const result = (request) => new Promise((done) => (request.onsuccess = () => done(request.result)));
    const database = await result(indexedDB.open("fire-escape.2"));
    return result(database.transaction("class").objectStore("class").getAllKeys());
  });
  assert.deepEqual(keys, ["class"]);
});

test("a submission that the browser failed on is tried again at the next drop", async () => {
  const files = { "kim.py": "}", "lee.go": "" };
  await page.evaluate(() => {
    const Real = Worker;
    // The next sandbox cannot start.
    window.Worker = function (address, options) {
      if (!address.startsWith("data:")) return new Real(address, options);
      window.Worker = Real;
      throw new RangeError("no room");
    };
  });
  await dropZip(page, files);
  await untilIdle(page);
  await page.waitForSelector("#class-page :text('Judging failed in the browser (RangeError: no room)')");
  await dropZip(page, files);
  await untilIdle(page);
  await page.waitForSelector("#class-page :text('Of 2 solutions, 1 failed')");
});
