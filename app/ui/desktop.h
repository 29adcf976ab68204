#pragma once

namespace assay {

/// Opens the window with the files named on the command line, or hands them to the one that is
/// already open. Returns the exit status.
int runDesktop(int argc, char** argv);

} // namespace assay
