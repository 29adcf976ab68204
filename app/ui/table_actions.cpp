#include "ui/table_actions.h"

#include "data/file_types.h"
#include "ui/import/import_options_dialog.h"
#include "ui/import/part_chooser.h"
#include "ui/prompts.h"

#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QMenu>
#include <QMimeData>
#include <QPointer>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

QStringList dataFileFilters()
{
    const auto filter = [](const QString& title, const QStringList& suffixes) {
        return u"%1 (*.%2)"_s.arg(title, suffixes.join(u" *."));
    };
    QStringList filters;
    QStringList all;
    for (const FileType& type : fileTypes()) {
        filters.append(filter(type.title, type.suffixes));
        all += type.suffixes;
    }
    filters.prepend(filter(TableActions::tr("Data files"), all));
    return filters << TableActions::tr("All files") + u" (*)"_s;
}

} // namespace

QStringList localFiles(const QMimeData& data)
{
    QStringList files;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile())
            files.append(url.toLocalFile());
    }
    return files;
}

TableActions::TableActions(Workbench& workbench, QWidget* window)
    : QObject(window)
    , m_workbench(workbench)
    , m_window(window)
{
}

void TableActions::chooseFiles()
{
    auto* dialog = new QFileDialog(m_window, tr("Add data"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFiles);
    dialog->setOption(QFileDialog::HideNameFilterDetails);
    dialog->setNameFilters(dataFileFilters());
    connect(dialog, &QFileDialog::filesSelected, &m_workbench, &Workbench::openPaths);
    dialog->open();
}

void TableActions::chooseFolder()
{
    auto* dialog = new QFileDialog(m_window, tr("Add a folder"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::Directory);
    connect(dialog, &QFileDialog::filesSelected, &m_workbench, &Workbench::openPaths);
    dialog->open();
}

void TableActions::pasteTable()
{
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    if (const QStringList files = data ? localFiles(*data) : QStringList(); !files.isEmpty())
        m_workbench.openPaths(files);
    else
        m_workbench.addPastedText(data ? data->text() : QString());
}

void TableActions::fillTableMenu(QMenu& menu, const QString& name)
{
    menu.clear();
    if (!m_workbench.project())
        return;
    TableLibrary* library = &m_workbench.project()->tables();
    if (library->requestFor(name))
        menu.addAction(tr("Import options…"), library, [this, name] { showOptions(name); });
    if (const auto import = library->pendingImport(name); import && import->error) {
        menu.addAction(
            tr("Dismiss"), library, [library, id = import->id] { library->dismiss(id); });
    } else if (import) {
        menu.addAction(
            tr("Cancel reading"), library, [library, id = import->id] { library->cancel(id); });
    }
    if (const auto table = library->table(name))
        addTableCommands(menu, library, *table);
}

void TableActions::addTableCommands(QMenu& menu, TableLibrary* library, const Table& table)
{
    const QString name = table.name;
    const Source source = Source::of(table);
    // A prompt may outlive the project.
    const QPointer<TableLibrary> alive(library);
    if (hasPartsToChoose(table)) {
        menu.addAction(choosePartsTitle(table), library,
            [this, library, name] { offerParts(*library, name, m_window); });
    }
    if (source.isExternal()) {
        menu.addAction(source.isSet() ? tr("Read the files again") : tr("Read the file again"),
            library, [this, library, name] { m_workbench.check(library->refresh(name)); });
    }
    menu.addSeparator();
    menu.addAction(tr("Rename table…"), library, [this, alive, name] {
        askForName(m_window, tr("Name of the table"), tr("Rename"), name,
            [this, alive, name](const QString& wanted) {
                if (alive)
                    m_workbench.check(alive->rename(name, wanted));
            });
    });
    const QString consequence = source.isExternal()
        ? tr("Steps that read %1 can no longer be rerun. The file it came from is left alone.")
        : tr("Steps that read %1 can no longer be rerun. It is kept only in this project, so it "
             "will be gone.");
    menu.addAction(tr("Remove table…"), library, [this, alive, name, consequence] {
        askToConfirm(m_window, tr("Remove this table?"), consequence.arg(name), tr("Remove"),
            [this, alive, name] {
                if (alive)
                    m_workbench.check(alive->remove(name));
            });
    });
}

void TableActions::showOptions(const QString& name)
{
    OpenProject* open = m_workbench.project();
    if (open && open->tables().requestFor(name))
        return ImportOptionsDialog::offer(open->tables(), name, m_window);
    emit m_workbench.problem({tr("No table from a file is in view."),
        tr("Add a file, or choose a table in the sidebar.")});
}

} // namespace assay
