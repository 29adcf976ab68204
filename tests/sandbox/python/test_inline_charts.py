import datetime

import pyarrow as pa

from assay_charts.inline import MIME_TYPE


def test_a_stored_table_is_charted_in_place_and_leaves_no_view(kernel):
    start = datetime.datetime(2025, 1, 31, 23, tzinfo=datetime.UTC)
    moments = pa.array([start + datetime.timedelta(hours=hour) for hour in range(3)])
    kernel.add_table("visits", {"at": moments, "At": [1, 2, 4]})
    step = kernel.ok(
        "for agg in ('sum', 'max'): chart('visits', 'at', 'At', agg=agg, period='month')"
    )
    assert [shown["data"][MIME_TYPE]["series"][0]["y"] for shown in step.displays] == [
        [1, 6],
        [1, 4],
    ]
    assert step.texts[0].endswith("at | sum of At\n2025-01 | 1\n2025-02 | 6")
    assert "chart" not in kernel.value("sql('SHOW TABLES').name.tolist()")


def test_a_mistake_points_at_the_call(kernel):
    kernel.add_table("visits", {"page": ["a"]})
    error = kernel.run("x = 1\nchart('visits', 'pgae')")["error"]
    assert (error["line"], error["code"], error["args"]["closest"]) == (2, "no_column", "page")
    error = kernel.run("chart('visits', 'page', kind='histogram')")["error"]
    assert error["name"] == "ValueError"
    assert "assay_charts" not in error["traceback"]
