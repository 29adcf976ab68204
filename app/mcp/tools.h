#pragma once

#include "core/result.h"

#include <QJsonObject>
#include <QList>

namespace assay::mcp {

/// By which a caller without a session says where a call is to run.
inline constexpr QLatin1StringView sandboxArgument("sandbox");
bool isSandboxName(const QString& text);

/// A tool as clients see it. Its words are for a model, so they are not translated.
struct Tool {
    enum class Action { Call, Describe, ResetTemporary, ResetPersistent, Import };
    enum class Effect { Reads, Adds, Overwrites, RunsCode };

    QString name;
    QString title;
    Effect effect = Effect::Reads;
    QString ownName; ///< What Conversation::callTool() knows it as, if it does.
    Action action = Action::Call;
    QString description;
    QJsonObject schema;

    QJsonObject toJson(bool withSandboxArgument) const;
    /// Without those that are null, if the rest fit the schema.
    Result<QJsonObject> checked(QJsonObject arguments) const;
};

const QList<Tool>& servedTools();
QString serverInstructions();

} // namespace assay::mcp
