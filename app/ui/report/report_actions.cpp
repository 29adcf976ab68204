#include "ui/report/report_actions.h"

#include "report/document_builder.h"
#include "store/privacy.h"
#include "ui/report/export_dialog.h"
#include "ui/report/recipe_dialog.h"
#include "ui/report/report_dialog.h"
#include "ui/workbench.h"

#include <QFileDialog>
#include <QMenu>

using namespace Qt::StringLiterals;

namespace assay {

ReportActions::ReportActions(Workbench& workbench, QWidget* window)
    : QObject(window)
    , m_workbench(workbench)
    , m_window(window)
{
    connect(&workbench, &Workbench::recipeWanted, this,
        [this](const QString& path, const QStringList& data) {
            (new RecipeDialog(m_workbench.services(), path, data, m_window))->show();
        });
}

void ReportActions::addTo(QMenu& menu)
{
    QAction* conversation = menu.addAction(
        tr("Export the conversation…"), this, [this] { exportConversation(ExportFormat::Html); });
    QAction* report
        = menu.addAction(tr("Report of pinned results…"), this, &ReportActions::showReport);
    menu.addSeparator();
    QAction* recipe = menu.addAction(
        tr("Save as a recipe…"), this, [this] { exportConversation(ExportFormat::Recipe); });
    menu.addAction(tr("Open a recipe…"), this, &ReportActions::chooseRecipe);
    connect(&menu, &QMenu::aboutToShow, this, [=, this] {
        const Conversation* shown = m_workbench.conversation();
        const bool hasContent = shown && !shown->transcript().items().isEmpty();
        conversation->setEnabled(hasContent);
        recipe->setEnabled(hasContent);
        report->setEnabled(m_workbench.project() != nullptr);
    });
}

void ReportActions::exportConversation(ExportFormat format)
{
    if (const Conversation* shown = m_workbench.conversation())
        showExport(conversationSource(*m_workbench.project(), shown->info().id), format, m_window);
}

void ReportActions::showExport(DocumentSource source, ExportFormat format, QWidget* parent)
{
    TableLibrary& tables = m_workbench.project()->tables();
    const Exportable exportable{std::move(source), &tables, &m_workbench.services().data,
        [&tables](const QString& path) { return tables.checkExportTarget(path); },
        tables.privacy().hidesColumns()};
    auto* dialog = new ExportDialog(exportable, format, parent);
    // Its document was made under the earlier settings.
    connect(&tables.privacy(), &Privacy::columnsChanged, dialog, &QDialog::reject);
    dialog->show();
}

void ReportActions::showReport()
{
    if (!m_workbench.project())
        return;
    if (!m_report) {
        m_report = new ReportDialog(*m_workbench.project(), m_window);
        connect(m_report, &ReportDialog::exportWanted, this, [this] {
            showExport(reportSource(*m_workbench.project()), ExportFormat::Pdf, m_report);
        });
    }
    m_report->show();
    m_report->raise();
    m_report->activateWindow();
}

void ReportActions::chooseRecipe()
{
    auto* dialog
        = new QFileDialog(m_window, tr("Open a recipe"), {}, tr("Recipes") + u" (*.assay)"_s);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFile);
    connect(dialog, &QFileDialog::filesSelected, &m_workbench, &Workbench::openPaths);
    dialog->open();
}

} // namespace assay
