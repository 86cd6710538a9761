"""Real source code for benchmarks, fetched by name from PyPI and npm into a cache outside the repository's history."""

import subprocess
import sys
import tarfile
import tempfile
import zipfile
from pathlib import Path

from tests.support import NODE_TOOLS, ROOT

CACHE = ROOT / ".tools" / "corpus"
NODE_BIN = NODE_TOOLS / "bench" / "node_modules" / ".bin"


def package(spec):
    """The unpacked folder of `pypi:name==version` or `npm:name@version`. Nothing in it is run."""
    registry, _, name = spec.partition(":")
    folder = CACHE / f"{registry}-{name.replace('/', '-')}"
    if not folder.exists():
        CACHE.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=CACHE) as staging:
            pip = [sys.executable, "-m", "pip", "download", "-q", "--no-deps", "--only-binary=:all:", name]
            command = pip if registry == "pypi" else ["npm", "pack", "--silent", "--ignore-scripts", name]
            subprocess.run(command, cwd=staging, check=True, capture_output=True)
            [archive] = Path(staging).iterdir()
            unpacked = Path(staging) / "unpacked"
            if registry == "pypi":
                with zipfile.ZipFile(archive) as wheel:
                    wheel.extractall(unpacked)
            else:
                with tarfile.open(archive) as tarball:
                    tarball.extractall(unpacked, filter="data")
                [unpacked] = unpacked.iterdir()
            unpacked.rename(folder)
    return folder


def source_files(spec, pattern):
    files = package(spec).glob(pattern)
    return sorted(path for path in files if path.is_file() and not path.name.endswith((".d.ts", ".min.js")))
