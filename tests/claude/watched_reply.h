#pragma once

#include "claude/client.h"
#include "support/suite.h"

#include <QPointer>
#include <QTest>

namespace assay::test {

inline Request sampleRequest(const QString& question = QStringLiteral("How many rows?"))
{
    using namespace Qt::StringLiterals;
    const QJsonObject tool{
        {u"name"_s, u"run_python"_s}, {u"input_schema"_s, QJsonObject{{u"type"_s, u"object"_s}}}};
    return {ModelInfo::assumed(u"claude-sonnet-5-5"_s), u"high"_s, u"Be exact. "_s.repeated(300),
        {tool}, {QJsonObject{{u"role"_s, u"user"_s}, {u"content"_s, question}}}};
}

/// Sends a request and records what its stream says.
struct WatchedReply : QObject {
    explicit WatchedReply(Client& client, const Request& request = sampleRequest())
        : stream(client.send(request, this))
    {
        const auto append = [this](int, const QString& delta) { shown += delta; };
        connect(stream, &ReplyStream::textDelta, this, append);
        connect(stream, &ReplyStream::thinkingDelta, this, append);
        connect(stream, &ReplyStream::toolInputDelta, this, append);
        connect(stream, &ReplyStream::retryScheduled, this,
            [this](const ApiError&, int, int, int delayMs) {
                shown.clear();
                delays.append(delayMs);
            });
        connect(stream, &ReplyStream::finished, this, [this](const Reply& r) { reply = r; });
        connect(stream, &ReplyStream::failed, this, [this](const ApiError& e) { error = e; });
    }

    bool succeeds() { return ends() && reply; }
    bool failsWith(ApiError::Kind kind) { return ends() && error && error->kind == kind; }
    bool ends()
    {
        return QTest::qWaitFor([this] { return reply || error; }, patienceMs);
    }

    QPointer<ReplyStream> stream;
    QString shown;
    QList<int> delays;
    std::optional<Reply> reply;
    std::optional<ApiError> error;
};

} // namespace assay::test
