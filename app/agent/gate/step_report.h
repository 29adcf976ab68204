#pragma once

#include "agent/gate/disclosure.h"
#include "execution/step_result.h"
#include "store/blob_store.h"

namespace assay {

/// What Claude is told of a step. It is stored as first sent, because history may never change.
struct StepReport {
    QString text;
    QStringList images; ///< Blobs of PNG, already at the size to send.
    bool isError = false;

    QJsonObject toJson() const;
    static StepReport fromJson(const QJsonObject& json);
};

/// Masks and caps the output of `code`. Charts are included only when there is a store to keep them
/// in.
Result<StepReport> reportStep(const StepResult& result, const QString& code,
    const Disclosure& disclosure, const BlobStore* blobs);

} // namespace assay
