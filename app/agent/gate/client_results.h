#pragma once

#include "agent/gate/step_report.h"
#include "data/table.h"

class QObject;

namespace assay {

class Conversation;
struct Step;

/// What an MCP client is told of one call. It is bound for a model, so whatever comes from the
/// user's data or a sandbox gets into one through the functions below.
struct ClientResult {
    QStringList texts;
    QList<QByteArray> images; ///< PNG.
    bool isError = false;

    /// As MCP's CallToolResult.
    QJsonObject toJson() const;
};

ClientResult resultForClient(const Conversation& conversation, const StepReport& report);
ClientResult errorForClient(const Conversation& conversation, const Error& error);
/// The descriptions of the step's interactive charts that may be drawn for a client.
QList<QJsonObject> chartsForClient(const Conversation& conversation, const Step& step);
/// The back end, the protection in force, the limits and the tables.
QString situationForClient(Conversation& conversation);

/// Refuses a file through which a table would bring back what the privacy settings withhold.
Result<> checkClientImport(const Conversation& conversation, bool fromPersistent);
ClientResult importForClient(const Conversation& conversation, const Result<Table>& imported);

/// A result as it is about to leave.
struct ClientResponse {
    QString tool;
    QString transport;
    QByteArray bytes;
};

/// Puts it into the conversation's record of what was sent, and into the audit log. It may leave
/// only once `done` has had a success.
void recordForClient(const Conversation& conversation, const ClientResponse& response,
    QObject* context, Callback<> done);

} // namespace assay
