#pragma once

#include "agent/conversation.h"

#include <QEventLoop>
#include <QJsonObject>

/// Each probe takes its job as a JSON object and returns its figures, in milliseconds, as another.
namespace assay::bench {

QJsonObject timeSteps(const QJsonObject& job);
QJsonObject writeLongConversation(const QJsonObject& job);
QJsonObject timeTurn(const QJsonObject& job);
QJsonObject timeBrowsing(const QJsonObject& job);
QJsonObject timeDrop(const QJsonObject& job);
QJsonObject timeViews(const QJsonObject& job);
QJsonObject timeGrid(const QJsonObject& job);

/// Ends the probe: a figure for work that failed would mean nothing.
void require(bool condition, const QString& otherwise);

template <typename T> T must(Result<T> outcome)
{
    require(outcome.has_value(), outcome ? QString() : outcome.error().text());
    if constexpr (!std::is_void_v<T>)
        return *std::move(outcome);
}

template <typename Sender, typename Signal> void await(const Sender* sender, Signal signal)
{
    QEventLoop loop;
    QObject::connect(sender, signal, &loop, &QEventLoop::quit);
    loop.exec();
}

void idleFor(int milliseconds);
/// On a steady clock.
double nowMs();
/// Every step from this row on ran without an error.
void requireStepsWorked(const Transcript& transcript, qsizetype firstRow = 0);

} // namespace assay::bench
