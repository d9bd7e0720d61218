// The order of requests. What the player asks for goes one at a time; what the page fetches by
// itself gives way to that.

import { fetchPage, Refusal, restLeft, showPage } from "./page.js";
import { notify } from "./speech.js";

const queue = [];
let afterwards = null;
let background = null;
let newestRevision = -1;
let resting = 0;

export function isBusy() {
  return queue.length > 0;
}

export function whenIdle(action) {
  afterwards = action;
}

// `request` is called when its turn comes, so it reads the form as the last answer left it.
// Of several that are `replaceable`, only the last matters.
export function send(request, { replaceable = false } = {}) {
  background?.abort();
  if (replaceable && queue.length > 1 && queue.at(-1).replaceable) queue.pop();
  queue.push({ request, replaceable });
  if (queue.length === 1) work();
}

export async function fetchQuietly(url, { keepsNotice = true } = {}) {
  background?.abort();
  const own = new AbortController();
  background = own;
  try {
    const page = await fetchPage(url, { signal: own.signal });
    if (own.signal.aborted) return;
    showPage(page, { keepsNotice });
    background = null;
    catchUp();
  } catch (error) {
    if (own.signal.aborted) return;
    background = null;
    report(error);
  }
}

export function noteRevision(revision) {
  newestRevision = revision;
  catchUp();
}

export function catchUp() {
  if (isBusy() || (background && !background.signal.aborted)) return;
  const { revision, address, then } = document.body.dataset;
  clearTimeout(resting);
  if (restLeft() > 0) {
    resting = setTimeout(catchUp, restLeft());
  } else if (newestRevision > Number(revision)) {
    newestRevision = -1;
    fetchQuietly(address);
  } else if (then) {
    fetchQuietly(then);
  }
}

async function work() {
  document.documentElement.ariaBusy = "true";
  while (queue.length) {
    try {
      const page = await fetchPage(...queue[0].request());
      if (!(queue[0].replaceable && queue[1])) showPage(page);
    } catch (error) {
      report(error);
    }
    queue.shift();
  }
  document.documentElement.ariaBusy = null;
  afterwards?.();
  afterwards = null;
  catchUp();
}

function report(error) {
  console.warn(error);
  notify(error instanceof Refusal ? error.message : document.body.dataset.offline);
}
