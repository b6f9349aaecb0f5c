"""`ethnos host` and nginx, as processes of their own on loopback."""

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
    def __init__(self, *arguments):
        self.arguments, self.port = arguments, free_port()
        self.start()

    def start(self):
        command = ["host", *self.arguments, "--listen", LOOPBACK, "--port", str(self.port), "--json"]
        self.process = subprocess.Popen([sys.executable, "-m", "ethnos", *command], stdout=subprocess.PIPE)
        self.printed = json.loads(self.process.stdout.readline())

    @property
    def urls(self):
        return [seat["url"] for seat in self.printed["seats"]]

    def kill(self):
        self.process.kill()
        self.process.communicate()


@contextmanager
def proxy(folder, port, host_port):
    """With the very lines that the manual gives, and a certificate of its own making."""
    location = re.search("```nginx(.*?)```", _MANUAL.read_text(encoding="utf-8"), re.DOTALL)[1]
    settings = _NGINX_SETTINGS.format(port=port, location=location.replace("8420", str(host_port)))
    (folder / "nginx.conf").write_text(settings)
    certificate = "req -x509 -newkey rsa:2048 -nodes -subj /CN=table.test -keyout key.pem -out cert.pem"
    subprocess.run(["openssl", *certificate.split()], cwd=folder, check=True, capture_output=True)
    with subprocess.Popen([NGINX, "-p", folder, "-e", "stderr", "-c", "nginx.conf"]) as nginx:
        try:
            wait_until((folder / "nginx.pid").exists)
            yield
        finally:
            nginx.kill()
