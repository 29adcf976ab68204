#include "core/language.h"
#include "execution/servers.h"
#include "support/ssh_server.h"
#include "ui/settings/settings_dialog.h"
#include "ui/settings_pages.h"
#include "ui/widgets/button.h"
#include "window_driver.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QDirIterator>
#include <QLineEdit>
#include <QSpinBox>
#include <QTabBar>

using namespace Qt::StringLiterals;
using namespace assay;
using namespace assay::test;

class ServersWindowTest : public QObject {
    Q_OBJECT

    static bool openPage(WindowDriver& app)
    {
        return app.click("badge") && app.click("setUpBackends") && app.shows(u"Add server"_s);
    }

    /// Its buttons have no size to click until the page has grown around it.
    static bool openForm(WindowDriver& app, const char* button)
    {
        const auto isLaidOut = [&app] {
            const QWidget* save = app.last("saveServer");
            return save && save->height() >= save->sizeHint().height();
        };
        return app.click(button) && QTest::qWaitFor(isLaidOut, patienceMs);
    }

    static void fill(WindowDriver& app, const Server& server)
    {
        app.last<QLineEdit>("serverName")->setText(server.name);
        app.last<QLineEdit>("serverHost")->setText(server.host);
        app.last<QSpinBox>("serverPort")->setValue(server.port);
        app.last<QLineEdit>("serverUser")->setText(server.user);
        app.last<QLineEdit>("serverIdentity")->setText(server.identity);
        app.last<QLineEdit>("serverConfig")->setText(server.config);
        app.last<QLineEdit>("serverAssay")->setText(server.assay);
    }

    static Server stored(WindowDriver& app)
    {
        return Server::fromJson(u"big"_s, serverNamed(u"big"_s, app.services().settings));
    }

    static bool holds(const SshServer& sshd, const QString& name)
    {
        return QDirIterator(sshd.cacheDir(), {name}, QDir::Files, QDirIterator::Subdirectories)
            .hasNext();
    }

private slots:
    void cleanup() { installLanguage(u"en"_s); }

    void aServerIsAddedTrustedChosenAndRemoved()
    {
        SshServer sshd;
        ASSAY_START_SSHD(sshd);
        const Server server = Server::fromJson(u"big"_s, sshd.settings());
        QProcess keygen;
        keygen.start(u"ssh-keygen"_s, {u"-lf"_s, sshd.path(u"host_key.pub"_s)});
        QVERIFY(keygen.waitForFinished(patienceMs));
        const QString fingerprint = QString::fromLatin1(keygen.readAll().split(' ').value(1));
        QVERIFY(fingerprint.startsWith(u"SHA256:"));

        WindowDriver app;
        QVERIFY(openPage(app));
        QVERIFY(openForm(app, "addServer"));
        fill(app, server);
        QTest::keyClick(app.last("serverAssay"), Qt::Key_Return);
        QVERIFY(app.shows(fingerprint));
        QVERIFY(app.click("declineServerQuestion"));
        QCOMPARE(stored(app).hostKey, QString());
        QCOMPARE(sshd.logins(), 0);
        QVERIFY(app.click("testServer"));
        QVERIFY(app.click("trustHostKey"));
        QVERIFY(app.shows(u"The server big works. Enforced by"_s));
        QCOMPARE(stored(app).toJson(), server.toJson());
        app.last<SettingsDialog>()->accept();

        QVERIFY(app.click("badge"));
        auto* choice = app.last<QComboBox>("backend");
        QTest::keyClick(choice, Qt::Key_End);
        QTest::keyClick(choice, Qt::Key_Down);
        QCOMPARE(choice->currentText(), u"This computer");
        QVERIFY(choice->view()->isVisible());
        QTest::keyClick(choice->view(), Qt::Key_End);
        QTest::keyClick(choice->view(), Qt::Key_Return);
        QCOMPARE(choice->currentText(), u"big");
        QVERIFY(app.shows(u"Code runs on the server big"_s));
        QVERIFY(app.shows(u"big · Standard · 30 s"_s));
        app.last("protection")->close();
        QVERIFY(app.run(u"open('made.txt', 'w').close()\nprint(6 * 7000)"_s));
        QVERIFY(app.shows(u"42000"_s));
        QVERIFY(holds(sshd, u"made.txt"_s));

        QVERIFY(openPage(app));
        QVERIFY(app.click("removeServer"));
        QCOMPARE(serverNames(app.services().settings).size(), 1);
        QVERIFY(app.click("confirmRemoveServer"));
        QVERIFY(app.shows(u"The server big was removed."_s));
        QVERIFY(app.shows(u"big · No sandbox"_s));
        QVERIFY(!holds(sshd, u"made.txt"_s));
        QVERIFY(QFile::exists(app.conversation().kernel().workspaceDir() + u"/made.txt"_s));
    }

