#include "core/paths.h"
#include "core/settings.h"
#include "support/container_image.h"
#include "support/suite.h"
#include "ui/settings/container_panel.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/button.h"
#include "ui/widgets/label.h"

#include <QComboBox>
#include <QLineEdit>
#include <QTemporaryDir>
#include <QTest>

using namespace assay;
using namespace assay::test;
using namespace Qt::StringLiterals;

namespace {

struct ContainerRig {
    explicit ContainerRig(const QJsonObject& saved = {})
    {
        settings.setContainer(saved);
        panel.emplace(settings, Runtime::locate()).show();
    }

    void enter(const QString& name, const QString& text) const
    {
        auto* field = panel->findChild<QLineEdit*>(name);
        field->selectAll();
        QTest::keyClicks(field, text);
        QTest::keyClick(field, Qt::Key_Return);
    }

    Button* button(const QString& name) const { return panel->findChild<Button*>(name); }
    void press(const QString& name) const { QTest::keyClick(button(name), Qt::Key_Space); }
    ContainerSettings stored() const { return ContainerSettings::fromJson(settings.container()); }

    QString outcome() const
    {
        const auto* banner = panel->findChild<Banner*>();
        return banner->isVisible() ? banner->text() : QString();
    }

    QString awaitOutcome() const
    {
        std::ignore = QTest::qWaitFor([this] { return !outcome().isEmpty(); }, patienceMs);
        return outcome();
    }

    bool shows(const QString& text) const
    {
        return std::ranges::any_of(panel->findChildren<Label*>(),
            [&](const Label* label) { return label->isVisible() && label->text() == text; });
    }

    QTemporaryDir home;
    Settings settings{Paths::under(home.path())};
    std::optional<ContainerPanel> panel;
};

} // namespace

class ContainerPanelTest : public QObject {
    Q_OBJECT

    QByteArray m_path = qgetenv("PATH");
    QTemporaryDir m_programs;

    /// Makes a script the only engine. A real build would need a registry.
    void standIn(const QByteArray& script)
    {
        const QString file = m_programs.filePath(u"podman"_s);
        QVERIFY(writeFileAtomically(file, "#!/bin/sh\nPATH='" + m_path + "'\n" + script));
        QVERIFY(QFile::setPermissions(file, QFile::ReadOwner | QFile::ExeOwner));
        qputenv("PATH", QFile::encodeName(m_programs.path()));
    }

private slots:
    void cleanup() { qputenv("PATH", m_path); }

    void storesOnlyValidSettings()
    {
        standIn("exit 1");
        const ContainerRig rig;
        QVERIFY(rig.shows(u"Found Podman at %1."_s.arg(m_programs.filePath(u"podman"_s))));
        rig.enter(u"containerImage"_s, u" lab/assay:2 "_s);
        rig.enter(u"containerOptions"_s, u"--runtime=runc \"--root=/big disk\""_s);
        const ContainerSettings valid{
            {}, u"lab/assay:2"_s, {u"--runtime=runc"_s, u"--root=/big disk"_s}};
        QCOMPARE(rig.stored(), valid);
        QCOMPARE(rig.outcome(), QString());
        QCOMPARE(ContainerRig(valid.toJson()).stored(), valid);

        rig.enter(u"containerOptions"_s, u"--privileged"_s);
        QVERIFY(rig.outcome().startsWith(u"“--privileged” is not an engine option"));
        QCOMPARE(rig.stored(), valid);
    }

    void saysWhenTheChosenEngineIsMissing()
    {
        standIn("exit 1");
        const ContainerRig rig;
        QVERIFY(rig.button(u"testContainer"_s)->isEnabled());
        QTest::keyClick(rig.panel->findChild<QComboBox*>(), Qt::Key_End);
        QCOMPARE(rig.stored().engine, u"docker");
        if (ContainerEngine::find(rig.stored()))
            QSKIP("Docker is installed where macOS always looks.");
        QVERIFY(rig.outcome().startsWith(u"Docker is not installed."));
        QVERIFY(!rig.button(u"testContainer"_s)->isEnabled());
        QVERIFY(!rig.button(u"buildContainerImage"_s)->isEnabled());
    }

    void aBuildShowsProgressAndCanBeCancelled()
    {
        const QString stopped = m_programs.filePath(u"stopped"_s);
        standIn("trap \"touch '" + QFile::encodeName(stopped)
            + "'; exit 1\" TERM\necho 'STEP 2/5: <b>RUN'\nwhile :; do sleep 0.1; done");
        const ContainerRig rig;
        rig.press(u"buildContainerImage"_s);
        QTRY_VERIFY_WITH_TIMEOUT(rig.shows(u"Building: STEP 2/5: <b>RUN"_s), patienceMs);
        QVERIFY(!rig.panel->findChild<QComboBox*>()->isEnabled());
        rig.press(u"cancelContainerWork"_s);
        QCOMPARE(rig.outcome(), u"Cancelled.");
        QVERIFY(rig.button(u"buildContainerImage"_s)->isVisible());
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(stopped), patienceMs);
    }

    void aFailedBuildSaysWhy()
    {
        standIn("echo 'Error: no space left' >&2; exit 125");
        const ContainerRig rig;
        rig.press(u"buildContainerImage"_s);
        QVERIFY(rig.awaitOutcome().startsWith(u"The image was not built (Error: no space left)."));
        QCOMPARE(rig.panel->findChild<Banner*>()->tone(), Banner::Tone::Error);
    }

    void triesARealContainerAfterABuild()
    {
        ContainerImage image;
        if (!image.start())
            ASSAY_SKIP_WITHOUT("Podman");
        // Here a build only names the test's image, if it is given the files that it would need.
        standIn("case \" $* \" in *' build '*) ;; *) exec podman \"$@\" ;; esac\n"
                "for word; do shift; case $word in\n"
                "    --file=*) grep -q ^FROM \"${word#*=}\" || exit 1 ;;\n"
                "    /*) test -f \"$word/requirements.txt\" || exit 1 ;;\n"
                "    --tag=*) tag=${word#*=} ;;\n"
                "    build | --force-rm) ;;\n"
                "    *) set -- \"$@\" \"$word\" ;;\n"
                "esac; done\nexec podman \"$@\" tag assay-runtime \"$tag\"");
        const ContainerRig rig(image.settings(u"fresh"_s));
        rig.press(u"testContainer"_s);
        QVERIFY(rig.awaitOutcome().startsWith(u"The container image fresh does not exist."));
        rig.press(u"buildContainerImage"_s);
        QVERIFY2(rig.awaitOutcome().startsWith(u"The container works. Enforced by a Podman"),
            qPrintable(rig.outcome()));
        QTRY_COMPARE_WITH_TIMEOUT(image.containers(), QStringList(), patienceMs);
    }
};

ASSAY_SUITE(ContainerPanelTest)
#include "tst_container_panel.moc"
