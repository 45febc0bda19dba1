// A page of the command's `--feedback`, shown as a part of the app. The core has escaped all that a student wrote.
import { startViewers } from "../../../src/draw/page/start.js";

/** It keeps the page's style apart from the app's. `follow` is given each link to another page of the class. */
export function showPage(host: HTMLElement, html: string, follow?: (name: string) => void): void {
  const root = host.shadowRoot ?? host.attachShadow({ mode: "open" });
  const { head, body } = new DOMParser().parseFromString(html, "text/html");
  body.querySelector("script[type=module]")?.remove();
  body.style.margin = body.style.padding = "0";
  for (const link of body.querySelectorAll<HTMLAnchorElement>("a:not([download])")) {
    const address = link.getAttribute("href") ?? "";
    if (/^https?:/.test(address)) link.target = "_blank";
    else if (address.startsWith("#")) onClick(link, () => root.getElementById(address.slice(1))?.scrollIntoView());
    else onClick(link, () => follow?.(decodeURIComponent(address)));
  }
  // The class's page is shown anew after each result, perhaps while it is being read.
  for (const section of body.querySelectorAll("section[id]")) {
    const earlier = root.getElementById(section.id);
    if (earlier) section.replaceWith(earlier);
  }
  root.replaceChildren(...head.querySelectorAll("style"), body);
  startViewers(root);
}

function onClick(link: HTMLAnchorElement, act: () => void): void {
  link.onclick = (event) => (event.preventDefault(), act());
}
