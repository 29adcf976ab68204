#include "support/suite.h"
#include "ui/theme/tokens.h"
#include "ui/widgets/code_editor.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QLineEdit>
#include <QSignalSpy>
#include <QTest>
#include <QVBoxLayout>

using namespace assay;
using namespace Qt::StringLiterals;

class CodeViewTest : public QObject {
    Q_OBJECT

private slots:
    void highlightsLoad()
    {
        CodeView view;
        view.setCode(u"x = lo"_s);
        view.setCode(u"x = load('t')"_s);
        auto* editor = view.findChild<CodeEditor*>();
        editor->SendScintilla(CodeEditor::SCI_COLOURISE, 0UL, -1L);
        const auto colorAt = [editor](int position) {
            const long bgr = editor->SendScintilla(CodeEditor::SCI_STYLEGETFORE,
                editor->SendScintilla(CodeEditor::SCI_GETSTYLEAT, position));
            return QColor(int(bgr & 255), int(bgr >> 8 & 255), int(bgr >> 16));
        };
        QCOMPARE(colorAt(0), theme::color(Color::Text));
        QCOMPARE(colorAt(5), theme::color(Color::SyntaxFunction));
        QCOMPARE(colorAt(10), theme::color(Color::SyntaxString));
        QTest::keyClicks(editor, u"typed"_s);
        QTest::keyClick(editor, Qt::Key_Return);
        QCOMPARE(view.code(), u"x = load('t')"_s);
    }

    void knowsItsWrappedHeightBeforeItIsShown()
    {
        for (int width = 230; width < 800; width += 37) {
            CodeView view;
            view.setCode(u"total = frame.groupby('région').sum() + 1 "_s.repeated(6)
                + u"\n\tif x:\n"_s + u"a"_s.repeated(250));
            const int predicted = view.heightForWidth(width);
            view.resize(width, predicted);
            view.show();
            view.grab();
            auto* editor = view.findChild<CodeEditor*>();
            long rows = 0;
            for (int line = 0; line < editor->lines(); ++line)
                rows += editor->SendScintilla(CodeEditor::SCI_WRAPCOUNT, line);
            QCOMPARE(editor->height(), rows * editor->rowHeight());
        }
    }

    void composerSubmitsOnEnterAndIndents()
    {
        CodeView view(CodeView::Language::Python, CodeView::Mode::Composer);
        QSignalSpy submitted(&view, &CodeView::submitted);
        QTest::keyClicks(view.focusProxy(), u"if a:"_s);
        QTest::keyClick(view.focusProxy(), Qt::Key_Return, Qt::ShiftModifier);
        QCOMPARE(submitted.size(), 0);
        QTest::keyClick(view.focusProxy(), Qt::Key_Return);
        QCOMPARE(submitted.size(), 1);
        QCOMPARE(view.code(), u"if a:\n    "_s);
    }

    void escapeThenTabLeavesTheEditor()
    {
        QWidget window;
        auto* view = new CodeView(CodeView::Language::Sql, CodeView::Mode::Editor);
        auto* next = new QLineEdit;
        auto* layout = new QVBoxLayout(&window);
        layout->addWidget(view);
        layout->addWidget(next);
        window.show();
        QVERIFY(QTest::qWaitForWindowActive(&window, test::patienceMs));
        view->setCode(u"select"_s);
        view->setFocus();
        QSignalSpy cancelled(view, &CodeView::cancelled);
        QTest::keyClick(view->focusProxy(), Qt::Key_Tab);
        QVERIFY(!next->hasFocus());
        QTest::keyClick(view->focusProxy(), Qt::Key_Escape);
        QTest::keyClick(view->focusProxy(), Qt::Key_Tab);
        QVERIFY(next->hasFocus());
        QCOMPARE(cancelled.size(), 1);
    }

    void completesNames_data()
    {
        QTest::addColumn<bool>("python");
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("completed");
        QTest::newRow("in quotes") << true << "t['unit p" << "t['unit price";
        QTest::newRow("escaped") << true << "t['bu" << "t['buyer\\'s name";
        QTest::newRow("quoted for SQL") << false << "select un" << "select \"unit price\"";
    }

    void completesNames()
    {
        QFETCH(bool, python);
        QFETCH(QString, typed);
        CodeView view(python ? CodeView::Language::Python : CodeView::Language::Sql,
            CodeView::Mode::Composer);
        view.setCompletions({u"unit price"_s, u"buyer's name"_s});
        view.show();
        QVERIFY(QTest::qWaitForWindowActive(&view, test::patienceMs));
        QSignalSpy submitted(&view, &CodeView::submitted);
        QTest::keyClicks(view.focusProxy(), typed);
        QAbstractItemView* popup = view.findChild<QCompleter*>()->popup();
        QVERIFY(popup->isVisible());
        QTest::keyClick(popup, Qt::Key_Return);
        QTEST(view.code(), "completed");
        QCOMPARE(submitted.size(), 0);
    }
};

ASSAY_SUITE(CodeViewTest)
#include "tst_code_view.moc"
