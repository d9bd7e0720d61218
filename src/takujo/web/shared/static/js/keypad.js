// A form marked `data-keypad` takes taps as fast as they come, however slow the answers are.
//
// Its fields are set with no request. A button is a tap, and one marked `data-takes` also takes
// the fields and clears them. Typing into a field marked `data-live` is a tap too.
// Each tap is numbered, and kept in the tab's storage until the server has answered for it. So it
// may be sent twice, and the server skips a number that it has heard.

import { DOUBLE_TAP_MS } from "./forms.js";
import { send } from "./requests.js";

const MOST_IN_A_REQUEST = 100;

const sender = crypto.getRandomValues(new Uint32Array(1))[0].toString(36);
const withoutStorage = new Map();
let tapCount = 0;
let lastTaking = null;

export function onKey(event) {
  const { target: form, submitter: key } = event;
  if (!isKeypad(form)) return;
  event.preventDefault();
  if (!key?.name) return;
  const takes = key.hasAttribute("data-takes");
  const taken = takes ? fieldsOf(form).filter(isSet) : [];
  const isRepeat =
    lastTaking?.submitter === key && event.timeStamp - lastTaking.timeStamp < DOUBLE_TAP_MS;
  if (isRepeat && !taken.length) return;
  if (takes) lastTaking = event;
  tap(form, [key, ...taken]);
  taken.forEach(clear);
}

// Setting a field clears its namesakes, and the fields with another value of `data-either`.
export function onKeypadInput({ target }) {
  const { form, name, dataset } = target;
  if (!isKeypad(form)) return;
  if ("live" in dataset) return tap(form, [target]);
  for (const field of fieldsOf(form)) {
    const isRival =
      dataset.either && field.dataset.either && field.dataset.either !== dataset.either;
    if (field !== target && (field.name === name || isRival)) clear(field);
  }
}

// A plain reset would bring back what the server had set.
export function onKeypadReset(event) {
  if (!isKeypad(event.target)) return;
  event.preventDefault();
  fieldsOf(event.target).forEach(clear);
}

export function sendUnsentTaps() {
  const form = document.querySelector("[data-keypad]");
  if (!form || !unsent(form).length) return;
  let sent = [];
  const request = () => {
    sent = unsent(form).slice(0, MOST_IN_A_REQUEST);
    const hidden = [...form.querySelectorAll("[type=hidden]")].map(pairOf);
    const body = new URLSearchParams([...hidden, ...sent.map((each) => ["tap", each])]);
    return [form.getAttribute("action"), { method: "POST", body }];
  };
  const answered = () => {
    keep(
      form,
      unsent(form).filter((each) => !sent.includes(each)),
    );
    sendUnsentTaps();
    return [];
  };
  send(request, { run: form, showsEach: true, answered });
}

function tap(form, fields) {
  const pairs = [["sender", sender], ["number", ++tapCount], ...fields.map(pairOf)];
  keep(form, [...unsent(form), `${new URLSearchParams(pairs)}`]);
  sendUnsentTaps();
}

function unsent({ dataset: { keypad } }) {
  try {
    return withoutStorage.get(keypad) ?? JSON.parse(sessionStorage.getItem(keypad)) ?? [];
  } catch {
    return [];
  }
}

function keep({ dataset: { keypad } }, taps) {
  try {
    sessionStorage.setItem(keypad, JSON.stringify(taps));
    withoutStorage.delete(keypad);
  } catch {
    withoutStorage.set(keypad, taps); // Storage is full or blocked.
  }
}

function isKeypad(form) {
  return form?.matches("[data-keypad]");
}

function fieldsOf(form) {
  return [...form.querySelectorAll("select, [type=radio]")];
}

function isSet(field) {
  return field.type === "radio" ? field.checked : field.value !== "";
}

function clear(field) {
  if (field.type === "radio") field.checked = false;
  else field.value = "";
}

function pairOf({ name, value }) {
  return [name, value];
}
