// What a browser does with links, forms and Back, done within one document. Loading another
// document would end the Web Workers, and Python takes seconds to start.

import { connection } from "../connection.js";
import { DOUBLE_TAP_MS } from "../forms.js";
import { sendUnsentTaps } from "../keypad.js";
import { claimStream, stopListening } from "../live.js";
import { notePageShown } from "../page.js";
import { catchUp, forgetRequests } from "../requests.js";
import { notify } from "../speech.js";

const SLOW_MS = 2000;

const html = document.documentElement;
const scrolledTo = new Map();
let latest = null;

export function onLinkClick(event) {
  const address = event.target.closest("a")?.getAttribute("href");
  const isForNewTab = event.ctrlKey || event.metaKey || event.shiftKey;
  if (!address?.startsWith("#/") || event.defaultPrevented || isForNewTab) return;
  event.preventDefault();
  navigate(address);
}

export function onSubmit(event) {
  const { target: form, submitter } = event;
  const chosen = (name) => submitter?.getAttribute(`form${name}`) ?? form.getAttribute(name);
  if (event.defaultPrevented || chosen("method") === "dialog") return;
  event.preventDefault();
  const fields = new FormData(form, submitter);
  if (chosen("method") === "post") navigate(chosen("action"), { method: "POST", body: fields });
  else navigate(`${chosen("action")}?${new URLSearchParams(fields)}`);
}

// Shows the page that the browser's address names: on opening, and after Back or Forward.
export function followAddress() {
  // A late answer to the page that is being left would write its own address over this one.
  leavePage();
  document.body.inert = "address" in document.body.dataset;
  return replacePage(location.hash.startsWith("#/") ? location.hash : "#/");
}

export function replacePage(address) {
  return navigate(address, {}, { replaces: true });
}

async function navigate(address, options, { replaces = false } = {}) {
  const own = { replaces, hasEntry: replaces };
  latest = own;
  html.ariaBusy = "true";
  html.dataset.navigating = "";
  if (!replaces) ignoreSecondTap();
  // In WebKit, Back skips an entry that was added long after a tap. So a slow page gets its early.
  const slowness = setTimeout(() => {
    if (latest !== own || own.hasEntry) return;
    history.pushState(null, "", location.href);
    own.hasEntry = true;
  }, SLOW_MS);
  try {
    await load(address, options, own);
  } catch (error) {
    console.warn(error);
    notify(error.message); // A file to upload could not be read, which the browser has worded.
  }
  clearTimeout(slowness);
  if (latest !== own) return;
  html.ariaBusy = null;
  delete html.dataset.navigating;
}

async function load(address, options, navigation) {
  const headers = { accept: "text/html" };
  const response = await connection.fetch(address, { ...options, headers });
  const fileName = /filename="(.*)"/.exec(response.headers.get("content-disposition"))?.[1];
  if (fileName) {
    save(await response.blob(), fileName);
    // This address names a file, so there is no page behind it to stay on.
    if (navigation.replaces && latest === navigation) await replacePage("#/");
  } else {
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    await addStylesheets(page);
    if (latest === navigation) show(page, navigation);
  }
}

function show(page, { replaces, hasEntry }) {
  const { address } = page.body.dataset;
  leavePage();
  const isNewEntry = !hasEntry && address !== document.body.dataset.address;
  history[isNewEntry ? "pushState" : "replaceState"](null, "", address);
  const wanted = stylesheetsOf(page).map(hrefOf);
  for (const sheet of stylesheetsOf(document)) {
    if (wanted.includes(hrefOf(sheet))) sheet.media = "all";
    else sheet.remove();
  }
  [document.title, html.lang] = [page.title, page.documentElement.lang];
  delete html.dataset.concealed;
  document.body = page.body;
  document.getElementById("main").focus({ preventScroll: true });
  scrollTo(0, replaces ? (scrolledTo.get(address) ?? 0) : 0);
  notePageShown();
  claimStream();
  sendUnsentTaps();
  catchUp();
}

// A page comes so quickly that the second half of a double tap would land on it.
function ignoreSecondTap() {
  html.dataset.justTapped = "";
  setTimeout(() => delete html.dataset.justTapped, DOUBLE_TAP_MS);
}

function leavePage() {
  if (!document.body.inert) scrolledTo.set(document.body.dataset.address, scrollY);
  stopListening();
  forgetRequests();
}

// They are loaded first and applied with their page, so that no page is seen half styled.
function addStylesheets(page) {
  const present = stylesheetsOf(document).map(hrefOf);
  const missing = stylesheetsOf(page).filter((sheet) => !present.includes(hrefOf(sheet)));
  const loading = missing.map(
    (sheet) =>
      new Promise((settle) => {
        const settings = { media: "not all", onload: settle, onerror: settle };
        document.head.append(Object.assign(document.importNode(sheet), settings));
      }),
  );
  return Promise.all(loading);
}

function stylesheetsOf(page) {
  return [...page.querySelectorAll("link[rel=stylesheet]")];
}

function hrefOf(sheet) {
  return sheet.getAttribute("href");
}

function save(content, name) {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
