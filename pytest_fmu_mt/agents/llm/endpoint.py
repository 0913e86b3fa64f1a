"""Which server the environment names, and with which credentials."""

from __future__ import annotations

import os
import re
from dataclasses import dataclass, field
from ipaddress import ip_address
from urllib.parse import SplitResult, parse_qsl, unquote, urlsplit

from pytest_fmu_mt.errors import MtError

OPENAI_URL = "https://api.openai.com/v1"
AZURE_KEY, AZURE_TOKEN = "AZURE_OPENAI_API_KEY", "AZURE_OPENAI_AD_TOKEN"
AZURE_PATH = re.compile(r"(?<!/)/openai(?:/|$)(?!openai\b)")
# Anything shorter is a placeholder such as "none", and hiding it would mangle ordinary words.
SHORTEST_SECRET = 12


@dataclass(frozen=True)
class Endpoint:
    url: str = field(repr=False)
    url_variable: str
    key: str = field(repr=False)
    key_variable: str
    azure_version: str | None = None  # set for Azure's dated API; its v1 API is plain OpenAI
    deployment: str = ""  # that Azure's address names

    @property
    def has_azure_token(self) -> bool:
        return self.key_variable == AZURE_TOKEN

    @property
    def on_this_machine(self) -> bool:
        host = (self._parts.hostname or "").removesuffix(".")
        try:
            address = ip_address(host.removeprefix("::ffff:"))
        except ValueError:
            return host.rpartition(".")[2] == "localhost"
        return address.is_loopback or address.is_unspecified

    @property
    def address(self) -> str:
        """The URL without user, password and query."""
        parts = self._parts
        return f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}{parts.path}".rstrip("/")

    def check(self) -> None:
        if not self.key and self.url == OPENAI_URL:
            raise MtError("the openai provider needs OPENAI_API_KEY, or OPENAI_BASE_URL for another server")
        if not (self.key.isascii() and self.key.isprintable()):
            raise MtError(f"{self.key_variable} holds a line break or another character that no key has")

    def redact(self, text: str) -> str:
        """Hide the credentials, which some servers repeat in their answers."""
        parts = self._parts
        for secret in (self.key, unquote(parts.password or ""), *(value for _, value in parse_qsl(parts.query))):
            if len(secret) >= SHORTEST_SECRET:
                text = text.replace(secret, "***")
        return text

    @property
    def _parts(self) -> SplitResult:
        try:
            parts = urlsplit(self.url)
            if parts.scheme in ("http", "https") and parts.hostname and parts.port != 0:
                return parts
        except ValueError:
            pass
        raise MtError(f"{self.url_variable} is not an address like http://localhost:8080/v1")


def find_endpoint() -> Endpoint:
    url, azure = _setting("OPENAI_BASE_URL"), _setting("AZURE_OPENAI_ENDPOINT")
    if azure and not url:
        return _azure_endpoint(azure)
    url = url.removesuffix("/chat/completions") or OPENAI_URL
    return Endpoint(url, "OPENAI_BASE_URL", _setting("OPENAI_API_KEY"), "OPENAI_API_KEY")


def _azure_endpoint(pasted: str) -> Endpoint:
    """Read the resource's address, or any longer one that Azure's portal shows."""
    address, _, query = pasted.partition("?")
    root, *rest = AZURE_PATH.split(address.rstrip("/"), maxsplit=1)
    api, _, below = "".join(rest).partition("/")
    dated = api != "v1" and (dict(parse_qsl(query)).get("api-version") or _setting("OPENAI_API_VERSION"))
    key_variable = AZURE_TOKEN if _setting(AZURE_TOKEN) and not _setting(AZURE_KEY) else AZURE_KEY
    return Endpoint(
        root if dated else f"{root}/openai/v1",
        "AZURE_OPENAI_ENDPOINT",
        _setting(key_variable),
        key_variable,
        azure_version=dated or None,
        deployment=unquote(below.partition("/")[0]) if api == "deployments" else "",
    )


def destination() -> str:
    """Where documents are sent, without credentials."""
    return find_endpoint().address


def _setting(name: str) -> str:
    return os.environ.get(name, "").strip()
