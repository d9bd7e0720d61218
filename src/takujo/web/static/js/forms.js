// Forms and links marked `data-swap` change the page in place.
//   move    one at a time, and a double tap counts once
//   taps    every one, in order
//   latest  only the last of a quick run
// A map has no buttons, so there a link with `data-moves` posts them.

import { hasJustAppeared } from "./page.js";
import { fetchQuietly, isBusy, send, whenIdle } from "./requests.js";
import { notify, sayWaiting } from "./speech.js";

const DOUBLE_TAP_MS = 350;
const DOUBLE_TAP_PIXELS = 24;

let lastMoveTap = null;

export function onSubmit(event) {
  const { target: form, submitter } = event;
  const manner = form.dataset.swap;
  const leaves = submitter?.hasAttribute("data-leaves");
  if (!manner || (leaves && !isBusy())) return;
  event.preventDefault();
  // The answer on its way may change what this button does.
  if (leaves) return whenIdle(() => document.getElementById(submitter.id)?.click());
  if (manner === "move" && isBusy()) return;
  submitter?.closest("dialog")?.close();
  if (submitter?.dataset.waiting) sayWaiting(submitter.dataset.waiting);
  submit(form, submitter?.name ? [submitter.name, submitter.value] : null);
}

export function onChange({ target }) {
  if (target.matches("[data-sends]")) sendFile(target);
  else if (target.closest("[data-follows]")) submit(target.form, null);
}

export function onLinkClick(event) {
  const link = event.target.closest("a[data-swap]");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  link.closest("dialog")?.close();
  const address = link.getAttribute("href"); // In SVG, `href` is not a string.
  const { moves } = link.dataset;
  if (moves) return isBusy() || submit(document.getElementById("play"), ["moves", moves]);
  if (!link.dataset.waiting) return send(() => [address]);
  if (isBusy()) return;
  sayWaiting(link.dataset.waiting);
  fetchQuietly(address, { keepsNotice: false });
}

// The answer to a first tap can arrive before the second, which would then play the next move.
export function ignoreDoubleTap(event) {
  const control = event.target.closest("button, a");
  if (!event.detail || !control) return;
  const isRepeat =
    lastMoveTap &&
    (event.detail === 2 || event.timeStamp - lastMoveTap.timeStamp < DOUBLE_TAP_MS) &&
    Math.hypot(event.x - lastMoveTap.x, event.y - lastMoveTap.y) < DOUBLE_TAP_PIXELS;
  if (isRepeat || hasJustAppeared(control)) {
    event.preventDefault();
    event.stopPropagation();
  } else if (
    control.form?.dataset.swap === "move" ||
    control.matches("a[data-swap]:not([data-repeats])")
  ) {
    lastMoveTap = event;
  }
}

function sendFile(input) {
  if (input.files[0]?.size <= Number(input.dataset.sends)) return input.form.requestSubmit();
  if (input.files.length) notify(input.dataset.tooLarge);
  input.value = "";
  scrollTo(0, 0);
}

function submit(form, pressed) {
  const picked = [...form.elements].filter((field) => field.type === "radio" && field.checked);
  const request = () => {
    const current = document.getElementById(form.getAttribute("id")) ?? form;
    const fields = new URLSearchParams(new FormData(current));
    for (const { name, value } of picked) fields.set(name, value);
    if (pressed) fields.append(...pressed);
    return current.method === "post"
      ? [current.action, { method: "POST", body: fields }]
      : [`${current.action}?${fields}`];
  };
  send(request, { replaceable: form.dataset.swap === "latest" });
}
