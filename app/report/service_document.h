#pragma once

#include "report/export.h"

namespace assay {

/// A document as the data service's writers take it, in the user's language.
struct ServiceDocument {
    explicit ServiceDocument(const Document& document);

    /// Attaches an Arrow file, and gives the number by which `json` names it.
    int attach(const QString& path);

    /// Sets more fields of each of `blocks` or `steps`.
    void extend(QStringView list, const std::function<QJsonObject(qsizetype)>& fields);

    QJsonObject json; ///< Its `blocks` and `steps` are in the order of the document's.
    QStringList tables;
};

/// `text`, and `table` or `png` with its size where the output has them.
QJsonObject outputForService(const Output& output);

/// Calls `prepare` on another thread, then has the service answer `type` by writing `targets`.
void writeThroughService(const ExportJob& job, const QString& type, const QStringList& targets,
    std::function<ServiceDocument(const Document&)> prepare, Callback<> done);

} // namespace assay
