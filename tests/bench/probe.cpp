// usage: bench_probe NAME < JOB.json

#include "probe.h"

#include "core/credential.h"

#include <QApplication>
#include <QFile>
#include <QJsonDocument>

#include <chrono>
#include <cstdio>

using namespace Qt::StringLiterals;

namespace assay::bench {

void require(bool condition, const QString& otherwise)
{
    if (condition)
        return;
    std::fprintf(stderr, "%s\n", qUtf8Printable(otherwise));
    std::_Exit(1);
}

void idleFor(int milliseconds)
{
    QTimer timer;
    timer.start(milliseconds);
    await(&timer, &QTimer::timeout);
}

double nowMs()
{
    const auto now = std::chrono::steady_clock::now().time_since_epoch();
    return std::chrono::duration<double, std::milli>(now).count();
}

void requireStepsWorked(const Transcript& transcript, qsizetype firstRow)
{
    for (const Item& item : transcript.items().mid(firstRow)) {
        const StepResult& result = item.step.record.result;
        require(item.kind != Item::Kind::Step
                || (item.step.revisionId != 0 && result.status == StepResult::Status::Ok),
            u"A step failed. %1\n%2"_s.arg(result.message, result.error.traceback));
    }
}

} // namespace assay::bench

int main(int argc, char** argv)
{
    using namespace assay::bench;
    assay::takeKeyFromEnvironment();
    const QApplication application(argc, argv);
    const QHash<QString, QJsonObject (*)(const QJsonObject&)> probes{{u"steps"_s, timeSteps},
        {u"write"_s, writeLongConversation}, {u"turn"_s, timeTurn}, {u"browse"_s, timeBrowsing},
        {u"drop"_s, timeDrop}, {u"views"_s, timeViews}, {u"grid"_s, timeGrid}};
    const auto probe = probes.value(QApplication::arguments().value(1));
    QFile input;
    require(probe != nullptr && input.open(stdin, QIODevice::ReadOnly),
        u"This program is run by ./dev bench."_s);
    const QJsonObject figures = probe(QJsonDocument::fromJson(input.readAll()).object());
    std::puts(QJsonDocument(figures).toJson(QJsonDocument::Compact).constData());
    return 0;
}
