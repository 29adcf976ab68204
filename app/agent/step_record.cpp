#include "agent/step_record.h"

#include <QJsonDocument>

#include <array>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

/// Larger outputs go to a blob, so that opening a conversation does not read them.
constexpr qsizetype inlineOutputBytes = 4096;

constexpr std::array outputKindNames{
    "stdout"_L1, "stderr"_L1, "value"_L1, "table"_L1, "image"_L1, "chart"_L1};

constexpr std::array fileChangeNames{"made"_L1, "changed"_L1, "removed"_L1};

StepResult::Status statusNamed(const QString& name)
{
    using enum StepResult::Status;
    for (const auto status : {Ok, Timeout, Memory, Cancelled}) {
        if (StepResult{.status = status}.statusName() == name)
            return status;
    }
    return Error;
}

Output::Kind outputKindNamed(const QString& name)
{
    const auto found = std::ranges::find(outputKindNames, name);
    return found == outputKindNames.end()
        ? Output::Kind::Value
        : static_cast<Output::Kind>(found - outputKindNames.begin());
}

QJsonObject outputHeading(const Output& output)
{
    return {{u"kind"_s, outputKindNames.at(static_cast<size_t>(output.kind))}};
}

QJsonObject outputContent(const Output& output)
{
    QJsonObject content{{u"text"_s, output.text}};
    if (output.kind == Output::Kind::Table)
        content[u"table"] = output.table;
    if (output.kind == Output::Kind::Chart)
        content[u"chart"] = output.chart;
    return content;
}

Result<QJsonObject> saveOutput(const Output& output, const BlobStore& blobs, QStringList& hashes)
{
    QJsonObject saved = outputHeading(output);
    const QJsonObject content = outputContent(output);
    if (!output.resultId.isEmpty())
        saved[u"result"] = output.resultId;
    if (output.kind == Output::Kind::Image) {
        saved[u"width"] = output.size.width();
        saved[u"height"] = output.size.height();
    }

    QMap<QString, QByteArray> files{{u"png"_s, output.png}, {u"svg"_s, output.svg}};
    const QByteArray encoded = QJsonDocument(content).toJson(QJsonDocument::Compact);
    if (encoded.size() > inlineOutputBytes)
        files.insert(u"content_blob"_s, encoded);
    else
        saved[u"content"] = content;

    for (const auto& [key, bytes] : files.asKeyValueRange()) {
        if (bytes.isEmpty())
            continue;
        const auto hash = blobs.put(bytes);
        if (!hash)
            return errorOf(hash);
        saved[key] = *hash;
        hashes.append(*hash);
    }
    return saved;
}

Result<Output> loadOutput(const QJsonObject& saved, const BlobStore& blobs)
{
    QJsonObject content = saved[u"content"].toObject();
    if (saved.contains(u"content_blob")) {
        const auto bytes = blobs.get(saved[u"content_blob"].toString());
        if (!bytes)
            return errorOf(bytes);
        content = QJsonDocument::fromJson(*bytes).object();
    }
    Output output{.kind = outputKindNamed(saved[u"kind"].toString()),
        .text = content.value(u"text").toString(),
        .table = content.value(u"table").toObject(),
        .chart = content.value(u"chart").toObject(),
        .resultId = saved[u"result"].toString()};
    if (output.kind != Output::Kind::Image)
        return output;
    output.size = {saved[u"width"].toInt(), saved[u"height"].toInt()};
    return blobs.get(saved[u"png"].toString()).map([&](const QByteArray& png) {
        output.png = png;
        return output;
    });
}

QJsonObject saveWarning(const StepWarning& warning)
{
    QJsonObject saved{{u"kind"_s, warning.kind}, {u"message"_s, warning.message}};
    if (!warning.facts.isEmpty())
        saved[u"facts"] = warning.facts;
    if (!warning.examples.isEmpty())
        saved[u"examples"] = warning.examples;
    return saved;
}

} // namespace

QJsonObject StepRecord::toJson() const
{
    QJsonArray warnings;
    for (const StepWarning& warning : result.warnings)
        warnings.append(saveWarning(warning));
    QJsonArray variables;
    for (const Variable& variable : result.variables) {
        variables.append(QJsonObject{{u"name"_s, variable.name}, {u"rows"_s, variable.rows},
            {u"columns"_s, variable.columns}});
    }
    QJsonArray persistentStatements;
    for (const int statement : result.persistentStatements)
        persistentStatements.append(statement);
    const QJsonObject error{{u"name"_s, result.error.name}, {u"message"_s, result.error.message},
        {u"line"_s, result.error.line}, {u"traceback"_s, result.error.traceback}};
    return {{u"code"_s, code}, {u"profile"_s, profileId}, {u"status"_s, result.statusName()},
        {u"limit"_s, limitName(result.limit)}, {u"variables_lost"_s, result.variablesLost},
        {u"error"_s, result.error.name.isEmpty() ? QJsonValue() : error},
        {u"message"_s, result.message}, {u"warnings"_s, warnings},
        {u"statements"_s, result.statements}, {u"seconds"_s, result.seconds},
        {u"peak_mb"_s, result.peakMb}, {u"outputs"_s, outputs}, {u"fingerprint"_s, fingerprint},
        {u"tables"_s, tableVersions},
        {u"tables_read"_s, QJsonArray::fromStringList(result.tablesRead)},
        {u"variables"_s, variables}, {u"files"_s, saveFileChanges(result.files)},
        {u"file_count"_s, result.fileCount}, {u"persistent_statements"_s, persistentStatements},
        {u"exit_code"_s, result.exitCode ? QJsonValue(*result.exitCode) : QJsonValue()}};
}

