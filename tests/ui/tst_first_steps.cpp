#include "ui/charts/interactive_chart.h"
#include "ui/chat/chat_pane.h"
#include "ui/chat/composer.h"
#include "ui/data/data_pane.h"
#include "ui/sidebar/entry_list.h"
#include "ui/widgets/button.h"
#include "ui/widgets/code_view.h"
#include "ui/widgets/pill.h"
#include "window_driver.h"

#include <QApplication>
#include <QComboBox>
#include <QJsonDocument>
#include <QMenu>
#include <QTabBar>
#include <QTableView>
#include <QTextEdit>

using namespace Qt::StringLiterals;
using namespace assay;
using namespace assay::test;

class FirstStepsTest : public QObject {
    Q_OBJECT

    /// The first row of the grid on the right.
    static QString gridRow(WindowDriver& app)
    {
        for (const QTableView* grid : app.all<QTableView>()) {
            if (!app.last<DataPane>()->isAncestorOf(grid) || !grid->model())
                continue;
            QStringList cells;
            for (int column = 0; column < grid->model()->columnCount(); ++column)
                cells.append(grid->model()->index(0, column).data().toString());
            return cells.join(u'|');
        }
        return {};
    }

private slots:
    void saysThatAFileIsBeingRead()
    {
        WindowDriver app;
        const QString hint = u"You can ask now."_s;
        QVERIFY(!app.visibleText().contains(hint));
        app.window().workbench().openPaths({app.write(u"sales.csv"_s, "units\n4\n")});
        QVERIFY(app.shows(hint));
        QVERIFY(app.shows(u"Explore sales"_s));
    }

    void chartsTheSampleWithoutAKey()
    {
        WindowDriver app(false);
        QVERIFY(app.click("sampleData"));
        QVERIFY(app.click("start:histogram"));
        QVERIFY(app.idle());
        ASSAY_AWAIT(app.last<ChatPane>()->findChild<InteractiveChart*>());
        QCOMPARE(app.last<CodeView>("stepCode")->code(),
            uR"(chart("orders", x="price", kind="histogram"))");
        QCOMPARE(app.last<Pill>("builtInStep")->text(), u"Built in");

        QVERIFY(app.click("firstSteps"));
        QVERIFY(!app.last("suggestedQuestion"));
        QVERIFY(app.click("choose:scatter"));
        const auto pickers = app.last("columnChooser")->findChildren<QComboBox*>();
        pickers[0]->setCurrentText(u"price"_s);
        QVERIFY(!app.last("accept")->isEnabled());
        pickers[0]->setCurrentText(u"order_id"_s);
        QVERIFY(app.click("accept"));
        QVERIFY(app.idle());
        QVERIFY(!QApplication::activePopupWidget());
        QVERIFY(app.shows(uR"(chart("orders", x="order_id", y="price", kind="scatter"))"_s));

        QVERIFY(app.click("editStep"));
        app.last<CodeView>("stepCode")->setCode(u"load('orders').order_id.min() * 2"_s);
        QVERIFY(app.click("runEdit"));
        QVERIFY(app.shows(u"20002"_s));
        QVERIFY(app.claude.exchanges().isEmpty());
    }

    void opensResultsAndVariablesInTheGrid()
    {
        WindowDriver app(false);
        QVERIFY(app.run(uR"(odd = pd.DataFrame({'<b>"🙂"': np.arange(4321)[::-1] % 1000, 'b': 'x'})
few = odd.tail(7).reset_index(drop=True)
odd)"_s));
        app.relaunch();
        QVERIFY(app.click("openInGrid"));
        QVERIFY(!app.conversation().isBusy());
        ASSAY_AWAIT(gridRow(app) == u"320|x");

        auto* tabs = app.last<DataPane>()->findChild<QTabBar*>();
        tabs->setCurrentIndex(2);
        auto* list = app.last<EntryList>("variables");
        QVERIFY(list);
        QCOMPARE(list->entries().size(), 2);
        QCOMPARE(QString(list->entries()[1].detail).remove(u',').left(9), u"4321 rows");
        QVERIFY(app.shows(u"not in memory now"_s));

        // Chosen while a step runs, it opens as that step leaves it.
        QVERIFY(app.choose(u"Python"_s));
        app.send(u"few = few[2:].reset_index(drop=True)"_s);
        QVERIFY(app.conversation().isBusy());
        QTest::mouseClick(
            list->viewport(), Qt::LeftButton, {}, list->visualItemRect(list->item(0)).center());
        ASSAY_AWAIT(gridRow(app) == u"4|x");
        QVERIFY(list->entries()[0].detail.startsWith(u"5 rows"));
    }

    void sendsASuggestionAndAViewOnlyWhenAsked()
    {
        WindowDriver app;
        QVERIFY(app.drop({app.write(u"sales.csv"_s, "region,amount\nEast,7\nWest,4\nEast,2\n")}));
        QVERIFY(app.click("suggestedQuestion"));
        QVERIFY(app.click("suggestedQuestion", 0));
        const QString question = u"How does amount differ by region in sales?"_s;
        QCOMPARE(app.last<QTextEdit>("message")->toPlainText(), question);

        const auto attach = [&] {
            QMenu* menu = app.last<Button>("viewActions")->menu();
            ASSAY_AWAIT(!gridRow(app).isEmpty());
            const auto offered = [menu] {
                emit menu->aboutToShow();
                return menu->actions().last()->isEnabled();
            };
            ASSAY_AWAIT(offered());
            QCOMPARE(menu->actions().last()->text(), u"Attach to a question");
            menu->actions().last()->trigger();
            ASSAY_AWAIT(app.last("attachment"));
        };
        attach();
        QVERIFY(app.click("removeAttachment"));
        QVERIFY(!app.last("attachment"));
        attach();
        app.relaunch();
        QVERIFY(app.last("attachment"));
        QVERIFY(app.claude.requests().isEmpty());

        app.claude.enqueue({script::answer(u"Fine."_s)});
        QVERIFY(app.click("send"));
        QVERIFY(app.shows(u"Fine."_s));
        const QByteArray sent = QJsonDocument(app.claude.requests().last()).toJson();
        QVERIFY(sent.contains("3 rows of") && sent.contains(R"([\"West\",4])"));
        QVERIFY(sent.contains(question.toUtf8()));
        QVERIFY(app.last("attachment") && !app.last("removeAttachment"));
    }
};

ASSAY_SUITE(FirstStepsTest)
#include "tst_first_steps.moc"
