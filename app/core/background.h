#pragma once

#include <QCoreApplication>
#include <QThread>

#include <memory>
#include <optional>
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

} // namespace assay
