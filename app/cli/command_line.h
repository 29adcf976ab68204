#pragma once

#include "report/export.h"

#include <QStringList>

namespace assay::cli {

/// Whether the arguments ask for a command, help or the version, or hold a mistake to report,
/// rather than for the window. None of those needs a display.
bool handles(const QStringList& arguments);

/// Runs the application's event loop until the command is done, and gives the exit status.
int run(const QStringList& arguments, const ChartDrawer& draw = {});

/// Whether the command draws text and charts. It then needs `draw`, and an application with fonts.
bool draws(const QStringList& arguments);

} // namespace assay::cli
