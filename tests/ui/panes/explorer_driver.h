#pragma once

#include "store/project.h"
#include "store/table_library.h"
#include "support/suite.h"
#include "ui/data/data_grid.h"
#include "ui/data/data_pane.h"
#include "ui/data/paged_table_model.h"
#include "ui/data/sheet_view.h"
#include "ui/data/table_explorer.h"

#include <QTemporaryDir>
#include <QTest>

#define ASSAY_AWAIT_EQ(actual, expected)                                                           \
    QTRY_COMPARE_WITH_TIMEOUT(actual, expected, assay::test::patienceMs)
#define ASSAY_AWAIT(condition) QTRY_VERIFY_WITH_TIMEOUT(condition, assay::test::patienceMs)

class QMenu;

namespace assay::test {

/// A real data pane over a real project and data service, and a user's hands on it.
class ExplorerDriver : public QObject {
protected:
    ExplorerDriver();

    /// A new pane, whose model is under QAbstractItemModelTester.
    void openPane();
    /// Imports the text and shows it; returns once the import has ended.
    void drop(const QString& name, const QByteArray& csv);
    QString file(const QString& name) const { return m_dir.filePath(name); }
    /// Runs a Python script in the scratch folder, and reads the JSON that it prints.
    QJsonObject python(const QString& script) const;

    template <typename Widget> Widget* part(const char* name = nullptr) const
    {
        const QList<Widget*> found = m_pane->findChildren<Widget*>(QString::fromUtf8(name));
        return found.isEmpty() ? nullptr : found.last();
    }
    TableExplorer& explorer() const { return *part<TableExplorer>(); }
    const PagedTableModel& model() const { return explorer().model(); }
    SheetView* sheet() const { return &explorer().grid().view(); }
    QString label(const char* name) const;
    QString cell(int row, int section) const;
    /// A section's exact values in all the model's rows, once the view is complete.
    QStringList values(int section) const;
    QStringList chips() const;

    void clickCell(int row, int section, Qt::KeyboardModifiers held = {});
    void clickHeader(int section);
    void clickSortArrow(int section, Qt::KeyboardModifiers held = {});
    void chooseForColumn(int section, const QString& action);
    void chooseForView(const QString& action);
    void addFilter(
        int column, const QString& test, const QString& value = {}, const QString& end = {});
    /// Types into the open popover's field and presses Enter.
    void answer(const QString& text);
    QString copy();

    QTemporaryDir m_dir;
    std::unique_ptr<DataService> m_service;
    std::unique_ptr<Project> m_project;
    std::unique_ptr<TableLibrary> m_library;
    std::unique_ptr<DataPane> m_pane;
};

} // namespace assay::test
