#include "ui/notes_dialog.h"

#include "agent/desk.h"
#include "ui/chat/row_parts.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/label.h"

#include <QPlainTextEdit>

namespace assay {

NotesDialog::NotesDialog(Project& project, QWidget* parent)
    : QDialog(parent)
    , m_project(project)
    , m_text(new QPlainTextEdit(projectNotes(project)))
    , m_problem(new Banner(Banner::Tone::Error))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Project notes"));
    resize(560, 420);
    connect(&project, &QObject::destroyed, this, &QDialog::reject);

    auto* purpose
        = new Label(tr("Claude reads these in every conversation of this project. Write down "
                       "definitions, rules and quirks of the data. To describe one column, "
                       "right-click its header in the data pane."),
            TextRole::Body, Color::Muted);
    purpose->setOverflow(Label::Overflow::Wrap);
    m_text->setObjectName("notes");
    m_text->setAccessibleName(tr("Project notes"));
    m_text->setPlaceholderText(
        tr("For example: Our financial year starts in April. Revenue excludes returns."));
    m_text->setTabChangesFocus(true);
    m_text->document()->setDocumentMargin(theme::spaceS);
    m_problem->setRounded(true);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(theme::spaceL, theme::spaceL, theme::spaceL, theme::spaceL);
    column->setSpacing(theme::spaceM);
    column->addWidget(purpose);
    column->addWidget(m_text, 1);
    column->addWidget(m_problem);
    m_problem->hide();
    auto* buttons = bareLayout<QHBoxLayout>(theme::spaceS);
    column->addLayout(buttons);
    buttons->addStretch();
    addButton(*buttons, tr("Cancel"), "cancel", this, [this] { reject(); }, Button::Role::Outlined);
    addButton(*buttons, tr("Save"), "saveNotes", this, [this] { accept(); }, Button::Role::Primary);
}

void NotesDialog::accept()
{
    const auto saved = setProjectNotes(m_project, m_text->toPlainText());
    if (saved)
        return QDialog::accept();
    m_problem->setText(saved.error().text());
    m_problem->show();
}

} // namespace assay
