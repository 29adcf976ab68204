"""What tests/store/tst_clone.cpp cannot arrange inside a real sandbox."""

import base64

import pytest

from assay_fetcher import clone
from assay_fetcher.refusal import RefusalError

TOKEN = "tok-canary-0123456789"
REQUEST = {
    "url": "http://localhost/a.git",
    "token": TOKEN,
    "branch": "",
    "depth": 5,
    "timeout": 5,
}


def refusal_with(programs, monkeypatch):
    monkeypatch.setenv("PATH", str(programs))
    monkeypatch.setattr(clone, "_locate", lambda _, url: url)
    with pytest.raises(RefusalError) as raised:
        clone.clone(REQUEST)
    return raised.value


def test_says_that_git_is_missing(tmp_path, monkeypatch):
    assert refusal_with(tmp_path, monkeypatch).code == "no_git"


@pytest.mark.parametrize(("said", "code"), [("$*", "other"), ("$(export)", "token_echoed")])
def test_the_token_is_in_no_argument_and_no_error(tmp_path, monkeypatch, said, code):
    git = tmp_path / "git"
    git.write_text(f'#!/bin/sh\necho "fatal: {said}" >&2\nexit 1\n')
    git.chmod(0o700)
    refusal = refusal_with(tmp_path, monkeypatch)
    assert refusal.code == code
    for form in (TOKEN, base64.b64encode(f"x-access-token:{TOKEN}".encode()).decode()):
        assert form not in str(refusal.values)
