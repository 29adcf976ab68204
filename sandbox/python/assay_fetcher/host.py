"""The one host that a download may reach, through the app's proxy."""

import base64
import contextlib
import errno
import http.client
import os
import ssl
import string
import urllib.parse
from collections.abc import Iterator

from assay_fetcher import pip_settings
from assay_fetcher.refusal import RefusalError
from assay_wire import Message

_MAX_REDIRECTS = 10
_REDIRECTS = (301, 302, 303, 307, 308)
# A shorter token, such as a weak password, turns up in data by chance.
_MIN_RECOGNISABLE_TOKEN = 12


def _origin(url: urllib.parse.SplitResult) -> tuple[str, str | None, int]:
    return url.scheme, url.hostname, url.port or (443 if url.scheme == "https" else 80)


@contextlib.contextmanager
def failures_as_refusals() -> Iterator[None]:
    """What a server said is in many of these errors, so only their kind is passed on."""
    try:
        yield
    except ssl.SSLCertVerificationError as error:
        raise RefusalError("certificate") from error
    except TimeoutError as error:
        raise RefusalError("silent") from error
    except ssl.SSLError as error:
        raise RefusalError("cut_off" if "EOF" in str(error) else "other", detail="TLS") from error
    except (http.client.IncompleteRead, ConnectionError) as error:
        raise RefusalError("cut_off") from error
    except (OSError, ValueError, http.client.HTTPException) as error:
        full = isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EDQUOT)
        raise RefusalError("no_space" if full else "other", detail=type(error).__name__) from error


class Host:
    def __init__(self, request: Message, *, for_git: bool) -> None:
        self._url: urllib.parse.SplitResult = urllib.parse.urlsplit(request["url"])
        self.origin = f"{self._url.scheme}://{self._url.netloc}"
        self.timeout: int = request["timeout"]
        self.authorities = (
            pip_settings.authorities(request["authorities"]) if self._url.scheme == "https" else ""
        )
        token: str = request["token"]
        # Git hosts take a token as the password of any user.
        login = f"x-access-token:{token}" if for_git and token and ":" not in token else token
        encoded = base64.b64encode(login.encode()).decode()
        self.authorization = token and (f"Basic {encoded}" if ":" in login else f"Bearer {token}")
        password = token.rpartition(":")[2]
        forms = {password, urllib.parse.quote(password, safe=""), encoded.rstrip("=")}
        self._secrets = [form.encode() for form in forms if len(form) >= _MIN_RECOGNISABLE_TOKEN]
        self.longest_secret = max(map(len, self._secrets), default=0)

    def refuse_echo(self, content: bytes) -> None:
        """Some servers repeat a request's headers, and what they send goes on to Claude."""
        if any(secret in content for secret in self._secrets):
            raise RefusalError("token_echoed")

    def get(self, url: str, headers: dict[str, str]) -> tuple[str, http.client.HTTPResponse]:
        """The last address and its answer. Follows redirects within the host, and no other."""
        for _ in range(_MAX_REDIRECTS + 1):
            response = self._request(url, headers)
            if response.status == 200:
                return url, response
            response.close()
            location = response.headers["Location"]
            if response.status not in _REDIRECTS or not location:
                raise RefusalError("status", detail=str(response.status))
            url = self._redirect(url, location)
        raise RefusalError("redirect_loop")

    def _redirect(self, url: str, location: str) -> str:
        self.refuse_echo(urllib.parse.unquote_to_bytes(location))
        quoted = urllib.parse.quote(location, safe=string.punctuation, encoding="latin-1")
        target = urllib.parse.urlsplit(urllib.parse.urljoin(url, quoted))
        if _origin(target) != _origin(self._url):
            raise RefusalError("redirect", detail=target.geturl())
        return target._replace(netloc=self._url.netloc, fragment="").geturl()

    def _request(self, url: str, headers: dict[str, str]) -> http.client.HTTPResponse:
        proxy = urllib.parse.urlsplit(os.environ["HTTPS_PROXY"]).netloc
        if self.authorization:
            headers = headers | {"Authorization": self.authorization}
        connection = http.client.HTTPConnection(proxy, timeout=self.timeout)
        if self._url.scheme == "https":
            self._encrypt(connection)
            url = "/" + url.removeprefix(self.origin).removeprefix("/")
        connection.request("GET", url, headers=headers | {"Host": self._url.netloc})
        return connection.getresponse()

    def _encrypt(self, connection: http.client.HTTPConnection) -> None:
        context = ssl.create_default_context(cadata=self.authorities)
        # Where an answer states no length, only TLS can tell its end from a cut.
        context.options &= ~getattr(ssl, "OP_IGNORE_UNEXPECTED_EOF", 0)
        _, name, port = _origin(self._url)
        connection.set_tunnel(self._url.netloc.removesuffix(f":{port}"), port)
        connection.connect()
        connection.sock = context.wrap_socket(
            connection.sock, server_hostname=name, suppress_ragged_eofs=False
        )
