#include "store/package_library.h"
#include "support/package_index.h"
#include "window_driver.h"

#include <QLabel>
#include <QLineEdit>
#include <QTabBar>

using namespace Qt::StringLiterals;
using namespace assay;
using namespace assay::test;

class PackagesTest : public QObject {
    Q_OBJECT

    static void install(WindowDriver& app, const QString& names)
    {
        auto* field = app.last<QLineEdit>("packageNames");
        QVERIFY(field);
        field->setText(names);
        QVERIFY(app.click("installPackages"));
    }

private slots:
    void theUserApprovesWhatClaudeAsksFor()
    {
        PackageIndex index;
        WindowDriver app;
        app.claude.enqueue({script::reply({script::toolUse(u"install_packages"_s,
                                {{u"packages"_s, QJsonArray{u"greeter==1.0"_s}},
                                    {u"reason"_s, u"To <b>greet</b>."_s}})}),
            script::reply({script::runPython(u"import greeter; greeter.GREETING"_s)}),
            script::answer(u"It says {{last_result}}"_s)});
        app.send(u"Greet me."_s);
        QVERIFY(app.shows(u"To <b>greet</b>."_s));
        QCOMPARE(app.last<QLabel>("requestedPackages")->text(), u"greeter==1.0");
        QCOMPARE(index.asked(), QString());
        QVERIFY(app.click("approveInstall"));
        QVERIFY(app.shows(u"hello from 1.0"_s));
        QVERIFY(app.idle());

        app.relaunch();
        QVERIFY(app.shows(u"greeter==1.0, word-list==0.3"_s));
        QVERIFY(!app.last("approveInstall"));
    }

    void aFailedImportOffersTheInstall()
    {
        PackageIndex index;
        WindowDriver app;
        QVERIFY(app.run(u"import word_list\nprint(word_list.WORD.upper())"_s));
        ASSAY_AWAIT(app.last("installOffer"));
        QCOMPARE(app.last<QLineEdit>("packageNames")->text(), u"word-list");
        QCOMPARE(index.asked(), QString());
        QVERIFY(app.click("installPackages"));
        QVERIFY(app.shows(u"HELLO"_s));
        QVERIFY(!app.last("installOffer"));
    }

    void settingsInstallsCancelsAndRemoves()
    {
        PackageIndex index;
        WindowDriver app;
        QVERIFY(app.choose(u"Settings…"_s));
        for (auto* tabs : app.all<QTabBar>()) {
            for (int tab = 0; tab < tabs->count(); ++tab) {
                if (tabs->tabText(tab) == u"Packages")
                    tabs->setCurrentIndex(tab);
            }
        }
        QVERIFY(app.shows(u"No packages have been added."_s));
        install(app, u"lone --pre"_s);
        QVERIFY(app.shows(u"“--pre” is not a package name."_s));

        install(app, u"stalls"_s);
        QVERIFY(app.shows(u"Downloading stalls…"_s));
        QVERIFY(app.click("cancelInstall"));
        QVERIFY(app.shows(u"Cancelled. Nothing was installed."_s));

        install(app, u"redirected"_s);
        QVERIFY(app.shows(u"A connection to 127.0.0.1:%1 was blocked"_s.arg(index.otherPort())));
        QCOMPARE(index.connectionsToOther(), 0);

        install(app, u"greeter"_s);
        QVERIFY(app.shows(u"0.3 · Needed by another package"_s));
        QVERIFY(app.click("removePackage"));
        QVERIFY(app.shows(u"No packages have been added."_s));
        QVERIFY(app.conversation().packages().packages().isEmpty());
    }
};

ASSAY_SUITE(PackagesTest)
#include "tst_packages.moc"
