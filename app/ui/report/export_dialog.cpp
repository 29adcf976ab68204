#include "ui/report/export_dialog.h"

#include "report/contents.h"
#include "report/notebook.h"
#include "report/recipe/recipe_file.h"
#include "ui/chat/row_parts.h"
#include "ui/report/chart_drawer.h"
#include "ui/report/document_view.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/label.h"
#include "ui/widgets/save_dialog.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QScreen>

using namespace Qt::StringLiterals;

namespace assay {

ExportDialog::ExportDialog(Exportable exportable, ExportFormat format, QWidget* parent)
    : QDialog(parent)
    , m_exportable(std::move(exportable))
    , m_format(new QComboBox)
    , m_advice(new Label({}, TextRole::Small, Color::Muted))
    , m_brief(new QCheckBox(tr("Keep it brief")))
    , m_code(new QCheckBox(tr("Include the code")))
    , m_hidden(new QCheckBox(tr("Include hidden columns")))
    , m_data(new QCheckBox(tr("Include the data")))
    , m_encrypts(new QCheckBox(tr("Encrypt with a passphrase")))
    , m_passphrase(new QLineEdit)
    , m_repeated(new QLineEdit)
    , m_contents(new Label({}, TextRole::Small, Color::Muted))
    , m_preview(new DocumentView)
    , m_outcome(new Banner)
    , m_close(new Button(tr("Close")))
    , m_save(new Button(tr("Save…"), Button::Role::Primary))
{
    setObjectName("exportDialog");
    setWindowTitle(tr("Export"));
    setAttribute(Qt::WA_DeleteOnClose);
    resize(QSize(1080, 720).boundedTo(screen()->availableSize() * 0.9));

    auto* side = new QWidget;
    side->setFixedWidth(290);
    side->setLayout(makeOptions());
    auto* whole = new QHBoxLayout(this);
    whole->setContentsMargins(theme::spaceL, theme::spaceL, theme::spaceL, theme::spaceL);
    whole->setSpacing(theme::spaceL);
    whole->addWidget(side);
    whole->addWidget(m_preview, 1);

    m_format->setCurrentIndex(m_format->findData(int(format)));
    connect(m_format, &QComboBox::currentIndexChanged, this, &ExportDialog::rebuild);
    for (QCheckBox* option : {m_brief, m_code, m_hidden, m_data, m_encrypts})
        connect(option, &QCheckBox::toggled, this, &ExportDialog::rebuild);
    connect(m_save, &Button::clicked, this, &ExportDialog::chooseFile);
    connect(m_close, &Button::clicked, this, &QDialog::reject);
    connect(m_exportable.owner, &QObject::destroyed, this, [this] {
        m_building.reset();
        m_writing.reset();
        reject();
    });
    rebuild();
}

QVBoxLayout* ExportDialog::makeOptions()
{
    using enum ExportFormat;
    const QList<std::pair<ExportFormat, QString>> formats{{Html, tr("Web page")}, {Pdf, u"PDF"_s},
        {Workbook, tr("Excel workbook")}, {Notebook, tr("Jupyter notebook")},
        {Script, tr("Python script")}, {Recipe, tr("Recipe")}};
    for (const auto& [kind, name] : formats) {
        if (kind != Recipe || m_exportable.offersRecipe)
            m_format->addItem(u"%1 (.%2)"_s.arg(name, suffixOf(kind)), int(kind));
    }
    m_format->setAccessibleName(tr("Format"));
    m_passphrase->setPlaceholderText(tr("Passphrase"));
    m_repeated->setPlaceholderText(tr("The same again"));
    for (QLineEdit* field : {m_passphrase, m_repeated}) {
        field->setEchoMode(QLineEdit::Password);
        field->setAccessibleName(field->placeholderText());
    }
    m_advice->setOverflow(Label::Overflow::Wrap);
    m_contents->setOverflow(Label::Overflow::Wrap);
    m_outcome->setRounded(true);
    m_save->setDefault(true);

    auto* column = bareLayout<QVBoxLayout>(theme::spaceS);
    const std::initializer_list<std::pair<QWidget*, const char*>> parts{{m_format, "format"},
        {m_advice, "advice"}, {m_brief, "brief"}, {m_code, "withCode"}, {m_hidden, "includeHidden"},
        {m_data, "withData"}, {m_encrypts, "encrypt"}, {m_passphrase, "passphrase"},
        {m_repeated, "repeated"}, {new Label(tr("Data that it includes"), TextRole::Strong), ""},
        {m_contents, "contents"}, {m_outcome, "outcome"}};
    for (const auto& [widget, name] : parts) {
        widget->setObjectName(name);
        column->addWidget(widget);
    }
    column->insertSpacing(column->indexOf(m_repeated) + 1, theme::spaceS);
    column->insertStretch(column->indexOf(m_outcome));
    auto* buttons = bareLayout<QHBoxLayout>(theme::spaceS);
    column->addLayout(buttons);
    m_save->setObjectName("save");
    buttons->addStretch();
    buttons->addWidget(m_close);
    buttons->addWidget(m_save);
    m_outcome->hide();
    return column;
}

ExportFormat ExportDialog::format() const
{
    return static_cast<ExportFormat>(m_format->currentData().toInt());
}

bool ExportDialog::isBrief() const
{
    return format() == ExportFormat::Pdf && m_brief->isChecked();
}

QString ExportDialog::advice() const
{
    switch (format()) {
    case ExportFormat::Html:
        return tr("One file for any browser. A click on a figure shows its receipt, also offline.");
    case ExportFormat::Pdf:
        return isBrief() ? tr("Only the text, charts and short tables.")
                         : tr("Numbered pages, with a list of the traced figures.");
    case ExportFormat::Workbook:
        return tr("A summary, a sheet for each table and chart, and the method.");
    case ExportFormat::Recipe:
        return tr("Runs again without Claude: on next month's files, or to check each figure.");
    default:
        return tr("Runs without Assay, from a zip file of the data that is saved beside it.");
    }
}

void ExportDialog::rebuild()
{
    const DocumentOptions options{
        m_code->isChecked() || needsCode(format()), m_hidden->isChecked()};
    const std::tuple wanted{options.withCode, options.withHidden, isBrief()};
    m_outcome->hide();
    if (std::exchange(m_builtWith, wanted) != wanted) {
        m_document.reset();
        m_building = std::make_unique<QObject>();
        m_preview->showBusy(tr("Preparing the preview…"));
        withChartPictures(m_exportable.source,
            drawChartOnWhite)(options, m_building.get(), [this](const Result<Document>& document) {
            if (!document)
                return m_preview->showProblem(document.error().message, document.error().remedy);
            m_document
                = std::make_shared<const Document>(isBrief() ? briefOf(*document) : *document);
            m_preview->showDocument(*m_document);
            refresh();
        });
    }
    refresh();
}

void ExportDialog::refresh()
{
    const bool isRecipe = format() == ExportFormat::Recipe;
    m_advice->setText(advice());
    m_brief->setVisible(format() == ExportFormat::Pdf);
    m_code->setVisible(!needsCode(format()) && !isBrief());
    m_hidden->setVisible(m_exportable.hidesColumns);
    m_data->setVisible(isRecipe);
    m_encrypts->setVisible(isRecipe);
    m_passphrase->setVisible(isRecipe && m_encrypts->isChecked());
    m_repeated->setVisible(isRecipe && m_encrypts->isChecked());
    const QStringList contents
        = m_document ? dataIncluded(*m_document, format(), m_data->isChecked()) : QStringList();
    m_contents->setText(contents.join(u"\n\n"));
    for (QWidget* option :
        std::initializer_list<QWidget*>{m_format, m_brief, m_code, m_hidden, m_data, m_encrypts})
        option->setEnabled(!m_writing);
    m_save->setEnabled(m_document && !m_writing);
    m_close->setText(m_writing ? tr("Cancel") : tr("Close"));
}

Result<QString> ExportDialog::passphrase() const
{
    if (format() != ExportFormat::Recipe || !m_encrypts->isChecked())
        return QString();
    if (m_passphrase->text() != m_repeated->text())
        return badInput(tr("The two passphrases differ."));
    return RecipeFile::checkNewPassphrase(m_passphrase->text()).map([this] {
        return m_passphrase->text();
    });
}

void ExportDialog::chooseFile()
{
    if (const auto phrase = passphrase(); !phrase)
        return conclude(errorOf(phrase), {});
    const QString suffix = suffixOf(format());
    const QString name = plainName(m_document->title.left(60), {});
    const QString words = name.split(u'_', Qt::SkipEmptyParts).join(u'_');
    auto* dialog = openSaveDialog(this, windowTitle(),
        (words.isEmpty() ? u"analysis"_s : words) + u'.' + suffix, u"*."_s + suffix);
    connect(dialog, &QFileDialog::fileSelected, this, &ExportDialog::saveTo);
}

void ExportDialog::saveTo(const QString& path)
{
    const auto phrase = m_exportable.checkTarget(path).and_then([this] { return passphrase(); });
    if (!phrase)
        return conclude(errorOf(phrase), path);
    // The preview was of the chosen format, and another might hold more.
    if (formatOfPath(path).value_or(ExportFormat::Csv) != format())
        return conclude(badInput(tr("The name must end in .%1.").arg(suffixOf(format()))), path);
    m_writing = std::make_unique<QObject>();
    m_outcome->setTone(Banner::Tone::Info);
    m_outcome->setText(tr("Saving…"));
    m_outcome->show();
    writeExport(
        {m_document, path, m_exportable.service, m_writing.get(), m_data->isChecked(), *phrase},
        format(), [this, path](const Result<>& written) { conclude(written, path); });
    refresh();
}

void ExportDialog::conclude(const Result<>& outcome, const QString& path)
{
    if (m_writing)
        m_writing.release()->deleteLater();
    QStringList names{QFileInfo(path).fileName()};
    if (format() == ExportFormat::Notebook || format() == ExportFormat::Script)
        names.append(dataArchivePath(names.first()));
    m_outcome->setTone(outcome ? Banner::Tone::Info : Banner::Tone::Error);
    m_outcome->setText(
        outcome ? tr("Saved as %1.").arg(names.join(u", ")) : outcome.error().text());
    m_outcome->show();
    refresh();
    (outcome ? m_close : m_save)->setFocus();
}

} // namespace assay
