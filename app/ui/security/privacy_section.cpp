#include "ui/security/privacy_section.h"

#include "agent/privacy_hints.h"
#include "data/hidden_columns.h"
#include "store/privacy.h"
#include "ui/chat/row_parts.h"
#include "ui/data/privacy_prompts.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/label.h"
#include "ui/workbench.h"

#include <QCheckBox>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

/// Of one table. Beyond this its hidden columns share a row.
constexpr qsizetype mostPrivacyRows = 12;

} // namespace

PrivacySection::PrivacySection(Workbench& workbench, QWidget* parent)
    : QWidget(parent)
    , m_workbench(workbench)
    , m_summary(smallParagraph({}, Color::Text))
    , m_problem(new Banner(Banner::Tone::Error))
    , m_schemaOnly(new QCheckBox(tr("Schema-only mode")))
    , m_rows(bareLayout<QVBoxLayout>(theme::spaceS))
    , m_folders(new QCheckBox(tr("Let code read extra folders")))
    , m_foldersNote(smallParagraph({}, Color::Muted))
{
    setObjectName("privacy");
    setAccessibleName(tr("Privacy"));
    setFocusProxy(m_schemaOnly);
    m_problem->setObjectName("privacyProblem");
    m_problem->setRounded(true);
    m_schemaOnly->setObjectName("schemaOnly");
    m_folders->setObjectName("allowFolders");

    auto* column = bareLayout<QVBoxLayout>(theme::spaceS, this);
    column->addWidget(new Label(tr("Privacy"), TextRole::Section, Color::Muted));
    column->addSpacing(theme::spaceXs);
    column->addWidget(m_summary);
    column->addWidget(m_problem);
    column->addSpacing(theme::spaceXs);
    column->addWidget(m_schemaOnly);
    column->addWidget(smallParagraph(
        tr("Claude writes code without seeing rows or results. You still see them all."),
        Color::Muted));
    column->addSpacing(theme::spaceXs);
    column->addWidget(new Label(tr("Hidden columns"), TextRole::SmallStrong));
    column->addWidget(smallParagraph(
        tr("They stay in the grid, but neither Claude nor any code can read them. Hide a column "
           "from its menu in the grid."),
        Color::Muted));
    column->addLayout(m_rows);
    column->addWidget(m_folders);
    column->addWidget(m_foldersNote);
    m_problem->hide();

    // Each box shows what is in force, so a click that is refused or cancelled leaves it as it was.
    connect(m_schemaOnly, &QCheckBox::clicked, this, [this](bool on) {
        m_schemaOnly->setChecked(!on);
        if (on)
            promptBelow(m_schemaOnly).turnOnSchemaOnly();
        else
            report(privacy()->setSchemaOnly(false));
    });
    connect(m_folders, &QCheckBox::clicked, this, [this](bool on) {
        report(privacy()->allowFolders(on ? customFolders() : QStringList()));
        showFolders();
    });
    connect(&workbench.services().settings, &Settings::changed, this, &PrivacySection::showFolders);
    connect(&workbench, &Workbench::projectChanged, this, &PrivacySection::followProject);
    followProject();
}

void PrivacySection::showEvent(QShowEvent* event)
{
    QWidget::showEvent(event);
    listColumns();
}

Privacy* PrivacySection::privacy() const
{
    return m_workbench.project() ? &m_workbench.project()->tables().privacy() : nullptr;
}

PrivacyPrompt PrivacySection::promptBelow(QWidget* anchor)
{
    m_problem->hide();
    return {*privacy(), this, anchor->mapToGlobal(anchor->rect().bottomLeft()),
        [this](const Error& error) { showProblem(error.text()); }};
}

void PrivacySection::followProject()
{
    if (OpenProject* project = m_workbench.project()) {
        connect(&project->tables(), &TableLibrary::changed, this, &PrivacySection::refresh);
        connect(privacy(), &Privacy::changed, this, &PrivacySection::refresh);
    }
    m_problem->hide();
    refresh();
}

void PrivacySection::refresh()
{
    const bool schemaOnly = privacy() && privacy()->settings().schemaOnly;
    m_summary->setText(whatIsSentNotice(schemaOnly));
    m_schemaOnly->setEnabled(privacy() != nullptr);
    m_schemaOnly->setChecked(schemaOnly);
    showFolders();
    if (isVisible())
        listColumns();
}

