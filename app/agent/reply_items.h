#pragma once

#include "agent/item.h"

namespace assay {

/// The rows that a reply's content blocks show as, in order.
QList<Item> itemsOfReply(const QJsonArray& content);

} // namespace assay
