"""Start-up of the data service."""

import os
import sys

from assay_wire import Channel


class _WithoutPandas:
    """pyarrow loads pandas whenever it can, which would double the time to the first import."""

    def find_spec(self, name: str, path: object, target: object = None) -> None:
        if name == "pandas":
            raise ModuleNotFoundError(name=name)


def main() -> None:
    channel = Channel.take_over_stdio()
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    sys.meta_path.insert(0, _WithoutPandas())

    from assay_data import copy_job, importing, page_job
    from assay_data.jobs import Jobs

    Jobs(channel, {**importing.ROUTES, **page_job.ROUTES, **copy_job.ROUTES}).serve()
