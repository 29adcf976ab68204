#include "ui/widgets/name_completer.h"

#include <QAbstractItemView>
#include <QStringListModel>

using namespace Qt::StringLiterals;

namespace assay {

namespace {

constexpr int mostMatches = 200;

bool isNameLetter(QChar c)
{
    return c.isLetterOrNumber() || c == u'_';
}

bool isIdentifier(const QString& name)
{
    return !name.isEmpty() && !name.front().isDigit() && std::ranges::all_of(name, isNameLetter);
}

/// The position of the quote that is still open at the end of the line, or -1.
qsizetype openQuoteIn(const QString& line, bool backslashEscapes)
{
    qsizetype open = -1;
    for (qsizetype i = 0; i < line.size(); ++i) {
        if (backslashEscapes && line[i] == u'\\')
            ++i;
        else if (open >= 0 && line[i] == line[open])
            open = -1;
        else if (open < 0 && (line[i] == u'"' || line[i] == u'\''))
            open = i;
    }
    return open;
}

} // namespace

NameCompleter::NameCompleter(QWidget* editor)
    : QCompleter(editor)
    , m_matches(new QStringListModel(this))
{
    setModel(m_matches);
    setWidget(editor);
    setCompletionMode(UnfilteredPopupCompletion);
    connect(this, qOverload<const QString&>(&QCompleter::activated), this,
        [this](const QString& name) { emit chosen(m_typed, spelling(name)); });
}

void NameCompleter::setNames(const QStringList& names)
{
    m_names = names;
    m_names.removeDuplicates();
    m_names.sort(Qt::CaseInsensitive);
}

void NameCompleter::offer(
    const QString& before, CodeView::Language language, const QRect& caret, bool asked)
{
    const bool python = language == CodeView::Language::Python;
    const qsizetype quote = openQuoteIn(before, python);
    qsizetype start = quote >= 0 ? quote + 1 : before.size();
    while (quote < 0 && start > 0 && isNameLetter(before[start - 1]))
        --start;
    m_language = language;
    m_quote = quote >= 0 ? before[quote] : QChar();
    m_typed = before.mid(start);

    QStringList matches;
    for (const QString& name : std::as_const(m_names)) {
        const bool usable = !python || quote >= 0 || isIdentifier(name);
        if (usable && matches.size() < mostMatches && name.startsWith(m_typed, Qt::CaseInsensitive))
            matches.append(name);
    }
    // Once a name is complete, Enter must mean Enter again.
    const bool helps = m_typed.size() >= (quote >= 0 ? 1 : 2) && !matches.contains(m_typed);
    if (matches.isEmpty() || !(asked || helps))
        return popup()->hide();

    m_matches->setStringList(matches);
    popup()->setAccessibleName(tr("Table and column names"));
    complete({caret.topLeft(),
        QSize(qBound(160, popup()->sizeHintForColumn(0) + 24, 420), caret.height())});
    popup()->setCurrentIndex(completionModel()->index(0, 0));
}

QString NameCompleter::spelling(QString name) const
{
    if (m_language == CodeView::Language::Python) {
        name.replace(u'\\', "\\\\"_L1).replace(u'\n', "\\n"_L1);
        return m_quote.isNull() ? name : name.replace(m_quote, u"\\"_s + m_quote);
    }
    if (!m_quote.isNull())
        return name.replace(m_quote, QString(2, m_quote));
    return isIdentifier(name) ? name : u'"' + name.replace(u'"', "\"\""_L1) + u'"';
}

} // namespace assay
