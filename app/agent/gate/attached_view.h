#pragma once

#include <QJsonObject>

namespace assay {

/// A view of the grid that goes with a question.
struct AttachedView {
    QString table;
    qint64 rowCount = 0;
    QString description; ///< Its filters and order, in the user's language.
    QString text; ///< All that Claude is sent of it.

    /// From what DataPane::attachRequested() gives.
    static AttachedView describe(const QJsonObject& view);

    bool isEmpty() const { return text.isEmpty(); }
    QJsonObject toJson() const;
    static AttachedView fromJson(const QJsonObject& json);
};

} // namespace assay
