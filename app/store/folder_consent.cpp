#include "store/folder_consent.h"

#include "core/hashing.h"
#include "core/paths.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

QString consentMarkOf(const QJsonObject& choice)
{
    const QJsonArray terms{
        choice[u"choice"].toString(), choice[u"dir"].toString(), choice[u"writable"].toBool()};
    return Paths::fromEnvironment().config + u"/chosen-folders/v1-"_s
        + sha256(QJsonDocument(terms).toJson(QJsonDocument::Compact));
}

} // namespace

Result<> recordFolderConsent(const QJsonObject& choice)
{
    const QString mark = consentMarkOf(choice);
    return makePrivateDir(QFileInfo(mark).path()).and_then([&] {
        return writeFileAtomically(mark, {});
    });
}

bool hasFolderConsent(const QJsonObject& choice)
{
    return QFileInfo::exists(consentMarkOf(choice));
}

} // namespace assay
