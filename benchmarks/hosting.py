"""What the playground needs for a trial: Pyodide, and a web server on loopback."""

import os
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

# Where `.ci/run` has npm put the package.
_INSTALLED = Path(__file__).parents[1] / ".tools/node_modules/pyodide"
PYODIDE = Path(os.environ.get("FRIENDTJ_PYODIDE", _INSTALLED))


class Host(SimpleHTTPRequestHandler):
    """Like many a web host, it does not know the types of Pyodide's files."""

    extensions_map = dict.fromkeys((".mjs", ".wasm"), "application/octet-stream")

    def log_message(self, format: str, *arguments: object) -> None:
        pass


@contextmanager
def served(folder: Path, host: type[Host] = Host) -> Iterator[str]:
    """Gives the address."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(host, directory=str(folder))) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()
