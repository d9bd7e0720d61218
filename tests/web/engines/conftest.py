import pytest

from tests.web.engines import launching
from tests.web.engines.window import Window


@pytest.fixture(scope="module", params=[launching.webkit, launching.firefox])
def browser(request, tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SE_OFFLINE", "true")
        patch.setenv("SE_AVOID_STATS", "true")
        with request.param(tmp_path_factory.mktemp("home")) as browser:
            # WebKit's client would wait for ever on a browser that hangs.
            browser.command_executor.client_config.timeout = 120
            yield browser


@pytest.fixture
def window(browser, site):
    """A newcomer's, on the first page."""
    window = Window(browser, site)
    browser.set_window_size(1366, 768)
    window.open("/")
    browser.delete_all_cookies()
    window.open("/")
    return window
