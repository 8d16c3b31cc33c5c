"""Find browsers for the tests and the benchmark. Run as a module, get those that are missing."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

INSTALLED = [
    "chromium",
    "google-chrome",
    "google-chrome-stable",
    "chromium-browser",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
    r"C:\Program Files (x86)\Google\Chrome\Application\chrome.exe",
]
DEBIAN = {
    "chromium": ["chromium"],
    "firefox": ["firefox-esr"],
    "webkit": ["webkit2gtk-driver", "xvfb"],
}


def find_firefox():
    return shutil.which("firefox-esr")


def has_webkit_gtk():
    return shutil.which("WebKitWebDriver") and shutil.which("Xvfb")


def find_chromium(playwright):
    places = [*INSTALLED, playwright.chromium.executable_path]
    return next(filter(None, map(shutil.which, places)), None)


def launch(playwright, *arguments):
    return playwright.chromium.launch(executable_path=find_chromium(playwright), args=arguments)


def apt_install(*packages):
    """Install Debian's packages if we may, and say whether that worked."""
    if not (Path("/etc/debian_version").exists() and os.geteuid() == 0):
        return False
    quiet = {
        "env": {**os.environ, "DEBIAN_FRONTEND": "noninteractive"},
        "stdout": subprocess.DEVNULL,
    }
    subprocess.run(["apt-get", "update"], check=False, **quiet)
    return not subprocess.run(
        ["apt-get", "install", "-y", *packages], check=False, **quiet
    ).returncode


def download(*what):
    command = [sys.executable, "-m", "playwright", "install", *what]
    return not subprocess.run(command, capture_output=True, check=False).returncode


def missing_engines():
    """An installed browser will do, and so will Playwright's own build of it."""
    with sync_playwright() as playwright:
        found = {
            "chromium": find_chromium(playwright),
            "firefox": find_firefox() or Path(playwright.firefox.executable_path).exists(),
            "webkit": has_webkit_gtk() or Path(playwright.webkit.executable_path).exists(),
        }
    return [engine for engine in found if not found[engine]]


def ensure(engines):
    for engine in (engine for engine in missing_engines() if engine in engines):
        print(f"Installing {engine}...", flush=True)
        if not (download("--no-shell", engine) or apt_install(*DEBIAN[engine])):
            sys.exit(f"The tests need {engine}, and it could not be downloaded. Install it.")


if __name__ == "__main__":
    ensure(DEBIAN if "--all-browsers" in sys.argv else ["chromium"])
