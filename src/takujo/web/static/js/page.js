// Puts a page from the server in place of the one on screen.

import { morph } from "./morph.js";
import { withMotion } from "./motion.js";
import { withSpeech } from "./speech.js";

// The server turned the request away, and the page on screen should stay.
export class Refusal extends Error {}

let shownAt = performance.now();

// A page that shows a Rival's move stays for a while, so that play can be followed.
export function restLeft() {
  return shownAt + Number(document.body.dataset.rest ?? 0) - performance.now();
}

export async function fetchPage(url, options) {
  const response = await fetch(url, { ...options, headers: { "takujo-swap": "1" } });
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  const notice = page.getElementById("notice");
  if (!notice) throw new Error(`No page came back: ${response.status}`);
  if (page.body.classList.contains("refusal")) throw new Refusal(notice.textContent);
  return page;
}

export function showPage(fresh, { keepsNotice = false } = {}) {
  const { body } = document;
  const focused = document.activeElement;
  const isNewScene = body.className !== fresh.body.className;
  const notice = fresh.getElementById("notice");
  if (keepsNotice && !isNewScene && !notice.firstChild) {
    notice.replaceWith(document.getElementById("notice").cloneNode(true));
  }
  document.title = fresh.title;
  document.documentElement.lang = fresh.documentElement.lang;
  const change = () => withSpeech(() => morph(body, fresh.body));
  if (isNewScene) {
    for (const sheet of document.querySelectorAll("dialog")) sheet.close();
    change();
    scrollTo(0, 0);
  } else {
    withMotion(change);
  }
  shownAt = performance.now();
  history.replaceState(null, "", body.dataset.address);
  if (focused !== body && (!focused.isConnected || focused.disabled)) refocus(focused.id);
}

function refocus(id) {
  const same = id && document.getElementById(id);
  const next = same && !same.disabled ? same : document.querySelector("[data-focus]");
  (next ?? document.getElementById("main")).focus({ preventScroll: true });
}
