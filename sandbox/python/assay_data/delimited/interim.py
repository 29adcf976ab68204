"""The Python reader behind the native reader's interface."""

import io, os, tempfile
import pyarrow as pa
from assay_data.delimited import read_delimited
from assay_data.reader import RefusalError


class TextPass:
    def __init__(self, source, options, known=None, sheet=False, limit_bytes=0):
        with tempfile.TemporaryFile(dir=".") as copy:
            if callable(source):
                buffer = memoryview(bytearray(1 << 20))
                while count := source(buffer):
                    copy.write(buffer[:count])
                copy.flush()
                source = copy.fileno()
            target = io.BytesIO()
            kept = (
                {"separator": ","}
                if sheet
                else {k: v for k, v in options.items() if k == "separator"}
            )
            try:
                self._summary = read_delimited(
                    source, target, kept | {"encoding": "utf-8"}, lambda _: None
                )
            except RefusalError as error:
                if error.code == "undecodable":
                    error.code = "not_utf8"
                raise
            self.bytes_read = os.fstat(source).st_size
        self._table = pa.ipc.open_file(target.getbuffer()).read_all()
        self.schema = self._table.schema

    def __enter__(self):
        return self

    def __exit__(self, *_):
        pass

    def batches(self):
        return self._table.to_batches()

    def report(self):
        s = self._summary
        return dict(
            settled=True,
            known=None,
            columns=s.columns,
            notices=s.notices,
            skipped=[],
            skipped_count=0,
            used={},
        )
