// Firefox and WebKit, as a system has them installed, driven through WebDriver. GECKODRIVER may name Firefox's driver.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { Builder } from "selenium-webdriver";
import { DriverService } from "selenium-webdriver/remote/index.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";

/** Gives the browser, and what ends it. */
async function session(driver, env, capabilities) {
  const port = await findFreePort();
  const args = [`--port=${port}`, "--host=127.0.0.1"];
  const service = new DriverService(driver, { port, args, env: { ...process.env, ...env }, hostname: "127.0.0.1" });
  const server = await service.start();
  const browser = await new Builder().usingServer(server).withCapabilities(capabilities).build();
  return { browser, quit: () => browser.quit().finally(() => service.kill()) };
}

function firefox() {
  const options = { args: ["-headless"], prefs: { "intl.accept_languages": "en" } };
  const driver = process.env.GECKODRIVER ?? "geckodriver";
  return session(driver, {}, { browserName: "firefox", "moz:firefoxOptions": options });
}

/** It cannot run without a screen. */
async function webkit() {
  const screen = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1400x1000x24"]);
  const [number] = await once(screen.stdout, "data");
  const env = { DISPLAY: `:${Number(number)}`, WEBKIT_DISABLE_COMPOSITING_MODE: "1", LANG: "C.UTF-8" };
  const { browser, quit } = await session("WebKitWebDriver", env, { browserName: "MiniBrowser" });
  return { browser, quit: () => quit().finally(() => screen.kill()) };
}

export const ENGINES = { Firefox: firefox, WebKit: webkit };
