"""`ethnos host`, nginx and Caddy, as processes of their own on loopback."""

import json
import re
import shutil
import socket
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest

from benchmarks.desktop.driver import wait_until
from tests.hosting.client import LOOPBACK

NGINX = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
needs_nginx = pytest.mark.skipif(not (NGINX and shutil.which("openssl")), reason="needs nginx and openssl")
CADDY = shutil.which("caddy")
needs_caddy = pytest.mark.skipif(not (CADDY and shutil.which("openssl")), reason="needs Caddy and openssl")

_MANUAL = Path(__file__).parents[3] / "docs" / "hosting.md"
_NGINX_SETTINGS = """
daemon off; master_process off; pid nginx.pid; error_log stderr crit; events {{}}
http {{
    access_log off;
    client_body_temp_path .; proxy_temp_path .; fastcgi_temp_path .; uwsgi_temp_path .; scgi_temp_path .;
    server {{ listen 127.0.0.1:{port} ssl; ssl_certificate cert.pem; ssl_certificate_key key.pem; {location} }}
}}
"""


def free_port():
    with socket.create_server((LOOPBACK, 0)) as listener:
        return listener.getsockname()[1]


class HostProcess:
    def __init__(self, *arguments, module="ethnos", errors=None):
        """`errors` is a file for what it prints on standard error."""
        self.arguments, self.port, self._module, self._errors = arguments, free_port(), module, errors
        self.start()

    def start(self):
        command = ["host", *self.arguments, "--listen", LOOPBACK, "--port", str(self.port), "--json"]
        self.process = subprocess.Popen(
            [sys.executable, "-m", self._module, *command], stdout=subprocess.PIPE, stderr=self._errors
        )
        self.printed = json.loads(self.process.stdout.readline())

    @property
    def urls(self):
        return [seat["url"] for seat in self.printed["seats"]]

    def kill(self):
        self.process.kill()
        self.process.communicate()


def manuals_lines(language):
    return re.search(f"```{language}\n(.*?)```", _MANUAL.read_text(encoding="utf-8"), re.DOTALL)[1]


@contextmanager
def proxy(folder, port, host_port, change=str):
    """nginx, with the very lines that the manual gives unless they are changed, and a certificate of its own making."""
    location = change(manuals_lines("nginx")).replace("8420", str(host_port))
    (folder / "nginx.conf").write_text(_NGINX_SETTINGS.format(port=port, location=location))
    with _running(folder, "nginx.pid", NGINX, "-p", folder, "-e", "stderr", "-c", "nginx.conf"):
        yield


@contextmanager
def caddy(folder, port, host_port, change=str):
    """The same for Caddy. It is kept from fetching a certificate, and from listening anywhere else."""
    site = change(manuals_lines("caddyfile")).replace("8420", str(host_port))
    own = f"https://table.test:{port} {{\nbind {LOOPBACK}\ntls cert.pem key.pem"
    options = "{\nadmin off\nauto_https off\nocsp_stapling off\nlog {\nlevel FATAL\n}\n}\n"
    (folder / "Caddyfile").write_text(options + site.replace("example.org {", own))
    with _running(folder, "caddy.pid", CADDY, "run", "--config", "Caddyfile", "--pidfile", "caddy.pid"):
        wait_until(lambda: _is_listening(port))
        yield


def _is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex((LOOPBACK, port)) == 0


@contextmanager
def _running(folder, pid_file, *command):
    certificate = "req -x509 -newkey rsa:2048 -nodes -subj /CN=table.test -keyout key.pem -out cert.pem"
    names = ["-addext", "subjectAltName=DNS:table.test"]
    subprocess.run(["openssl", *certificate.split(), *names], cwd=folder, check=True, capture_output=True)
    with subprocess.Popen(
        command, cwd=folder, env={"HOME": str(folder)}, stderr=subprocess.DEVNULL if command[0] == CADDY else None
    ) as process:
        try:
            wait_until((folder / pid_file).exists)
            yield
        finally:
            process.kill()
