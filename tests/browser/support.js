// The command's pages in a real browser. FIRE_ESCAPE names the command, and CHROMIUM the browser.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true };
export const folder = mkdtempSync(join(tmpdir(), "page-"));
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

export const run = (words, input) => execFileSync(process.env.FIRE_ESCAPE, words, { input, maxBuffer: 1 << 24 });

export async function openFile(context, file, options) {
  const page = await browser.newPage(options);
  const faults = [];
  page.on("pageerror", (error) => faults.push(error));
  page.on("console", (message) => faults.push(message.text()));
  page.on("request", (request) => request.url().startsWith("file:") || faults.push(request.url()));
  context.after(() => assert.deepEqual(faults, []));
  await page.goto(pathToFileURL(file).href);
  return page;
}

/** Each text that is painted on the viewer's canvases, with its edges and the canvas's width. */
export const paintedTexts = (page) =>
  page.locator("race-viewer").evaluate(async (viewer) => {
    const texts = [];
    for (const { canvas } of viewer.panels) {
      const pen = canvas.getContext("2d");
      pen.fillText = (text, x, y) => {
        const { actualBoundingBoxLeft: before, actualBoundingBoxRight: after } = pen.measureText(text);
        texts.push({ text, left: x - before, right: x + after, width: canvas.clientWidth });
        CanvasRenderingContext2D.prototype.fillText.call(pen, text, x, y);
      };
    }
    viewer.repaint();
    await new Promise(requestAnimationFrame);
    return texts;
  });

/** The steps at which some of a viewer's words are cut off, or its Play button has moved. */
export const unsteadySteps = (page, tag, words) =>
  page.locator(tag).evaluate((viewer, words) => {
    const top = () => viewer.playButton.getBoundingClientRect().y - viewer.getBoundingClientRect().y;
    const isCutOff = (text) => text.scrollHeight > text.clientHeight;
    const atFirst = top();
    return [...Array(Number(viewer.slider.max) + 1).keys()].filter((step) => {
      viewer.stopAt(step);
      return top() !== atFirst || [...viewer.querySelectorAll(words)].some(isCutOff);
    });
  }, words);
