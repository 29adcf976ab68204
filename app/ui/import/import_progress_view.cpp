#include "ui/import/import_progress_view.h"

#include "store/table_library.h"
#include "ui/import/import_options_dialog.h"
#include "ui/import/sample_grid.h"
#include "ui/widgets/button.h"
#include "ui/widgets/divider.h"
#include "ui/widgets/empty_state.h"
#include "ui/widgets/label.h"

#include <QBoxLayout>
#include <QProgressBar>
#include <QStackedWidget>

namespace assay {

ImportProgressView::ImportProgressView(QWidget* parent)
    : QWidget(parent)
    , m_pages(new QStackedWidget)
    , m_message(new EmptyState)
    , m_grid(new SampleGrid)
    , m_status(new Label({}, TextRole::Small, Color::Muted))
    , m_bar(new QProgressBar)
    , m_drop(new Button({}, Button::Role::Quiet))
{
    m_grid->setObjectName("firstRows");
    m_message->setObjectName("importState");
    m_drop->setObjectName("dropImport");
    m_bar->setAccessibleName(tr("Progress of the import"));
    m_bar->setRange(0, 1000);
    m_bar->setTextVisible(false);
    m_bar->setFixedWidth(96);
    m_status->setOverflow(Label::Overflow::Elide);
    m_pages->addWidget(m_message);
    m_pages->addWidget(m_grid);

    auto* footer = new QHBoxLayout;
    footer->setContentsMargins(theme::spaceM, theme::spaceXs, theme::spaceS, theme::spaceXs);
    footer->setSpacing(theme::spaceM);
    footer->addWidget(m_bar);
    footer->addWidget(m_status, 1);
    footer->addWidget(m_drop);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_pages, 1);
    layout->addWidget(new Divider);
    layout->addLayout(footer);

    connect(m_drop, &Button::clicked, this, &ImportProgressView::dropImport);
    connect(m_message, &EmptyState::actionTriggered, this, [this] {
        if (m_library)
            ImportOptionsDialog::offer(*m_library, m_name, window());
    });
}

void ImportProgressView::setImport(TableLibrary* library, const QString& name)
{
    if (library != m_library) {
        if (m_library)
            m_library->disconnect(this);
        m_library = library;
        m_rowsOf = 0;
        if (library)
            connect(library, &TableLibrary::pendingChanged, this, &ImportProgressView::follow);
    }
    m_name = name;
    follow();
}

void ImportProgressView::follow()
{
    const auto import = m_library ? m_library->pendingImport(m_name) : std::nullopt;
    const qint64 rowsOf = import && import->firstRows ? import->id : 0;
    if (std::exchange(m_rowsOf, rowsOf) != rowsOf)
        m_grid->setTable(rowsOf == 0 ? Table() : *import->firstRows);
    if (!import)
        return;
    m_pages->setCurrentWidget(rowsOf == 0 ? static_cast<QWidget*>(m_message) : m_grid);
    m_bar->setVisible(!import->error);
    m_bar->setValue(qRound(import->progress * m_bar->maximum()));
    m_status->setText(import->error ? QString() : import->progressText());
    m_drop->setText(import->error ? tr("Dismiss") : tr("Cancel"));
    if (!import->error)
        return m_message->showBusy(tr("Reading %1…").arg(m_name));
    m_message->showMessage(
        Icon::Warning, tr("%1 could not be read").arg(m_name), import->error->text());
    if (m_library->requestFor(m_name))
        m_message->setAction(tr("Import options…"));
}

void ImportProgressView::dropImport()
{
    if (const auto import = m_library ? m_library->pendingImport(m_name) : std::nullopt)
        import->error ? m_library->dismiss(import->id) : m_library->cancel(import->id);
}

} // namespace assay
