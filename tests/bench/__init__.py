"""Measures Assay beside its peers. docs/performance.md describes the methods."""
