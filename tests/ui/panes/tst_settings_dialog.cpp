#include "claude/client.h"
#include "claude/models.h"
#include "core/key_store.h"
#include "core/settings.h"
#include "support/scripted_claude.h"
#include "support/suite.h"
#include "ui/settings/key_panel.h"
#include "ui/settings/settings_dialog.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/button.h"

#include <QComboBox>
#include <QLineEdit>
#include <QSignalSpy>
#include <QSpinBox>
#include <QTemporaryDir>
#include <QTest>

using namespace assay;
using namespace Qt::StringLiterals;

namespace {

struct SettingsRig {
    SettingsRig() { client.follow(settings, keys); }

    QTemporaryDir home;
    Settings settings{Paths::under(home.path())};
    KeyStore keys{Paths::under(home.path())};
    Client client;
    ModelCatalog models{client};
};

QLineEdit* typeInto(QWidget& parent, const QString& name, const QString& text)
{
    auto* field = parent.findChild<QLineEdit*>(name);
    field->selectAll();
    QTest::keyClicks(field, text);
    return field;
}

} // namespace

class SettingsDialogTest : public QObject {
    Q_OBJECT

    std::optional<test::ScriptedClaude> m_server;

private slots:
    void initTestCase() { m_server.emplace(); }
    void init() { m_server->reset(); }
    void cleanupTestCase() { m_server.reset(); }

    void testsAndForgetsAKey()
    {
        SettingsRig rig;
        KeyPanel panel(rig.settings, rig.keys, rig.models);
        panel.show();
        QSignalSpy connected(&panel, &KeyPanel::connected);
        const auto* result = panel.findChild<Banner*>();
        panel.findChild<QComboBox*>()->setCurrentIndex(1);
        QTest::keyClick(typeInto(panel, u"key"_s, u"wrong-key"_s), Qt::Key_Return);
        QTRY_VERIFY_WITH_TIMEOUT(result->isVisible(), test::patienceMs);
        QCOMPARE(result->tone(), Banner::Tone::Error);

        QTest::keyClick(typeInto(panel, u"key"_s, m_server->key()), Qt::Key_Return);
        QVERIFY(connected.wait(test::patienceMs));
        QCOMPARE(rig.keys.location(), KeyStore::Location::Memory);
        QVERIFY(panel.findChild<QLineEdit*>(u"key"_s)->text().isEmpty());
        panel.findChild<Button*>(u"forgetKey"_s)->click();
        QTRY_VERIFY_WITH_TIMEOUT(rig.keys.credential().isEmpty(), test::patienceMs);
    }

    void unlocksAProtectedFile()
    {
        SettingsRig rig;
        KeyPanel first(rig.settings, rig.keys, rig.models);
        typeInto(first, u"key"_s, m_server->key());
        QTest::keyClick(typeInto(first, u"passphrase"_s, u"a long phrase"_s), Qt::Key_Return);
        QVERIFY(QSignalSpy(&first, &KeyPanel::connected).wait(test::patienceMs));

        KeyStore later(Paths::under(rig.home.path()));
        later.load();
        QTRY_COMPARE_WITH_TIMEOUT(later.state(), KeyStore::State::Locked, test::patienceMs);
        KeyPanel panel(rig.settings, later, rig.models);
        panel.show();
        QTest::keyClick(typeInto(panel, u"passphrase"_s, u"another phrase"_s), Qt::Key_Return);
        QTRY_VERIFY_WITH_TIMEOUT(panel.findChild<Banner*>()->isVisible(), test::patienceMs);
        QCOMPARE(later.state(), KeyStore::State::Locked);
        QTest::keyClick(typeInto(panel, u"passphrase"_s, u"a long phrase"_s), Qt::Key_Return);
        QTRY_COMPARE_WITH_TIMEOUT(later.state(), KeyStore::State::Available, test::patienceMs);
    }

    void revealsTheWorkspaceFieldWhenAsked()
    {
        m_server->configure({{u"workspace_id"_s, u"wrkspc_1"_s}});
        SettingsRig rig;
        KeyPanel panel(rig.settings, rig.keys, rig.models);
        panel.show();
        const auto* workspace = panel.findChild<QLineEdit*>(u"workspaceId"_s);
        QVERIFY(!workspace->isVisible());
        panel.findChild<QComboBox*>()->setCurrentIndex(1);
        QTest::keyClick(typeInto(panel, u"key"_s, m_server->key()), Qt::Key_Return);
        QTRY_VERIFY_WITH_TIMEOUT(panel.findChild<Banner*>()->isVisible(), test::patienceMs);
        QVERIFY(workspace->isVisible());
        QTest::keyClick(typeInto(panel, u"workspaceId"_s, u"wrkspc_1"_s), Qt::Key_Return);
        QVERIFY(QSignalSpy(&panel, &KeyPanel::connected).wait(test::patienceMs));
    }

    void storesValidChangesOnly()
    {
        SettingsRig rig;
        SettingsDialog dialog(rig.settings, rig.keys, rig.models);
        dialog.show();
        QLineEdit* endpoint = typeInto(dialog, u"endpoint"_s, u"ftp://127.0.0.1"_s);
        QVERIFY(endpoint->accessibleDescription().contains("ANTHROPIC_BASE_URL"_L1));
        QTest::keyClick(endpoint, Qt::Key_Return);
        QVERIFY(rig.settings.endpoint().isEmpty());
        QVERIFY(dialog.findChild<Banner*>(u"endpointProblem"_s)->isVisible());
        QTest::keyClick(typeInto(dialog, u"endpoint"_s, m_server->url()), Qt::Key_Return);
        QCOMPARE(rig.settings.endpoint(), m_server->url());
        dialog.findChild<QSpinBox*>(u"stepCap"_s)->setValue(7);
        QCOMPARE(rig.settings.stepCap(), 7);

        auto* model = dialog.findChild<QComboBox*>(u"model"_s);
        rig.keys.saveToMemory(m_server->key(), &dialog,
            [&](const Result<>&) { dialog.findChild<KeyPanel*>()->submit(); });
        QTRY_VERIFY_WITH_TIMEOUT(model->count() > 1, test::patienceMs);
        QTest::keyClick(model, Qt::Key_Down);
        QCOMPARE(rig.settings.model(), rig.models.models().first().id);
        QTest::keyClick(model, Qt::Key_Up);
        QVERIFY(rig.settings.model().isEmpty());
    }
};

ASSAY_SUITE(SettingsDialogTest)
#include "tst_settings_dialog.moc"
