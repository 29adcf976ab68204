#include "tool_bench.h"

#include "session.h"
#include "support/suite.h"

#include <QDir>
#include <QJsonDocument>
#include <QSignalSpy>

using namespace Qt::StringLiterals;

namespace assay::test {

ToolBench::ToolBench()
    : root(QDir::tempPath() + u"/assay tools-XXXXXX"_s)
    , runtime(realRuntime())
    , options{.tablesDir = path(u"tables"_s),
          .workspaceDir = path(u"temporary"_s),
          .files = {path(u"persistent"_s), true}}
{
    for (const QString& name : {u"tables"_s, u"temporary"_s, u"persistent"_s, u"outside"_s})
        QDir().mkpath(path(name));
}

QString ToolBench::path(const QString& name) const
{
    return QDir(QDir(root.path()).canonicalPath()).filePath(name);
}

QByteArray ToolBench::contents(const QString& name) const
{
    QFile file(path(name));
    return file.open(QIODevice::ReadOnly) ? file.readAll() : "(missing)";
}

std::unique_ptr<ToolRun> ToolBench::start(const ToolRequest& request) const
{
    auto run = std::make_unique<ToolRun>(runtime, options, nullptr);
    run->setSecretFinder([](const QString& text) -> std::optional<std::pair<QString, qsizetype>> {
        const qsizetype at = text.indexOf(u"CANARY-SECRET");
        if (at < 0)
            return std::nullopt;
        return std::pair(u"a token"_s, at);
    });
    run->start(request);
    return run;
}

StepResult ToolBench::call(const QString& tool, const QByteArray& input) const
{
    return resultOf(*start({tool, QJsonDocument::fromJson(input).object()}));
}

StepResult ToolBench::command(const QString& text) const
{
    return resultOf(*start({u"command"_s, {{u"command"_s, text}}}));
}

StepResult resultOf(ToolRun& run)
{
    QSignalSpy finished(&run, &ToolRun::finished);
    if (!finished.wait(patienceMs) || finished.size() != 1)
        qFatal("A call did not finish exactly once.");
    return finished.first().first().value<StepResult>();
}

} // namespace assay::test
