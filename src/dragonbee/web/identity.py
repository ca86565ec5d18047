"""How a visitor is known again: by a cookie on our own page, and by a written code under textual-web."""

import hmac
import secrets

from dragonbee.storage.files import read_bytes, write_text
from dragonbee.storage.locks import locked
from dragonbee.web.visitors import Visitors


class Cookies:
    """They are signed, so the server keeps nothing for a browser that only looked at the page."""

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


# Crockford's base 32, which has no letter that can be taken for a digit.
_CODE_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_CODE_LENGTH = 12

_AS_MEANT = str.maketrans("OIL", "011")


def new_code() -> str:
    """It has 60 random bits."""
    return _grouped("".join(secrets.choice(_CODE_ALPHABET) for _ in range(_CODE_LENGTH)))


def read_code(typed: str) -> str | None:
    """The code as it was shown, whatever its case, spaces and dashes. None if it cannot be one."""
    characters = "".join(filter(str.isalnum, typed)).upper().translate(_AS_MEANT)
    return (
        _grouped(characters)
        if len(characters) == _CODE_LENGTH and set(characters) <= set(_CODE_ALPHABET)
        else None
    )


def _grouped(characters: str) -> str:
    return "-".join(characters[start : start + 4] for start in range(0, _CODE_LENGTH, 4))
