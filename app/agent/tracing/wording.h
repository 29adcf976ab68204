#pragma once

#include <QStringList>

namespace assay {

/// The stems of the words that could name a result, in lower case. A month's name and a date both
/// give a word for the month.
QStringList stemsOf(const QString& text);

/// The words around a figure.
class Wording {
public:
    explicit Wording(const QString& text = {});

    /// From 0 to 1: how many of the stems it uses.
    double shareOf(const QStringList& stems) const;
    /// It may put a minus into words, as in "fell by".
    bool tellsOfLess() const;

private:
    QString m_text; ///< In lower case.
    QStringList m_stems;
};

} // namespace assay
