"""Following a lesson as someone who only ever taps what is marked."""

from playwright.sync_api import expect

IN_SIGHT = """(selector) => {
  const element = document.querySelector(selector), box = element.getBoundingClientRect();
  const holder = element.closest("svg") ?? element; // A system does not fill its box.
  return [box.top + 3, box.bottom - 3].every((y) =>
    holder.contains(document.elementFromPoint(box.x + box.width / 2, y)));
}"""


def wait_for_words(screen, words):
    while screen("#lesson-words.muted").count():
        screen.page.evaluate("document.getElementById('skip')?.click()")
        screen.settle()
    expect(screen("#lesson-words")).to_have_text(words, timeout=5000)


def take_step(screen, step, language):
    words = getattr(step.say, language)
    wait_for_words(screen, words)
    for _tap in range(10):
        if screen("#lesson-words").all_inner_texts() != [words]:
            return
        marked, button = screen("[data-pointed]"), "#lesson-next" * (not step.goal)
        for selector in ("#lesson-words", button, "[data-pointed]" * bool(step.goal or step.point)):
            assert not selector or screen.page.evaluate(IN_SIGHT, selector), (selector, words)
        target = screen(button) if button else marked
        if marked.locator("[data-step='1']").count() and not button:
            target = marked.locator("[data-step='1']")
        target.dispatch_event("click")  # A real tap would have to wait, so as not to be a double.
        screen.settle()
        assert screen("#notice p").all_inner_texts() == []
    raise AssertionError(f"The marks do not lead through: {words}")
