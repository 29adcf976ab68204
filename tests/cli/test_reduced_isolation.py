"""The real bubblewrap fails here, because the program runs where it may not make namespaces."""

import shutil
import subprocess

import pytest

from cli.harness import SALES, linux_only

pytestmark = linux_only

NO_NAMESPACES = ["bwrap", "--dev-bind", "/", "/", "--unshare-user", "--disable-userns"]


@pytest.fixture
def confined(assay):
    if not shutil.which("bwrap") or subprocess.run([*NO_NAMESPACES, "true"]).returncode != 0:
        pytest.skip("bubblewrap cannot forbid namespaces here")
    assay.command = [*NO_NAMESPACES, *assay.command]
    return assay


def test_the_doctor_names_the_cause_and_every_check_passes(confined):
    report = confined("doctor", "--profile", "restricted", "--json").json()
    assert report["profile"] == "restricted"
    details = {check["name"]: check["detail"] for check in report["checks"]}
    assert details["sandbox"].startswith("Reduced isolation")
    assert "user.max_user_namespaces" in details["sandbox"]
    assert "128 MB" in details["memory"]


def test_a_file_is_imported_and_analysed(confined):
    code = "print(load('sales').units.sum(), sql('select max(price) p from sales').p[0])"
    step = confined.run(code, "--data", confined.file("sales.csv", SALES), "--json").json()
    assert step["stdout"] == "12 10.25\n"
