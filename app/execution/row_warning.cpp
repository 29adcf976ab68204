#include "execution/row_warning.h"

#include "core/text.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QLocale>

#include <algorithm>
#include <limits>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

constexpr qsizetype mostKeyParts = 6;
constexpr qsizetype mostNamedValues = 5;

QJsonArray boundedParts(const QJsonValue& list)
{
    QJsonArray parts;
    for (const QJsonValue part : list.toArray()) {
        if (parts.size() == mostKeyParts)
            break;
        parts.append(part.isString() ? boundedText(part, 200) : QJsonValue());
    }
    return parts;
}

class RowWording {
    Q_DECLARE_TR_FUNCTIONS(RowWording)

public:
    explicit RowWording(QJsonObject facts)
        : m_facts(std::move(facts))
    {
    }

    QString describe(const QString& kind) const;

private:
    int count(QStringView key = u"count") const
    {
        return int(std::min<qint64>(m_facts[key].toInteger(), std::numeric_limits<int>::max()));
    }
    QString number(QStringView key) const { return QLocale().toString(m_facts[key].toInteger()); }
    bool isRight() const { return m_facts[u"side"].toString() == u"right"; }
    static QString quoted(const QJsonValue& part);
    QString values() const;
    QString event(const QString& kind) const;
    QString evidence(const QString& kind) const;

    QJsonObject m_facts;
};

QString RowWording::quoted(const QJsonValue& part)
{
    if (!part.isString())
        return tr("(missing)");
    // Spaces stay, since they may be why a key has no match.
    QString text = part.toString();
    std::ranges::replace_if(
        text, [](QChar each) { return !each.isPrint() && !each.isSurrogate(); }, QChar(u' '));
    return tr("“%1”").arg(text);
}

QString RowWording::values() const
{
    QStringList listed;
    for (const QJsonValue value : m_facts[u"values"].toArray()) {
        QStringList parts;
        for (const QJsonValue part : value[u"parts"].toArray())
            parts.append(quoted(part));
        const qint64 times = value[u"count"].toInteger();
        listed.append(
            parts.join(u" / ") + (times > 0 ? u" ×"_s + QLocale().toString(times) : QString()));
    }
    if (!listed.isEmpty() && count(u"distinct") > listed.size())
        listed.append(u"…"_s);
    return listed.join(u", ");
}

QString RowWording::event(const QString& kind) const
{
    const QString total = number(u"total");
    if (kind == u"join_multiplied") {
        return tr("A join added %Ln row(s) by repeating others: %1 went in and %2 came out.",
            nullptr, count())
            .arg(total, number(u"result"));
    }
    if (kind == u"join_unmatched") {
        return (isRight() ? tr("A join dropped %Ln unmatched row(s) of the %1 in its right table.",
                                nullptr, count())
                          : tr("A join dropped %Ln unmatched row(s) of the %1 in its left table.",
                                nullptr, count()))
            .arg(total);
    }
    if (kind == u"dropna" || kind == u"drop_duplicates")
        return tr("%1 dropped %Ln row(s) of %2.", nullptr, count()).arg(kind, total);
    if (kind == u"missing_group_keys") {
        return tr("Grouping left out %Ln row(s) of %1, whose key is missing.", nullptr, count())
            .arg(total);
    }
    if (kind == u"coerced") {
        return tr("%1 turned %Ln value(s) of %2 into missing.", nullptr, count())
            .arg(m_facts[u"function"].toString(), total);
    }
    return {};
}

QString RowWording::evidence(const QString& kind) const
{
    const QString listed = values();
    if (listed.isEmpty())
        return {};
    if (kind != u"join_multiplied")
        return tr("For example: %1.").arg(listed);
    const int keys = count(u"distinct");
    return (isRight() ? tr("The right table has %Ln duplicate key(s): %1.", nullptr, keys)
                      : tr("The left table has %Ln duplicate key(s): %1.", nullptr, keys))
        .arg(listed);
}

QString RowWording::describe(const QString& kind) const
{
    QStringList sentences{event(kind)};
    if (sentences.first().isEmpty())
        return {};
    if (count(u"line") > 0)
        sentences.first() = tr("Line %1: %2").arg(QString::number(count(u"line")), sentences[0]);
    QStringList columns;
    for (const QJsonValue column : m_facts[u"columns"].toArray())
        columns.append(quoted(column));
    if (!columns.isEmpty())
        sentences.append(tr("Columns: %1.").arg(columns.join(u", ")));
    sentences.append(evidence(kind));
    if (count(u"calls") > 1)
        sentences.append(tr("These are the totals of %Ln call(s).", nullptr, count(u"calls")));
    if (count(u"more") > 0)
        sentences.append(
            tr("The step has %Ln more warning(s) of this kind.", nullptr, count(u"more")));
    sentences.removeAll(QString());
    return sentences.join(u' ').replace(u"…."_s, u"…"_s);
}

} // namespace

QJsonObject readRowFacts(const QJsonObject& untrusted)
{
    QJsonObject facts;
    for (const QString& key : u"line calls count total result distinct more"_s.split(u' ')) {
        if (untrusted.contains(key))
            facts.insert(key, std::max<qint64>(0, untrusted[key].toInteger()));
    }
    for (const QString& key : {u"side"_s, u"function"_s}) {
        if (untrusted.contains(key))
            facts.insert(key, shortened(wellFormed(untrusted[key].toString()).simplified(), 40));
    }
    QJsonArray values;
    for (const QJsonValue value : untrusted[u"values"].toArray()) {
        if (values.size() == mostNamedValues)
            break;
        values.append(QJsonObject{{u"parts"_s, boundedParts(value[u"parts"])},
            {u"count"_s, std::max<qint64>(0, value[u"count"].toInteger())}});
    }
    facts.insert(u"columns", boundedParts(untrusted[u"columns"]));
    facts.insert(u"values", values);
    return facts;
}

QString describeRowWarning(const QString& kind, const QJsonObject& facts)
{
    return RowWording(facts).describe(kind);
}

} // namespace assay
