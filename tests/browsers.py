"""Find a Chromium for the tests and the benchmark. Run as a module, get one if there is none."""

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


def ensure_chromium():
    with sync_playwright() as playwright:
        if find_chromium(playwright):
            return
    print("Installing Chromium...", flush=True)
    download = [sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"]
    failed = subprocess.run(download, capture_output=True, check=False).returncode
    if failed and not apt_install("chromium"):
        sys.exit("Chrome or Chromium is needed, and could not be downloaded. Install either one.")


if __name__ == "__main__":
    ensure_chromium()
