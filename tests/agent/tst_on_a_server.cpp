#include "agent_suite.h"

#include "execution/servers.h"
#include "store/privacy.h"
#include "support/ssh_server.h"

#include <QDirIterator>

using namespace Qt::StringLiterals;

namespace assay::test {

class OnAServerTest : public AgentSuite {
    Q_OBJECT

    void beginOn(const SshServer& sshd)
    {
        begin(Sandbox::Real);
        const Server server = Server::fromJson(u"test"_s, sshd.settings());
        QCOMPARE(errorText(saveServer(server, m_services->settings)), QString());
        QCOMPARE(errorText(m_chat->setBackend(server.backend().id)), QString());
    }

    /// Reads the bytes, so it would find a column that was only left out of the schema.
    static bool holds(const SshServer& sshd, const QByteArray& value)
    {
        QDirIterator files(
            sshd.path(u"home"_s), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
        while (files.hasNext()) {
            QFile file(files.next());
            if (file.open(QIODevice::ReadOnly) && file.readAll().contains(value))
                return true;
        }
        return false;
    }

private slots:
    void aHiddenColumnStaysAtHome()
    {
        SshServer sshd;
        ASSAY_START_SSHD(sshd);
        beginOn(sshd);
        Privacy& privacy = m_project->tables().privacy();
        putTable(u"people"_s, "name,email,town\nzq7name,zq7email,zq7town\nBo,none,none\n");
        const QString columns = u"print(*load('people').iloc[0])"_s;

        QCOMPARE(errorText(privacy.hide(u"people"_s, {u"email"_s})), QString());
        QCOMPARE(run(columns).trimmed(), u"zq7name zq7town");
        QCOMPARE(m_chat->kernel().protection().server, u"test");
        QVERIFY(holds(sshd, "zq7town"));
        QVERIFY(!holds(sshd, "zq7email"));

        QCOMPARE(errorText(privacy.hide(u"people"_s, {u"town"_s})), QString());
        QCOMPARE(run(columns).trimmed(), u"zq7name");
        QVERIFY(holds(sshd, "zq7name"));
        QVERIFY(!holds(sshd, "zq7town"));
    }

    void aServerRemovedWithinATurnGetsNothingMore_data()
    {
        QTest::addColumn<QJsonObject>("call");
        QTest::newRow("step") << script::runPython(u"1"_s);
        QTest::newRow("tool") << script::toolUse(u"list_files"_s, {});
    }

    void aServerRemovedWithinATurnGetsNothingMore()
    {
        QFETCH(const QJsonObject, call);
        SshServer sshd;
        ASSAY_START_SSHD(sshd);
        beginOn(sshd);
        connect(
            &m_chat->kernel(), &KernelSession::output, this,
            [this] { dropServer(u"test"_s, m_services->settings); }, Qt::SingleShotConnection);
        QCOMPARE(ask(u"Look."_s, {script::python(u"print(6 * 7000)"_s), script::reply({call})}),
            u"failed");
        QCOMPARE(outputOf(step(0)).trimmed(), u"42000");
        VERIFY_HAS(lastEnd().message(), u"There is no server named");
    }

    void variablesAreRebuiltAfterADroppedConnection()
    {
        SshServer sshd;
        ASSAY_START_SSHD(sshd);
        beginOn(sshd);
        QCOMPARE(run(u"total = 41000\nprint('set')"_s).trimmed(), u"set");

        connect(
            &m_chat->kernel(), &KernelSession::output, this, [&] { sshd.dropConnections(); },
            Qt::SingleShotConnection);
        QCOMPARE(
            ask(u"Add one."_s,
                {script::python(u"import time\ntotal = 0\nprint(1, flush=True)\ntime.sleep(600)"_s),
                    script::python(u"print(total + 1)"_s), script::answer(u"Done."_s)}),
            u"done");
        VERIFY_HAS(
            QString::fromUtf8(m_server.bodies().last()), u"connection to the server was lost");
        VERIFY_HAS(told(), u"41001");
        QCOMPARE(outputOf(step(0)).trimmed(), u"set");

        // Between steps, and then again while the variables are being rebuilt.
        sshd.dropConnections();
        QVERIFY(eventually([&] { return !m_chat->kernel().isAlive(); }));
        const auto dropping
            = connect(&m_chat->kernel(), &KernelSession::replaying, this, [&](int current) {
                  if (current == 2)
                      sshd.dropConnections();
              });
        run(u"total = -1"_s);
        disconnect(dropping);
        VERIFY_HAS(step(3).record.result.message, u"server test was lost");
        QCOMPARE(run(u"print(total + 2)"_s).trimmed(), u"41002");
        QCOMPARE(m_chat->kernel().protection().server, u"test");
        QCOMPARE(sshd.logins(), 4);
    }
};

} // namespace assay::test

using assay::test::OnAServerTest;
ASSAY_SUITE(OnAServerTest)
#include "tst_on_a_server.moc"