void PrivacySection::listColumns()
{
    while (const std::unique_ptr<QLayoutItem> row{m_rows->takeAt(0)}) {
        if (row->widget()->isAncestorOf(focusWidget()) && focusWidget()->hasFocus())
            setFocus();
        row->widget()->hide();
        row->widget()->deleteLater();
    }
    const QList<Table> tables
        = privacy() ? m_workbench.project()->tables().tables() : QList<Table>();
    for (const Table& table : tables)
        addHiddenRows(table);
    for (const Table& table : tables)
        addHintRows(table);
}

void PrivacySection::addHiddenRows(const Table& table)
{
    const auto add = [&](const QString& name, const QString& detail, const QStringList& columns) {
        addRow(name, detail, tr("Show"), tr("Show %1 to Claude").arg(name),
            [this, columns, table = table.name](
                QWidget*) { report(privacy()->show(table, columns)); })
            ->setObjectName("showColumn");
    };
    const QStringList hidden = hiddenColumnsIn(table);
    if (hidden.size() == table.columns.size())
        return add(table.name, tr("The whole table is hidden"), hidden);
    if (hidden.size() > mostPrivacyRows)
        return add(
            table.name, tr("%n column(s) hidden from Claude", "", int(hidden.size())), hidden);
    for (const QString& column : hidden)
        add(table.name + u'.' + column.simplified(), tr("Hidden from Claude"), {column});
}

void PrivacySection::addHintRows(const Table& table)
{
    for (const PrivacyHint& hint : PrivacyHint::allFor(table).mid(0, mostPrivacyRows)) {
        const QString name = table.name + u'.' + hint.column.simplified();
        addRow(name, tr("Not hidden, and looks like %1").arg(hint.description()), tr("Hide"),
            tr("Hide %1 from Claude").arg(name),
            [this, hint](QWidget* row) { promptBelow(row).hide({{hint.table, {hint.column}}}); })
            ->setObjectName("hideColumn");
    }
}

/// Returns its button.
QWidget* PrivacySection::addRow(const QString& name, const QString& detail, const QString& action,
    const QString& accessibleName, const std::function<void(QWidget*)>& act)
{
    auto* row = new QWidget;
    auto* line = bareLayout<QHBoxLayout>(theme::spaceS, row);
    auto* words = bareLayout<QVBoxLayout>(0);
    line->addLayout(words, 1);
    for (Label* label :
        {new Label(name, TextRole::Small), new Label(detail, TextRole::Caption, Color::Muted)}) {
        label->setOverflow(Label::Overflow::Elide);
        words->addWidget(label);
    }
    Button* button
        = addButton(*line, action, "", this, [act, row] { act(row); }, Button::Role::Outlined);
    button->setAccessibleName(accessibleName);
    m_rows->addWidget(row);
    return button;
}

void PrivacySection::showFolders()
{
    const QStringList folders = customFolders();
    const bool matters = privacy() && privacy()->hidesColumns() && !folders.isEmpty();
    m_folders->setVisible(matters);
    m_foldersNote->setVisible(matters);
    if (!matters)
        return;
    const QStringList waiting = privacy()->awaitingConsent(folders);
    const QStringList mounted = privacy()->mountable(folders);
    m_folders->setChecked(waiting.isEmpty() && !mounted.isEmpty());
    m_folders->setEnabled(!waiting.isEmpty() || !mounted.isEmpty());
    QString note = tr("If one of the Custom profile's folders holds an original file, code can "
                      "read the hidden columns there and print them for Claude.");
    for (const QString& folder : folders) {
        const QString withheld = waiting.contains(folder)
            ? tr("%1: not mounted")
            : tr("%1: not mounted, because it overlaps this project");
        note += u'\n' + (mounted.contains(folder) ? tr("%1: mounted") : withheld).arg(folder);
    }
    m_foldersNote->setText(note);
}

QStringList PrivacySection::customFolders() const
{
    return Profile::custom(m_workbench.services().settings.customProfile()).folders;
}

void PrivacySection::report(const Result<>& outcome)
{
    showProblem(outcome ? QString() : outcome.error().text());
}

void PrivacySection::showProblem(const QString& text)
{
    m_problem->setText(text);
    m_problem->setVisible(!text.isEmpty());
}

} // namespace assay
