"""A push service on loopback, which reads each message as its browser would.

`python -m tests.hosting.push_service ARGUMENTS` runs `ethnos` with loopback among the services that it knows.
"""

import json
import os
import re
import sys
import threading
from base64 import urlsafe_b64encode
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import http_ece
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from ethnos.cli import main
from ethnos.hosting import notifier, push

ON_LOOPBACK = re.compile(r"http://127\.0\.0\.1:\d+/\w+")


class PushService(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.key, self.secret = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)
        self.received, self.headers, self.status = [], [], 201
        self.may_answer = threading.Event()
        self.may_answer.set()
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def subscription(self, name):
        public = self.key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        keys = {"p256dh": urlsafe_b64encode(public).decode(), "auth": urlsafe_b64encode(self.secret).decode()}
        return {"endpoint": f"http://127.0.0.1:{self.server_port}/{name}", **keys}

    def __exit__(self, *_):
        self.may_answer.set()
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        service, sealed = self.server, self.rfile.read(int(self.headers["Content-Length"]))
        note = json.loads(http_ece.decrypt(sealed, private_key=service.key, auth_secret=service.secret))
        service.headers.append(self.headers)
        service.received.append((self.path[1:], note))
        service.may_answer.wait()
        self.send_response(service.status)
        self.send_header("Location", "/elsewhere")
        self.send_header("Content-Length", "0")
        self.end_headers()

    def log_message(self, *_):
        pass


if __name__ == "__main__":
    push.KNOWN_SERVICES, notifier.GLANCE_SECONDS = ON_LOOPBACK, 0.1
    sys.exit(main())
