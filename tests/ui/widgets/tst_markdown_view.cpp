#include "core/markdown_parser.h"
#include "support/suite.h"
#include "ui/widgets/button.h"
#include "ui/widgets/label.h"
#include "ui/widgets/markdown_view.h"
#include "ui/widgets/popover.h"

#include <QClipboard>
#include <QDesktopServices>
#include <QTemporaryDir>
#include <QTest>

using namespace assay;
using namespace Qt::StringLiterals;

class MarkdownViewTest : public QObject {
    Q_OBJECT

public slots:
    void recordOpened(const QUrl& url) { m_opened.append(url.toString()); }

private slots:
    void showsText_data()
    {
        QTest::addColumn<QString>("markdown");
        QTest::addColumn<QString>("shown");
        QTest::newRow("html") << "a < b, <NA> and <b>x</b>" << "a < b, <NA> and <b>x</b>";
        QTest::newRow("styles") << "**a** _b_ `c` &amp; ~5 to ~9" << "a b c & ~5 to ~9";
        QTest::newRow("list") << "3. a\n4. b\n   - c" << "3. a\n4. b\n  ◦ c";
        QTest::newRow("table") << "|a|b|\n|-|-|\n|1|2|\n|3|" << "a\tb\n1\t2\n3\t";
        QTest::newRow("table after text") << "T\n|a|b|\n|---|---|\n|-|-|" << "T\n\na\tb\n-\t-";
        QTest::newRow("table in code") << "```\n|a|\n|-|\n```" << "|a|\n|-|";
        QTest::newRow("open fence") << "x\n```py\na\n\n  b" << "x\n\na\n\n  b";
    }

    void showsText()
    {
        QFETCH(QString, markdown);
        MarkdownView view;
        view.setMarkdown(markdown);
        QTEST(view.plainText(), "shown");
    }

    void showsAnImageAsItsDescription()
    {
        const QTemporaryDir dir;
        QImage red(300, 300, QImage::Format_RGB32);
        red.fill(Qt::red);
        QVERIFY(red.save(dir.filePath(u"red.png"_s)));
        MarkdownView picture;
        picture.setMarkdown(u"![a chart](%1)"_s.arg(dir.filePath(u"red.png"_s)));
        MarkdownView words;
        words.setMarkdown(u"*a chart*"_s);
        picture.resize(400, 400);
        words.resize(400, 400);
        QCOMPARE(picture.grab().toImage(), words.grab().toImage());
    }

    void linksOnlyToTheWeb()
    {
        const auto link = [](const QString& target) {
            return parseMarkdown(u"[x](%1)"_s.arg(target))[0].cells[0].spans[0].link;
        };
        QCOMPARE(link(u"https://example.com/a"_s), u"https://example.com/a"_s);
        QCOMPARE(link(u"file:///notes.txt"_s), QString());
        QCOMPARE(link(u"javascript:void"_s), QString());
    }

    void opensALinkOnlyOnceConfirmed()
    {
        QDesktopServices::setUrlHandler(u"https"_s, this, "recordOpened");
        const auto restore = qScopeGuard([] { QDesktopServices::unsetUrlHandler(u"https"_s); });
        MarkdownView view;
        view.setMarkdown(u"[the source](https://example.com/a)"_s);
        view.resize(400, 100);
        view.show();
        QTest::mouseClick(&view, Qt::LeftButton, {}, {20, 10});
        auto* popover = view.findChild<Popover*>();
        QVERIFY(popover);
        QCOMPARE(popover->findChildren<Label*>().last()->text(), u"https://example.com/a"_s);
        QVERIFY(m_opened.isEmpty());
        popover->findChild<Button*>(u"accept"_s)->click();
        QCOMPARE(m_opened, QStringList{u"https://example.com/a"_s});
    }

    void keepsTheSelectionWhileStreaming()
    {
        MarkdownView view;
        view.resize(400, 100);
        view.show();
        view.setMarkdown(u"Revenue rose"_s, false);
        QTest::mouseDClick(&view, Qt::LeftButton, {}, {12, 10});
        view.setMarkdown(u"Revenue rose **a lot**.\n\nMore"_s, false);
        QTRY_VERIFY_WITH_TIMEOUT(view.plainText().endsWith("More"_L1), test::patienceMs);
        QTest::keySequence(&view, QKeySequence::Copy);
        QCOMPARE(QGuiApplication::clipboard()->text(), u"Revenue"_s);
    }

    void streamingEndsLikeOneRendering()
    {
        const QString text
            = u"# T\n\nSome **bold** text.\n\n- a\n- b\n\n|x|y|\n|-|-|\n|long cell|2|\n\n```\nc\n```\n> q"_s;
        MarkdownView streamed;
        MarkdownView whole;
        streamed.resize(300, 400);
        whole.resize(300, 400);
        for (qsizetype size = 1; size <= text.size(); ++size) {
            streamed.setMarkdown(text.left(size));
            streamed.grab();
        }
        whole.setMarkdown(text);
        QCOMPARE(streamed.heightForWidth(300), whole.heightForWidth(300));
        QCOMPARE(streamed.grab().toImage(), whole.grab().toImage());
    }

    void longTextReachesItsExactHeight()
    {
        const auto items
            = [](int count) { return (u"- "_s + u"word "_s.repeated(20) + u'\n').repeated(count); };
        MarkdownView view;
        view.setMarkdown(items(1));
        const int first = view.heightForWidth(250);
        view.setMarkdown(items(2));
        const int each = view.heightForWidth(250) - first;
        view.setMarkdown(items(500));
        QTRY_COMPARE_WITH_TIMEOUT(view.heightForWidth(250), first + 499 * each, test::patienceMs);
    }

private:
    QStringList m_opened;
};

ASSAY_SUITE(MarkdownViewTest)
#include "tst_markdown_view.moc"
