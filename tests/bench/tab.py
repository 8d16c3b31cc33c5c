"""A Chromium tab with no recorder in it, for weighing.

Playwright has DevTools keep a copy of every download and request inside the tab.
"""

import json
import math
import os
import time
from contextlib import contextmanager
from pathlib import Path

from bench.tools import HERE
from browsers import find_chromium
from engines import remote_control

FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-dev-shm-usage",
    "--disable-extensions",
    "--disable-sync",
    "--no-first-run",
    *(["--no-sandbox"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []),
]


class Tab:
    def __init__(self, socket, address):
        self.socket = socket
        target = self.to_browser("Target.createTarget", url="about:blank")
        self.session = self.to_browser("Target.attachToTarget", **target, flatten=True)
        size = {"width": 1366, "height": 768, "deviceScaleFactor": 1, "mobile": False}
        self.to_page("Emulation.setDeviceMetricsOverride", **size)
        self.to_page("Page.navigate", url=address)
        time.sleep(8)  # Let Python start, and work ahead.
        for script in ("timing.js", "touring.js"):
            self.run((HERE / script).read_text())

    def send(self, **message):
        self.socket.send(json.dumps({"id": 1, **message}))
        reply = next(each for each in map(json.loads, self.socket) if "id" in each)
        assert "result" in reply and "exceptionDetails" not in reply["result"], reply
        return reply["result"]

    def to_browser(self, method, **params):
        return self.send(method=method, params=params)

    def to_page(self, method, **params):
        return self.send(method=method, params=params, **self.session)

    def run(self, script):
        self.to_page("Runtime.evaluate", expression=script, awaitPromise=True)

    def megabytes(self):
        """The largest renderer's private memory, workers included, after a clean-up (Linux)."""
        self.to_page("HeapProfiler.collectGarbage")
        self.to_browser("Memory.simulatePressureNotification", level="critical")
        time.sleep(2)
        sizes = [
            int(line.split()[1]) * 1024 / 1e6
            for process in self.to_browser("SystemInfo.getProcessInfo")["processInfo"]
            if process["type"] == "renderer"
            and (status := Path(f"/proc/{process['id']}/status")).exists()
            for line in status.read_text().splitlines()
            if line.startswith("RssAnon")
        ]
        return max(sizes, default=math.nan)


@contextmanager
def bare_tab(playwright, address):
    command = [find_chromium(playwright), *FLAGS, "about:blank"]
    with remote_control(lambda profile: [*command, f"--user-data-dir={profile}"]) as socket:
        yield Tab(socket, address)
