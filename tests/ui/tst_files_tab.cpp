#include "window_driver.h"

#include "../store/store_support.h"
#include "data/hidden_columns.h"
#include "store/privacy.h"
#include "ui/chat/chat_pane.h"
#include "ui/data/data_pane.h"
#include "ui/files/file_content.h"
#include "ui/files/file_tree.h"
#include "ui/files/files_tab.h"
#include "ui/sidebar/entry_list.h"
#include "ui/sidebar/sidebar.h"

#include <QCheckBox>
#include <QDropEvent>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QWindow>

using namespace Qt::StringLiterals;

namespace assay::test {

class FilesTabTest : public QObject {
    Q_OBJECT

    std::optional<WindowDriver> m_app;

    FileTree& tree() { return *m_app->window().findChild<FileTree*>(); }
    FileActions& actions() { return *m_app->window().findChild<FileActions*>(); }
    TableLibrary& tables() { return m_app->window().workbench().project()->tables(); }
    QTreeWidgetItem* row(const QString& name)
    {
        return tree().findItems(name, Qt::MatchExactly | Qt::MatchRecursive).value(0);
    }
    [[nodiscard]] bool select(bool persistent, const QString& path)
    {
        m_app->window().showFile(persistent, path);
        const auto isThere = [&] {
            return tree().currentFile().path == path
                && tree().currentFile().persistent == persistent;
        };
        return QTest::qWaitFor(isThere, patienceMs) && m_app->shows(tree().currentFile().title());
    }
    bool dropOn(const QTreeWidgetItem* item, const QString& file)
    {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(file)});
        const QPoint point
            = tree().viewport()->mapTo(&m_app->window(), tree().visualItemRect(item).center());
        QDragEnterEvent enter(point, Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton, {});
        QDropEvent drop(point, Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton, {});
        for (QEvent* event : std::initializer_list<QEvent*>{&enter, &drop})
            QCoreApplication::sendEvent(m_app->window().windowHandle(), event);
        return drop.dropAction() == Qt::CopyAction;
    }
    void answerDialog(const QString& path)
    {
        ASSAY_AWAIT(m_app->last<QFileDialog>());
        QDialog* dialog = m_app->last<QFileDialog>();
        dialog->findChild<QLineEdit*>(u"fileNameEdit"_s)->setText(path);
        dialog->accept();
    }
    /// A folder of the user's as the persistent workspace. Outside the home, which holds projects.
    QString share(const QTemporaryDir& dir)
    {
        writeFile(dir.filePath(u"shared/sales.csv"_s), "region,amount\nnorth,4711\n");
        if (m_app->click("chooseWorkspace"))
            answerDialog(dir.filePath(u"shared"_s));
        return actions().rootOf(true);
    }

