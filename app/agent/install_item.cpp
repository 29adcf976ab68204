#include "agent/install_item.h"

#include "core/text.h"
#include "execution/package_name.h"

#include <QJsonArray>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

QMap<Install::State, QString> installOutcomeNames()
{
    return {{Install::State::Installed, u"installed"_s}, {Install::State::Declined, u"declined"_s},
        {Install::State::Failed, u"failed"_s}};
}

} // namespace

QStringList requestedPackages(const QJsonObject& call)
{
    QStringList names;
    for (const QJsonValue name : call[u"input"][u"packages"].toArray())
        names.append(name.toString());
    return names;
}

Install Install::fromCall(const QJsonObject& call)
{
    return {.callId = call[u"id"].toString(),
        .names = PackageName::parse(requestedPackages(call)).value_or(QStringList()),
        .reason = shortened(call[u"input"][u"reason"].toString().simplified(), 300)};
}

QString Install::summary() const
{
    const QString list = names.join(u", ");
    if (state == State::Installed)
        return tr("Installed: %1.").arg(message);
    if (state == State::Declined)
        return tr("You declined to install %1.").arg(list);
    return list.isEmpty() ? message : tr("Not installed: %1. %2").arg(list, message).trimmed();
}

QJsonObject Install::outcomeJson() const
{
    return {{u"state"_s, installOutcomeNames().value(state)},
        {u"names"_s, QJsonArray::fromStringList(names)}, {u"message"_s, message}};
}

void Install::readOutcome(const QJsonObject& json)
{
    state = installOutcomeNames().key(json[u"state"].toString(), State::NotRun);
    message = json[u"message"].toString();
}

} // namespace assay
