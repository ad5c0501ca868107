"""What was released keeps working: its notebooks and its documented examples, on today's package.

It needs the whole git history.
"""

import io
import re
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
RELEASES = ["f886eea9fc281a52e5c0ac5b6cb8fd74657f0479"]
PAGES = ["README.md", "docs/api.md", "docs/checker.md", "docs/files.md"]

for commit in RELEASES:
    archive = subprocess.check_output(["git", "archive", commit, "notebooks", *PAGES], cwd=ROOT)
    with tempfile.TemporaryDirectory() as folder, tarfile.open(fileobj=io.BytesIO(archive)) as tar:
        tar.extractall(folder, filter="data")
        for page in PAGES:
            text = Path(folder, page).read_text(encoding="utf-8")
            code = "\n".join(re.findall(r"(?s)```python\n(.*?)```", text))
            subprocess.run([sys.executable, "-c", code], cwd=folder, check=True)
        lax = ["-m", "pytest", "-q", "--nbval-lax", "--nbval-current-env", "notebooks"]
        subprocess.run([sys.executable, *lax], cwd=folder, check=True)
