#include "core/log.h"
#include "ui/chat/composer.h"
#include "ui/help/diagnostics.h"
#include "ui/theme/tokens.h"
#include "window_driver.h"

#include <QAccessible>
#include <QApplication>
#include <QClipboard>
#include <QDialog>
#include <QMenuBar>
#include <QPlainTextEdit>

using namespace Qt::StringLiterals;
using namespace assay;
using namespace assay::test;

class FinishTest : public QObject {
    Q_OBJECT

    static bool holdATypicalConversation(WindowDriver& app)
    {
        app.claude.enqueue(
            {script::reply({script::thinking(u"Hm."_s),
                 script::runPython(
                     u"t = load('payroll')\nprint(t.salary.sum())\nt.plot(figsize=(6, 1.5))\nt"_s)}),
                script::answer(u"Zelda earns 98765."_s)});
        if (!app.drop({app.write(u"payroll.csv"_s, "person,salary\nZelda,98765\n")}))
            return false;
        app.send(u"Who earns most?"_s);
        return app.shows(u"Zelda earns"_s) && app.idle() && app.shows(u"Retry"_s);
    }

private slots:
    void everyControlIsNamedAndReachedByTabInReadingOrder()
    {
        WindowDriver app;
        QVERIFY(holdATypicalConversation(app));
        QTest::keyClicks(app.last("message"), u"more"_s);
        app.last("projectMenu")->setFocus();
        QWidgetList visited;
        while (!visited.contains(app.window().focusWidget())) {
            visited.append(app.window().focusWidget());
            QTest::keyClick(visited.last(), Qt::Key_Tab);
        }

        for (QWidget* control : app.all()) {
            const bool takesFocus = (control->focusPolicy() & Qt::TabFocus) != 0
                && !control->focusProxy() && control->isEnabled();
            if (!takesFocus)
                continue;
            const QByteArray which
                = control->metaObject()->className() + (u' ' + control->objectName()).toUtf8();
            QVERIFY2(visited.contains(control), which);
            QVERIFY2(
                !QAccessible::queryAccessibleInterface(control)->text(QAccessible::Name).isEmpty(),
                which);
        }
        QStringList order;
        const QStringList wanted{u"projectMenu"_s, u"newConversation"_s, u"search"_s, u"tables"_s,
            u"conversations"_s, u"settings"_s, u"toggleSidebar"_s, u"badge"_s, u"editQuestion"_s,
            u"thinking"_s, u"toggleStep"_s, u"editStep"_s, u"retry"_s, u"message"_s, u"addData"_s,
            u"mode"_s, u"send"_s};
        for (const QWidget* control : std::as_const(visited)) {
            if (wanted.contains(control->objectName()))
                order.append(control->objectName());
        }
        QCOMPARE(order.join(u' '), wanted.join(u' '));
    }

    void switchesThemeAndTextSizeLiveAndFitsASmallScreen()
    {
        WindowDriver app;
        QVERIFY(holdATypicalConversation(app));
        const auto cornerOf
            = [&](const char* name) { return app.last(name)->grab().toImage().pixelColor(1, 1); };
        QVERIFY(app.choose(u"Dark theme"_s));
        QTRY_COMPARE(cornerOf("sidebar"), QColor(0x1f2226));
        QTRY_COMPARE(cornerOf("transcript"), QColor(0x17191c));
        QVERIFY(app.choose(u"Light theme"_s));
        QTRY_COMPARE(cornerOf("sidebar"), QColor(0xf6f6f4));

        app.window().resize(1024, 640);
        QTRY_COMPARE(app.window().size(), QSize(1024, 640));
        QVERIFY(app.window().minimumSizeHint().width() <= 1024);

        const auto questionSize
            = [&] { return app.last("question") ? app.last("question")->font().pointSizeF() : 0; };
        app.window().resize(1300, 1100);
        QTRY_VERIFY(questionSize() > 0);
        const double normal = questionSize();
        QTest::keyClicks(app.last("message"), u"kept"_s);
        QVERIFY(app.choose(u"Larger text"_s));
        QTRY_COMPARE(questionSize(), normal * 1.1);
        QCOMPARE(app.last<Composer>()->text(), u"kept");
        QVERIFY(app.shows(u"1 row · 2 columns"_s));
        app.relaunch();
        QTRY_COMPARE(questionSize(), normal * 1.1);
        QVERIFY(app.choose(u"Normal text size"_s));
        QTRY_COMPARE(questionSize(), normal);
    }

    void diagnosticsTellWhatHappenedWithoutDataOrKey()
    {
        WindowDriver app;
        const LogFile log(logDir(app.services().paths));
        QVERIFY(holdATypicalConversation(app));
        QVERIFY(app.run(u"raise ValueError('Zelda')"_s));
        qWarning("A warning of Qt's that quotes payroll.csv");
        QVERIFY(app.choose(u"Copy diagnostics"_s));
        const QString text = QGuiApplication::clipboard()->text();
        for (const auto* fact : {"pandas: ", "Python: 3.", "Key: Available, Memory",
                 "step standard ok", "step standard error", "turn_ended done", "imported"})
            QVERIFY2(text.contains(QLatin1StringView(fact)), fact);
        for (const QString& secret : {u"Zelda"_s, u"98765"_s, u"payroll"_s, u"salary"_s,
                 ScriptedClaude::key(), app.claude.url(), app.path({})})
            QVERIFY2(!text.contains(secret), qPrintable(secret));
    }

    void theLogRotatesAndStaysSmall()
    {
        const QTemporaryDir dir;
        const LogFile log(dir.path());
        for (int line = 0; line < 3000; ++line)
            qCInfo(activityLog).noquote() << QString(900, u'x') << line;
        const QFileInfoList files = QDir(dir.path()).entryInfoList(QDir::Files);
        QCOMPARE(files.size(), 3);
        for (const QFileInfo& file : files)
            QVERIFY(file.size() < LogFile::maxBytes + 1000);
        QVERIFY(LogFile::recentActivity(dir.path(), 1).value(0).endsWith(u" 2999"));
    }

    void helpListsTheRealShortcutsVersionsAndLicence()
    {
        WindowDriver app;
        QList<QKeySequence> shortcuts;
        QVERIFY(app.choose(u"Keyboard shortcuts"_s));
        for (const QAction* action : app.window().findChildren<QAction*>()) {
            if (action->shortcut().isEmpty()
                || !app.window().menuBar()->isAncestorOf(
                    qobject_cast<QWidget*>(action->parent())->parentWidget()))
                continue;
            QVERIFY2(!shortcuts.contains(action->shortcut()), qPrintable(action->text()));
            shortcuts.append(action->shortcut());
            QVERIFY(
                app.visibleText().contains(action->shortcut().toString(QKeySequence::NativeText)));
        }
        QVERIFY(shortcuts.size() > 15);
        QVERIFY(app.click("close"));

        QVERIFY(app.choose(u"About Assay"_s));
        QString pages;
        for (const auto* page : app.last<QDialog>()->findChildren<QPlainTextEdit*>())
            pages += page->toPlainText();
        QVERIFY(pages.contains(u"duckdb"));
        QVERIFY(pages.contains(u"GNU GENERAL PUBLIC LICENSE"));
    }
};

ASSAY_SUITE(FinishTest)
#include "tst_finish.moc"
