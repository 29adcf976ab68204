#pragma once

#include "agent/gate/disclosure.h"
#include "core/result.h"

namespace assay {

/// A view of the grid that goes with a question.
struct AttachedView {
    QString table;
    qint64 rowCount = 0;
    QString description; ///< Its filters and order, in the user's language.
    QString text; ///< All that Claude is sent of it.
    int era = 0; ///< It may not be sent in a later privacy era.

    /// From what DataPane::attachRequested() gives. Refuses a view of which nothing may be sent.
    static Result<AttachedView> describe(
        const QJsonObject& whole, const Disclosure& disclosure = {});

    bool isEmpty() const { return text.isEmpty(); }
    QJsonObject toJson() const;
    static AttachedView fromJson(const QJsonObject& json);
};

} // namespace assay
