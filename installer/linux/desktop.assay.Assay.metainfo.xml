<?xml version="1.0" encoding="UTF-8"?>
<!-- Assay has no web site, so the id claims no domain, and there is no home page or screenshot. -->
<component type="desktop-application">
  <id>desktop.assay.Assay</id>
  <name>Assay</name>
  <summary>Ask questions about your data files</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-only</project_license>
  <description>
    <p>
      Assay is a desktop data analyst. Drop in a table and ask a question. Claude writes Python, a
      sandbox on your own computer runs it, and the answer arrives with its code, tables and charts.
    </p>
    <p>Questions need an Anthropic API key. Your own Python and SQL run offline, without one.</p>
  </description>
  <launchable type="desktop-id">assay.desktop</launchable>
  <provides>
    <binary>assay</binary>
    <mediatype>text/csv</mediatype>
    <mediatype>text/tab-separated-values</mediatype>
    <mediatype>application/vnd.openxmlformats-officedocument.spreadsheetml.sheet</mediatype>
    <mediatype>application/vnd.ms-excel</mediatype>
    <mediatype>application/vnd.ms-excel.sheet.macroEnabled.12</mediatype>
    <mediatype>application/vnd.ms-excel.sheet.binary.macroEnabled.12</mediatype>
    <mediatype>application/vnd.oasis.opendocument.spreadsheet</mediatype>
    <mediatype>application/vnd.apache.parquet</mediatype>
    <mediatype>application/vnd.apache.arrow.file</mediatype>
    <mediatype>application/json</mediatype>
    <mediatype>application/vnd.sqlite3</mediatype>
    <mediatype>application/x-assay-recipe</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
