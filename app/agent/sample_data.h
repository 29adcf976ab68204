#pragma once

#include <QByteArray>

namespace assay {

/// A year of a made-up shop's orders as CSV, with trends, seasons and a few gaps to find.
/// The same bytes every time.
QByteArray sampleOrdersCsv();

} // namespace assay
