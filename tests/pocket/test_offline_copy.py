"""The copy that a browser keeps of the site. A page with no Python stands in for the app."""

import pytest

from site_builder import site as builder

pytestmark = pytest.mark.slow

SCRIPT = (builder.POCKET / "static/js/pocket/offline_copy.js").read_bytes()
NOTE_WHO_IS_ASKED = """async () => {
  const registration = await navigator.serviceWorker.getRegistration();
  const { postMessage } = ServiceWorker.prototype;
  window.wasLeaving = [];
  ServiceWorker.prototype.postMessage = function (message) {
    wasLeaving.push(Boolean(registration.installing ?? registration.waiting));
    postMessage.call(this, message);
  };
}"""
LOOK_FOR_UPDATE = "async () => { await (await navigator.serviceWorker.getRegistration()).update() }"


def small_site(version):
    folder = f"static-{version}"
    page = f"""<!doctype html><link rel="icon" href="data:,"><body data-address>A page
      <script type="module">
        import {{ keepOfflineCopy }} from "./{folder}/script.js";
        keepOfflineCopy(["{folder}"]);
      </script>"""
    return builder.with_service_worker({"index.html": page.encode(), f"{folder}/script.js": SCRIPT})


@pytest.fixture
def site_files():
    return small_site(1)


def test_an_open_page_does_not_wake_the_worker_that_a_newer_one_waits_for(phone, host):
    screen = phone.open()
    screen.wait_for_copy()
    screen.page.evaluate(NOTE_WHO_IS_ASKED)
    host.files = small_site(2)
    screen.page.evaluate(LOOK_FOR_UPDATE)
    screen.wait_for_copy("outdated")
    assert set(screen.page.evaluate("wasLeaving")) == {False}


def test_a_page_says_ready_again_when_a_newer_version_fails_to_arrive(phone, host):
    screen = phone.open()
    screen.wait_for_copy()
    screen.page.evaluate(NOTE_WHO_IS_ASKED)
    host.files = small_site(2) | {"static-2/script.js": b"half uploaded"}
    screen.page.evaluate(LOOK_FOR_UPDATE)
    screen.page.wait_for_function("wasLeaving.includes(false)")
    screen.wait_for_copy()
