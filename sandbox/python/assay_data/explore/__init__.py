"""Sorted and filtered views of a stored table, and its profile. See docs/explore.md."""

from assay_data.explore import code, profile, saving, totals, views
from assay_data.jobs import Routes

ROUTES: Routes = {
    "explore.head": ("order", views.head),
    "explore.order": ("order", views.order),
    "explore.page": ("page", views.page),
    "explore.code": ("page", code.code),
    "explore.totals": ("totals", totals.totals),
    "explore.save": ("export", saving.save),
    "explore.profile": ("profile", profile.profile),
}
