#include "data/data_service.h"
#include "execution/runtime.h"
#include "support/suite.h"

#include <QDir>
#include <QTemporaryDir>
#include <QTest>

#include <filesystem>
#include <sys/stat.h>

using namespace Qt::StringLiterals;
using namespace assay;

class DataServiceTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_dir;
    Runtime m_runtime;
    std::optional<DataService> m_service;
    QString m_target;
    int m_imports = 0;

    template <typename T, typename Start> static Result<T> await(Start start)
    {
        std::optional<Result<T>> outcome;
        QObject context;
        start(&context, [&](const Result<T>& result) { outcome = result; });
        std::ignore = QTest::qWaitFor([&] { return outcome.has_value(); }, test::patienceMs);
        return outcome.value_or(failure(u"no answer"_s));
    }

    QString file(const QString& name, const QByteArray& content) const
    {
        QFile out(m_dir.filePath(name));
        return out.open(QIODevice::WriteOnly) && out.write(content) >= 0 ? out.fileName()
                                                                         : QString();
    }

    Result<Table> read(DataService& service, const QString& path, const ImportOptions& options = {})
    {
        m_target = m_dir.filePath(u"%1.arrow"_s.arg(++m_imports));
        return await<Table>([&](QObject* context, const Callback<Table>& done) {
            service.importFile(path, m_target, options, 1, context, {}, done);
        });
    }

private slots:
    void initTestCase()
    {
        const auto runtime = Runtime::locate();
        QVERIFY(runtime);
        m_runtime = *runtime;
        m_service.emplace(m_runtime).warmUp();
    }

    void namesTables()
    {
        QCOMPARE(tableNameFor(u"/a/Q1 - Sales.v2.csv"_s), u"q1_sales_v2"_s);
        QCOMPARE(tableNameFor(u"E\u0301té 売上.csv"_s), u"été_売上"_s);
        QCOMPARE(tableNameFor(u".csv"_s), u"table"_s);
        QCOMPARE(tableNameFor(u"x.csv.GZ"_s), u"x"_s);
        QCOMPARE(tableNameFor(u"sales.2024.zip"_s), u"sales_2024"_s);
    }

    void importsAndPages()
    {
        const auto table = read(
            *m_service, file(u"t.csv"_s, "id;id\n9007199254740993;2025-03-01 09:30\n2;\n3;\n"));
        QVERIFY2(table, table ? "" : qPrintable(table.error().text()));
        QCOMPARE(table->rowCount, 3);
        QCOMPARE(table->rows,
            QJsonArray{QJsonValue(QJsonArray{qint64{9007199254740993}, u"2025-03-01T09:30:00"_s})});
        QCOMPARE(table->columns.last().type, ColumnType::DateTime);
        QCOMPARE(table->columns.last().missing, 2);
        QVERIFY(table->notices.value(0).message().contains(u"“id_2”"));
        QVERIFY(Table::fromJson(table->toJson()) == *table);

        const auto page = await<Page>([&](QObject* context, const Callback<Page>& done) {
            m_service->fetchPage(m_target, {1, 50, 0, 1}, context, done);
        });
        QVERIFY(page);
        QCOMPARE(page->rows, QJsonArray({QJsonArray{2}, QJsonArray{3}}));
    }

    void refusesWithTheCause()
    {
        const QString pipe = m_dir.filePath(u"fifo"_s);
        QCOMPARE(::mkfifo(QFile::encodeName(pipe).constData(), 0600), 0);
        const QList<std::tuple<QString, ImportOptions, QString>> cases = {
            {m_dir.path(), {}, u"is a folder"_s},
            {pipe, {}, u"is a pipe"_s},
            {u"/dev/null"_s, {}, u"is a device"_s},
            {m_dir.filePath(u"gone"_s), {}, u"does not exist"_s},
            {file(u"a"_s, ""), {}, u"is empty"_s},
            {file(u"b"_s, "PAR1\x15"), {}, u"Parquet"_s},
            {file(u"d"_s, "a\n"), {{u"colour"_s, u"red"_s}}, u"“colour” is not"_s},
        };
        for (const auto& [path, options, cause] : cases) {
            const auto table = read(*m_service, path, options);
            QVERIFY(!table);
            QVERIFY2(table.error().message.contains(cause), qPrintable(table.error().message));
            QCOMPARE(table.error().kind, Error::Kind::BadInput);
            QVERIFY(!QFile::exists(m_target));
        }
    }

    void theSpillFolderOutlivesNeitherTheServiceNorAKill()
    {
        const QDir cache(m_dir.filePath(u"cache"_s));
        const auto folders = [&] { return cache.entryList(QDir::Dirs | QDir::NoDotAndDotDot); };
        QVERIFY(cache.mkpath(u"assay-spill-killed/inner"_s));
        {
            DataService first(m_runtime, cache.path());
            DataService second(m_runtime, cache.path());
            first.warmUp();
            second.warmUp();
            QTRY_VERIFY_WITH_TIMEOUT(!cache.exists(u"assay-spill-killed"_s), test::patienceMs);
            QVERIFY(read(first, file(u"t.csv"_s, "a\n1\n")));
            QCOMPARE(folders().size(), 2);
        }
        QCOMPARE(folders(), QStringList());
    }

    void aDestroyedContextCancels()
    {
        const QString target = m_dir.filePath(u"abandoned.arrow"_s);
        auto context = std::make_unique<QObject>();
        m_service->importFile(file(u"t.csv"_s, "a\n1\n"), target, {}, 1, context.get(), {},
            [](const auto&) { QFAIL("Called without its context"); });
        QVERIFY(QFile::exists(target));
        context.reset();
        QVERIFY(!QFile::exists(target));
        QVERIFY(read(*m_service, m_dir.filePath(u"t.csv"_s)));
    }

    void startsAgainAfterACrash()
    {
        const QTemporaryDir scripts;
        Runtime runtime = m_runtime;
        runtime.pythonDir = QFileInfo(scripts.path()).canonicalFilePath();
        const QString entry = scripts.filePath(u"run.py"_s);
        QVERIFY(QFile::copy(file(u"crash.py"_s, "import os\nos.read(0, 4)\nos.abort()\n"), entry));
        DataService service(runtime);
        const QString path = file(u"t.csv"_s, "a\n1\n");
        const auto crashed = read(service, path);
        QVERIFY(!crashed && crashed.error().message.contains(u"stopped while reading"));
        QVERIFY(!QFile::exists(m_target));

        QFile::remove(entry);
        std::filesystem::copy(m_runtime.pythonDir.toStdString(), scripts.path().toStdString(),
            std::filesystem::copy_options::recursive);
        QVERIFY(read(service, path));
    }

    void aFailedStartCarriesItsRemedy()
    {
        Runtime runtime = m_runtime;
        runtime.launcher = m_dir.filePath(u"no launcher"_s);
        DataService service(runtime);
        const auto table = read(service, file(u"t.csv"_s, "a\n1\n"));
        QVERIFY(!table && !table.error().remedy.isEmpty());
        QVERIFY(!table.error().message.contains(u"stopped while reading"));
    }
};

ASSAY_SUITE(DataServiceTest)
#include "tst_data_service.moc"
