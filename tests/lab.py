"""A real JupyterLab in a headless browser, for the browser tests and the benchmarks.

The browser is Chromium, or Firefox if TEST_BROWSER=firefox.
"""

import json
import os
import secrets
import shutil
import socket
import sys
import tempfile
import time
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

import nbformat
import psutil
import pytest
from playwright.sync_api import sync_playwright

NOTEBOOKS = Path(__file__).parent.parent / "notebooks"
BROWSER = os.environ.get("TEST_BROWSER", "chromium")
COMMANDS = {
    "chromium": ["chromium-headless-shell", "chromium", "chromium-browser"],  # the lightest first
    "firefox": ["firefox", "firefox-esr"],
}
EXECUTABLE = next(filter(None, map(shutil.which, COMMANDS[BROWSER])), None)
FLAGS = ["--disable-gpu", "--disable-background-networking", "--disable-component-update"]
SETTINGS = {
    "apputils-extension/notification": {"fetchNews": "false", "checkForUpdates": False},
    "docmanager-extension/plugin": {"autosave": False},
    "notebook-extension/tracker": {"windowingMode": "none"},  # keeps every cell on the page
}
# No test uses these, and they take a quarter of the browser's time to open a notebook.
UNUSED_EXTENSIONS = "cell-toolbar celltags debugger extensionmanager lsp metadataform toc"
# Holds each message to or from a kernel for half of `window.roundTrip` milliseconds.
SLOW_LINK = """
window.roundTrip = 0;
const later = (action) => (roundTrip ? setTimeout(action, roundTrip / 2) : action());
window.WebSocket = class extends WebSocket {
  send(data) { later(() => super.send(data)); }
  set onmessage(handle) { super.onmessage = (event) => later(() => handle(event)); }
};
"""
KERNEL = "window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel"
# Not the command that closes tabs, which would ask about unsaved changes.
CLOSE_ALL = """async () => {
    for (const tab of [...jupyterapp.shell.widgets("main")]) tab.dispose();
    await jupyterapp.serviceManager.sessions.shutdownAll();
}"""


class Lab:
    """One notebook at a time, in one tab of the browser. `folder` holds a copy of the lessons."""

    def __init__(self, browser, server, folder):
        self.server, self.folder = server, folder
        self.name, self.errors, self._scratch = None, [], None
        self.page = browser.new_page()
        self.page.set_default_timeout(120_000)
        self.page.on("pageerror", lambda error: self.errors.append(error.stack))
        self.page.add_init_script(SLOW_LINK)
        self.page.goto(f"{server['url']}lab?token={server['token']}")
        self.page.locator(".jp-Launcher").wait_for()
        self.page.locator("#jupyterlab-splash").wait_for(state="detached")

    def open(self, name, **size):
        """With a new kernel."""
        self.page.evaluate(CLOSE_ALL)
        self._prepare(**size)
        self.name = name
        self.command("docmanager:open", path=name)
        self.page.wait_for_function(f"{KERNEL}?.status === 'idle'", polling=100)
        return self.page

    def open_cells(self, *sources, **size):
        """Open a new notebook of these code cells."""
        name = f"{secrets.token_hex(4)}.ipynb"
        notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(s) for s in sources])
        notebook.metadata.kernelspec = {"name": "python3", "display_name": "Python 3"}
        nbformat.write(notebook, self.folder / name)
        self._scratch = name
        return self.open(name, **size)

    def set_cells(self, *sources, **size):
        """Like `open_cells`, but it keeps the kernel of the last call, with its slow imports."""
        if not self.name or self.name != self._scratch:
            return self.open_cells(*sources, **size)
        self._prepare(**size)
        script = """sources => {
            const model = jupyterapp.shell.currentWidget.model.sharedModel;
            const old = model.cells.length;
            model.insertCells(old, sources.map(source => ({cell_type: "code", source})));
            model.deleteCellRange(0, old);
        }"""
        self.page.evaluate(script, sources)
        return self.page

    def load(self, notebook, **size):
        """Like `set_cells`, for a whole notebook, which is read from the disk with its outputs."""
        self.set_cells("%reset -f", **size)
        self.run_all()
        nbformat.write(notebook, self.folder / self.name)
        self.page.evaluate("jupyterapp.shell.currentWidget.context.revert()")
        return self.page

    def _prepare(self, width=1200, height=1000):
        self.page.set_viewport_size({"width": width, "height": height})
        self.page.evaluate("jupyterapp.shell.collapseLeft()")
        self.delay(0)

    def save(self):
        self.page.evaluate("jupyterapp.shell.currentWidget.context.save()")

    def delay(self, round_trip):
        self.page.evaluate("ms => { roundTrip = ms }", round_trip)

    def command(self, name, **arguments):
        script = "async ([name, args]) => { await jupyterapp.commands.execute(name, args) }"
        self.page.evaluate(script, [name, arguments])

    def run_all(self):
        self.command("notebook:run-all-cells")

    def start_cell(self, index):
        """Run a cell, and do not wait for it."""
        self.page.evaluate(
            "n => { jupyterapp.shell.currentWidget.content.activeCellIndex = n }", index
        )
        self.page.evaluate("void jupyterapp.commands.execute('notebook:run-cell')")

    def cell(self, text):
        """The first code cell that contains `text`, scrolled into view."""
        cell = self.page.locator(".jp-CodeCell").filter(has_text=text).first
        cell.locator(".jp-Cell-outputArea").evaluate(
            "node => node.scrollIntoView({block: 'center'})"
        )
        return cell

    def value(self, expression):
        """The repr of a Python expression in the kernel."""
        script = f"""async (it) => {{
            const request = {{code: "", user_expressions: {{it}}}};
            const reply = await {KERNEL}.requestExecute(request).done;
            return reply.content.user_expressions.it.data["text/plain"];
        }}"""
        return self.page.evaluate(script, expression)


