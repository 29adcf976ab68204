#include "ui/import/import_options_dialog.h"

#include "core/text.h"
#include "data/file_types.h"
#include "ui/import/import_previewer.h"
#include "ui/import/options_form.h"
#include "ui/widgets/button.h"
#include "ui/widgets/divider.h"
#include "ui/widgets/label.h"
#include "ui/widgets/spinner.h"

#include <QBoxLayout>
#include <QScreen>
#include <QScrollArea>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

/// Long enough to let the next key of a word come first.
constexpr int previewDelayMs = 120;

/// The options worth trying on a source that gave no reading to tell which of them apply.
QStringList likelyOptions(const Source& source, bool hasLines)
{
    const QStringList layout{u"skip"_s, u"header"_s, u"footer"_s, u"types"_s};
    if (!hasLines && hasWorkbookOrDatabaseSuffix(source.path))
        return layout;
    return layout
        + QStringList{
            u"encoding"_s, u"separator"_s, u"quote"_s, u"escape"_s, u"decimal"_s, u"dates"_s};
}

} // namespace

void ImportOptionsDialog::offer(
    TableLibrary& library, const QString& name, QWidget* parent, ImportPage page)
{
    const auto request = library.requestFor(name);
    if (!request)
        return;
    auto* dialog = new ImportOptionsDialog(library, name, *request, parent);
    dialog->m_pages->showPage(page);
    dialog->open();
}

ImportOptionsDialog::ImportOptionsDialog(
    TableLibrary& library, const QString& name, const ImportRequest& request, QWidget* parent)
    : QDialog(parent)
    , m_library(&library)
    , m_name(name)
    , m_source(request.source)
    , m_previewer(new ImportPreviewer(library.service(), request.source, this))
    , m_form(new OptionsForm)
    , m_pages(new PreviewPages)
    , m_busy(new Spinner)
    , m_status(new Label({}, TextRole::Small, Color::Muted))
    , m_reset(new Button(tr("Reset to guesses"), Button::Role::Quiet))
    , m_apply(new Button(tr("Import"), Button::Role::Primary))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Import options for %1").arg(name));
    m_form->setOptions(request.options);
    if (const auto table = library.table(name); table && !table->used.isEmpty()) {
        m_hasReading = true;
        m_form->showReading(*table);
        m_pages->showReading(*table);
    }

    auto* fields = new QScrollArea;
    fields->setWidget(m_form);
    fields->setWidgetResizable(true);
    fields->setFrameShape(QFrame::NoFrame);
    fields->setFocusPolicy(Qt::NoFocus);
    fields->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    fields->setFixedWidth(fontMetrics().height() * 23);
    auto* body = new QHBoxLayout;
    body->addWidget(fields);
    body->addWidget(new Divider(Qt::Vertical));
    body->addWidget(m_pages, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(body, 1);
    layout->addWidget(new Divider);
    layout->addLayout(makeFooter());
    resize(QSize(1080, 680).boundedTo(screen()->availableSize() * 0.9));

    m_delay.setSingleShot(true);
    connect(&m_delay, &QTimer::timeout, this, [this] { m_previewer->request(m_form->options()); });
    connect(m_previewer, &ImportPreviewer::ready, this, &ImportOptionsDialog::showOutcome);
    connect(m_form, &OptionsForm::edited, this, &ImportOptionsDialog::onEdited);
    connect(m_form, &OptionsForm::columnChosen, m_pages, &PreviewPages::showColumn);
    connect(m_pages, &PreviewPages::columnChosen, m_form, &OptionsForm::showColumn);
    connect(m_pages, &PreviewPages::headerClicked, m_form, &OptionsForm::focusType);
    connect(&library, &QObject::destroyed, this, &QDialog::reject);
    onEdited();
    m_delay.start(0);
}

