#include "core/settings.h"
#include "store/access_tokens.h"
#include "support/suite.h"
#include "ui/settings/outside_page.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/button.h"
#include "ui/widgets/label.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QTemporaryDir>
#include <QTest>

using namespace assay;
using namespace Qt::StringLiterals;

namespace {

struct OutsideRig {
    OutsideRig() { page.show(); }

    void type(const QString& field, const QString& text) const
    {
        page.findChild<QLineEdit*>(field)->selectAll();
        QTest::keyClicks(page.findChild<QLineEdit*>(field), text);
    }

    void enterToken(const QString& token) const
    {
        type(u"hostToken"_s, token);
        QTest::keyClick(page.findChild<QLineEdit*>(u"hostToken"_s), Qt::Key_Return);
    }

    QString shown() const
    {
        QString text;
        for (const Label* label : page.findChildren<Label*>())
            text += label->isVisible() ? label->text() + u'\n' : QString();
        return text;
    }

    void click(const QString& name) const
    {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        page.findChild<Button*>(name)->click();
    }

    QTemporaryDir home;
    Settings settings{Paths::under(home.path())};
    AccessTokens tokens{Paths::under(home.path())};
    OutsidePage page{settings, tokens};
};

} // namespace

class OutsidePageTest : public QObject {
    Q_OBJECT

private slots:
    void startsWithBothSwitchesOff()
    {
        const OutsideRig rig;
        auto* downloads = rig.page.findChild<QCheckBox*>(u"allowDownloads"_s);
        auto* search = rig.page.findChild<QCheckBox*>(u"webSearch"_s);
        QVERIFY(!downloads->isChecked() && !search->isChecked());
        QTest::keyClick(downloads, Qt::Key_Space);
        QVERIFY(rig.settings.allowDownloads() && !rig.settings.webSearch());
        QTest::keyClick(search, Qt::Key_Space);
        QVERIFY(rig.settings.webSearch());
    }

    void addsAHostGivesItATokenAndRemovesIt()
    {
        OutsideRig rig;
        QVERIFY(rig.shown().contains(u"No hosts are listed."));
        rig.type(u"ownHost"_s, u"Git.Example:8443"_s);
        rig.enterToken({});
        QTRY_VERIFY(rig.shown().contains(u"https://git.example:8443\nNo token"));

        rig.click(u"changeToken"_s);
        rig.enterToken(u"a-secret"_s);
        QTRY_VERIFY(rig.shown().contains(u"kept only until Assay closes"));
        QVERIFY(rig.tokens.hasTokenFor(QUrl(u"https://git.example:8443/a.git"_s)));
        QVERIFY(rig.page.findChild<QLineEdit*>(u"hostToken"_s)->text().isEmpty());
        QVERIFY(!rig.shown().contains(u"a-secret"));

        rig.click(u"removeHost"_s);
        QTRY_VERIFY(rig.shown().contains(u"No hosts are listed."));
        QCOMPARE(rig.tokens.hosts(), QStringList());
    }

    void refusesATokenForPlainHttpAndKeepsWhatWasTyped()
    {
        const OutsideRig rig;
        rig.type(u"ownHost"_s, u"http://files.example"_s);
        rig.enterToken(u"a-secret"_s);
        QTRY_VERIFY(rig.shown().contains(u"never sent over plain http"));
        QCOMPARE(rig.page.findChild<Banner*>()->tone(), Banner::Tone::Error);
        QCOMPARE(rig.tokens.hosts(), QStringList());

        rig.type(u"ownHost"_s, u"files.example"_s);
        rig.click(u"saveHost"_s);
        QTRY_VERIFY(rig.tokens.hasTokenFor(QUrl(u"https://files.example/"_s)));
    }
};

ASSAY_SUITE(OutsidePageTest)
#include "tst_outside_page.moc"
