// Forms and links marked `data-swap` change the page in place. A form's value says how it is sent:
//   move    one at a time, and a double tap counts once
//   taps    every one, in order
//   latest  only the last of a quick run
//   redraw  the whole page comes anew, and every field stays as it is
// A map has no buttons, so there a link with `data-moves` posts them.

import { markAllEdited, submitFields } from "./field_edits.js";
import { hasJustAppeared } from "./page.js";
import { fetchQuietly, isBusy, send, sendMove, whenIdle } from "./requests.js";
import { notify, sayWaiting } from "./speech.js";

export const DOUBLE_TAP_MS = 350;
const DOUBLE_TAP_PIXELS = 24;
const SETTABLE = "select, input:not([type=hidden], [type=radio])";

let lastMoveTap = null;

export function onSubmit(event) {
  const { target: form, submitter } = event;
  const mode = form.dataset.swap;
  const leaves = !mode || submitter?.hasAttribute("data-leaves");
  if (event.defaultPrevented || form.method === "dialog" || (leaves && !isBusy())) return;
  event.preventDefault();
  // The answer on its way may change what this button does.
  if (leaves)
    return whenIdle(() => (submitter ? current(submitter).click() : form.requestSubmit()));
  submitter?.closest("dialog")?.close();
  if (submitter?.dataset.waiting) sayWaiting(submitter.dataset.waiting);
  submit(form, submitter?.name ? [submitter.name, submitter.value] : null);
}

export function onChange({ target }) {
  const follower = target.closest("[data-follows]");
  if (target.matches("[data-sends]")) sendFile(target);
  else if (follower?.dataset.follows) follow(follower);
  else if (follower) submit(target.form, null);
}

export function onLinkClick(event) {
  const link = event.target.closest("a[data-swap]");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  link.closest("dialog")?.close();
  const address = link.getAttribute("href"); // In SVG, `href` is not a string.
  const { moves, waiting } = link.dataset;
  if (moves) return submit(document.getElementById("play"), ["moves", moves]);
  if (!waiting) return send(() => [current(link).getAttribute("href") ?? address]);
  if (isBusy()) return whenIdle(() => document.getElementById(link.id)?.click());
  sayWaiting(waiting);
  // A hint may pick its card, unless the player picks one while it is being worked out.
  const answered = submitFields([...document.querySelectorAll("main [type=radio]")]);
  fetchQuietly(address, { keepsNotice: false, answered });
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
    (control.type === "submit" && control.form?.dataset.swap === "move") ||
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

// Fetches the address in `data-follows` with the group's fields, so that the page follows a move
// that is still being put together.
function follow(group) {
  const fields = [...group.querySelectorAll(SETTABLE)];
  const request = () => {
    const address = current(group).dataset.follows;
    const query = new URLSearchParams(fields.map(({ name, value }) => [name, value]));
    return [`${address}${address.includes("?") ? "&" : "?"}${query}`];
  };
  send(request, { run: group, answered: submitFields(fields) });
}

function submit(form, pressed) {
  const mode = form.dataset.swap;
  const picked = [...form.elements].filter((field) => field.type === "radio" && field.checked);
  const request = () => {
    const { method, action } = current(form);
    const fields = new URLSearchParams(new FormData(current(form)));
    for (const { name, value } of picked) fields.set(name, value);
    if (pressed) fields.append(...pressed);
    return method === "post" ? [action, { method: "POST", body: fields }] : [`${action}?${fields}`];
  };
  if (mode === "move") return sendMove(request());
  if (mode === "redraw") return redraw(request);
  const answered = submitFields([...form.elements].filter((field) => field.matches(SETTABLE)));
  send(request, { run: mode === "latest" && form, answered });
}

export function redraw(request) {
  markAllEdited();
  send(request, { isWhole: true });
}

// The element that has this one's id now. An answer may have replaced it.
function current(element) {
  return document.getElementById(element.getAttribute("id")) ?? element;
}
