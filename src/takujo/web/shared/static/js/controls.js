// Steppers, sheets, a log's words, notices and copied links.

import { clearNotice, notify } from "./speech.js";

export function onControlClick(event) {
  const { target } = event;
  const { step, opens, at, says, copies } =
    ruleOf(target.closest(".log :is(button, u)")) ?? target.closest("button, a")?.dataset ?? {};
  if (target.closest(".playing #notice, #notice .good") || opens) clearNotice();
  if (target.matches("dialog")) target.close();
  if (step) stepBy(target.closest(".stepper").querySelector("input"), Number(step));
  if (opens) document.getElementById(opens).showModal();
  if (at && !opens) document.getElementById(at).scrollIntoView();
  if (at) document.getElementById(at).focus();
  if (says) notify(says);
  if (copies) {
    event.preventDefault();
    copy(target.closest("a"), copies);
  }
}

// A word in a log opens the section that lists it in `data-words`.
function ruleOf(word) {
  const lists = (section) => section.dataset.words.split("|").includes(word.textContent);
  const section = word && [...document.querySelectorAll("[data-words]")].find(lists);
  return section && { opens: section.closest("dialog").id, at: section.id };
}

export function onStepperKey(event) {
  const step = { ArrowUp: 1, ArrowDown: -1 }[event.key];
  if (step && event.target.matches(".stepper input")) {
    event.preventDefault();
    stepBy(event.target, step);
  }
}

function stepBy(input, step) {
  const value = (Number.parseInt(input.value.normalize("NFKC"), 10) || 0) + step;
  input.value = Math.min(Number(input.dataset.most), Math.max(0, value));
  input.dispatchEvent(new Event("change", { bubbles: true }));
}

// The clipboard API exists only over HTTPS, and a table on the home network has none.
function copy(link, confirmation) {
  const text = link.dataset.text ?? link.href;
  const supply = (event) => {
    event.clipboardData.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", supply);
  getSelection().selectAllChildren(link); // Safari copies only while something is selected.
  const isCopied = document.execCommand("copy");
  getSelection().removeAllRanges();
  document.removeEventListener("copy", supply);
  link.closest("dialog")?.close();
  notify(isCopied ? confirmation : text, { isGood: true });
}
