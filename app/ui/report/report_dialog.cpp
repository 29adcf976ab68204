#include "ui/report/report_dialog.h"

#include "agent/open_project.h"
#include "core/text.h"
#include "report/branch.h"
#include "report/document_builder.h"
#include "ui/chat/row_parts.h"
#include "ui/report/chart_drawer.h"
#include "ui/report/document_view.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/label.h"

#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QScreen>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

constexpr int reportTypingMs = 500;

QListWidgetItem* listedPin(const Pin& pin)
{
    using enum PinTarget::Kind;
    const PinTarget::Kind kind = pin.target.kind;
    QString name = pin.title.isEmpty() ? pin.text.value_or(QString()).simplified() : pin.title;
    if (name.isEmpty())
        name = ReportDialog::tr("Untitled");
    const Icon prose = kind == Text ? Icon::Edit : Icon::Sparkle;
    const Icon result = kind == Table ? Icon::Table : Icon::Chart;
    return new QListWidgetItem(theme::icon(kind <= Answer ? prose : result), shortened(name, 80));
}

} // namespace

ReportDialog::ReportDialog(OpenProject& project, QWidget* parent)
    : QDialog(parent)
    , m_project(&project)
    , m_board(project.project())
    , m_title(new QLineEdit(m_board.read().value_or(Report()).title))
    , m_list(new QListWidget)
    , m_heading(new QLineEdit)
    , m_text(new QPlainTextEdit)
    , m_problem(new Banner(Banner::Tone::Error))
    , m_preview(new DocumentView)
{
    setObjectName("reportDialog");
    setWindowTitle(tr("Report"));
    setAttribute(Qt::WA_DeleteOnClose);
    resize(QSize(1160, 740).boundedTo(screen()->availableSize() * 0.9));
    auto* side = new QWidget;
    side->setFixedWidth(370);
    side->setLayout(makeEditor());
    auto* whole = new QHBoxLayout(this);
    whole->setContentsMargins(theme::spaceL, theme::spaceL, theme::spaceL, theme::spaceL);
    whole->setSpacing(theme::spaceL);
    whole->addWidget(side);
    whole->addWidget(m_preview, 1);

    m_typing.setSingleShot(true);
    m_typing.setInterval(reportTypingMs);
    connect(&m_typing, &QTimer::timeout, this, &ReportDialog::saveTexts);
    for (QLineEdit* field : {m_title, m_heading})
        connect(field, &QLineEdit::textEdited, &m_typing, qOverload<>(&QTimer::start));
    connect(m_text, &QPlainTextEdit::textChanged, &m_typing, qOverload<>(&QTimer::start));
    connect(m_list, &QListWidget::currentRowChanged, this, &ReportDialog::showPin);
    connect(
        &project.project(), &Project::valueChanged, this,
        [this](const QString& key) {
            if (m_project && key == PinBoard::key)
                follow();
        },
        Qt::QueuedConnection);
    connect(&project, &QObject::destroyed, this, [this] {
        m_project = nullptr;
        m_building.reset();
        reject();
    });
    follow();
}

QVBoxLayout* ReportDialog::makeEditor()
{
    m_title->setObjectName("reportTitle");
    m_title->setAccessibleName(tr("The report's title"));
    m_title->setPlaceholderText(m_title->accessibleName());
    m_heading->setObjectName("pinTitle");
    m_heading->setAccessibleName(tr("Heading"));
    m_heading->setPlaceholderText(m_heading->accessibleName());
    for (QLineEdit* field : {m_title, m_heading})
        field->setMaxLength(PinBoard::longestTitle);
    m_list->setObjectName("pins");
    m_list->setAccessibleName(tr("Parts of the report"));
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setSpacing(2);
    m_list->setIconSize({16, 16});
    m_text->setObjectName("pinText");
    m_text->setAccessibleName(tr("Text"));
    m_text->setPlaceholderText(tr("Your own words, in Markdown"));
    m_text->setTabChangesFocus(true);
    m_problem->setRounded(true);

    auto* column = bareLayout<QVBoxLayout>(theme::spaceS);
    column->addWidget(m_title);
    column->addWidget(m_list, 2);
    auto* tools = bareLayout<QHBoxLayout>(theme::spaceXs);
    column->addLayout(tools);
    m_up = addButton(*tools, Icon::ArrowUp, tr("Move up"), "moveUp", this, [this] { move(-1); });
    m_down = addButton(
        *tools, Icon::ArrowDown, tr("Move down"), "moveDown", this, [this] { move(1); });
    tools->addStretch();
    addButton(*tools, tr("Add text"), "addText", this, [this] { addText(); });
    m_remove = addButton(*tools, tr("Remove"), "removePin", this, [this] {
        m_typing.stop();
        check(m_board.remove(std::exchange(m_shown, {}).id));
    });
    column->addWidget(m_heading);
    column->addWidget(m_text, 3);
    column->addWidget(m_problem);
    m_problem->hide();
    auto* buttons = bareLayout<QHBoxLayout>(theme::spaceS);
    column->addLayout(buttons);
    buttons->addStretch();
    addButton(*buttons, tr("Close"), "close", this, [this] { reject(); }, Button::Role::Outlined);
    m_export = addButton(
        *buttons, tr("Export…"), "exportReport", this,
        [this] {
            if (saveTexts())
                emit exportWanted();
        },
        Button::Role::Primary);
    m_export->setDefault(true);
    return column;
}

