// The order of requests. What the player asks for goes one at a time; what the page fetches by
// itself gives way to that. When the server cannot be reached, the page asks until it can.

import { fetchPage, pauseLeft, showPage, Unreachable } from "./page.js";
import { notify, withdrawNotice } from "./speech.js";

const FIRST_RETRY_MS = 1_000;
const LONGEST_RETRY_MS = 8_000;
const SLOW_MS = 1_000;

let queue = [];
let afterwards = null;
let background = null;
let slowFollowUp = null;
let newestRevision = -1;
let pauseTimer = 0;
let retry = 0;
let tryAgainNow = () => {};

export function isBusy() {
  return queue.length > 0;
}

export function whenIdle(action) {
  afterwards = action;
}

// `request` is called when its turn comes, so it reads the page as the last answer left it.
// Of several in a row that have the same `run`, only the last matters. With `showsEach`, an answer
// that comes is shown even so.
export function send(request, mode = {}) {
  background?.abort();
  if (mode.run && queue.length > 1 && queue.at(-1).run === mode.run) queue.pop();
  queue.push({ request, ...mode });
  if (queue.length === 1) work();
  else tryAgainNow();
}

// A move answers the table that its player saw, so it is dropped rather than left waiting behind
// another move or for a server that cannot be reached.
export function sendMove(request) {
  if (queue.some((each) => each.isMove)) return;
  if (isBusy() && retry) return notify(document.body.dataset.offline);
  send(() => request, { isMove: true });
}

export async function fetchQuietly(url, { keepsNotice = true, answered } = {}) {
  background?.abort();
  const own = new AbortController();
  background = own;
  try {
    const page = await fetchPage(url, { signal: own.signal });
    if (own.signal.aborted) return;
    reached();
    showPage(page, { keepsNotice, answered });
  } catch (error) {
    if (own.signal.aborted) return;
    report(error);
    if (!retry) return own.abort();
    await pause();
    if (own.signal.aborted) return;
  }
  background = null;
  catchUp();
}

export function noteRevision(revision) {
  newestRevision = revision;
  catchUp();
}

export function noteConnection() {
  tryAgainNow();
}

export function catchUp() {
  const { revision, address, refresh, then } = document.body.dataset;
  const hasNews = newestRevision > Number(revision);
  if (hasNews) slowFollowUp?.abort();
  if (isBusy() || (background && !background.signal.aborted)) return;
  clearTimeout(pauseTimer);
  if (pauseLeft() > 0) {
    pauseTimer = setTimeout(catchUp, pauseLeft());
  } else if (retry || hasNews) {
    newestRevision = -1;
    fetchQuietly(refresh ?? address);
  } else if (then) {
    followUp(then);
  }
}

// Advice or a review may take long. News of the table goes first, and the page then asks again.
function followUp(url) {
  fetchQuietly(url);
  const own = background;
  setTimeout(() => {
    if (background !== own || own.signal.aborted) return;
    slowFollowUp = own;
    catchUp();
  }, SLOW_MS);
}

// For a page that gives way to another within one document. No answer on its way will be shown.
export function forgetRequests() {
  background?.abort();
  clearTimeout(pauseTimer);
  [queue, afterwards, newestRevision] = [[], null, -1];
  reached();
}

async function work() {
  const own = queue;
  document.documentElement.ariaBusy = "true";
  while (queue.length) {
    const { request, run, answered, showsEach, isMove, isWhole } = queue[0];
    try {
      const [url, options] = request();
      const page = await fetchPage(url, options, { isWhole });
      if (queue !== own) return;
      reached();
      if (showsEach || !(run && run === queue[1]?.run)) showPage(page, { answered });
    } catch (error) {
      if (queue !== own) return;
      report(error);
      // A move may have arrived although its answer did not. Fetching the table will tell.
      if (retry && !isMove) {
        await pause();
        if (queue !== own) return;
        continue;
      }
    }
    queue.shift();
  }
  document.documentElement.ariaBusy = null;
  const action = afterwards;
  afterwards = null;
  action?.();
  catchUp();
}

function reached() {
  retry = 0;
  delete document.documentElement.dataset.unreachable;
  withdrawNotice(document.body.dataset.offline);
}

function report(error) {
  console.warn(error);
  if (!(error instanceof Unreachable)) {
    reached();
    return notify(error.message);
  }
  retry = Math.min(2 * retry || FIRST_RETRY_MS, LONGEST_RETRY_MS);
  document.documentElement.dataset.unreachable = "";
  notify(document.body.dataset.offline);
}

function pause() {
  return new Promise((resolve) => {
    tryAgainNow = resolve;
    setTimeout(resolve, retry);
  });
}
