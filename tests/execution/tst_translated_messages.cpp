#include "core/language.h"
#include "execution/kernel_messages.h"
#include "session.h"
#include "support/suite.h"

#include <QTest>

using namespace assay;
using namespace Qt::StringLiterals;

class TranslatedMessagesTest : public QObject {
    Q_OBJECT

    std::optional<test::Session> m_session;

private slots:
    void initTestCase()
    {
        m_session.emplace();
        const StepResult made
            = m_session->run(u"import pyarrow as pa\n"
                             "table = pa.table({'units': [1, 2]})\n"
                             "with pa.ipc.new_file('sales.arrow', table.schema) as file:\n"
                             "    file.write_table(table)"_s);
        QVERIFY2(made.status == StepResult::Status::Ok, qPrintable(test::textOf(made)));
        QVERIFY(QFile::copy(
            m_session->path(u"workspace/sales.arrow"_s), m_session->path(u"tables/sales.arrow"_s)));
        test::writeFile(m_session->path(u"tables/torn.arrow"_s), "not a table");
    }

    void cleanup() { installLanguage(u"en"_s); }
    void cleanupTestCase() { m_session.reset(); }

    void wordsALimit_data()
    {
        QTest::addColumn<QString>("limit");
        QTest::addColumn<QString>("advice");
        QTest::newRow("en") << u"memory limit of the Standard profile (512 MB)"_s << u"too large"_s;
        QTest::newRow("de") << u"Arbeitsspeicherlimit des Profils „Standard“"_s << u"zu groß"_s;
        QTest::newRow("es") << u"límite de memoria del perfil Estándar"_s << u"demasiado grande"_s;
        QTest::newRow("fr") << u"du profil Standard (512\u00a0Mo)"_s << u"trop volumineux"_s;
        QTest::newRow("ja") << u"「標準」プロファイルのメモリの上限"_s << u"大きすぎます"_s;
        QTest::newRow("zh_CN") << u"“标准”配置的内存上限"_s << u"查询结果过大"_s;
    }

    void wordsALimit()
    {
        QFETCH(const QString, limit);
        QFETCH(const QString, advice);
        installLanguage(QString::fromLatin1(QTest::currentDataTag()));
        const StepResult result = m_session->run(u"sql('FROM range(1000000000)')"_s);
        QCOMPARE(result.statusName(), u"memory"_s);
        QVERIFY2(result.message.contains(limit), qPrintable(result.message));
        QVERIFY2(result.message.contains(advice), qPrintable(result.message));
        QVERIFY(result.error.message.startsWith(u"The result is too large"));
    }

    void wordsTheKernelsOwnErrors_data()
    {
        QTest::addColumn<QString>("german");
        const auto row
            = [](const char* code, const QString& german) { QTest::newRow(code) << german; };
        const QString noTable = u"Es gibt keine Tabelle namens „sale“. Meinten Sie „sales“?"_s;
        row("load('sale')", noTable);
        row("sql('FROM sale')", noTable);
        row("load('sales', 'xyz')", u"Die Tabelle „sales“ hat keine Spalte „xyz“."_s);
        row("load('%2', 'x')", u"Es gibt keine Tabelle namens „%2“."_s);
        row("load('torn')", u"Die gespeicherte Tabelle „torn“ ist beschädigt."_s);
        row("sql('FROM torn')", u"Die gespeicherte Tabelle „torn“ ist beschädigt."_s);
        row("sql(1)", u"sql() erwartet"_s);
        row("input()", u"Ein Schritt kann keine Eingabe"_s);
        row("raise SystemExit", u"exit() hat"_s);
        row("!pip install x", u"Ein Schritt kann keine Pakete"_s);
        row("!ls", u"Zeilen, die mit ! oder %"_s);
        row("%time 1", u"Zeilen, die mit ! oder %"_s);
    }

    void wordsTheKernelsOwnErrors()
    {
        QFETCH(const QString, german);
        installLanguage(u"de"_s);
        const StepResult result = m_session->run(QString::fromLatin1(QTest::currentDataTag()));
        QCOMPARE(result.status, StepResult::Status::Error);
        QVERIFY2(result.message.startsWith(german), qPrintable(test::textOf(result)));
    }

    void leavesPythonsExceptionsAlone()
    {
        installLanguage(u"de"_s);
        const StepResult result = m_session->run(u"1 / 0"_s);
        QCOMPARE(result.error.name, u"ZeroDivisionError"_s);
        QCOMPARE(result.message, QString());
    }

    void boundsWhatTheSandboxSends()
    {
        const QJsonObject args{
            {u"table"_s, QString(10'000, u'x')}, {u"needed"_s, 3 << 20}, {u"room"_s, 1 << 20}};
        const QString text
            = explainKernelError({{u"code"_s, u"table_too_large"_s}, {u"args"_s, args}});
        QVERIFY2(
            text.contains(u"x…” needs about 3 MB, and there is room for 1 MB"), qPrintable(text));
        QCOMPARE(explainKernelError({{u"code"_s, u"unheard_of"_s}}), QString());
    }
};

ASSAY_SUITE(TranslatedMessagesTest)
#include "tst_translated_messages.moc"
