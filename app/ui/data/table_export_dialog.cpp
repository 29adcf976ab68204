#include "ui/data/table_export_dialog.h"

#include "core/text.h"
#include "data/export_messages.h"
#include "store/table_library.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/button.h"
#include "ui/widgets/label.h"
#include "ui/widgets/save_dialog.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QProgressBar>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

constexpr int exportProgressSteps = 1000;

QString tableFormatAdvice(const QString& suffix)
{
    if (suffix == u"csv") {
        return TableExportDialog::tr("UTF-8, with commas. Text that a spreadsheet would run as a "
                                     "formula gets an apostrophe in front.");
    }
    if (suffix == u"xlsx") {
        return TableExportDialog::tr("Numbers and dates keep their types. Past 1,048,575 rows, "
                                     "the table continues on another sheet.");
    }
    return TableExportDialog::tr("Every value and type exactly as it is, for Python, R and "
                                 "databases.");
}

} // namespace

TableExportDialog::TableExportDialog(TableLibrary& library, ExportedTable exported, QWidget* parent)
    : QDialog(parent)
    , m_library(&library)
    , m_exported(std::move(exported))
    , m_extent(new Label({}, TextRole::Body, Color::Muted))
    , m_format(new QComboBox)
    , m_advice(new Label({}, TextRole::Small, Color::Muted))
    , m_hidden(new QCheckBox(tr("Include columns that are hidden from Claude")))
    , m_progress(new QProgressBar)
    , m_outcome(new Banner)
    , m_close(new Button(tr("Close")))
    , m_save(new Button(tr("Save…"), Button::Role::Primary))
{
    setObjectName("tableExport"_L1);
    setWindowTitle(tr("Export table"));
    setAttribute(Qt::WA_DeleteOnClose);

    auto* name = new Label(m_exported.name, TextRole::Strong);
    name->setOverflow(Label::Overflow::Elide);
    m_format->setObjectName("format"_L1);
    m_format->setAccessibleName(tr("Format"));
    m_format->addItem(tr("Excel workbook (.xlsx)"), u"xlsx"_s);
    m_format->addItem(u"CSV (.csv)"_s, u"csv"_s);
    m_format->addItem(u"Parquet (.parquet)"_s, u"parquet"_s);
    m_advice->setOverflow(Label::Overflow::Wrap);
    m_hidden->setObjectName("includeHidden"_L1);
    m_progress->setAccessibleName(tr("Progress of the export"));
    m_progress->setRange(0, exportProgressSteps);
    m_progress->setTextVisible(false);
    m_outcome->setObjectName("outcome"_L1);
    m_outcome->setRounded(true);
    m_save->setObjectName("save"_L1);
    m_save->setDefault(true);

    auto* buttons = new QHBoxLayout;
    buttons->addStretch();
    buttons->addWidget(m_close);
    buttons->addWidget(m_save);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(theme::spaceL, theme::spaceL, theme::spaceL, theme::spaceL);
    layout->setSpacing(theme::spaceS);
    for (QWidget* part : std::initializer_list<QWidget*>{
             name, m_extent, m_format, m_advice, m_hidden, m_progress, m_outcome})
        layout->addWidget(part);
    layout->addStretch();
    layout->addSpacing(theme::spaceS);
    layout->addLayout(buttons);
    m_hidden->setVisible(m_exported.unhidden.has_value());
    m_outcome->hide();
    setMinimumWidth(440);

    connect(m_format, &QComboBox::currentIndexChanged, this, &TableExportDialog::refresh);
    connect(m_hidden, &QCheckBox::toggled, this, &TableExportDialog::refresh);
    connect(m_save, &Button::clicked, this, &TableExportDialog::chooseFile);
    connect(m_close, &Button::clicked, this, &QDialog::reject);
    connect(&library, &QObject::destroyed, this, &QDialog::reject);
    refresh();
}

bool TableExportDialog::leavesColumnsOut() const
{
    return m_exported.unhidden && !m_hidden->isChecked();
}

QString TableExportDialog::suffix() const
{
    return m_format->currentData().toString();
}

void TableExportDialog::refresh()
{
    const int columns = leavesColumnsOut() ? int(m_exported.unhidden->size()) : m_exported.width;
    QStringList extent{tr("%Ln column(s)", nullptr, columns)};
    if (m_exported.rows >= 0)
        extent.prepend(formatRows(m_exported.rows));
    if (m_exported.view.dropsRows())
        extent.append(tr("as filtered in the grid"));
    m_extent->setText(extent.join(u" · "));
    m_advice->setText(tableFormatAdvice(suffix()));
    m_progress->setVisible(m_job != nullptr);
    m_format->setEnabled(!m_job);
    m_hidden->setEnabled(!m_job);
    m_save->setEnabled(!m_job && columns > 0);
    m_close->setText(m_job ? tr("Cancel") : tr("Close"));
    resize(width(), layout()->totalHeightForWidth(width()));
}

void TableExportDialog::chooseFile()
{
    auto* dialog = openSaveDialog(this, windowTitle(),
        plainName(m_exported.name, u"table"_s) + u'.' + suffix(), u"*."_s + suffix());
    connect(dialog, &QFileDialog::fileSelected, this, &TableExportDialog::saveTo);
}

void TableExportDialog::saveTo(const QString& path)
{
    if (!m_library)
        return;
    if (const auto allowed = m_library->checkExportTarget(path); !allowed)
        return conclude(errorOf(allowed), path);
    // A name that was typed with another format's ending means that format.
    if (const int typed = m_format->findData(QFileInfo(path).suffix().toLower()); typed >= 0)
        m_format->setCurrentIndex(typed);
    QJsonObject request{{u"type"_s, QString(u"export."_s + suffix())}, {u"name"_s, m_exported.name},
        {u"view"_s, m_exported.view.toJson()}};
    if (leavesColumnsOut())
        request.insert(u"columns", columnsToJson(*m_exported.unhidden));
    else if (!m_exported.columns.isEmpty())
        request.insert(u"columns", columnsToJson(m_exported.columns));
    m_job = std::make_unique<QObject>();
    m_progress->setValue(0);
    m_outcome->hide();
    m_library->service().exportFiles(
        request, {m_exported.path}, {path}, m_job.get(),
        [this](double fraction) { m_progress->setValue(int(fraction * exportProgressSteps)); },
        [this, path](const Result<QJsonObject>& reply) { conclude(reply, path); });
    refresh();
}

void TableExportDialog::conclude(const Result<QJsonObject>& reply, const QString& path)
{
    if (m_job)
        m_job.release()->deleteLater();
    if (reply) {
        const QStringList changes = exportChanges(*reply);
        const QString saved
            = tr("Saved %1 to %2.")
                  .arg(formatRows((*reply)[u"row_count"].toInteger()), QFileInfo(path).fileName());
        m_outcome->setTone(changes.isEmpty() ? Banner::Tone::Info : Banner::Tone::Warning);
        m_outcome->setText((QStringList{saved} + changes).join(u'\n'));
    } else {
        m_outcome->setTone(Banner::Tone::Error);
        m_outcome->setText(reply.error().text());
    }
    m_outcome->show();
    refresh();
    (reply ? m_close : m_save)->setFocus();
}

} // namespace assay
