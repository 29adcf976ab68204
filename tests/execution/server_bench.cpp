#include "server_bench.h"

#include "core/paths.h"
#include "session.h"
#include "support/suite.h"

#include <QDirIterator>
#include <QJsonArray>
#include <QJsonDocument>
#include <QTest>
#include <QUuid>

using namespace Qt::StringLiterals;

namespace assay::test {

ServerBench::ServerBench(const SshServer& sshd)
    : m_sshd(sshd)
{
    options.backend = {u"ssh:test"_s, sshd.settings()};
}

void ServerBench::set(const QString& field, const QJsonValue& value)
{
    options.backend.settings.insert(field, value);
}

Server ServerBench::server() const
{
    return Server::fromJson(options.backend.name(), options.backend.settings);
}

void ServerBench::serveWith(const QByteArray& script)
{
    set(u"assay"_s, writeScript(m_sshd.path(QUuid::createUuid().toString(QUuid::Id128)), script));
}

void ServerBench::serveWithFault(const QByteArray& fault)
{
    const QStringList real = hostCommand(runtime, QFileInfo(m_sshd.cacheDir()).path());
    writeFile(path(u"command"_s), QJsonDocument(QJsonArray::fromStringList(real)).toJson());
    serveWith(u"exec '%1' -B '%2/tests/execution/odd_server.py' %3 '%4' '%5'"_s
            .arg(runtime.python, sourceDir(), QString::fromLatin1(fault), path(u"outside"_s),
                path(u"command"_s))
            .toUtf8());
}

Result<ServerCheck> ServerBench::check() const
{
    std::optional<Result<ServerCheck>> outcome;
    QObject context;
    checkServer(server(), runtime, &context, [&](const auto& found) { outcome = found; });
    if (!QTest::qWaitFor([&] { return outcome.has_value(); }, patienceMs))
        qFatal("The test of a server did not finish.");
    return *outcome;
}

QStringList ServerBench::copiesOf(const QByteArray& content) const
{
    QStringList found;
    QDirIterator files(m_sshd.cacheDir(), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
    while (files.hasNext()) {
        if (const QString file = files.next(); contents(file) == content)
            found.append(file);
    }
    return found;
}

} // namespace assay::test
