#include "agent_suite.h"

#include "agent/gate/step_status.h"
#include "agent/privacy_hints.h"
#include "store/privacy_settings.h"

using namespace Qt::StringLiterals;

namespace assay::test {

class PrivacyRulesTest : public QObject {
    Q_OBJECT

    static QJsonObject viewOfPeople()
    {
        return {{u"table"_s, u"people"_s}, {u"row_count"_s, 4711},
            {u"columns"_s, QJsonArray{u"name"_s}},
            {u"rows"_s, QJsonArray{QJsonValue(QJsonArray{u"Ada"_s})}},
            {u"description"_s, u"email is zq7filter"_s}, {u"code"_s, u"WHERE email = 'zq7code'"_s},
            {u"tested"_s, QJsonArray{u"email"_s}}};
    }

private slots:
    void suggestsHiding_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QJsonValue>("value");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, const QJsonValue& value, const char* expected) {
            QTest::addRow("%s %s", name, qPrintable(value.toVariant().toString()))
                << QString::fromUtf8(name) << value << QString::fromUtf8(expected);
        };
        row("contact", u"Ada <ada@example.org>"_s, "e-mail addresses");
        row("x", u"+44 20 7946 0958"_s, "phone numbers");
        row("x", u"(202) 555-0143"_s, "phone numbers");
        row("x", u"202-555-0143"_s, "phone numbers");
        row("Telefon", u"030 1234567"_s, "phone numbers");
        row("mobile_no", 2025550143, "phone numbers");
        row("x", u"4111 1111 1111 1111"_s, "card numbers");
        row("x", qint64(4111111111111111), "card numbers");
        row("x", u"GB82 WEST 1234 5698 7654 32"_s, "account numbers");
        row("account_number", 12345678, "account numbers");
        row("password", u"opensesame"_s, "passwords or keys");
        row("x", u"4111 1111 1111 1112"_s, "");
        row("x", u"GB83 WEST 1234 5698 7654 32"_s, "");
        row("order_id", 2025550143, "");
        row("account_balance", 12345678, "");
        row("x", u"2025-03-01"_s, "");
        row("x", u"+1234567.89"_s, "");
        row("handle", u"@ada"_s, "");
        row("email_opened", u"yes"_s, "");
        row("phone_model", u"Model 8"_s, "");
    }

    void suggestsHiding()
    {
        QFETCH(QString, name);
        QFETCH(QJsonValue, value);
        QFETCH(QString, expected);
        Table table{.columns = {{name, value.isString() ? ColumnType::Text : ColumnType::Integer}}};
        for (const QJsonValue& cell : {value, QJsonValue(), value})
            table.rows.append(QJsonArray{cell});
        const QList<PrivacyHint> hints = PrivacyHint::allFor(table);
        QCOMPARE(hints.isEmpty() ? QString() : hints.first().description(), expected);
        table.hiddenColumns = {name};
        QVERIFY(PrivacyHint::allFor(table).isEmpty());
    }

    void schemaOnlyTakesOnlyAListedNameAndALineOfTheCode()
    {
        const auto report = [](const QString& name, int line) {
            return statusOnlyReport({.status = StepResult::Status::Error,
                                        .error = {name, u"zq7"_s, line, u"zq7"_s},
                                        .message = u"zq7"_s},
                u"a\nb\nc"_s)
                .section(u" Schema-only"_s, 0, 0);
        };
        QCOMPARE(report(u"KeyError"_s, 3), u"Status: error. Exception: KeyError, at line 3.");
        QCOMPARE(report(u"KeyError"_s, 4), u"Status: error. Exception: KeyError.");
        QCOMPARE(report(u"KeyError"_s, -52000), u"Status: error. Exception: KeyError.");
        QCOMPARE(report(u"KeyError zq7"_s, 0), u"Status: error. Exception: other.");
    }

    void anAttachedViewLosesWhatIsHidden()
    {
        QJsonObject view = viewOfPeople();
        VERIFY_HAS(must(AttachedView::describe(view)).text,
            QRegularExpression(u"(?s)4711.*zq7filter.*zq7code.*Ada"_s));
        const QString schema = must(AttachedView::describe(view, {.schemaOnly = true})).text;
        VERIFY_HAS(schema, u"[\"name\"]");
        VERIFY_LACKS(schema, QRegularExpression(u"4711|zq7|Ada"_s));

        view[u"hidden"] = QJsonArray{u"email"_s};
        VERIFY_HAS(must(AttachedView::describe(view)).text, u"Ada");
        VERIFY_LACKS(must(AttachedView::describe(view)).text, u"zq7");
        view[u"tested"] = QJsonArray();
        view[u"columns"] = QJsonArray{u"email"_s, u"name"_s};
        view[u"rows"] = QJsonArray{QJsonValue(QJsonArray{u"zq7cell"_s, u"Ada"_s})};
        VERIFY_HAS(must(AttachedView::describe(view)).text, u"[\"Ada\"]");
        VERIFY_LACKS(must(AttachedView::describe(view)).text, QRegularExpression(u"zq7|email"_s));

        view[u"is_result"] = true;
        VERIFY_HAS(errorText(AttachedView::describe(view, {.schemaOnly = true})), u"schema-only");
        view[u"hidden"] = view.value(u"columns");
        VERIFY_HAS(errorText(AttachedView::describe(view)), u"all its columns are hidden");
    }

    void readsSettingsOfVersion1()
    {
        const QByteArray stored = R"({"version": 1, "schema_only": true, "era": 3, "hiding_era": 2,
            "allowed_folders": ["/data"], "hidden_in_removed": {"people": ["email"]}})";
        const PrivacySettings expected{true, 3, 2, {u"/data"_s}, {{u"people"_s, {u"email"_s}}}};
        QCOMPARE(PrivacySettings::fromJson(QJsonDocument::fromJson(stored).object()), expected);
        QCOMPARE(PrivacySettings::fromJson(expected.toJson()), expected);
    }
};

} // namespace assay::test

using assay::test::PrivacyRulesTest;
ASSAY_SUITE(PrivacyRulesTest)
#include "tst_privacy_rules.moc"
