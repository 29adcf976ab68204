#pragma once

#include "ui/chat/row.h"

namespace assay {

Row* makeRow(Conversation& conversation, const Item& item);

/// The space between an item and the one before it.
int gapAbove(const Item& item);

/// A guess for an item that has had no widget yet, with its gap.
int estimatedHeight(const Item& item);

} // namespace assay
