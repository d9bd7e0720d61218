"""Starting WebKit and Firefox. Selenium is given each driver's path, so it fetches nothing."""

import os
import subprocess
from contextlib import contextmanager
from shutil import which

from selenium import webdriver

from tests import browsers

# With no graphics card, drawing through OpenGL is several times slower.
_ON_A_VIRTUAL_SCREEN = {"GDK_BACKEND": "x11", "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}


@contextmanager
def webkit(home):
    """The driver starts WebKitGTK's own MiniBrowser, with `--automation`."""
    driver, xvfb = which("WebKitWebDriver"), which("Xvfb")
    if not (driver and xvfb):
        browsers.missing("WebKit", "Run 'apt install webkit2gtk-driver xvfb xauth dbus-x11'.")
    with _virtual_screen(xvfb) as display:
        environment = _environment(home) | _ON_A_VIRTUAL_SCREEN | {"DISPLAY": display}
        service = webdriver.WebKitGTKService(driver, env=environment)
        with webdriver.WebKitGTK(service=service) as browser:
            yield browser


@contextmanager
def firefox(home):
    driver, binary = which("geckodriver"), which("firefox-esr") or which("firefox")
    if not (driver and binary):
        remedy = "Run 'apt install firefox-esr', and put geckodriver on PATH."
        browsers.missing("Firefox", remedy)
    options = webdriver.FirefoxOptions()
    options.binary_location = binary
    options.add_argument("-headless")
    service = webdriver.FirefoxService(driver, env=_environment(home))
    with webdriver.Firefox(options, service) as browser:
        yield browser


def _environment(home):
    return os.environ | {"HOME": str(home)}


@contextmanager
def _virtual_screen(xvfb):
    command = [xvfb, "-displayfd", "1", "-screen", "0", "1400x1000x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()
