"""The package index as the fetcher reaches it, and the hosts that its pages link to."""

import importlib
import os
import urllib.parse
import warnings
from html.parser import HTMLParser
from pathlib import Path
from typing import Any

from assay_fetcher.refusal import RefusalError
from assay_wire import Message

_MIN_TIMEOUT_SECONDS = 15


class _Links(HTMLParser):
    def __init__(self, page: str, url: str) -> None:
        super().__init__()
        self._base = url
        self.found: list[urllib.parse.SplitResult] = []
        self.feed(page)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        target = urllib.parse.urljoin(self._base, dict(attrs).get("href") or "")
        if tag == "base":
            self._base = target
        elif tag == "a":
            self.found.append(urllib.parse.urlsplit(target))


def _origin(link: urllib.parse.SplitResult) -> str:
    return f"{link.scheme}://{link.netloc.rpartition('@')[2]}"


class Index:
    def __init__(self, settings: Message, scratch: Path) -> None:
        self._urls: list[str] = settings["indexes"]
        self._trusted: list[str] = settings["trusted"]
        self._timeout = max(float(settings["timeout"]), _MIN_TIMEOUT_SECONDS)
        self._authorities = scratch / "authorities.pem"
        self._authorities.write_text(settings["authorities"])
        self._identity = scratch / "identity.pem" if settings["identity"] else None
        if self._identity:
            self._identity.write_text(settings["identity"])

    def pip_options(self) -> list[str]:
        # The user chose a mirror on plain HTTP, which pip would otherwise pass over in silence.
        mirrors = [urllib.parse.urlsplit(url) for url in self._urls]
        plain = [_origin(url).removeprefix("http://") for url in mirrors if url.scheme == "http"]
        return [
            f"--index-url={self._urls[0]}",
            *(f"--extra-index-url={url}" for url in self._urls[1:]),
            *(f"--trusted-host={host}" for host in self._trusted + plain),
            *([f"--client-cert={self._identity}"] if self._identity else []),
            f"--cert={self._authorities}",
            f"--proxy={os.environ['HTTPS_PROXY']}",
            f"--timeout={self._timeout}",
            "--retries=2",
        ]

    def file_hosts(self, names: list[str]) -> list[str]:
        """The origins of the packages' wheels. Refuses a name that has none."""
        origins: dict[str, None] = {}
        for name in names:
            links = [link for url in self._urls for link in self._links(url, name)]
            wheels = [link for link in links if link.path.endswith(".whl")]
            if not wheels:
                raise RefusalError("no_wheel" if links else "not_found", name=name)
            origins |= dict.fromkeys(map(_origin, reversed(wheels)))
        return list(origins)

    def _links(self, index: str, name: str) -> list[urllib.parse.SplitResult]:
        parts = urllib.parse.urlsplit(index)
        response = self._get(f"{index.rstrip('/')}/{name}/", _origin(parts))
        if response.status_code == 404:
            return []
        if not response.ok:
            code = "unauthorised" if response.status_code in (401, 403) else "index_error"
            raise RefusalError(code, name=_origin(parts), detail=str(response.status_code))
        return _Links(response.text, response.url).found

    def _get(self, url: str, origin: str) -> Any:
        requests = importlib.import_module("pip._vendor.requests")
        host = {urllib.parse.urlsplit(url).hostname, origin.partition("://")[2]}
        try:
            with warnings.catch_warnings(action="ignore"):
                return requests.get(
                    url,
                    headers={"Accept": "text/html"},
                    verify=False if host & set(self._trusted) else str(self._authorities),
                    cert=self._identity and str(self._identity),
                    timeout=self._timeout,
                )
        except requests.exceptions.SSLError as error:
            raise RefusalError("certificate", name=origin) from error
        except requests.RequestException as error:
            raise RefusalError("unreachable", name=origin) from error
