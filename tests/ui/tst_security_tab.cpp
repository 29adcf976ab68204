#include "ui/chat/profile_badge.h"
#include "ui/security/check_list.h"
#include "ui/security/security_tab.h"
#include "ui/settings/custom_profile_editor.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/label.h"
#include "ui/widgets/pill.h"
#include "window_driver.h"

#include <QLineEdit>
#include <QSignalSpy>
#include <QSpinBox>

using namespace Qt::StringLiterals;
using namespace assay;
using namespace assay::test;

class SecurityTabTest : public QObject {
    Q_OBJECT

    static QStringList titlesMarked(const QWidget& tab, const QString& list, CheckList::Mark mark)
    {
        QStringList titles;
        for (const CheckList::Row& row : tab.findChild<CheckList*>(list)->rows()) {
            if (row.mark == mark)
                titles.append(row.title);
        }
        return titles;
    }

    static QString textOf(const QWidget& window, const QString& name)
    {
        return window.findChild<QWidget*>(name)->property("text").toString();
    }

private slots:
    void showsWhatIsEnforcedUsedAndTested()
    {
        WindowDriver app;
        QVERIFY(app.run(u"held = b'x' * (100 << 20)\nopen('f', 'wb').write(held[:3 << 20])"_s));
        QVERIFY(app.click("badge"));
        QVERIFY(app.click("showSecurity"));
        QVERIFY(app.shows(u"A clock outside the sandbox"_s));
        ASSAY_AWAIT(textOf(app.window(), u"memoryUse"_s)
                .contains(QRegularExpression(uR"(^1\d\d MB of 512 MB)"_s)));
        ASSAY_AWAIT(textOf(app.window(), u"diskUse"_s) == u"3 MB of 4 GB");
        app.send(u"while True: pass"_s);
        ASSAY_AWAIT(
            textOf(app.window(), u"cpuUse"_s).contains(QRegularExpression(uR"(^[1-9]\d*%)"_s)));
        app.conversation().stop();
        QVERIFY(app.idle());

        QVERIFY(app.click("runSelfTest"));
        QVERIFY(app.shows(u"Every check passed in the Standard profile."_s));
        QCOMPARE(titlesMarked(app.window(), u"checks"_s, CheckList::Mark::Passed).size(), 11);
        QCOMPARE(app.last<Pill>("badge")->tone(), Pill::Tone::Accent);

        // Results belong to the profile that was tested.
        QVERIFY(app.click("badge"));
        QVERIFY(app.click("custom"));
        app.last("protection")->close();
        QVERIFY(app.shows(u"Custom · 30 s · 512 MB · code offline"_s));
        QCOMPARE(app.last<Pill>("badge")->tone(), Pill::Tone::Warning);
        QVERIFY(!app.last("checks"));

        Profile edited = Profile::custom();
        edited.seconds = 45;
        edited.domains = QStringList{u"data.invalid"_s};
        app.services().settings.setCustomProfile(edited.toJson());
        QVERIFY(app.shows(u"Custom · 45 s · 512 MB · 1 domain"_s));
        QCOMPARE(titlesMarked(app.window(), u"protections"_s, CheckList::Mark::Weakened),
            QStringList{u"Network"_s});
    }

    void theBadgeFollowsAFailedSelfTest()
    {
        const QTemporaryDir home;
        Runtime runtime = *Runtime::locate();
        runtime.launcher = home.filePath(u"launcher"_s);
        QVERIFY(writeFileAtomically(runtime.launcher,
            u"#!/bin/sh\nexec '%1' '%2/tests/execution/lax_launcher.py'\n"_s
                .arg(runtime.python, sourceDir())
                .toUtf8()));
        QVERIFY(QFile::setPermissions(runtime.launcher, QFile::ReadOwner | QFile::ExeOwner));
        Services services(Paths::under(home.path()), runtime);
        Workbench workbench(services);
        const SecurityTab tab(workbench);
        ProfileBadge badge(services);
        QVERIFY(workbench.ensureConversation());
        badge.setConversation(workbench.conversation());
        ASSAY_AWAIT(badge.text().endsWith(u"code offline"));

        tab.findChild<QAbstractButton*>(u"runSelfTest"_s)->click();
        ASSAY_AWAIT(!services.selfTest.isRunning());
        QCOMPARE(badge.text(), u"Standard · self-test failed");
        QCOMPARE(badge.tone(), Pill::Tone::Warning);
        QCOMPARE(titlesMarked(tab, u"protections"_s, CheckList::Mark::Failed).join(u' '),
            u"Network Time Memory Disk Processes");
    }

    void reducedIsolationIsLabelledWithItsRemedy()
    {
        const QTemporaryDir home;
        Runtime runtime = *Runtime::locate();
        runtime.bubblewrap.clear();
        Services services(Paths::under(home.path()), runtime);
        Workbench workbench(services);
        const SecurityTab tab(workbench);
        ProfileBadge badge(services);
        QVERIFY(workbench.ensureConversation());
        const KernelSession& kernel = workbench.conversation()->kernel();
        badge.setConversation(workbench.conversation());
        ASSAY_AWAIT(kernel.problem() || badge.text().contains(u"512 MB"));
        if (!kernel.protection().isReduced())
            QSKIP("Landlock does not stand in on this system.");
        QVERIFY(badge.text().endsWith(u"reduced isolation"));
        QCOMPARE(badge.tone(), Pill::Tone::Warning);
        QVERIFY(tab.findChild<Banner*>(u"sandboxRemedy"_s)->text().contains(u"apt install"));
    }

    void theEditorSavesOnlyWhatIsValid()
    {
        const QTemporaryDir folder;
        CustomProfileEditor editor(Profile::custom());
        editor.show();
        const QSignalSpy changed(&editor, &CustomProfileEditor::changed);
        const auto enter = [](QWidget* field, const QString& text) {
            QTest::keySequence(field, QKeySequence::SelectAll);
            QTest::keyClicks(field, text);
            QTest::keyClick(field, Qt::Key_Return);
        };
        const auto* folders = editor.findChild<QWidget*>(u"customFolders"_s);
        const auto* domains = editor.findChild<QWidget*>(u"customDomains"_s);
        enter(folders->findChild<QLineEdit*>(), folder.filePath(u"absent"_s));
        enter(domains->findChild<QLineEdit*>(), u"*.example.org"_s);
        QVERIFY(folders->findChild<Banner*>()->text().contains(u"no folder"));
        QVERIFY(domains->findChild<Banner*>()->text().contains(u"wildcard"));
        QVERIFY(changed.isEmpty());

        enter(folders->findChild<QLineEdit*>(), folder.path() + u'/');
        for (const char* domain : {"first.example", " Data.Example.org:8443", "first.example"})
            enter(domains->findChild<QLineEdit*>(), QString::fromUtf8(domain));
        domains->findChild<QAbstractButton*>(u"remove"_s)->click();
        int number = 100;
        for (const char* name : {"Seconds", "Cpu", "Memory", "Disk", "Processes"})
            enter(editor.findChild<QSpinBox*>(u"custom"_s + QLatin1StringView(name)),
                QString::number(++number));

        const Profile expected{u"custom"_s, 101, 103 << 20, 105, 104 << 20,
            Profile::standard().outputBytes, 102, {QDir(folder.path()).canonicalPath()},
            {u"data.example.org:8443"_s}};
        QCOMPARE(changed.last().first().value<Profile>().toJson(), expected.toJson());
        QCOMPARE(changed.size(), 9);
    }
};

ASSAY_SUITE(SecurityTabTest)
#include "tst_security_tab.moc"
