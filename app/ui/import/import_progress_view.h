#pragma once

#include <QPointer>
#include <QWidget>

class QProgressBar;
class QStackedWidget;

namespace assay {

class Button;
class EmptyState;
class Label;
class SampleGrid;
class TableLibrary;

/// A table on its way: its first rows and the progress, or why it could not be read.
class ImportProgressView : public QWidget {
    Q_OBJECT

public:
    explicit ImportProgressView(QWidget* parent = nullptr);

    /// Follows the library from then on. A null library clears it.
    void setImport(TableLibrary* library, const QString& name);

private:
    void follow();
    void dropImport();

    QPointer<TableLibrary> m_library;
    QString m_name;
    qint64 m_rowsOf = 0; ///< The import whose rows the grid holds.
    QStackedWidget* m_pages;
    EmptyState* m_message;
    SampleGrid* m_grid;
    Label* m_status;
    QProgressBar* m_bar;
    Button* m_drop;
};

} // namespace assay
