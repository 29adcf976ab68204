#pragma once

#include <QFutureWatcher>
#include <QtConcurrentRun>

namespace assay {

/// Runs `work` on a pool thread, then hands its result to `done` unless `context` is gone.
/// QFuture::then() is not safe against a destroyed context in Qt 6.4.
template <typename Work, typename Done> void runOnPool(QObject* context, Work work, Done done)
{
    auto* watcher = new QFutureWatcher<std::invoke_result_t<Work>>(context);
    QObject::connect(watcher, &QFutureWatcherBase::finished, context, [watcher, done] {
        watcher->deleteLater();
        done(watcher->result());
    });
    watcher->setFuture(QtConcurrent::run(std::move(work)));
}

} // namespace assay
