#include "agent/privacy_hints.h"

#include "agent/gate/secrets.h"
#include "data/hidden_columns.h"
#include "store/project.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

using HintKind = PrivacyHint::Kind;

constexpr auto declinedHintsKey = "privacy.dismissed"_L1;
constexpr qsizetype longestHintedValue = 254;

QString withoutSeparators(QString value)
{
    return value.removeIf([](QChar letter) { return letter == u' ' || letter == u'-'; });
}

qsizetype digitCount(const QString& value)
{
    return std::ranges::count_if(value, [](QChar letter) { return letter.isDigit(); });
}

bool isEmailAddress(const QString& value)
{
    static const QRegularExpression shape(u"[^\\s@]@[^\\s@.]++\\.[^\\s@]*\\p{L}{2}"_s);
    return value.contains(shape);
}

bool isCardNumber(const QString& value)
{
    static const QRegularExpression shape(u"\\A[2-6][0-9]{12,18}\\z"_s);
    const QString digits = withoutSeparators(value);
    if (!digits.contains(shape))
        return false;
    // Luhn's check digit.
    int sum = 0;
    for (qsizetype place = 0; place < digits.size(); ++place) {
        const int term = digits[digits.size() - 1 - place].digitValue() << (place % 2);
        sum += term > 9 ? term - 9 : term;
    }
    return sum % 10 == 0;
}

bool isIban(const QString& value)
{
    static const QRegularExpression shape(u"\\A[A-Z]{2}[0-9]{2}[A-Z0-9]{11,30}\\z"_s);
    const QString compact = withoutSeparators(value).toUpper();
    if (!compact.contains(shape))
        return false;
    int rest = 0;
    for (const QChar letter : QString(compact.mid(4) + compact.left(4))) {
        rest = letter.isDigit() ? (rest * 10) + letter.digitValue()
                                : (rest * 100) + (letter.unicode() - u'A') + 10;
        rest %= 97;
    }
    return rest == 1;
}

bool couldBePhoneNumber(const QString& value)
{
    static const QRegularExpression shape(u"\\A[+(]?[0-9][0-9 ()./-]+\\z"_s);
    return value.contains(shape) && digitCount(value) >= 7 && digitCount(value) <= 15;
}

/// Written as only a phone number is, so that the column's name need not say so.
bool isPhoneNumber(const QString& value)
{
    static const QRegularExpression shape(
        u"\\A(\\+[1-9][^.]{8}|\\([0-9]{2,5}\\) ?[0-9]|[0-9]{3}([-. ])[0-9]{3}\\2[0-9]{4}\\z)"_s);
    return couldBePhoneNumber(value) && value.contains(shape);
}

bool couldBeLongNumber(const QString& value)
{
    return digitCount(value) >= 6 && digitCount(value) * 2 > value.size();
}

QStringList knownValues(const Table& table, int column)
{
    QStringList values = table.columns[column].values;
    for (const QJsonValue row : table.rows) {
        const QJsonValue cell = row[column];
        values.append(cell.isDouble() ? QString::number(cell.toInteger()) : cell.toString());
    }
    for (QString& value : values)
        value = value.left(longestHintedValue).trimmed();
    values.removeAll(QString());
    return values;
}

std::optional<HintKind> hintFor(const Table& table, int index)
{
    const auto words = [](const QString& alternatives) {
        return QRegularExpression(alternatives, QRegularExpression::CaseInsensitiveOption);
    };
    static const auto phoneWords
        = words(u"phone|mobil|\\bcell|\\btel\\b|t[eé]l[eé]fon|\\bfax|handy|電話|电话|手机"_s);
    static const auto cardWords = words(u"card|karte|carte|tarjeta|カード|卡号"_s);
    static const auto accountWords
        = words(u"iban|acc(oun)?t ?(n[oru]|#)|\\baccount$|konto|compte|cuenta|口座|账号"_s);

    const Column& column = table.columns[index];
    if (column.type != ColumnType::Text && column.type != ColumnType::Integer)
        return {};
    const QStringList values = knownValues(table, index);
    const auto share = [&](bool (*test)(const QString&)) {
        return std::ranges::count_if(values, test) * 2 > values.size();
    };
    // Spares most columns of a wide table the patterns.
    const bool isCandidate = share(
        [](const QString& value) { return value.contains(u'@') || digitCount(value) >= 6; });
    const auto mostly = [&](bool (*test)(const QString&)) { return isCandidate && share(test); };
    const QString name = QString(column.name).replace(u'_', u' ');
    if (mostly(isEmailAddress))
        return HintKind::Email;
    if (mostly(isCardNumber) || (name.contains(cardWords) && mostly(couldBeLongNumber)))
        return HintKind::Card;
    if (mostly(isIban) || (name.contains(accountWords) && mostly(couldBeLongNumber)))
        return HintKind::Account;
    if (mostly(isPhoneNumber) || (name.contains(phoneWords) && mostly(couldBePhoneNumber)))
        return HintKind::Phone;
    if (column.type == ColumnType::Text && namesSecret(column.name))
        return HintKind::Secret;
    return {};
}

} // namespace

QList<PrivacyHint> PrivacyHint::allFor(const Table& table)
{
    QList<PrivacyHint> hints;
    for (const int column : visibleColumns(table)) {
        if (const auto kind = hintFor(table, column))
            hints.append({table.name, table.columns[column].name, *kind});
    }
    return hints;
}

QList<PrivacyHint> PrivacyHint::openIn(Project& project)
{
    const QJsonObject declined = project.value(declinedHintsKey).toObject();
    QList<PrivacyHint> open;
    for (const Table& table : project.tables().all()) {
        QStringList columns;
        for (const QString& name : table.formerNames + QStringList{table.name})
            columns += declined[name].toVariant().toStringList();
        QList<PrivacyHint> hints = allFor(table);
        hints.removeIf([&](const PrivacyHint& hint) { return columns.contains(hint.column); });
        open += hints;
    }
    return open;
}

void PrivacyHint::decline(Project& project, const QList<PrivacyHint>& hints)
{
    QJsonObject declined = project.value(declinedHintsKey).toObject();
    for (const PrivacyHint& hint : hints)
        declined[hint.table] = declined.value(hint.table).toArray() << hint.column;
    // If it cannot be saved, the suggestion merely stays.
    std::ignore = project.setValue(declinedHintsKey, declined);
}

QString PrivacyHint::description() const
{
    switch (kind) {
    case Kind::Email:
        return tr("e-mail addresses");
    case Kind::Phone:
        return tr("phone numbers");
    case Kind::Card:
        return tr("card numbers");
    case Kind::Account:
        return tr("account numbers");
    case Kind::Secret:
        break;
    }
    return tr("passwords or keys");
}

} // namespace assay
