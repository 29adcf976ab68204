#pragma once

#include "core/result.h"

#include <QWidget>

class QBoxLayout;
class QLineEdit;

namespace assay {

class Banner;

/// A short list of texts, each with a Remove button, above a field that adds one.
class CustomProfileList : public QWidget {
    Q_OBJECT

public:
    /// Turns what was typed into an entry, or says why it is none.
    using Reader = std::function<Result<QString>(const QString&)>;

    CustomProfileList(const QString& title, const QString& example, QStringList entries,
        Reader reader, QWidget* parent = nullptr);

    /// As if it had been typed and confirmed.
    void add(const QString& typed);
    /// Puts the widget after the Add button.
    void addTool(QWidget* tool);

signals:
    void changed(const QStringList& entries);

private:
    void addRow(const QString& entry);

    QStringList m_entries;
    Reader m_reader;
    QBoxLayout* m_rows;
    QBoxLayout* m_tools;
    QLineEdit* m_field;
    Banner* m_problem;
};

} // namespace assay
