"""Runs steps one at a time and reports how each ended."""

import contextlib
import os
import platform
import sys
import traceback
import warnings
from dataclasses import dataclass, field
from typing import Any

import pyarrow as pa

from assay_charts.inline import MIME_TYPE, Charts
from assay_charts.summary import summary
from assay_kernel import (
    codes,
    defaults,
    errors,
    frames,
    namespace,
    rendering,
    rows,
    stored,
    tables,
    variables,
)
from assay_kernel.catalog import Catalog
from assay_kernel.config import Config
from assay_kernel.database import Database
from assay_kernel.figures import Figures
from assay_kernel.interrupts import Interrupts
from assay_kernel.keeper import Keeper
from assay_kernel.memory import Memory
from assay_kernel.output import Bundle, Output
from assay_kernel.packages import Packages
from assay_kernel.source import Sources
from assay_kernel.text import shorten
from assay_kernel.values import Values
from assay_kernel.writes import Writes
from assay_wire import Channel, FrameError, Message

_PACKAGES = ("pandas", "numpy", "matplotlib", "seaborn", "duckdb", "pyarrow")
_MAX_WARNINGS = 20
_WARNING_CHARACTERS = 500


@dataclass
class _Step:
    code: str
    name: str
    is_sql: bool
    wanted_statements: int | None
    skipped: frozenset[int]
    finished_statements: int = 0
    sql_line: int = 1
    warnings: list[str] = field(default_factory=list)

    def note_warning(self, message: Any, category: type, *_where: Any, **_more: Any) -> None:
        text = shorten(f"{category.__name__}: {str(message).strip()}", _WARNING_CHARACTERS)
        if text not in self.warnings and len(self.warnings) < _MAX_WARNINGS:
            self.warnings.append(text)


