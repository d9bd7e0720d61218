// Puts a page from the server in place of the one on screen.

import { morph } from "./morph.js";
import { withMotion } from "./motion.js";
import { withSpeech } from "./speech.js";

// The server turned the request away, and the page on screen should stay.
export class Refusal extends Error {}

const WEIGHTY_MS = 800;

const appeared = new WeakMap();
let shownAt = performance.now();

// A tap that was meant for what stood here before must not pass a turn or uncover a hand.
export function hasJustAppeared(control) {
  return appeared.has(control) && performance.now() - appeared.get(control) < WEIGHTY_MS;
}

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
  if (stylesOf(fresh) !== stylesOf(document)) return location.replace(fresh.body.dataset.address);
  const { body } = document;
  const focused = document.activeElement;
  const isNewScene = body.className !== fresh.body.className;
  const notice = fresh.getElementById("notice");
  if (keepsNotice && !isNewScene && !notice.firstChild) {
    notice.replaceWith(document.getElementById("notice").cloneNode(true));
  }
  document.title = fresh.title;
  document.documentElement.lang = fresh.documentElement.lang;
  const weighty = [...document.querySelectorAll("[data-weighty]")];
  const change = () => withSpeech(() => morph(body, fresh.body));
  if (isNewScene) {
    for (const sheet of document.querySelectorAll("dialog")) sheet.close();
    change();
    scrollTo(0, 0);
  } else {
    withMotion(change);
  }
  shownAt = performance.now();
  for (const control of document.querySelectorAll("[data-weighty]")) {
    if (!weighty.includes(control)) appeared.set(control, shownAt);
  }
  history.replaceState(null, "", body.dataset.address);
  if (focused !== body && (!focused.isConnected || focused.disabled)) refocus(focused.id);
}

function stylesOf(page) {
  const sheets = [...page.querySelectorAll("link[rel=stylesheet]")];
  return sheets.map((sheet) => sheet.getAttribute("href")).join();
}

function refocus(id) {
  const same = id && document.getElementById(id);
  const next = same && !same.disabled ? same : document.querySelector("[data-focus]");
  (next ?? document.getElementById("main")).focus({ preventScroll: true });
}
