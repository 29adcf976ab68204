#include "core/paths.h"
#include "execution/runtime.h"
#include "store/project.h"
#include "store/table_library.h"
#include "support/suite.h"
#include "ui/data/data_pane.h"
#include "ui/data/paged_table_model.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/button.h"
#include "ui/widgets/empty_state.h"
#include "ui/widgets/grid_view.h"

#include <QAbstractItemModelTester>
#include <QClipboard>
#include <QLineEdit>
#include <QScrollBar>
#include <QTemporaryDir>
#include <QTest>

using namespace assay;
using namespace Qt::StringLiterals;

class DataPaneTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_dir;
    std::unique_ptr<DataService> m_service;
    std::unique_ptr<Project> m_project;
    std::unique_ptr<TableLibrary> m_library;
    std::unique_ptr<DataPane> m_pane;

    GridView* grid() const { return m_pane->findChild<GridView*>(); }
    QString cell(int row, int column) const
    {
        return grid()->model()->index(row, column).data().toString();
    }

    void drop(const QString& name, const QByteArray& csv)
    {
        const QString path = m_dir.filePath(name + ".csv"_L1);
        QVERIFY(writeFileAtomically(path, csv));
        m_library->importFile(path);
        m_pane->showTable(name);
        QVERIFY(m_pane->findChild<EmptyState*>()->title().startsWith("Reading"_L1));
        QTRY_VERIFY_WITH_TIMEOUT(
            m_library->pending().isEmpty() || m_library->pending().last().error, test::patienceMs);
    }

private slots:
    void initTestCase()
    {
        const Result<Runtime> runtime = Runtime::locate();
        QVERIFY(runtime);
        m_service = std::make_unique<DataService>(*runtime);
        m_project = Project::open(m_dir.filePath(u"project"_s)).value();
        m_library = std::make_unique<TableLibrary>(*m_project, *m_service);
    }

    void init()
    {
        m_pane = std::make_unique<DataPane>(*m_service);
        m_pane->setLibrary(m_library.get());
        m_pane->show();
    }

    void showsAndCopiesRows()
    {
        drop(u"orders"_s, "item,price\n=A1,1.25\nnut,\nbolt,-3.5\n");
        QCOMPARE(m_pane->tableName(), u"orders"_s);
        const QAbstractItemModelTester tester(grid()->model());
        QTRY_COMPARE_WITH_TIMEOUT(cell(2, 1), u"-3.50"_s, test::patienceMs);
        QVERIFY(grid()->model()->index(1, 1).data(MissingRole).toBool());
        grid()->selectAll();
        QTest::keySequence(grid(), QKeySequence::Copy);
        QTRY_COMPARE_WITH_TIMEOUT(QGuiApplication::clipboard()->text(),
            u"item\tprice\n'=A1\t1.25\nnut\t\nbolt\t-3.5"_s, test::patienceMs);
    }

    void reachesRowsBeyondTheWindow()
    {
        QByteArray csv = "n\n";
        for (int row = 0; row < 250'000; ++row)
            csv += QByteArray::number(row) + '\n';
        drop(u"long"_s, csv);
        QCOMPARE(grid()->model()->rowCount(), PagedTableModel::windowRows);
        auto* bar = m_pane->findChild<QScrollBar*>(u"rows"_s);
        QTRY_VERIFY_WITH_TIMEOUT(bar->maximum() > 249'000, test::patienceMs);
        bar->setValue(170'000);
        QTRY_COMPARE_WITH_TIMEOUT(cell(grid()->rowAt(0), 0), u"170000"_s, test::patienceMs);
        QTest::keyClick(grid(), Qt::Key_End, Qt::ControlModifier);
        QTRY_COMPARE_WITH_TIMEOUT(
            grid()->currentIndex().data().toString(), u"249999"_s, test::patienceMs);
    }

    void describesAColumnFromTheKeyboard()
    {
        drop(u"parts"_s, "mass,n\n1,2\n");
        QTest::keyClick(grid(), Qt::Key_F2);
        auto* field = m_pane->findChild<QLineEdit*>();
        QVERIFY(field);
        QTest::keyClicks(field, u"in grams"_s);
        QTest::keyClick(field, Qt::Key_Return);
        QCOMPARE(m_library->table(u"parts"_s)->columns[0].description, u"in grams"_s);
        QVERIFY(grid()
                ->model()
                ->headerData(0, Qt::Horizontal, Qt::ToolTipRole)
                .toString()
                .contains("in grams"_L1));
    }

    void refreshesAChangedSource()
    {
        drop(u"stock"_s, "a,b\n1,2\n");
        auto* banner = m_pane->findChild<Banner*>(u"source"_s);
        QVERIFY(!banner->isVisible());
        QVERIFY(writeFileAtomically(m_dir.filePath(u"stock.csv"_s), "a,b\n700,2\n"));
        m_library->checkSources();
        QTRY_VERIFY_WITH_TIMEOUT(banner->isVisible(), test::patienceMs);
        banner->findChildren<Button*>().last()->click();
        QTRY_COMPARE_WITH_TIMEOUT(cell(0, 0), u"700"_s, test::patienceMs);
        QTRY_VERIFY_WITH_TIMEOUT(!banner->isVisible(), test::patienceMs);
    }

    void explainsAFailedImportAndEmpties()
    {
        drop(u"blank"_s, "");
        const auto* state = m_pane->findChild<EmptyState*>();
        QVERIFY(state->isVisible());
        QCOMPARE(state->detail(), m_library->pending().last().error->text());
        m_pane->setLibrary(nullptr);
        QCOMPARE(state->title(), u"No data yet"_s);
    }
};

ASSAY_SUITE(DataPaneTest)
#include "tst_data_pane.moc"
