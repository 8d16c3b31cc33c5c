"""Put the finished site in the wheel, so that the installed command only serves or copies it."""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface[Any]):
    def dependencies(self) -> list[str]:
        pins = Path(self.root, "requirements/build.txt").read_text().splitlines()
        return ["pip", *(pin for pin in pins if not pin.startswith("#"))]

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        npm = shutil.which("npm")
        if not npm:
            sys.exit("Node.js 20 or newer is needed, with npm, to build the lesson's site.")
        if not Path(self.root, "node_modules/pyodide").exists():
            subprocess.run([npm, "ci", "--omit=dev"], cwd=self.root, check=True)
        self.site = tempfile.mkdtemp()
        path = os.pathsep.join([str(Path(self.root, "py")), *sys.path])
        subprocess.run(
            [sys.executable, "-m", "mlbasics.site.build", self.site],
            env={**os.environ, "PYTHONPATH": path},
            check=True,
        )
        build_data["force_include"][self.site] = "mlbasics/site/dist"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        shutil.rmtree(self.site)
