#pragma once

#include <QJsonArray>
#include <QJsonObject>
#include <QProcess>

namespace assay::test {

/// Builds what ScriptedClaude::enqueue() takes. claude_server/replies.py lists every field.
namespace script {

/// `{{last_result}}` in the text stands for the text of the request's last tool result.
QJsonObject text(const QString& text);
QJsonObject thinking(const QString& text);
QJsonObject toolUse(const QString& name, const QJsonObject& input);
QJsonObject runPython(const QString& code, const QString& title = {});
/// A call whose input is streamed as given, JSON or not. A cut one gets no content_block_stop.
QJsonObject rawToolUse(const QString& name, const QString& json, bool cut = false);

/// The stop reason is tool_use or end_turn unless `options` has a "stop_reason". Other options:
/// "stop_details", "usage", "delta_chars", "pace_ms"; and "stall_after", "cut_after" or
/// "error_after", each a number of deltas.
QJsonObject reply(const QList<QJsonObject>& blocks, const QJsonObject& options = {});
QJsonObject answer(const QString& text);
QJsonObject httpError(
    int status, const QString& type, const QString& message, const QJsonObject& headers = {});

} // namespace script

/// A strict stand-in for the Claude API on a loopback port, in a process of its own.
/// ANTHROPIC_BASE_URL points to it for as long as it lives.
class ScriptedClaude {
public:
    /// `options` are the fields of Config in claude_server/config.py.
    explicit ScriptedClaude(const QJsonObject& options = {});
    ~ScriptedClaude();

    QString url() const { return m_url; }
    /// The key that it accepts.
    static QString key();

    /// Each valid request takes the next reply. With none left, it is rejected.
    void enqueue(const QList<QJsonObject>& replies);
    void configure(const QJsonObject& options);
    /// Forgets replies, requests, rejections and options, so that cases can share the process.
    void reset();

    /// The body of each POST /v1/messages, rejected ones included.
    QList<QJsonObject> requests();
    /// The same, as the bytes that arrived.
    QByteArrayList bodies();
    /// Every HTTP request as {method, path, headers}, with header names in lower case.
    QList<QJsonObject> exchanges();
    /// The message of each refusal that was not scripted.
    QStringList rejections();

    /// How many replies wait at their "stall_after" for release() or for the client to hang up.
    int stalled();
    void release();

private:
    QJsonValue call(const QString& command, const QJsonValue& argument = {});
    QByteArray readLine();

    QProcess m_process;
    QString m_url;
    QByteArray m_previousUrl;
};

} // namespace assay::test
