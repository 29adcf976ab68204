#pragma once

#include "report/export.h"

namespace assay {

/// For a command that draws: gives `work` an application with fonts, which needs no display.
int runOffscreen(int argc, char** argv, const std::function<int(const ChartDrawer&)>& work);

/// Opens the window with the files named on the command line, or hands them to the one that is
/// already open. Returns the exit status.
int runDesktop(int argc, char** argv);

} // namespace assay
