#include "core/version.h"
#include "ui/chat/chat_pane.h"
#include "ui/chat/composer.h"
#include "ui/data/data_pane.h"
#include "ui/main_window.h"
#include "ui/project_actions.h"
#include "ui/sidebar/sidebar.h"

#include <QActionGroup>
#include <QApplication>
#include <QKeyEvent>
#include <QMenuBar>
#include <QMessageBox>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

/// Text boxes, editors and grids each have their own idea of copy or undo, reached by the key.
void pressInFocusedWidget(QKeySequence::StandardKey key)
{
    const QKeyCombination keys = QKeySequence(key)[0];
    QKeyEvent press(QEvent::KeyPress, keys.key(), keys.keyboardModifiers());
    if (QWidget* focused = QApplication::focusWidget())
        QApplication::sendEvent(focused, &press);
}

} // namespace

void MainWindow::addFileMenu()
{
    QMenu* menu = menuBar()->addMenu(tr("&File"));
    menu->addAction(tr("&New conversation"), QKeySequence::New, this, [this] {
        m_workbench.newConversation();
        m_chat->setFocus();
    });
    menu->addAction(tr("&Open…"), QKeySequence::Open, m_actions, &ProjectActions::chooseFiles)
        ->setObjectName("open");
    menu->addAction(tr("Add sa&mple data"), &m_workbench, &Workbench::addSampleData);
    menu->addSeparator();
    QMenu* projects = menu->addMenu(tr("&Project"));
    connect(menu, &QMenu::aboutToShow, this,
        [this, projects] { m_actions->fillProjectMenu(*projects); });
    menu->addSeparator();
    menu->addAction(tr("&Settings…"), QKeySequence(Qt::CTRL | Qt::Key_Comma), this,
            &MainWindow::showSettings)
        ->setMenuRole(QAction::PreferencesRole);
    menu->addAction(tr("&Quit"), QKeySequence(Qt::CTRL | Qt::Key_Q), this, &MainWindow::close)
        ->setMenuRole(QAction::QuitRole);
}

void MainWindow::addEditMenu()
{
    QMenu* menu = menuBar()->addMenu(tr("&Edit"));
    const QList<std::pair<QString, QKeySequence::StandardKey>> commands{
        {tr("&Undo"), QKeySequence::Undo}, {tr("&Redo"), QKeySequence::Redo},
        {tr("Cu&t"), QKeySequence::Cut}, {tr("&Copy"), QKeySequence::Copy},
        {tr("&Paste"), QKeySequence::Paste}, {tr("Select &all"), QKeySequence::SelectAll}};
    for (const auto& command : commands) {
        menu->addAction(command.first, command.second, this,
                [key = command.second] { pressInFocusedWidget(key); })
            ->setShortcutContext(Qt::WidgetShortcut);
    }
    menu->addSeparator();
    menu->addAction(tr("&Search conversations"), QKeySequence::Find, this, [this] {
        m_sidebar->show();
        m_sidebar->focusSearch();
    });
}

void MainWindow::addViewMenu()
{
    QMenu* menu = menuBar()->addMenu(tr("&View"));
    const auto addToggle = [&](const QString& name, QKeyCombination keys, QWidget* pane) {
        QAction* action = menu->addAction(name, keys, this, [this, pane] { togglePane(pane); });
        action->setCheckable(true);
        connect(menu, &QMenu::aboutToShow, action,
            [action, pane] { action->setChecked(!pane->isHidden()); });
    };
    addToggle(tr("&Sidebar"), Qt::CTRL | Qt::Key_B, m_sidebar);
    addToggle(tr("&Data"), Qt::CTRL | Qt::Key_D, m_data);
    menu->addSeparator();

    auto* themes = new QActionGroup(this);
    const auto addTheme = [&](const QString& name, Settings::Theme choice) {
        QAction* action
            = menu->addAction(name, this, [this, choice] { m_services.settings.setTheme(choice); });
        action->setCheckable(true);
        themes->addAction(action);
        connect(menu, &QMenu::aboutToShow, action,
            [this, action, choice] { action->setChecked(m_services.settings.theme() == choice); });
    };
    addTheme(tr("S&ystem theme"), Settings::Theme::System);
    addTheme(tr("&Light theme"), Settings::Theme::Light);
    addTheme(tr("Dar&k theme"), Settings::Theme::Dark);
}

void MainWindow::addConversationMenu()
{
    QMenu* menu = menuBar()->addMenu(tr("&Conversation"));
    const auto addMode = [&](Composer::Mode mode, Qt::Key key) {
        menu->addAction(Composer::modeName(mode), Qt::CTRL | key, this,
            [this, mode] { m_chat->composer().setMode(mode); });
    };
    addMode(Composer::Mode::Ask, Qt::Key_1);
    addMode(Composer::Mode::Python, Qt::Key_2);
    addMode(Composer::Mode::Sql, Qt::Key_3);
    menu->addSeparator();

    const auto addCommand = [&](const QString& name, const QKeySequence& keys,
                                std::function<void(Conversation&)> command) {
        QAction* action = menu->addAction(name, keys, this,
            [this, run = std::move(command)] { run(*m_workbench.conversation()); });
        action->setEnabled(false);
        connect(&m_workbench, &Workbench::conversationChanged, action,
            [this, action] { action->setEnabled(m_workbench.conversation() != nullptr); });
    };
    addCommand(tr("&Stop"), QKeySequence(Qt::CTRL | Qt::Key_Period),
        [](Conversation& shown) { shown.stop(); });
    addCommand(tr("Re&fresh stale steps"), QKeySequence(Qt::CTRL | Qt::Key_R),
        [this](Conversation& shown) { m_workbench.check(shown.refreshSteps()); });
    menu->addSeparator();
    addCommand(tr("&Rename…"), QKeySequence(Qt::Key_F2),
        [this](Conversation& shown) { m_actions->renameConversation(shown.info()); });
    addCommand(tr("Show its f&iles"), {},
        [this](Conversation& shown) { m_actions->revealWorkspace(shown.info().id); });
    addCommand(tr("Move to &trash…"), {},
        [this](Conversation& shown) { m_actions->deleteConversation(shown.info()); });
}

void MainWindow::addHelpMenu()
{
    menuBar()
        ->addMenu(tr("&Help"))
        ->addAction(tr("&About Assay"), this,
            [this] {
                auto* about = new QMessageBox(QMessageBox::NoIcon, tr("About Assay"),
                    tr("Assay %1, a desktop data analyst, built with Qt %2.\n\nIt is free software "
                       "under the "
                       "GNU General Public License, version 3, and comes with no warranty.")
                        .arg(version(), QString::fromLatin1(qVersion())),
                    QMessageBox::Close, this);
                about->setAttribute(Qt::WA_DeleteOnClose);
                about->open();
            })
        ->setMenuRole(QAction::AboutRole);
}

} // namespace assay
