#include "ui/files/file_copier.h"

#include "core/background.h"
#include "core/text.h"

namespace assay {

FileCopier::FileCopier(QObject* parent)
    : QObject(parent)
{
    m_tick.setInterval(200);
    connect(&m_tick, &QTimer::timeout, this, &FileCopier::progressed);
}

FileCopier::~FileCopier()
{
    m_transfer->stop = true;
}

void FileCopier::add(const QString& name, Copy copy, Callback<QString> done)
{
    m_queue.append({name, std::move(copy), std::move(done)});
    if (m_queue.size() == 1)
        startNext();
}

void FileCopier::cancel()
{
    m_transfer->stop = true;
    m_queue.clear();
    startNext();
}

QString FileCopier::progressText() const
{
    if (!isBusy())
        return {};
    const QString name = shortened(m_queue.first().name, 30);
    const QString bytes = formatBytes(m_transfer->bytes);
    const int waiting = int(m_queue.size()) - 1;
    return waiting == 0 ? tr("Copying %1… %2").arg(name, bytes)
                        : tr("Copying %1… %2, and %Ln more", nullptr, waiting).arg(name, bytes);
}

void FileCopier::startNext()
{
    if (!isBusy()) {
        m_tick.stop();
        return emit progressed();
    }
    m_transfer = std::make_shared<FileTransfer>();
    if (!m_tick.isActive())
        m_tick.start();
    inBackground(
        this, [copy = m_queue.first().copy, transfer = m_transfer] { return copy(*transfer); },
        [this, transfer = m_transfer](const Result<QString>& outcome) {
            if (transfer->stop)
                return;
            const Job job = m_queue.takeFirst();
            startNext();
            const int leftOut = outcome ? int(transfer->skipped) : 0;
            // Queued, so that it comes after whatever `done` says.
            if (leftOut > 0)
                QTimer::singleShot(0, this, [this, leftOut] { emit skipped(leftOut); });
            job.done(outcome);
        });
}

} // namespace assay
