"""Writes tables, workbooks, notebooks and scripts. See docs/data-service.md."""

from assay_data.export import notebook, script, table_files, workbook
from assay_data.jobs import Routes

ROUTES: Routes = {
    "export.csv": ("export", table_files.write_csv),
    "export.parquet": ("export", table_files.write_parquet),
    "export.xlsx": ("export", table_files.write_xlsx),
    "export.workbook": ("export", workbook.write),
    "export.notebook": ("export", notebook.write),
    "export.script": ("export", script.write),
}
