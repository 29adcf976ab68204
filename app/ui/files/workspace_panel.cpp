#include "ui/files/workspace_panel.h"

#include "ui/chat/row_parts.h"
#include "ui/files/file_actions.h"
#include "ui/widgets/label.h"

#include <QCheckBox>

namespace assay {

WorkspacePanel::WorkspacePanel(FileActions& actions, QWidget* parent)
    : QWidget(parent)
    , m_purpose(smallParagraph({}))
    , m_place(new Label({}, TextRole::Small))
    , m_settings(new QWidget)
    , m_writable(new QCheckBox(tr("Let code write here")))
{
    constexpr auto outlined = Button::Role::Outlined;
    m_place->setOverflow(Label::Overflow::Elide);
    m_writable->setObjectName("letCodeWrite");
    connect(m_writable, &QCheckBox::clicked, &actions, &FileActions::setWritable);

    auto* settings = bareLayout<QVBoxLayout>(theme::spaceS, m_settings);
    settings->addWidget(m_place);
    auto* folders = bareLayout<QHBoxLayout>(theme::spaceS);
    settings->addLayout(folders);
    addButton(
        *folders, tr("Choose folder…"), "chooseWorkspace", this,
        [&actions] { actions.chooseFolder(); }, outlined);
    m_useOwn = addButton(
        *folders, tr("Use the project's folder"), "useOwnWorkspace", this,
        [&actions] { actions.useFolder({}); }, outlined);
    folders->addStretch();
    settings->addSpacing(theme::spaceXs);
    settings->addWidget(m_writable);
    settings->addWidget(smallParagraph(
        tr("Code can then change or delete any file here, and nothing goes to the trash.")));

    auto* column = bareLayout<QVBoxLayout>(theme::spaceM, this);
    column->setContentsMargins(theme::spaceM, 0, theme::spaceM, theme::spaceM);
    column->addWidget(m_purpose);
    column->addWidget(m_settings);
    auto* last = bareLayout<QHBoxLayout>(theme::spaceS);
    column->addLayout(last);
    addButton(
        *last, tr("Show folder"), "showWorkspace", this,
        [this, &actions] { actions.showFolder(m_persistent); }, outlined);
    m_reset = addButton(
        *last, tr("Reset…"), "resetWorkspace", this,
        [this, &actions] { actions.reset(m_persistent, Removal::ToTrash); }, outlined);
    last->addStretch();
    column->addStretch();
}

void WorkspacePanel::present(const State& state)
{
    m_persistent = state.persistent;
    m_purpose->setText(state.persistent
            ? tr("Your files for all of this project's conversations. Code can read them, so "
                 "Claude may see what they hold.")
            : tr("This conversation's working folder. Steps write their files here."));
    m_place->setText(state.chosenDir.isEmpty() ? tr("They are kept in the project's own folder.")
                                               : state.chosenDir);
    m_settings->setVisible(state.persistent);
    m_useOwn->setVisible(!state.chosenDir.isEmpty());
    m_writable->setChecked(state.writable);
    m_reset->setEnabled(state.canReset);
}

} // namespace assay
