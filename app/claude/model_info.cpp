#include "claude/model_info.h"

#include "core/settings.h"

using namespace Qt::StringLiterals;

namespace assay {

bool ModelInfo::supports(const QString& capability) const
{
    if (capabilities.isEmpty())
        return true;
    QJsonObject node = capabilities;
    for (const QString& name : capability.split(u'.'))
        node = node.value(name).toObject();
    return node.value("supported"_L1).toBool();
}

QStringList ModelInfo::efforts() const
{
    QStringList levels = Settings::effortLevels();
    levels.removeIf([this](const QString& level) { return !supports(u"effort."_s + level); });
    return levels;
}

ModelInfo ModelInfo::fromJson(const QJsonObject& json)
{
    ModelInfo model = assumed(json["id"_L1].toString());
    model.displayName = json["display_name"_L1].toString(model.id);
    model.line = json["line"_L1].toString(model.line);
    model.active = json["lifecycle"_L1].toString(u"active"_s) == "active"_L1;
    if (const int tokens = json["max_input_tokens"_L1].toInt(); tokens > 0)
        model.maxInputTokens = tokens;
    if (const int tokens = json["max_tokens"_L1].toInt(); tokens > 0)
        model.maxTokens = tokens;
    model.capabilities = json["capabilities"_L1].toObject();
    return model;
}

ModelInfo ModelInfo::assumed(const QString& id)
{
    ModelInfo model{id, id};
    for (const auto name : {"haiku"_L1, "sonnet"_L1, "opus"_L1, "fable"_L1, "mythos"_L1}) {
        if (id.contains(name, Qt::CaseInsensitive))
            model.line = name;
    }
    return model;
}

} // namespace assay
