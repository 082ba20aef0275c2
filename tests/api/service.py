"""The real program, with a mail server and a webhook receiver of its own, all on loopback."""

import os
import re
import socket
import subprocess
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from email import message_from_bytes, policy
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

import requests
from aiosmtpd.controller import Controller
from aiosmtpd.smtp import Envelope

PROGRAM = os.environ["ORRERY"]
PASSWORD = "correct horse"
LOOPBACK = "127.0.0.1"
PATIENCE_SECONDS = 90


def eventually(find: Callable[[], Any]) -> Any:
    end = time.monotonic() + PATIENCE_SECONDS
    while not (found := find()):
        assert time.monotonic() < end, "waited in vain"
        time.sleep(0.02)
    return found


class Mailbox:
    def __init__(self) -> None:
        self.codes: dict[str, str] = {}

    async def handle_DATA(self, _server: object, _session: object, mail: Envelope) -> str:
        text = message_from_bytes(mail.content, policy=policy.default).get_content()
        if code := re.search(r"\b[0-9a-f]{32}\b", text):
            self.codes[mail.rcpt_tos[0]] = code[0]
        return "250 OK"

    def take_code(self, address: str) -> str:
        return eventually(lambda: self.codes.pop(address, None))


class WebhookReceiver(BaseHTTPRequestHandler):
    def do_POST(self) -> None:
        self.rfile.read(int(self.headers["Content-Length"]))
        self.send_response_only(204)
        self.end_headers()


@dataclass
class Service:
    url: str
    webhook_url: str
    mailbox: Mailbox
    session: requests.Session

    def send(self, method: str, path: str, token: str = "", body: Any = None) -> requests.Response:
        """Makes a request that must succeed."""
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        answer = self.session.request(method, f"{self.url}/v1/{path}", json=body, headers=headers)
        assert answer.ok, f"{method} {path}: {answer.text}"
        return answer


@contextmanager
def running_service() -> Iterator[Service]:
    with ExitStack() as stack:
        receiver = ThreadingHTTPServer((LOOPBACK, 0), WebhookReceiver)
        threading.Thread(target=receiver.serve_forever, daemon=True).start()
        with socket.create_server((LOOPBACK, 0)) as spare:
            mail_port = spare.getsockname()[1]
        mailbox = Mailbox()
        mail_server = Controller(mailbox, hostname=LOOPBACK, port=mail_port, server_hostname="mock")
        mail_server.start()
        stack.callback(mail_server.stop)

        folder = stack.enter_context(tempfile.TemporaryDirectory())
        settings = {
            "PATH": os.environ["PATH"],
            "ORRERY_LISTEN": f"{LOOPBACK}:0",
            "ORRERY_DATA_DIR": folder,
            "ORRERY_ADMIN_PASSWORD": PASSWORD,
            "ORRERY_RATE_LIMIT": "off",
            "ORRERY_LOG": "error",
            "ORRERY_SMTP_URL": f"smtp://{LOOPBACK}:{mail_port}",
            "ORRERY_MAIL_FROM": "orrery@example.org",
            "ORRERY_WEBHOOK_NETWORKS": LOOPBACK,
        }
        server = subprocess.Popen(
            PROGRAM, cwd=folder, env=settings, stdout=subprocess.PIPE, text=True
        )
        stack.enter_context(server)
        stack.callback(server.terminate)
        url = next(line for line in server.stdout if "is serving on" in line).split()[-1]
        webhook_url = f"http://{LOOPBACK}:{receiver.server_port}/"
        yield Service(url, webhook_url, mailbox, stack.enter_context(requests.Session()))
