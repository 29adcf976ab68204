"""What an exported notebook or script uses in place of Assay's kernel.

It is copied into the archive of tables, with the kernel's own code for types and charts.
"""

from assay_standalone.session import chart, free_names, load, run_sql, sql, start
from assay_standalone.showing import display, end_step

__all__ = ["chart", "display", "end_step", "free_names", "load", "run_sql", "sql", "start"]