def require_browser():
    if not EXECUTABLE:
        give_up = pytest.fail if os.environ.get("REQUIRE_BROWSER") else pytest.skip
        give_up(f"the browser tests need `{BROWSER}` on PATH")


@contextmanager
def browser():
    with sync_playwright() as playwright:
        if BROWSER == "firefox":  # this channel drives an ordinary Firefox, by WebDriver BiDi
            opened = playwright.firefox.launch(executable_path=EXECUTABLE, channel="moz-firefox")
        else:
            opened = playwright.chromium.launch(executable_path=EXECUTABLE, args=FLAGS)
        with closing(opened):
            yield opened


@contextmanager
def jupyterlab():
    with ExitStack() as stack:
        home = Path(stack.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True)))
        folder = shutil.copytree(NOTEBOOKS, home / "notebooks")
        server = stack.enter_context(_server(home, folder))
        yield Lab(stack.enter_context(browser()), server, folder)


@contextmanager
def _server(home, folder):
    """A server that neither reads nor changes the user's own Jupyter settings, or paintings."""
    for plugin, values in SETTINGS.items():
        name = f"JUPYTERLAB_SETTINGS_DIR/@jupyterlab/{plugin}.jupyterlab-settings"
        _write_json(home / name, values)
    unused = {f"@jupyterlab/{name}-extension": True for name in UNUSED_EXTENSIONS.split()}
    page_config = home / "JUPYTER_CONFIG_DIR/labconfig/page_config.json"
    _write_json(page_config, {"disabledExtensions": unused})
    places = "JUPYTER_CONFIG_DIR JUPYTER_DATA_DIR JUPYTER_RUNTIME_DIR IPYTHONDIR"
    places += " JUPYTERLAB_SETTINGS_DIR JUPYTERLAB_WORKSPACES_DIR XDG_DATA_HOME"
    places += " WIN_PD_OVERRIDE_LOCAL_APPDATA"
    environment = os.environ | {name: str(home / name) for name in places.split()}
    with socket.create_server(("127.0.0.1", 0)) as probe:  # Binder's server cannot take port 0
        port = probe.getsockname()[1]
    options = f"--no-browser --allow-root --ip=127.0.0.1 --port={port} --expose-app-in-browser"
    options += " --LabApp.extension_manager=readonly"
    options += " --LanguageServerManager.autodetect=False"
    with (home / "log").open("w") as log:
        command = [sys.executable, "-m", "jupyterlab", *options.split()]
        process = psutil.Popen(command, cwd=folder, env=environment, stdout=log, stderr=log)
    try:
        while not (server := _server_info(home)):
            if process.poll() is not None or time.time() > process.create_time() + 120:
                said = (home / "log").read_text(errors="replace")
                raise RuntimeError(f"JupyterLab did not start:\n{said}")
            time.sleep(0.2)
        yield server
    finally:
        if process.poll() is None:
            for member in [*process.children(recursive=True), process]:
                member.kill()
        process.wait()


def _write_json(file, values):
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(json.dumps(values))


def _server_info(home):
    """Its address and token, or None until the server has written the whole of that file."""
    for file in home.glob("JUPYTER_RUNTIME_DIR/jpserver-*.json"):
        with suppress(json.JSONDecodeError):
            return json.loads(file.read_text())
    return None
