import io
import subprocess
import sys
import zipfile

from rewriter.packing import library_files, zip_bytes
from tests.support.programs import EXAMPLE, EXAMPLE_TARGET


def test_the_pack_runs_with_nothing_installed(tmp_path):
    files = library_files()
    assert not [name for name in files if name.endswith((".so", ".pyc"))]
    assert "licences/jinja2/LICENSE.txt" in files
    zipfile.ZipFile(io.BytesIO(zip_bytes(files))).extractall(tmp_path)
    words = [sys.executable, "-S", "-E", "-m", "rewriter", "rewrite"]
    done = subprocess.run(words, cwd=tmp_path, input=EXAMPLE, capture_output=True, text=True)
    assert done.stdout == EXAMPLE_TARGET, done.stderr


def test_an_archive_has_no_date_and_no_order_of_its_own():
    data = zip_bytes({"run": b"1", "a/b": b"2"}, executable=["run"])
    assert data == zip_bytes({"a/b": b"2", "run": b"1"}, executable=["run"])
    entries = zipfile.ZipFile(io.BytesIO(data)).infolist()
    assert [(e.filename, e.date_time[0], e.external_attr >> 16 & 0o777) for e in entries] == [
        ("a/b", 1980, 0o644),
        ("run", 1980, 0o755),
    ]
