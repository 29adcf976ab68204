"""Runs the service's import handlers on real files, without the sandbox around them."""

import json
import os
from dataclasses import dataclass
from itertools import count

import pyarrow as pa
import pytest

from assay_data.importing import ROUTES
from assay_data.jobs import Job
from assay_data.reader import RefusalError


@dataclass
class Outcome:
    last: dict
    messages: list
    table: pa.Table | None

    @property
    def values(self):
        return self.table.to_pydict()

    @property
    def types(self):
        return {column["name"]: column["type"] for column in self.last["columns"]}

    @property
    def rows(self):
        return [row for each in self.messages if each["type"] == "rows" for row in each["rows"]]

    @property
    def notices(self):
        return {notice["kind"]: notice["args"] for notice in self.last["notices"]}


class Importer:
    def __init__(self, folder):
        self.folder = folder
        self.spill = folder / "spill"
        self.spill.mkdir()
        self.on_message = lambda job, message: None
        self._numbers = count()
        self._messages = []
        self._job = None

    def send(self, message):
        self._messages.append(json.loads(json.dumps(message)))
        self.on_message(self._job, message)

    def __call__(self, content, name="data", *, kind="import", **options):
        """`content` is a file's text or bytes, or a dict of them by name."""
        files = content if isinstance(content, dict) else {name: content}
        attachments = [(name, self._open(data)) for name, data in files.items()]
        target = self.folder / f"{next(self._numbers)}.arrow"
        descriptors = [os.open(target, os.O_RDWR | os.O_CREAT)] if kind == "import" else []
        request = {"id": 1, "options": options, "rows": 20, "durable": False}
        self._messages, self._job = [], Job(self, request, descriptors, attachments)
        try:
            last = json.loads(json.dumps(ROUTES[kind][1](self._job)))
        finally:
            self._job.close()
            assert list(self.spill.iterdir()) == []
        if kind != "import":
            return Outcome(last, self._messages, None)
        table = pa.ipc.open_file(target.read_bytes()).read_all()
        table.validate(full=True)
        assert table.num_rows == last["row_count"]
        described = [(column["name"], column["missing"]) for column in last["columns"]]
        assert described == [(name, table[name].null_count) for name in table.column_names]
        return Outcome(last, self._messages, table)

    def refusal(self, *arguments, **options):
        with pytest.raises(RefusalError) as caught:
            self(*arguments, **options)
        return caught.value.code, caught.value.details

    def _open(self, data):
        path = self.folder / str(next(self._numbers))
        path.write_bytes(data.encode() if isinstance(data, str) else data)
        return os.open(path, os.O_RDONLY)


@pytest.fixture
def read(tmp_path, monkeypatch):
    importer = Importer(tmp_path)
    monkeypatch.chdir(importer.spill)
    return importer
