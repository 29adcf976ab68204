#pragma once

#include <QDialog>

class QPlainTextEdit;

namespace assay {

class DataService;
class Label;
class PagedTableModel;

/// One cell's whole value, in a window that does not block and deletes itself.
class CellViewer : public QDialog {
    Q_OBJECT

public:
    /// More than this is copied, but not laid out.
    static constexpr int longestShown = 20'000;
    static constexpr int longestCopied = 2'000'000;

    CellViewer(DataService& service, const PagedTableModel& model, qint64 row, int section,
        QWidget* parent);

private:
    void showValue(const QString& text, bool missing);

    QPlainTextEdit* m_text;
    Label* m_status;
    QString m_whole;
};

} // namespace assay