QLayout* ImportOptionsDialog::makeFooter()
{
    auto* cancel = new Button(tr("Cancel"));
    cancel->setObjectName("cancel");
    m_reset->setObjectName("resetOptions");
    m_apply->setObjectName("applyOptions");
    m_busy->setObjectName("previewBusy");
    m_busy->setFixedSize(14, 14);
    m_status->setOverflow(Label::Overflow::Elide);
    m_apply->setDefault(true);
    connect(cancel, &Button::clicked, this, &QDialog::reject);
    connect(m_reset, &Button::clicked, this, &ImportOptionsDialog::reset);
    connect(m_apply, &Button::clicked, this, &ImportOptionsDialog::accept);

    auto* footer = new QHBoxLayout;
    footer->setContentsMargins(theme::spaceL, theme::spaceM, theme::spaceL, theme::spaceM);
    footer->setSpacing(theme::spaceS);
    footer->addWidget(m_busy);
    footer->addWidget(m_status, 1);
    footer->addWidget(m_reset);
    footer->addWidget(cancel);
    footer->addWidget(m_apply);
    return footer;
}

void ImportOptionsDialog::onEdited()
{
    m_previewer->cancel();
    m_busy->show();
    m_apply->setEnabled(true);
    m_reset->setEnabled(!m_form->options().isEmpty());
    m_delay.start(previewDelayMs);
}

void ImportOptionsDialog::reset()
{
    // Which sheet the table holds is no guess.
    ImportOptions parts = m_form->options();
    parts.removeIf([](ImportOptions::iterator option) {
        return option.key() != u"sheet" && option.key() != u"member";
    });
    m_form->setOptions(parts == m_form->options() ? ImportOptions() : parts);
    onEdited();
}

void ImportOptionsDialog::showOutcome(const PreviewOutcome& outcome)
{
    m_busy->hide();
    m_apply->setEnabled(!outcome.error);
    m_form->setOptions(outcome.options);
    m_pages->showHead(outcome.head);
    m_pages->showProblem(problemWith(outcome));
    if (!outcome.preview) {
        if (!m_hasReading)
            m_form->showKeys(likelyOptions(m_source, !outcome.head.isEmpty()));
        m_pages->showReading({});
        m_status->clear();
        if (!outcome.head.isEmpty() && !m_hasReading)
            m_pages->showPage(ImportPage::Lines);
        return;
    }
    if (!std::exchange(m_hasReading, true))
        m_pages->showPage(ImportPage::Rows);

    // A preview sees only the start. With the table's own options, the table knows the whole.
    const auto stored = m_library ? m_library->table(m_name) : std::nullopt;
    const bool isStored = stored && outcome.preview->partial && !stored->used.isEmpty()
        && stored->options == outcome.options
        && m_library->sourceState(m_name) != SourceState::Changed;
    const Table& table = isStored ? *stored : outcome.preview->table;
    m_form->showReading(table);
    m_pages->showReading(table);
    const QString columns = tr("%Ln column(s)", nullptr, static_cast<int>(table.columns.size()));
    m_status->setText(outcome.preview->partial && !isStored
            ? tr("%1 · This is the start of the file. Later rows may still change a type.")
                  .arg(columns)
            : u"%1 · %2"_s.arg(formatRows(table.rowCount), columns));
}

QString ImportOptionsDialog::problemWith(const PreviewOutcome& outcome) const
{
    if (outcome.error)
        return outcome.error->text();
    // The fault may lie beyond what a preview reads.
    const auto import = m_library ? m_library->pendingImport(m_name) : std::nullopt;
    const bool failedSo = import && import->error && import->request.options == outcome.options;
    return failedSo && outcome.preview->partial ? import->error->text() : QString();
}

void ImportOptionsDialog::accept()
{
    if (!m_library || !m_apply->isEnabled())
        return;
    if (const auto started = m_library->reread(m_name, m_form->options()); !started)
        return m_pages->showProblem(started.error().text());
    QDialog::accept();
}

} // namespace assay