    void aCancelledRemovalKeepsTheServer()
    {
        SshServer sshd;
        ASSAY_START_SSHD(sshd);
        WindowDriver app;
        QVERIFY(saveServer(Server::fromJson(u"big"_s, sshd.settings()), app.services().settings));
        QVERIFY(openPage(app));
        QVERIFY(app.click("removeServer"));
        // With no turn of the event loop between them, so the server cannot have answered.
        auto* cancel = app.last("addServer")->parent()->findChild<Button*>(u"cancelServerWork"_s);
        ASSAY_AWAIT(app.last<Button>("confirmRemoveServer"));
        app.last<Button>("confirmRemoveServer")->click();
        QCOMPARE(serverNames(app.services().settings), QStringList());
        cancel->click();
        QCOMPARE(serverNames(app.services().settings), QStringList{u"big"_s});
    }

    void mistakesAreNamedInPlaceAndLoseNothing()
    {
        SshServer sshd;
        ASSAY_START_SSHD(sshd);
        const Server server = Server::fromJson(u"big"_s, sshd.settings());
        WindowDriver app;
        QVERIFY(saveServer(server, app.services().settings));
        QVERIFY(openPage(app));

        QVERIFY(openForm(app, "addServer"));
        fill(app, server);
        QVERIFY(app.click("saveServer"));
        QVERIFY(app.shows(u"There is already a server named “big”."_s));
        app.last<QLineEdit>("serverName")->setText(u"other"_s);
        app.last<QLineEdit>("serverUser")->setText(u"<b>a b"_s);
        QVERIFY(app.click("saveServer"));
        QVERIFY(app.shows(u"“<b>a b” is not a user name."_s));
        QCOMPARE(app.last<QLineEdit>("serverIdentity")->text(), server.identity);
        QTest::keyClick(app.last("serverUser"), Qt::Key_Escape);
        QCOMPARE(serverNames(app.services().settings), QStringList{u"big"_s});

        QVERIFY(openForm(app, "editServer"));
        QVERIFY(!app.last("serverName")->isEnabled());
        app.last<QLineEdit>("serverAssay")->setText(sshd.path(u"missing"_s));
        QVERIFY(app.click("saveServer"));
        QVERIFY(app.shows(u"Assay was not found on the server big."_s));
        QCOMPARE(stored(app).hostKey, server.hostKey);

        SshServer moved;
        ASSAY_START_SSHD(moved);
        QVERIFY(openForm(app, "editServer"));
        fill(app, Server::fromJson(u"big"_s, moved.settings()));
        QVERIFY(app.click("saveServer"));
        QVERIFY(app.shows(u"Trust this key"_s));
        QCOMPARE(stored(app).hostKey, QString());
    }

    void everyTabOfSettingsFitsInEachLanguage()
    {
        WindowDriver app;
        Services& services = app.services();
        for (const Language& language : languages()) {
            installLanguage(language.code);
            SettingsDialog dialog(services.settings, services.keys, services.models);
            addSandboxPages(dialog, app.window().workbench());
            dialog.show();
            dialog.resize(100, 500);
            QVERIFY(QTest::qWaitForWindowExposed(&dialog));
            const auto* tabs = dialog.findChild<QTabBar*>();
            QVERIFY2(tabs->width() >= tabs->sizeHint().width(), qPrintable(language.code));
            QVERIFY2(dialog.width() <= 1024, qPrintable(language.code));
            QVERIFY(dialog.findChild<QWidget*>(u"allowDownloads"_s));
        }
    }
};

ASSAY_SUITE(ServersWindowTest)
#include "tst_servers.moc"
