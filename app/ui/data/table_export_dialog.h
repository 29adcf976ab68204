#pragma once

#include "core/result.h"
#include "data/view.h"

#include <QDialog>
#include <QPointer>

#include <memory>
#include <optional>

class QCheckBox;
class QComboBox;
class QProgressBar;

namespace assay {

class Banner;
class Button;
class Label;
class TableLibrary;

/// The rows and columns of an Arrow file that are to be written.
struct ExportedTable {
    QString name;
    QString path;
    RowView view;
    qint64 rows = -1; ///< Of the view; negative while they are still being counted.
    int width = 0; ///< How many columns there are to write, hidden ones included.
    QList<int> columns; ///< Their positions, in order. Empty for all.
    /// Present if some are hidden from Claude: the others, which alone are written by default.
    std::optional<QList<int>> unhidden;
    std::shared_ptr<QObject> owner; ///< Of a file that lasts only as long as it does.
};

/// Writes one table as CSV, xlsx or Parquet. It does not block the window, and deletes itself.
class TableExportDialog : public QDialog {
    Q_OBJECT

public:
    TableExportDialog(TableLibrary& library, ExportedTable exported, QWidget* parent);

    /// In the chosen format.
    void saveTo(const QString& path);

private:
    bool leavesColumnsOut() const;
    QString suffix() const;
    void refresh();
    void chooseFile();
    void conclude(const Result<QJsonObject>& reply, const QString& path);

    QPointer<TableLibrary> m_library;
    ExportedTable m_exported;
    Label* m_extent;
    QComboBox* m_format;
    Label* m_advice;
    QCheckBox* m_hidden;
    QProgressBar* m_progress;
    Banner* m_outcome;
    Button* m_close;
    Button* m_save;
    std::unique_ptr<QObject> m_job;
};

} // namespace assay
