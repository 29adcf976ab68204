#pragma once

#include "data/table.h"

namespace assay {

/// A line of plain text for each range of lines that the table leaves out, such as
/// "Lines 1–2, title: Bank of Example", and one for those that are only counted.
QStringList describeSetAside(const Table& table);

} // namespace assay
