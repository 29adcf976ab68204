#pragma once

#include "core/result.h"

#include <QPointer>
#include <QTimer>

namespace assay {

/// Wraps `done` so that it runs from the event loop, and only while `context` lives.
template <typename T> Callback<T> deferred(QObject* context, Callback<T> done)
{
    return [context = QPointer(context), done = std::move(done)](const Result<T>& result) {
        if (context)
            QTimer::singleShot(0, context.data(), [done, result] { done(result); });
    };
}

} // namespace assay
