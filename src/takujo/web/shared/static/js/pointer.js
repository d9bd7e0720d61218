// In a lesson, marks the next thing to tap or to look at, and brings it into sight.

const MARK = "data-pointed";

let lastWords = "";

export function point() {
  const words = document.getElementById("lesson-words");
  if (words && words.textContent !== lastWords) document.getElementById("main").scrollTo(0, 0);
  lastWords = words?.textContent;
  const target = words?.dataset.points && nextTarget(words.dataset);
  for (const other of all(`[${MARK}]`)) if (other !== target) unmark(other);
  if (!target) return;
  target.setAttribute(MARK, "");
  target.setAttribute("aria-describedby", "lesson-words");
  bringIntoSight(target);
}

// Where the focus should go on from. A text field is left out, since it opens a phone's keyboard.
export function pointedControl() {
  const controls = ":is(a, button, [type=radio]):not([tabindex='-1'])";
  return (
    document.getElementById("lesson-next") ??
    document.querySelector(`[${MARK}]${controls}, [${MARK}] ${controls}`)
  );
}

// Someone who has picked the wrong thing is first shown how to put it down.
function nextTarget({ due, points }) {
  const named = JSON.parse(points).flatMap(all);
  const isOnTheWay = !due || named.some((each) => each.matches("[aria-current], .picked"));
  return [...controlsFor(due), ...(isOnTheWay ? [] : all("#put-down")), ...named].find(isShown);
}

// The controls that make the first moves of `due`, the one that makes most of them first.
function controlsFor(due) {
  const movesOf = (control) => control.dataset.moves ?? control.value;
  return all("[data-moves], [name=move]")
    .filter((control) => `${due};`.startsWith(`${movesOf(control)};`))
    .sort((one, other) => movesOf(other).length - movesOf(one).length);
}

// A tray that sticks to the foot of the page may lie over what is in view.
function bringIntoSight(target) {
  target.scrollIntoView({ block: "nearest" });
  const main = document.getElementById("main");
  const { x, width, bottom } = target.getBoundingClientRect();
  const above = document.elementFromPoint(x + width / 2, bottom - 1)?.closest("main > *");
  if (above && !above.contains(target) && getComputedStyle(above).position === "sticky") {
    main.scrollBy(0, bottom + 8 - above.getBoundingClientRect().top);
  }
}

function unmark(element) {
  element.removeAttribute(MARK);
  element.removeAttribute("aria-describedby");
}

function all(selector) {
  return [...document.querySelectorAll(selector)];
}

function isShown(element) {
  return element.getClientRects().length > 0;
}
