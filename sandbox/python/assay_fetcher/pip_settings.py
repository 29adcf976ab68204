"""Reads pip's configuration. It runs outside the sandbox, and opens no connection."""

import importlib
import json
import os
import ssl
import urllib.parse
from pathlib import Path
from typing import Any

from assay_fetcher.refusal import RefusalError
from assay_wire import Message

# An installer's Python does not know where this system keeps them.
_SYSTEM_AUTHORITIES = (
    "/etc/ssl/certs/ca-certificates.crt",
    "/etc/pki/tls/certs/ca-bundle.crt",
    "/etc/ssl/cert.pem",
)


def _options() -> Any:
    """Pip's own parser, so that files, variables and defaults rank as they do for pip."""
    commands = importlib.import_module("pip._internal.commands")
    try:
        return commands.create_command("install").parse_args([])[0]
    except SystemExit as error:
        raise RefusalError("bad_configuration") from error


def _read_certificates(location: str) -> str:
    path = Path(location)
    try:
        files = sorted(path.glob("*.[0-9]")) if path.is_dir() else [path]
        return "\n".join(file.read_text("ascii", "ignore") for file in files)
    except OSError as error:
        raise RefusalError("no_certificate", name=location) from error


def authorities(configured: str | None) -> str:
    """The certificates to trust, as PEM text."""
    chosen = configured or os.environ.get("REQUESTS_CA_BUNDLE") or os.environ.get("CURL_CA_BUNDLE")
    if chosen:
        return _read_certificates(chosen)
    bundled = importlib.import_module("pip._vendor.certifi").where()
    system = [ssl.get_default_verify_paths().cafile, *_SYSTEM_AUTHORITIES]
    found = [file for file in system if file and Path(file).is_file()]
    return "\n".join(map(_read_certificates, [bundled, *found[:1]]))


def _with_login(url: str) -> str:
    """The fetcher cannot read .netrc, so the index's own entry goes into its address."""
    parts = urllib.parse.urlsplit(url)
    login = importlib.import_module("pip._vendor.requests.utils").get_netrc_auth(url)
    if parts.username or not login:
        return url
    user, password = (urllib.parse.quote(part, safe="") for part in login)
    return parts._replace(netloc=f"{user}:{password}@{parts.netloc}").geturl()


def read() -> Message:
    options = _options()
    if options.no_index:
        raise RefusalError("no_index")
    return {
        "indexes": [_with_login(url) for url in [options.index_url, *options.extra_index_urls]],
        "trusted": options.trusted_hosts,
        "proxy": options.proxy or "",
        "authorities": authorities(options.cert),
        "identity": _read_certificates(options.client_cert) if options.client_cert else "",
        "timeout": options.timeout,
    }


def main() -> None:
    try:
        settings = read()
    except RefusalError as refusal:
        settings = {"code": refusal.code, "args": refusal.values}
    except ImportError:
        settings = {"code": "no_pip", "args": {}}
    print("\n" + json.dumps(settings))
