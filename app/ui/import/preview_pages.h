#pragma once

#include "data/table.h"

#include <QWidget>

class QPlainTextEdit;
class QStackedWidget;
class QTabBar;

namespace assay {

class Banner;
class EmptyState;
class SampleGrid;

enum class ImportPage { Rows, Lines, SetAside, Notices };

/// What a reading gave, in tabs: its rows, the file's own first lines, what was set aside, and the
/// notices.
class PreviewPages : public QWidget {
    Q_OBJECT

public:
    explicit PreviewPages(QWidget* parent = nullptr);

    void showPage(ImportPage page);
    /// With no columns, there are no rows to show.
    void showReading(const Table& table);
    void showHead(const QStringList& lines);
    /// Empty to remove it.
    void showProblem(const QString& text);
    void showColumn(int column);

signals:
    void columnChosen(int column);
    void headerClicked();

private:
    QPlainTextEdit* addTextPage(const QString& title, const char* name);
    void showNoticeSummary(const QStringList& notices);

    QTabBar* m_tabs;
    QStackedWidget* m_pages;
    Banner* m_problem;
    Banner* m_summary;
    EmptyState* m_noRows;
    SampleGrid* m_grid;
    QPlainTextEdit* m_head = nullptr;
    QPlainTextEdit* m_setAside = nullptr;
    QPlainTextEdit* m_notices = nullptr;
};

} // namespace assay
