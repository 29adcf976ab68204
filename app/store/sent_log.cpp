#include "store/sent_log.h"

#include "core/deferred.h"
#include "core/paths.h"

#include <QFileInfo>

namespace assay {

SentLog::SentLog(QString projectDir)
    : m_projectDir(std::move(projectDir))
{
    m_writer.setMaxThreadCount(1);
}

SentFile SentLog::file(qint64 conversationId) const
{
    return SentFile::of(m_projectDir, conversationId);
}

void SentLog::record(qint64 conversationId, const SentRequest& request, const QByteArray& body,
    QObject* context, Callback<SentRequest> done)
{
    const Callback<SentRequest> report = deferred(context, std::move(done));
    const SentFile target = file(conversationId);
    // Not on the writer's thread, where it could bring back a folder that has gone to the trash.
    if (const auto made = makePrivateDir(QFileInfo(target.path()).path()); !made)
        return report(errorOf(made));
    m_writer.start([=, this] {
        QMetaObject::invokeMethod(this, [=, this, added = target.add(request, body)] {
            report(added);
            emit changed(conversationId);
        });
    });
}

void SentLog::noteStatus(qint64 conversationId, qint64 number, int status)
{
    m_writer.start([=, this] {
        if (file(conversationId).setStatus(number, status))
            QMetaObject::invokeMethod(this, [=, this] { emit changed(conversationId); });
    });
}

} // namespace assay
