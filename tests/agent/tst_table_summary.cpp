#include "agent/gate/table_summary.h"
#include "core/paths.h"
#include "data/data_service.h"
#include "execution/runtime.h"
#include "store/project.h"
#include "store/table_library.h"
#include "support/suite.h"

#include <QTemporaryDir>
#include <QTest>

using namespace assay;
using namespace Qt::StringLiterals;

class TableSummaryTest : public QObject {
    Q_OBJECT

private slots:
    void tellsWhatTheProfileFound()
    {
        QByteArray csv = "order_id,city,unit\n";
        for (int order = 1; order <= 20; ++order)
            csv += QByteArray::number(order) + (order % 2 == 0 ? ",Oslo,kg\n" : ",oslo,kg\n");
        const QTemporaryDir dir;
        QVERIFY(writeFileAtomically(dir.filePath(u"orders.csv"_s), csv + "20,Oslo,kg\n"));
        DataService service(Runtime::locate().value());
        const auto project = Project::open(dir.filePath(u"project"_s)).value();
        TableLibrary library(*project, service);
        library.importFile(dir.filePath(u"orders.csv"_s));
        QTRY_VERIFY_WITH_TIMEOUT(!library.tables().isEmpty(), test::patienceMs);
        library.profileTables();
        QTRY_VERIFY_WITH_TIMEOUT(!library.isProfiling(), test::patienceMs);

        const QString summary = summariseTable(library.tables().first(), 4000);
        for (const auto* fact :
            {u"1 rows repeat an earlier row.",
                u"20 distinct, quartiles 6 11 16, mean 10.95238; almost a unique key, but 1 values",
                u"differ only by case or spaces, such as \"Oslo\" \"oslo\"",
                u"1 distinct; the same in every row"})
            QVERIFY2(summary.contains(QStringView(fact)), qPrintable(summary));
        QVERIFY(!summariseTable(library.tables().first(), 300).contains(u"quartiles"));
        QVERIFY(findColumns(library.tables(), u"order_id"_s, 0).contains(u"quartiles 6 11 16"));
    }
};

ASSAY_SUITE(TableSummaryTest)
#include "tst_table_summary.moc"
