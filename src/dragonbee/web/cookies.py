"""The cookie by which the server knows a browser again.

It is signed, so the server keeps nothing for a browser that only looked at the page.
"""

import hmac
import secrets

from dragonbee.storage.files import read_bytes, write_text
from dragonbee.storage.locks import locked
from dragonbee.web.visitors import Visitors


class Cookies:
    def __init__(self, visitors: Visitors) -> None:
        visitors.prepare()
        path = visitors.folder / "cookie-key"
        with locked(path):
            if not (path.exists() and read_bytes(path).strip()):
                write_text(path, secrets.token_hex(32) + "\n", durable=True)
            self._key = read_bytes(path).strip()
        # Cookies ignore ports, so two servers on one host would otherwise overwrite each other's.
        self.name = f"dragonbee-{self._signature('name')[:8]}"

    def token(self, cookie: str | None) -> str:
        """The token in a cookie of ours, or else a fresh one."""
        token = (cookie or "").partition(".")[0]
        if cookie and cookie.isascii() and hmac.compare_digest(cookie, self.cookie(token)):
            return token
        return secrets.token_hex(16)

    def cookie(self, token: str) -> str:
        return f"{token}.{self._signature(token)}"

    def _signature(self, text: str) -> str:
        return hmac.digest(self._key, text.encode(), "sha256").hex()[:32]