class Kernel:
    def __init__(self, channel: Channel, config: Config) -> None:
        self._channel = channel
        self._process = os.getpid()
        self._sources = Sources()
        self._packages = Packages(config.packages_dir, config.python)
        self._interrupts = Interrupts()
        self._output = Output(channel, self._interrupts, config.output_bytes)
        self._figures = Figures(self._output)
        self._keeper = Keeper(config.workspace_dir)
        self._values = Values(self._output, self._figures, self._keeper)
        self._writes = Writes(str(config.workspace_dir), config.files_writable)
        self._memory = Memory(config.memory_bytes)
        self._catalog = Catalog(config.tables_dir, self._memory)
        self._database = Database(config, self._catalog, self._memory)
        charts = Charts(
            self._catalog.select, self._database.connection, self._memory.room, self._show_chart
        )
        self._variables = namespace.create(
            load=self._catalog.load,
            sql=self._database.sql,
            display=self._values.display,
            chart=charts.chart,
        )
        warnings.filterwarnings("ignore", r"Glyph \d+ .*missing from")
        warnings.filterwarnings("ignore", r"Matplotlib currently does not support")
        self._ledger = rows.Ledger(self._sources)
        rows.observe(self._ledger)
        self._warm_up()
        defaults.seed_randomness(config.seed)
        self._database.seed(config.seed)

    def serve(self) -> None:
        versions = {name: sys.modules[name].__version__ for name in _PACKAGES}
        versions["python"] = platform.python_version()
        self._memory.mark_idle()
        self._channel.send({"type": "ready", "versions": versions})
        while received := self._channel.receive():
            message = received[0]
            if message["type"] != "execute":
                raise FrameError(f"The kernel does not know the message {message['type']}.")
            self._channel.send(self._execute(message))
        self._database.remove_spill()

    def _warm_up(self) -> None:
        """Pays for the libraries' lazy imports and caches before the user waits for them."""
        sample = pa.table({"label": ["a", "b"], "amount": [1.5, None], "count": [1, 2]})
        frame = frames.to_frame(sample)
        self._database.sql("SELECT label, sum(count) FROM sample WHERE amount > 0 GROUP BY ALL")
        tables.frame_bundle(frame.groupby("label").sum().describe())
        list(stored.from_frame(frame, self._memory.limit))
        figure = self._variables["plt"].figure(figsize=(2, 1.5))
        figure.add_subplot(title="a", xlabel="b", xticks=[0], yticks=[]).plot([0, 1])
        rendering.figure_bundle(figure)
        self._figures.end_step()

    def _show_chart(self, description: Message) -> None:
        self._output.display(
            Bundle({"text/plain": summary(description), MIME_TYPE: description}, {})
        )

    def _execute(self, message: Message) -> Message:
        step = _Step(
            code=message["code"],
            name=message.get("name") or f"<step {message['id']}>",
            is_sql=message.get("language") == "sql",
            wanted_statements=message.get("statements"),
            skipped=frozenset(message.get("skipped", ())),
        )
        # Entering this makes Python forget which warnings earlier steps have had.
        with warnings.catch_warnings():
            pass
        warnings.showwarning = step.note_warning
        self._packages.refresh()
        self._interrupts.reset()
        self._output.begin(message["id"])
        self._keeper.begin(message.get("keep_bytes", 0))
        self._ledger.begin(step.name)
        self._writes.begin(is_replay=bool(message.get("replay")))
        self._catalog.renamed = message.get("renamed", {})
        self._catalog.read.clear()

        runners = {"sql": self._run_sql, "variable": self._show_variable}
        error = self._attempt(runners.get(message.get("language", ""), self._run_python), step)
        if error and not self._is_stopped(error) and errors.limit_behind(error) != "memory":
            self._attempt(lambda _: self._figures.show_remaining(), step)
        self._figures.end_step()
        self._output.end()

        done = {
            "type": "done",
            "id": message["id"],
            "statements": step.finished_statements,
            "warnings": [
                *self._ledger.end(),
                *({"kind": "python", "message": text} for text in step.warnings),
            ],
            "tables_read": sorted(self._catalog.read),
            "variables": variables.listing(self._variables),
            **self._writes.end(),
            **self._outcome(error, step),
        }
        if error:
            # The failed frames may hold the very data that filled the memory.
            with contextlib.suppress(RuntimeError):
                traceback.clear_frames(error.__traceback__)
            error.__traceback__ = None
            self._memory.release()
        return done

    def _attempt(self, action: Any, step: _Step) -> BaseException | None:
        try:
            try:
                self._interrupts.armed = True
                action(step)
            finally:
                # A plain assignment: Python could run the signal handler at the start of a call.
                self._interrupts.armed = False
        except BaseException as error:
            self._end_if_forked(error)
            return error
        return None

    def _end_if_forked(self, error: BaseException | None) -> None:
        """A child that reaches the end of the step must not carry on as a second kernel."""
        if os.getpid() == self._process:
            return
        status = (error.code or 0) if isinstance(error, SystemExit) else int(error is not None)
        os._exit(status if isinstance(status, int) else 1)

    def _may_run(self, step: _Step) -> bool:
        """Call before each statement. One that is left out still counts as finished."""
        if step.finished_statements in step.skipped:
            return False
        self._writes.start_statement(step.finished_statements)
        return True

    def _run_python(self, step: _Step) -> None:
        value = None
        for statement in self._sources.compile(step.code, step.name)[: step.wanted_statements]:
            if self._may_run(step):
                value = eval(statement, self._variables)
            step.finished_statements += 1
        self._end_if_forked(None)
        self._figures.show_remaining()
        if value is not None:
            self._values.display(value)

    def _run_sql(self, step: _Step) -> None:
        position = 0
        for query in self._database.statements(step.code)[: step.wanted_statements]:
            position = max(position, step.code.find(query.strip(), position))
            step.sql_line = step.code.count("\n", 0, position) + 1
            result = None
            if self._may_run(step):
                result = self._database.preview(query, self._variables, self._keeper)
            step.finished_statements += 1
            if result:
                self._output.display(result)

    def _show_variable(self, step: _Step) -> None:
        self._values.display(variables.table_named(self._variables, step.code))

    def _is_stopped(self, error: BaseException) -> bool:
        # Libraries often turn KeyboardInterrupt into an error of their own.
        return self._interrupts.arrived or isinstance(error, KeyboardInterrupt)

    def _outcome(self, error: BaseException | None, step: _Step) -> Message:
        if self._output.exceeded:
            return {"status": "limit", "limit": "output", "error": None}
        if error is None:
            return {"status": "ok", "error": None}
        if step.is_sql:
            described = errors.describe_sql(error, step.sql_line)
        else:
            described = errors.describe(error, step.name, self._sources)
        if errors.is_from_being_offline(error):
            codes.coded(error, "offline")
        described |= codes.fields(error)
        if self._is_stopped(error):
            return {"status": "interrupted", "error": described}
        if limit := errors.limit_behind(error):
            return {"status": "limit", "limit": limit, "error": described}
        return {"status": "error", "error": described}
