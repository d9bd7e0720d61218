// Puts a page from the server in place of the one on screen.

import { connection } from "./connection.js";
import { withEditsKept } from "./field_edits.js";
import { morph } from "./morph.js";
import { withMotion } from "./motion.js";
import { point, pointedControl } from "./pointer.js";
import { clearSpeech, withSpeech } from "./speech.js";

// Thrown when no answer came from Takujo, so that asking again may help.
export class Unreachable extends Error {}

const TAP_GUARD_MS = 800;

const appeared = new WeakMap();
let shownAt = performance.now();

// A control marked `data-tap-guard` ignores taps just after it appears. One that was meant for
// what stood there before must not pass a turn or uncover a hand.
export function hasJustAppeared(control) {
  return appeared.has(control) && performance.now() - appeared.get(control) < TAP_GUARD_MS;
}

export function notePageShown() {
  shownAt = performance.now();
  point();
}

// Milliseconds for which this page must still stay, so that another player's move can be followed.
export function pauseLeft() {
  return shownAt + Number(document.body.dataset.pause ?? 0) - performance.now();
}

// Unless `isWhole`, the server may leave out the parts marked `data-keep`, which are on screen.
export async function fetchPage(url, options, { isWhole = false } = {}) {
  const headers = isWhole ? {} : { "takujo-swap": "1" };
  const response = await connection.fetch(url, { ...options, headers }).catch(unreachable);
  const text = await response.text().catch(unreachable);
  const page = new DOMParser().parseFromString(text, "text/html");
  const notice = page.getElementById("notice");
  if (!notice && response.status >= 500) unreachable(response.statusText);
  // The request was turned away, and the page on screen should stay.
  if (!notice || page.body.classList.contains("refusal")) {
    throw new Error((notice ?? page.body).textContent);
  }
  return page;
}

function unreachable(cause) {
  throw new Unreachable("The server cannot be reached.", { cause });
}

export function showPage(fresh, { keepsNotice = false, answered } = {}) {
  if (stylesOf(fresh) !== stylesOf(document))
    return connection.replacePage(fresh.body.dataset.address);
  const { body } = document;
  const focused = document.activeElement;
  const followsPointer = focused.id === "main" || focused.closest("[data-pointed]");
  const hasOtherHand = body.dataset.openHand !== fresh.body.dataset.openHand;
  const isNewScene = hasOtherHand || body.className !== fresh.body.className;
  const notice = fresh.getElementById("notice");
  if (keepsNotice && !isNewScene && !notice.firstChild) {
    notice.replaceWith(document.getElementById("notice").cloneNode(true));
  }
  document.title = fresh.title;
  document.documentElement.lang = fresh.documentElement.lang;
  const guarded = [...document.querySelectorAll("[data-tap-guard]")];
  const change = () => withSpeech(() => withEditsKept(() => morph(body, fresh.body), answered?.()));
  if (hasOtherHand) clearSpeech();
  if (isNewScene) {
    change();
    scrollTo(0, 0);
  } else {
    withMotion(change);
  }
  if (!body.dataset.openHand) delete document.documentElement.dataset.concealed;
  else if (document.hidden) document.documentElement.dataset.concealed = "";
  notePageShown();
  for (const control of document.querySelectorAll("[data-tap-guard]")) {
    if (!guarded.includes(control)) appeared.set(control, shownAt);
  }
  history.replaceState(null, "", body.dataset.address);
  if (focused !== body && (!focused.isConnected || focused.disabled)) refocus(focused.id);
  else if (followsPointer) pointedControl()?.focus({ preventScroll: true });
}

function stylesOf(page) {
  const sheets = [...page.querySelectorAll("link[rel=stylesheet]:not([media='not all'])")];
  return sheets.map((sheet) => sheet.getAttribute("href")).join();
}

function refocus(id) {
  const same = id && document.getElementById(id);
  const first = pointedControl() ?? document.querySelector("[data-focus]");
  const next = same && !same.disabled ? same : first;
  (next ?? document.getElementById("main")).focus({ preventScroll: true });
}
