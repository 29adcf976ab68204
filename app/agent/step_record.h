#pragma once

#include "execution/step_result.h"
#include "store/blob_store.h"

#include <QJsonArray>

namespace assay {

/// One run of a step as the log keeps it. Pictures and long output are in blobs.
struct StepRecord {
    QString code;
    QString profileId; ///< Empty when the code never reached a sandbox.
    StepResult result; ///< Without its outputs.
    QJsonArray outputs;
    QString fingerprint;
    QJsonObject tableVersions; ///< Of every table at the time, by name.

    QJsonObject toJson() const;
    static StepRecord fromJson(const QJsonObject& json);
};

QJsonArray saveFileChanges(const QList<FileChange>& files);
QList<FileChange> loadFileChanges(const QJsonArray& saved);

struct SavedOutputs {
    QJsonArray json;
    QStringList blobs;
};

Result<SavedOutputs> saveOutputs(const QList<Output>& outputs, const BlobStore& blobs);

/// Like saveOutputs() with no blob, and so without pictures.
QJsonArray inlineOutputs(const QList<Output>& outputs);

/// An output whose blob is damaged comes back as an error text. SVG is left for loadSvg().
QList<Output> loadOutputs(const QJsonArray& saved, const BlobStore& blobs);
bool hasSvg(const QJsonValue& savedOutput);
QByteArray loadSvg(const QJsonValue& savedOutput, const BlobStore& blobs);

} // namespace assay
