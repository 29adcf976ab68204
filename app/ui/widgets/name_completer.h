#pragma once

#include "ui/widgets/code_view.h"

#include <QCompleter>

class QStringListModel;

namespace assay {

/// Offers table and column names, quoted as the place in the code demands.
class NameCompleter : public QCompleter {
    Q_OBJECT

public:
    explicit NameCompleter(QWidget* editor);

    void setNames(const QStringList& names);

    /// Shows or hides the list for the text before the caret. `asked` shows it before any letter.
    void offer(const QString& before, CodeView::Language language, const QRect& caret, bool asked);

signals:
    void chosen(const QString& typed, const QString& replacement);

private:
    QString spelling(QString name) const;

    QStringList m_names;
    QStringListModel* m_matches;
    QString m_typed;
    QChar m_quote;
    CodeView::Language m_language = CodeView::Language::Python;
};

} // namespace assay
