#include "ui/chat/composer.h"
#include "ui/data/data_pane.h"
#include "ui/file_open_watcher.h"
#include "ui/sidebar/entry_list.h"
#include "ui/single_instance.h"
#include "window_driver.h"

#include <QLineEdit>
#include <QSignalSpy>
#include <QSplitter>

using namespace Qt::StringLiterals;
using namespace assay;
using namespace assay::test;

class ProjectsTest : public QObject {
    Q_OBJECT

    static void chooseConversation(WindowDriver& app, int row)
    {
        auto* list = app.last<EntryList>("conversations");
        QTest::mouseClick(
            list->viewport(), Qt::LeftButton, {}, list->visualItemRect(list->item(row)).center());
    }

    static void enterName(WindowDriver& app, const QString& name)
    {
        app.last<QLineEdit>("name")->setText(name);
        QTest::keyClick(app.last("name"), Qt::Key_Return);
    }

private slots:
    void aRelaunchBringsEverythingBack()
    {
        WindowDriver app;
        QVERIFY(app.drop({app.write(u"stock.csv"_s, "item,count\nbolt,4\nnut,38\n")}));
        QVERIFY(app.run(u"total = load('stock')['count'].sum()"_s));
        app.claude.enqueue(
            {script::reply({script::text(u"Half an answer"_s)}, {{u"stall_after"_s, 1}}),
                script::answer(u"A whole answer."_s)});
        QVERIFY(app.choose(u"Ask"_s));
        app.send(u"How many parts are there?"_s);
        ASSAY_AWAIT(app.claude.stalled() == 1);
        QTest::keyClicks(app.last("message"), u"not sent yet"_s);
        app.last<QSplitter>()->setSizes({300, 600, 400});
        const int sidebarWidth = app.last("sidebar")->width();
        QVERIFY(app.click("toggleData"));

        app.relaunch();
        QCOMPARE(app.window().windowTitle(), u"stock");
        QCOMPARE(app.last<Composer>()->text(), u"not sent yet");
        QCOMPARE(app.last("sidebar")->width(), sidebarWidth);
        QVERIFY(!app.last<DataPane>());
        QVERIFY(app.shows(u"Assay closed before this answer was finished."_s));
        QVERIFY(app.click("continue"));
        QVERIFY(app.shows(u"A whole answer."_s) && app.idle());
        QVERIFY(app.run(u"print('parts', total)"_s));
        QVERIFY(app.shows(u"parts 42"_s));
        QCOMPARE(app.claude.rejections(), QStringList());
    }

    void conversationsRunSideBySideAndCanBeFoundRenamedAndDeleted()
    {
        WindowDriver app;
        app.claude.enqueue(
            {script::reply({script::text(u"Slow and steady tortoise."_s)}, {{u"stall_after"_s, 1}}),
                script::answer(u"Quick hare."_s)});
        app.send(u"First question"_s);
        ASSAY_AWAIT(app.claude.stalled() == 1);
        QTest::keyClicks(app.last("message"), u"first draft"_s);
        QVERIFY(app.click("newConversation"));
        QCOMPARE(app.last<Composer>()->text(), QString());
        app.send(u"Second question"_s);
        QVERIFY(app.shows(u"Quick hare."_s) && app.idle());
        const auto* list = app.last<EntryList>("conversations");
        QVERIFY(!list->entries().at(0).busy && list->entries().at(1).busy);
        QVERIFY(app.choose(u"New project…"_s));
        enterName(app, u"Too soon"_s);
        QVERIFY(app.shows(u"still at work"_s));
        app.claude.release();
        ASSAY_AWAIT(!app.window().workbench().project()->anyIsBusy());

        app.last<QLineEdit>("search")->setText(u"tortoi"_s);
        QTRY_COMPARE(list->entries().size(), 1);
        chooseConversation(app, 0);
        ASSAY_AWAIT(app.last("answer") && app.last<Composer>()->text() == u"first draft");
        app.last<QLineEdit>("search")->clear();

        QVERIFY(app.choose(u"Rename…"_s));
        enterName(app, u"Fable"_s);
        QCOMPARE(app.last("conversationTitle")->property("text").toString(), u"Fable");
        QVERIFY(app.choose(u"Move to trash…"_s) && app.click("accept"));
        QVERIFY(app.shows(u"Quick hare."_s));
        QVERIFY(!app.visibleText().contains(u"Fable"));
    }

