// The main path in Firefox and WebKit. The other tests take it, and much more, in Chromium.
import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { ENGINES } from "./engines.js";
import { IDIOMS, SOLUTIONS } from "./solutions.js";
import { LONGEST_WAIT, serve } from "./support.js";

for (const [engine, start] of Object.entries(ENGINES)) {
  describe(engine, () => {
    let browser, quit, host;
    before(async () => {
      [{ browser, quit }, host] = await Promise.all([start(), serve()]);
      await browser.manage().window().setRect({ width: 1300, height: 900 });
      await browser.get(host.address);
      await find(".ready");
    });
    after(() => quit().finally(host.close));

    const find = (css) => browser.wait(async () => (await browser.findElements({ css }))[0], LONGEST_WAIT, css, 300);
    const click = async (css) => (await find(css)).click();
    const textOf = async (css) => (await find(css)).getText();

    /** In place of all that the editor holds. */
    async function paste(editor, text) {
      await click(`${editor} .cm-content`);
      await browser.actions().keyDown("\uE009").sendKeys("a").keyUp("\uE009").perform();
      await browser.executeScript((text) => {
        const event = new Event("paste", { bubbles: true, cancelable: true });
        document.activeElement.dispatchEvent(Object.assign(event, { clipboardData: { getData: () => text } }));
      }, text);
    }

    /** Gives all that the judging shows, once it shows what is `wanted`. */
    async function judge(code, wanted) {
      await paste("#code", code);
      await click("#start");
      await find("#result.busy");
      const shown = `#result ${wanted}, #result:not(.busy)`;
      await find(`${shown}, .consent`);
      for (const agree of await browser.findElements({ css: ".consent .primary" })) await agree.click();
      await find(shown);
      await browser.executeScript(() => document.querySelector("#result .progress-box button").click());
      return textOf("#result:not(.busy)");
    }

    const FAULTY = {
      Python: [SOLUTIONS["person_first.py"].source.replace('in ".@"', '== "."'), /Line 29 keeps the fire out/],
      C: [SOLUTIONS["tie.c"].source, /Line 37 lets the person into row 1, column 2/],
    };
    for (const [language, [code, step]] of Object.entries(FAULTY)) {
      test(`${language} is judged and traced`, async () => assert.match(await judge(code, "run-replay"), step));
    }

    test("a crash of C++ has its line", async () => {
      const text = await judge(IDIOMS["missing_return.cpp"].source, "article");
      assert.match(text, /At line 16[^]*without returning a value/);
    });

    test("a worker like the sandbox has no origin, no storage and no connection", async () => {
      const reach = await browser.executeAsyncScript((address, done) => {
        const code = `
          const fails = (act) => Promise.resolve().then(act).then(() => false, () => true);
          const tries = [() => indexedDB.open("any"), () => fetch("${address}from-the-sandbox", { mode: "no-cors" })];
          Promise.all([origin, ...tries.map(fails)]).then(postMessage)`;
        new Worker(`data:text/javascript;base64,${btoa(code)}`, { type: "module" }).onmessage = ({ data }) =>
          done(data);
      }, host.address);
      assert.deepEqual(reach, ["null", true, true]);
      assert.ok(!host.served.some(({ name }) => name === "from-the-sandbox"));
    });

    test("a map is painted", async () => {
      await click("#to-maps");
      await paste("#map-text", "1\n3 3\n###\n#.@\n###\n");
      await browser.wait(async () => /^Answer 1/.test(await textOf("#map .caption")), 10_000);
      await click(".brush.Fire");
      await click("#map canvas");
      await browser.wait(async () => (await textOf("#map-text .cm-content")).includes("#*@"), 10_000);
      assert.ok(await browser.executeScript(() => document.documentElement.scrollWidth <= innerWidth));
      await click("#to-judge");
    });

    test("a step of the lesson is answered and followed", async () => {
      await browser.get(`${host.address}?learn=lesson/two-pass`);
      await click(".choices button");
      await click("[aria-label='One step on']");
      assert.equal(await textOf(".queue li"), "row 2, col 3");
      const { width, height } = await (await find(".board button")).getRect();
      assert.ok(width > 40 && Math.abs(width - height) < 1, `${width} x ${height}`);
      await click("#to-judge");
    });

    test("a class is judged, and is still there after a reload", async () => {
      await click("#to-class");
      await browser.executeScript(() => {
        const dataTransfer = new DataTransfer();
        for (const name of ["김.js", "lee.java"]) dataTransfer.items.add(new File(["const cells = [;"], name));
        document.dispatchEvent(Object.assign(new Event("drop", { cancelable: true }), { dataTransfer }));
      });
      await find("#class:not(.busy) #class-actions:not([hidden])");
      await browser.get(host.address);
      const table = () => browser.executeScript(() => document.getElementById("class-page").shadowRoot?.textContent);
      assert.match(await browser.wait(table, 10_000), /lee.javanot judged[^]*김.jscompile-error/);
      await click("#to-judge");
    });

    test("JavaScript is judged and traced, and offline too once it has been", async () => {
      const { source } = SOLUTIONS["tie_at_exit.js"];
      assert.match(await judge(source, "run-replay"), /Who wins such a tie[^]*The first wrong step/);
      await browser.executeAsyncScript((done) => navigator.serviceWorker.ready.then(() => done()));
      host.close();
      // To Firefox's driver, a reload is one that passes the service worker by.
      await browser.get("about:blank");
      await browser.get(host.address);
      await find(".ready");
      assert.match(await judge(IDIOMS["async_crash.js"].source, "article"), /At line 6[^]*TypeError/);
    });
  });
}
