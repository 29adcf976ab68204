#pragma once

#include <QCoreApplication>
#include <QFutureWatcher>
#include <QPromise>
#include <QThread>

#include <memory>
#include <optional>
#include <thread>
#include <type_traits>

namespace assay {

/// Runs `work` on a thread of its own, so that it never queues behind a long job in the shared
/// pool, and hands its result to `done` on the main thread, unless `context` is gone by then.
template <typename Work, typename Done> void inBackground(QObject* context, Work work, Done done)
{
    const auto result = std::make_shared<std::optional<std::invoke_result_t<Work>>>();
    QThread* thread = QThread::create([result, work = std::move(work)] { *result = work(); });
    // A thread made this way is joined when it is deleted, at the latest with the application.
    thread->setParent(QCoreApplication::instance());
    QObject::connect(
        thread, &QThread::finished, context, [result, done = std::move(done)] { done(**result); });
    QObject::connect(thread, &QThread::finished, thread, &QObject::deleteLater);
    thread->start();
}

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