    void projectsAreCreatedRenamedSwitchedAndDeleted()
    {
        WindowDriver app;
        QVERIFY(app.drop({app.write(u"north.csv"_s, "a\n1\n")}));
        QVERIFY(app.shows(u"Explore north"_s));
        QVERIFY(app.choose(u"New project…"_s));
        enterName(app, u"R&D / 2026"_s);
        QVERIFY(app.shows(u"No tables yet."_s));
        QVERIFY(app.choose(u"Rename project…"_s));
        enterName(app, u"South"_s);
        const QString south = app.window().workbench().project()->project().dir();

        QVERIFY(app.choose(u"north"_s));
        QVERIFY(app.shows(u"Explore north"_s));
        QVERIFY(app.choose(u"South"_s));
        QVERIFY(app.choose(u"Move project to trash…"_s) && app.click("accept"));
        QVERIFY(!QFileInfo::exists(south));
        QCOMPARE(app.window().windowTitle(), u"north");
        QVERIFY(!app.choose(u"South"_s));
    }

    void aChangedSourceIsNoticedAndRefreshed()
    {
        WindowDriver app;
        QVERIFY(app.drop({app.write(u"till.csv"_s, "amount\n5\n")}));
        QVERIFY(app.run(u"print('sum', load('till').amount.sum())"_s));
        app.write(u"till.csv"_s, "amount\n5\n70\n");
        app.relaunch();
        QVERIFY(app.shows(u"The file has changed"_s));
        QVERIFY(app.drop({app.path(u"till.csv"_s)}));
        QVERIFY(app.click("refreshSteps"));
        QVERIFY(app.shows(u"sum 75"_s));
    }

    void aDamagedProjectIsReportedAndLeftAlone()
    {
        WindowDriver app;
        QVERIFY(app.window().workbench().createProject(u"Broken"_s));
        const QDir dir(app.window().workbench().project()->project().dir());
        QVERIFY(app.window().workbench().createProject(u"Sound"_s));
        QFile database(dir.filePath(dir.entryList({u"*.sqlite"_s, u"*.db"_s}).value(0)));
        QVERIFY(
            database.open(QIODevice::WriteOnly) && database.write(QByteArray(5000, 'x')) == 5000);
        database.close();
        QVERIFY(app.choose(u"Broken"_s));
        QVERIFY(app.shows(u"damaged"_s));
        QCOMPARE(app.window().windowTitle(), u"Sound");
        QCOMPARE(database.size(), 5000);
    }

    void aSecondLaunchHandsItsFilesOver()
    {
        const QTemporaryDir config;
        auto first = std::make_unique<SingleInstance>(config.path());
        const QSignalSpy claimed(first.get(), &SingleInstance::claimed);
        const QSignalSpy received(first.get(), &SingleInstance::filesReceived);
        first->claimOrHandOver({});
        ASSAY_AWAIT(claimed.size() == 1);

        const QStringList files{u"/data/ü b.csv"_s, u"/data/line\nbreak.csv"_s};
        SingleInstance second(config.path());
        const QSignalSpy handedOver(&second, &SingleInstance::handedOver);
        second.claimOrHandOver(files);
        ASSAY_AWAIT(handedOver.size() == 1);
        QCOMPARE(received.value(0).value(0).toStringList(), files);

        first.reset();
        SingleInstance third(config.path());
        const QSignalSpy claimedAgain(&third, &SingleInstance::claimed);
        third.claimOrHandOver({});
        ASSAY_AWAIT(claimedAgain.size() == 1);
    }

    void takesFilesFromTheFinder()
    {
        QStringList opened;
        const FileOpenWatcher watcher([&](const QString& file) { opened.append(file); });
        QFileOpenEvent file(QUrl::fromLocalFile(u"/data/a b.csv"_s));
        QFileOpenEvent link(QUrl(u"assay:other"_s));
        QCoreApplication::sendEvent(qApp, &file);
        QCoreApplication::sendEvent(qApp, &link);
        QCOMPARE(opened, {u"/data/a b.csv"_s});
    }
};

ASSAY_SUITE(ProjectsTest)
#include "tst_projects.moc"