StepRecord StepRecord::fromJson(const QJsonObject& json)
{
    const QJsonObject error = json[u"error"].toObject();
    StepResult result{.status = statusNamed(json[u"status"].toString()),
        .limit = limitNamed(json[u"limit"].toString()),
        .variablesLost = json[u"variables_lost"].toBool(),
        .error = {error[u"name"].toString(), error[u"message"].toString(), error[u"line"].toInt(),
            error[u"traceback"].toString()},
        .message = json[u"message"].toString(),
        .statements = json[u"statements"].toInt(),
        .seconds = json[u"seconds"].toDouble(),
        .peakMb = json[u"peak_mb"].toDouble(),
        .tablesRead = json[u"tables_read"].toVariant().toStringList(),
        .files = loadFileChanges(json[u"files"].toArray()),
        .fileCount = json[u"file_count"].toInt()};
    if (json[u"exit_code"].isDouble())
        result.exitCode = json[u"exit_code"].toInt();
    for (const QJsonValue statement : json[u"persistent_statements"].toArray())
        result.persistentStatements.append(statement.toInt());
    for (const QJsonValue warning : json[u"warnings"].toArray()) {
        result.warnings.append({warning[u"kind"].toString(), warning[u"message"].toString(),
            warning[u"facts"].toObject(), warning[u"examples"].toObject()});
    }
    for (const QJsonValue variable : json[u"variables"].toArray()) {
        result.variables.append({variable[u"name"].toString(), variable[u"rows"].toInteger(),
            variable[u"columns"].toInteger()});
    }
    return {json[u"code"].toString(), json[u"profile"].toString(), result,
        json[u"outputs"].toArray(), json[u"fingerprint"].toString(), json[u"tables"].toObject()};
}

QJsonArray saveFileChanges(const QList<FileChange>& files)
{
    QJsonArray saved;
    for (const FileChange& file : files) {
        saved.append(QJsonObject{{u"change"_s, fileChangeNames.at(size_t(file.kind))},
            {u"workspace"_s, file.isPersistent ? u"persistent"_s : u"temporary"_s},
            {u"path"_s, file.path}, {u"bytes"_s, file.bytes}});
    }
    return saved;
}

QList<FileChange> loadFileChanges(const QJsonArray& saved)
{
    QList<FileChange> files;
    for (const QJsonValue json : saved) {
        const auto named = std::ranges::find(fileChangeNames, json[u"change"].toString());
        files.append(
            {named == fileChangeNames.end() ? FileChange::Kind::Changed
                                            : FileChange::Kind(named - fileChangeNames.begin()),
                json[u"workspace"] == u"persistent"_s, json[u"path"].toString(),
                json[u"bytes"].toInteger()});
    }
    return files;
}

Result<SavedOutputs> saveOutputs(const QList<Output>& outputs, const BlobStore& blobs)
{
    SavedOutputs saved;
    for (const Output& output : outputs) {
        const auto json = saveOutput(output, blobs, saved.blobs);
        if (!json)
            return errorOf(json);
        saved.json.append(*json);
    }
    return saved;
}

QJsonArray inlineOutputs(const QList<Output>& outputs)
{
    QJsonArray listed;
    for (const Output& output : outputs) {
        QJsonObject json = outputHeading(output);
        json[u"content"] = outputContent(output);
        listed.append(json);
    }
    return listed;
}

QList<Output> loadOutputs(const QJsonArray& saved, const BlobStore& blobs)
{
    QList<Output> outputs;
    for (const QJsonValue json : saved) {
        const auto output = loadOutput(json.toObject(), blobs);
        outputs.append(
            output ? *output : Output{Output::Kind::Stderr, output.error().text() + u'\n'});
    }
    return outputs;
}

bool hasSvg(const QJsonValue& savedOutput)
{
    return savedOutput[u"svg"].isString();
}

QByteArray loadSvg(const QJsonValue& savedOutput, const BlobStore& blobs)
{
    return blobs.get(savedOutput[u"svg"].toString()).value_or(QByteArray());
}

} // namespace assay
