#pragma once

#include <QFutureWatcher>
#include <QPromise>

#include <thread>

namespace assay {

/// As inBackground(), for work that only reads. Nothing ever joins its thread, so a network folder
/// that hangs cannot keep the app from quitting.
template <typename Work, typename Done>
void inDetachedThread(QObject* context, Work work, Done done)
{
    using Outcome = std::invoke_result_t<Work>;
    QPromise<Outcome> promise;
    auto* watcher = new QFutureWatcher<Outcome>(context);
    QObject::connect(
        watcher, &QFutureWatcherBase::finished, context, [watcher, done = std::move(done)] {
            const Outcome outcome = watcher->result();
            watcher->deleteLater();
            done(outcome);
        });
    watcher->setFuture(promise.future());
    std::thread([promise = std::move(promise), work = std::move(work)]() mutable {
        promise.start();
        promise.addResult(work());
        promise.finish();
    }).detach();
}

} // namespace assay
