#include "ui/data/shown_result.h"

#include "core/background.h"
#include "core/paths.h"
#include "data/data_service.h"

#include <QDir>

using namespace Qt::StringLiterals;

namespace assay {

namespace {

QString resultsFolder()
{
    return Paths::fromEnvironment().cache + "/results"_L1;
}

QString newResultFolder()
{
    // Should this fail, so does the copy, with an error that names the place.
    [[maybe_unused]] const Result<> made = makePrivateDir(resultsFolder());
    return resultsFolder() + "/XXXXXX"_L1;
}

/// Only one window runs at a time, so a copy from before its start was left by a crash.
bool removeAbandonedResults(const QString& folder, const QDateTime& started)
{
    for (const QFileInfo& entry : QDir(folder).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        if (entry.lastModified() < started)
            QDir(entry.filePath()).removeRecursively();
    }
    return true;
}

} // namespace

ShownResult::ShownResult(
    DataService& service, QString title, const QString& arrowPath, QString variable, int era)
    : m_service(service)
    , m_title(std::move(title))
    , m_variable(std::move(variable))
    , m_era(era)
    , m_folder(newResultFolder())
{
    static const QDateTime firstUse = QDateTime::currentDateTime().addSecs(-10);
    inBackground(
        this, std::bind_front(removeAbandonedResults, resultsFolder(), firstUse), [](bool) {});
    if (!m_folder.isValid()) {
        m_error = Error{
            tr("%1 could not be written: %2.").arg(resultsFolder(), m_folder.errorString())};
        return;
    }
    const ReadRequest request{
        .subject = m_title, .files = {{u"result.arrow"_s, arrowPath}}, .durable = false};
    service.importFiles(request, path(), this, {}, {}, [this](const Result<Table>& read) {
        if (!read) {
            m_error = read.error();
            emit changed();
            return;
        }
        m_table = *read;
        m_table->name = m_title;
        profile();
    });
}

QString ShownResult::path() const
{
    return m_folder.filePath(u"result.arrow"_s);
}

void ShownResult::profile()
{
    m_error.reset();
    m_service.request({{u"type"_s, u"explore.profile"_s}}, {path()}, {}, this, {},
        [this](const Result<QJsonObject>& reply) {
            if (!reply)
                m_error = reply.error();
            else if (m_table)
                m_table->profile = reply->value(u"profile").toObject();
            emit changed();
        });
    emit changed();
}

} // namespace assay