private slots:
    void init()
    {
        m_app.emplace();
        QVERIFY(m_app->choose(u"Files"_s));
    }

    void cleanup() { m_app.reset(); }

    void makesNothingUntilFilesAreDroppedAndImportsNone()
    {
        ASSAY_AWAIT(
            tree().findItems(u"No files"_s, Qt::MatchExactly | Qt::MatchRecursive).size() == 2);
        QVERIFY(!m_app->window().workbench().project());

        const QString logs = QFileInfo(writeFile(m_app->path(u"logs/day.csv"_s), "a\n1\n")).path();
        QVERIFY(dropOn(tree().topLevelItem(1), logs));
        ASSAY_AWAIT(tree().currentFile().path == u"logs");
        QVERIFY(dropOn(row(u"logs"_s), logs + u"/day.csv"_s));
        ASSAY_AWAIT(tree().currentFile().path == u"logs/day (2).csv");
        QVERIFY(dropOn(tree().topLevelItem(0), logs + u"/day.csv"_s));
        ASSAY_AWAIT(QFile::exists(m_app->conversation().workspaceDir() + u"/day.csv"_s));
        QVERIFY(tables().tables().isEmpty() && tables().pending().isEmpty());
        QVERIFY(select(false, u"day.csv"_s) && m_app->shows(u"4 B · "_s));
    }

    void theSidebarShowsAnotherConversationsFiles()
    {
        Workbench& workbench = m_app->window().workbench();
        QVERIFY(workbench.ensureConversation() && m_app->run(u"open('first', 'w').close()"_s));
        const qint64 first = m_app->conversation().info().id;
        workbench.newConversation();
        ASSAY_AWAIT(!row(u"first"_s));
        m_app->last<DataPane>()->showTable({});

        auto* list = m_app->last<Sidebar>()->findChildren<EntryList*>().last();
        emit list->menuWanted(QVariantList{first, 0}, {});
        m_app->last<QMenu>()->actions().at(1)->trigger();
        ASSAY_AWAIT(tree().isVisible() && row(u"first"_s));
        QCOMPARE(m_app->conversation().info().id, first);
    }

    void whatLiesInADisksTrashIsNamedAndDeletedForGood()
    {
        const QTemporaryDir dir;
        const QString root = share(dir);
        writeFile(root + u"/.Trash-1000/files/old.csv"_s, "x");
        writeFile(root + u"/.Trash-talk"_s, "x");
        QVERIFY(m_app->click("resetWorkspace"));
        QVERIFY(m_app->click("accept"));
        ASSAY_AWAIT(entriesOf(root).isEmpty() && !QFile::exists(root + u"/.Trash-talk"_s));
        QVERIFY(select(true, u".Trash-1000"_s));
        QVERIFY(row(u".Trash-1000"_s)
                ->data(0, Qt::AccessibleDescriptionRole)
                .toString()
                .contains(u"code can read"));
        actions().remove(tree().selectedFiles(), Removal::ToTrash);
        QVERIFY(m_app->shows(u"cannot be undone"_s) && m_app->click("accept"));
        ASSAY_AWAIT(tree().isEmpty(true));
    }

    void showsWhatAStepMakesAndKeepsItsPlace()
    {
        QVERIFY(m_app->window().workbench().ensureConversation());
        const QString secret = m_app->write(u"secret.txt"_s, "canary");
        QVERIFY(m_app->run(uR"(import os, pathlib, PIL.Image
os.mkdir('out')
pathlib.Path('out/t.csv').write_text('city,n\nOslo,4711\n')
pathlib.Path('out/<b>x.txt').write_text('<b>bold</b>\n' * 9999)
pathlib.Path('out/r.pdf').write_bytes(b'%PDF-1.4\n')
PIL.Image.new('RGB', (40, 30)).save('out/p.png')
os.symlink('SECRET', 'out/link.txt'))"_s.replace(u"SECRET"_s, secret)));
        emit m_app->last<ChatPane>()->fileWanted(false, u"out/p.png"_s);
        QVERIFY(m_app->shows(u"40 × 30 pixels"_s) && m_app->last("filePicture"));
        QVERIFY(select(false, u"out/<b>x.txt"_s) && m_app->shows(u"The first 64"_s));
        QVERIFY(
            m_app->last<QPlainTextEdit>("fileText")->toPlainText().startsWith(u"<b>bold</b>\n"));
        QVERIFY(select(false, u"out/r.pdf"_s) && m_app->shows(u"There is no preview"_s));
        QVERIFY(select(false, u"out/link.txt"_s) && m_app->shows(u"follows no link"_s));
        QVERIFY(!m_app->last("fileText"));
        QVERIFY(select(false, u"out/t.csv"_s) && m_app->shows(u"Oslo|4"_s));

        const QString out = m_app->conversation().workspaceDir() + u"/out/"_s;
        writeFile(out + u"a.txt"_s, "new");
        QVERIFY(QFile::remove(out + u"r.pdf"_s));
        writeFile(out + u"t.csv"_s, "city,n\nBergen,1\n");
        ASSAY_AWAIT(row(u"a.txt"_s) && !row(u"r.pdf"_s));
        QVERIFY(m_app->shows(u"Bergen"_s));
        QCOMPARE(tree().selectedItems(), {row(u"t.csv"_s)});
        QVERIFY(row(u"out"_s)->isExpanded());
        QVERIFY(m_app->click("addAsTable"));
        ASSAY_AWAIT(tables().table(u"t"_s));

        QVERIFY(select(false, {}) && m_app->click("resetWorkspace") && m_app->click("accept"));
        ASSAY_AWAIT(tree().isEmpty(false));
        m_app->window().showFile(false, u"out/t.csv"_s);
        QVERIFY(m_app->shows(u"out/t.csv is no longer in the workspace"_s));
    }

    void decodesOnlySmallPicturesOfThreeFormats()
    {
        const auto read = [&](const QString& name) {
            return must(FileContent::read({false, m_app->path({}), name, {name}}));
        };
        QImage small(8, 8, QImage::Format_Mono);
        QImage huge(6000, 6000, QImage::Format_Mono);
        small.fill(0);
        huge.fill(0);
        QVERIFY(small.save(m_app->path(u"a.jpg"_s)) && small.save(m_app->path(u"b.png"_s), "bmp")
            && huge.save(m_app->path(u"c.png"_s)));
        m_app->write(u"d.png"_s, "<svg xmlns='http://www.w3.org/2000/svg' width='8' height='8'/>");
        QCOMPARE(read(u"a.jpg"_s).picture.size(), small.size());
        QVERIFY(read(u"b.png"_s).picture.isNull());
        QVERIFY(read(u"c.png"_s).note.contains(u"32 million pixels"));
        QVERIFY(read(u"d.png"_s).text.value().startsWith(u"<svg"));
    }

    void handsOutCopiesAndDeletesFromTheKeyboard()
    {
        const QTemporaryDir dir;
        const QString root = share(dir);
        QVERIFY(select(true, u"sales.csv"_s));
        m_app->window().findChild<QAction*>(u"saveCopy"_s)->trigger();
        answerDialog(dir.filePath(u"copy.csv"_s));
        QVERIFY(m_app->shows(u"Saved as"_s));
        QCOMPARE(readFile(dir.filePath(u"copy.csv"_s)), readFile(root + u"/sales.csv"_s));

        writeFile(root + u"/d/plain"_s, "x");
        QVERIFY(QFile::link(dir.filePath(u"copy.csv"_s), root + u"/d/link"_s));
        QVERIFY(select(true, u"d"_s));
        QString staged;
        const auto take = [&](const QStringList& paths) { staged = paths.first(); };
        actions().stage(tree().selectedFiles(), take);
        ASSAY_AWAIT(staged == root + u"/d"_s);
        actions().setWritable(true);
        actions().stage(tree().selectedFiles(), take);
        QVERIFY(m_app->shows(u"except for 1 link"_s));
        QVERIFY(!staged.startsWith(root));
        QCOMPARE(entriesOf(staged), QStringList{u"plain"_s});

        m_app->window().activateWindow();
        ASSAY_AWAIT(tree().hasFocus());
        QTest::keyClick(&tree(), Qt::Key_Delete);
        QVERIFY(m_app->shows(u"goes to the trash"_s) && m_app->click("accept"));
        ASSAY_AWAIT(!row(u"d"_s));
        QCOMPARE(entriesOf(root), QStringList{u"sales.csv"_s});
        QVERIFY(tree().selectedFiles().isEmpty());
    }

    void aCancelledCopyLeavesNothing()
    {
        QVERIFY(m_app->window().workbench().ensureConversation());
        const QString root = actions().rootOf(false);
        const QString source = m_app->write(u"big.bin"_s, "x");
        const auto ended = std::make_shared<std::atomic_bool>(false);
        actions().copier().add(
            u"big.bin"_s,
            [=](FileTransfer& transfer) {
                while (!transfer.stop)
                    QThread::msleep(5);
                const auto noting = qScopeGuard([&] { *ended = true; });
                return copyIntoWorkspace(source, root, {}, transfer);
            },
            [](const Result<QString>&) { QFAIL("A cancelled copy has no outcome."); });
        actions().copyIn({source}, {});
        QVERIFY(m_app->shows(u"and 1 more"_s) && m_app->click("cancelCopy"));
        ASSAY_AWAIT(*ended && !m_app->last("cancelCopy"));
        QVERIFY(QDir(root).isEmpty(QDir::Files | QDir::Hidden));
    }

    void codeWritesOnlyWhenAllowedAndResetAsksFirst()
    {
        const QTemporaryDir dir;
        const QString root = share(dir);
        const QString write
            = u"import os; open(os.environ['PROJECT_FILES'] + '/new', 'w').close()"_s;
        QVERIFY(!m_app->last<QCheckBox>("letCodeWrite")->isChecked());
        QVERIFY(m_app->run(write) && !QFile::exists(root + u"/new"_s));
        QVERIFY(m_app->click("letCodeWrite") && m_app->run(write));
        ASSAY_AWAIT(row(u"new"_s));

        QVERIFY(m_app->click("resetWorkspace") && m_app->shows(root + u"\n2 file"_s));
        QVERIFY(m_app->click("cancel"));
        QCOMPARE(entriesOf(root).size(), 2);
        QVERIFY(m_app->click("resetWorkspace") && m_app->click("accept"));
        ASSAY_AWAIT(tree().isEmpty(true));
        QCOMPARE(entriesOf(root), QStringList());

        QVERIFY(QDir().rmdir(root) && m_app->shows(u"is not available, so code runs without it"_s));
        writeFile(root + u"/back"_s, "x");
        ASSAY_AWAIT(row(u"back"_s) && !m_app->visibleText().contains(u"is not available"));
        QVERIFY(m_app->click("useOwnWorkspace"));
        ASSAY_AWAIT(tree().isEmpty(true) && !m_app->last<QCheckBox>("letCodeWrite")->isChecked());
    }

    void hiddenColumnsWithholdItUntilAllowed()
    {
        const QTemporaryDir dir;
        share(dir);
        QVERIFY(m_app->drop({m_app->write(u"people.csv"_s, "name,email\nAda,a@example.org\n")}));
        ASSAY_AWAIT(tables().table(u"people"_s));
        QVERIFY(!m_app->last("allowWorkspace"));
        QVERIFY(tables().privacy().hide(u"people"_s, {u"email"_s}));
        QVERIFY(select(true, u"sales.csv"_s) && m_app->click("addAsTable"));
        QVERIFY(m_app->shows(u"Add with all columns hidden?"_s) && m_app->click("accept"));
        ASSAY_AWAIT(tables().table(u"sales"_s));
        QCOMPARE(hiddenColumnsIn(*tables().table(u"sales"_s)).size(), 2);

        QVERIFY(m_app->choose(u"Files"_s));
        QVERIFY(dropOn(tree().topLevelItem(0), m_app->path(u"people.csv"_s)));
        QVERIFY(m_app->shows(u"Let code read these files?"_s) && m_app->click("cancel"));
        QVERIFY(tree().isEmpty(false));
        QVERIFY(m_app->conversation().persistentWorkspace().grant().dir.isEmpty());
        QVERIFY(m_app->click("allowWorkspace"));
        QVERIFY(!m_app->conversation().persistentWorkspace().grant().dir.isEmpty());
        QVERIFY(!m_app->last("allowWorkspace"));
    }
};

} // namespace assay::test

using assay::test::FilesTabTest;
ASSAY_SUITE(FilesTabTest)
#include "tst_files_tab.moc"
