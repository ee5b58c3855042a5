import hashlib
import random
import shutil
import ssl
import subprocess
import sys

import pytest

from tests.models.server import serving
from workbench.errors import UserError
from workbench.progress import Cancelled
from workbench.storage import downloads
from workbench.storage.downloads import download, fetched_bytes

DATA = random.Random(1).randbytes(3_000_000)


@pytest.fixture
def server(monkeypatch):
    with serving(monkeypatch) as server:
        yield server


@pytest.fixture
def path(tmp_path):
    return tmp_path / "model.zip"


def start_and_cancel(url, path):
    def cancel(done, total):
        if done:
            raise Cancelled

    with pytest.raises(Cancelled):
        download(url, path, progress=cancel)


def test_a_download_reports_progress_and_leaves_only_the_file(server, path):
    seen = []
    download(server.offer("a", DATA), path, hashlib.sha256(DATA).hexdigest(), lambda *step: seen.append(step))
    assert path.read_bytes() == DATA and list(path.parent.iterdir()) == [path]
    assert seen == sorted(seen) and seen[-1] == (len(DATA), len(DATA))


def test_a_cancelled_download_goes_on_where_it_stopped(server, path):
    url = server.offer("a", DATA)
    start_and_cancel(url, path)
    kept = fetched_bytes(path)
    assert not path.exists() and 0 < kept < len(DATA)
    download(url, path)
    assert path.read_bytes() == DATA and server.starts == [0, kept]


def test_a_line_that_keeps_breaking_is_tried_again_while_it_gets_further(server, path):
    server.most_bytes = 1_000_000
    download(server.offer("a", DATA), path)
    assert path.read_bytes() == DATA and server.starts == [0, 1_000_000, 2_000_000]


def test_a_breaking_line_that_cannot_resume_is_given_up(server, path):
    server.most_bytes, server.resumes = 1_000_000, False
    with pytest.raises(UserError, match="closed early"):
        download(server.offer("a", DATA), path)
    assert not path.exists()


def test_a_file_that_changed_meanwhile_is_not_spliced_to_the_old_one(server, path):
    start_and_cancel(server.offer("a", DATA), path)
    download(server.offer("a", DATA[::-1]), path)
    assert path.read_bytes() == DATA[::-1]


def test_a_download_stopped_at_its_very_last_byte_is_finished(server, path):
    def cancel_at_end(done, total):
        if done == total:
            raise Cancelled

    url = server.offer("a", DATA)
    with pytest.raises(Cancelled):
        download(url, path, progress=cancel_at_end)
    download(url, path)
    assert path.read_bytes() == DATA


def test_a_wrong_checksum_keeps_nothing(server, path):
    with pytest.raises(UserError, match="checksum"):
        download(server.offer("a", DATA), path, "0" * 64)
    assert not list(path.parent.iterdir())


def test_a_missing_file_a_full_disk_and_a_huge_file_are_explained(server, path, monkeypatch):
    url = server.offer("a", DATA)
    with pytest.raises(UserError, match=r"127\.0\.0\.1 failed \(404"):
        download(url + "b", path)
    monkeypatch.setattr(downloads, "MAX_DOWNLOAD_GB", 0.001)
    with pytest.raises(UserError, match="larger than the limit"):
        download(url, path)
    monkeypatch.setattr(shutil, "disk_usage", lambda _, usage=shutil.disk_usage(path.parent): usage._replace(free=9))  # noqa: B008
    with pytest.raises(UserError, match="No space"):
        download(url, path)


def test_a_download_goes_through_the_systems_proxy(server, path, monkeypatch):
    with serving(monkeypatch) as proxy:
        url = server.offer("a", b"direct")
        proxy.files[url] = b"through the proxy"
        monkeypatch.setenv("http_proxy", f"http://127.0.0.1:{proxy.server_port}")
        monkeypatch.setenv("no_proxy", "")
        download(url, path)
    assert path.read_bytes() == b"through the proxy"


@pytest.mark.skipif(sys.platform != "linux" or not shutil.which("openssl"), reason="needs OpenSSL's certificates")
def test_a_server_is_trusted_only_if_the_system_trusts_it(path, tmp_path, monkeypatch):
    key, certificate = tmp_path / "key.pem", tmp_path / "certificate.pem"
    making = "openssl req -x509 -newkey ed25519 -nodes -subj /CN=office -addext subjectAltName=IP:127.0.0.1"
    subprocess.run([*making.split(), "-keyout", key, "-out", certificate], check=True, capture_output=True)
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(certificate, key)
    with serving(monkeypatch, tls) as server:
        url = server.offer("a", b"weights").replace("http:", "https:")
        with pytest.raises(UserError, match="certificate verify failed"):
            download(url, path)
        monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
        download(url, path)
    assert path.read_bytes() == b"weights"