void ReportDialog::done(int result)
{
    // Words that could not be saved keep it open once, with the reason.
    const bool warned = !m_problem->isHidden();
    if (!m_project || saveTexts() || warned)
        QDialog::done(result);
}

void ReportDialog::follow()
{
    const auto report = m_board.read();
    if (!report)
        return m_preview->showProblem(report.error().message, report.error().remedy);
    const int before = m_list->currentRow();
    m_report = *report;
    {
        const QSignalBlocker quiet(m_list);
        m_list->clear();
        for (const Pin& pin : std::as_const(m_report.pins))
            m_list->addItem(listedPin(pin));
        const int kept = int(m_report.indexOf(m_shown.id));
        m_list->setCurrentRow(
            kept >= 0 ? kept : std::min(std::max(before, 0), m_list->count() - 1));
    }
    showPin();
    preview();
}

void ReportDialog::showPin()
{
    const int row = m_list->currentRow();
    const Pin pin = m_report.pins.value(row);
    if (pin.id != m_shown.id) {
        saveTexts();
        m_shown = pin;
        m_heading->setText(pin.title);
        m_heading->setCursorPosition(0);
        m_text->setPlainText(pin.text ? *pin.text : originalText(pin));
        m_text->document()->setModified(false);
        m_typing.stop();
    }
    for (QWidget* part : std::initializer_list<QWidget*>{m_heading, m_text, m_remove, m_export})
        part->setEnabled(row >= 0);
    m_up->setEnabled(row > 0);
    m_down->setEnabled(row + 1 < m_list->count());
}

QString ReportDialog::originalText(const Pin& pin) const
{
    if (pin.target.kind != PinTarget::Kind::Answer)
        return {};
    const Branch branch
        = Branch::read(*m_project, pin.conversationId, pin.target.eventId, 0).value_or(Branch());
    return branch.items.value(branch.rowOf(pin.target.eventId)).text;
}

bool ReportDialog::saveTexts()
{
    m_typing.stop();
    if (m_title->text().simplified() != m_report.title && !check(m_board.setTitle(m_title->text())))
        return false;
    Pin edited = m_shown;
    edited.title = m_heading->text().simplified();
    if (m_text->document()->isModified())
        edited.text = m_text->toPlainText();
    if (edited == m_shown || m_report.indexOf(m_shown.id) < 0)
        return true;
    if (!check(m_board.update(edited)))
        return false;
    m_shown = edited;
    return true;
}

void ReportDialog::move(int by)
{
    if (saveTexts())
        check(m_board.move(m_shown.id, m_list->currentRow() + by));
}

void ReportDialog::addText()
{
    const int row = m_list->currentRow() + 1;
    if (!saveTexts() || !check(m_board.add({.text = QString()}, row).map([](qint64) {})))
        return;
    follow();
    m_list->setCurrentRow(row);
    m_text->setFocus();
}

bool ReportDialog::check(const Result<>& outcome)
{
    m_problem->setText(outcome ? QString() : outcome.error().text());
    m_problem->setVisible(!outcome);
    return outcome.has_value();
}

void ReportDialog::preview()
{
    m_building = std::make_unique<QObject>();
    withChartPictures(reportSource(*m_project), drawChartOnWhite)(
        {.withCode = false}, m_building.get(), [this](const Result<Document>& document) {
            if (document)
                m_preview->showDocument(*document);
            else
                m_preview->showProblem(document.error().message, document.error().remedy);
        });
}

} // namespace assay
