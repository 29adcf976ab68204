#pragma once

#include "report/export.h"

#include <QObject>
#include <QPointer>

class QMenu;
class QWidget;

namespace assay {

class ReportDialog;
class Workbench;

/// Opens the dialogs that export, edit the report and run recipes.
class ReportActions : public QObject {
    Q_OBJECT

public:
    ReportActions(Workbench& workbench, QWidget* window);

    /// Adds its entries, and keeps them enabled as far as they apply.
    void addTo(QMenu& menu);

private:
    void exportConversation(ExportFormat format);
    void showExport(DocumentSource source, ExportFormat format, QWidget* parent);
    void showReport();
    void chooseRecipe();

    Workbench& m_workbench;
    QWidget* m_window;
    QPointer<ReportDialog> m_report;
};

} // namespace assay
