#include "ui/chat/chat_pane.h"
#include "ui/chat/composer.h"
#include "ui/data/data_pane.h"
#include "ui/help/diagnostics.h"
#include "ui/help/help_dialogs.h"
#include "ui/main_window.h"
#include "ui/project_actions.h"
#include "ui/report/report_actions.h"
#include "ui/sidebar/sidebar.h"
#include "ui/table_actions.h"

#include <QActionGroup>
#include <QApplication>
#include <QClipboard>
#include <QDialog>
#include <QKeyEvent>
#include <QMenuBar>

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
        fillWindowWithData(false);
        m_workbench.newConversation();
        m_chat->setFocus();
    });
    menu->addAction(tr("&Open…"), QKeySequence::Open, m_tableActions, &TableActions::chooseFiles)
        ->setObjectName("open");
    menu->addAction(tr("Open &folder as one table…"), m_tableActions, &TableActions::chooseFolder);
    menu->addAction(tr("Add sa&mple data"), &m_workbench, &Workbench::addSampleData);
    menu->addSeparator();
    menu->addAction(tr("&Import options…"), Qt::CTRL | Qt::Key_I, this,
        [this] { m_tableActions->showOptions(currentTable()); });
    QMenu* table = menu->addMenu(tr("&Table"));
    QMenu* projects = menu->addMenu(tr("&Project"));
    connect(menu, &QMenu::aboutToShow, this, [this, table, projects] {
        m_tableActions->fillTableMenu(*table, currentTable());
        table->setEnabled(!table->isEmpty());
        m_actions->fillProjectMenu(*projects);
    });
    menu->addSeparator();
    m_reportActions->addTo(*menu);
    menu->addSeparator();
    menu->addAction(tr("&Settings…"), QKeySequence(Qt::CTRL | Qt::Key_Comma), this,
            &MainWindow::showSettings)
        ->setMenuRole(QAction::PreferencesRole);
#ifdef Q_OS_MACOS
    menu->addAction(tr("&Close window"), QKeySequence::Close, this, &MainWindow::close);
#endif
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
    menu->addAction(tr("Paste as ta&ble"), Qt::CTRL | Qt::SHIFT | Qt::Key_V, m_tableActions,
        &TableActions::pasteTable);
    menu->addSeparator();
    menu->addAction(tr("&Search conversations"), QKeySequence::Find, this, [this] {
        fillWindowWithData(false);
        m_sidebar->show();
        m_sidebar->focusSearch();
    });
}

void MainWindow::addViewMenu()
{
    QMenu* menu = menuBar()->addMenu(tr("&View"));
    // By reference, because zooming replaces the panes.
    const auto addToggle = [&](const QString& name, QKeyCombination keys, auto*& pane) {
        QAction* action = menu->addAction(name, keys, this, [this, &pane] { togglePane(pane); });
        action->setCheckable(true);
        connect(menu, &QMenu::aboutToShow, action,
            [action, &pane] { action->setChecked(!pane->isHidden()); });
    };
    addToggle(tr("&Sidebar"), Qt::CTRL | Qt::Key_B, m_sidebar);
    addToggle(tr("&Data"), Qt::CTRL | Qt::SHIFT | Qt::Key_D, m_data);
    QAction* fill = menu->addAction(tr("Data fills the &window"), Qt::CTRL | Qt::SHIFT | Qt::Key_F,
        this, [this] { fillWindowWithData(!m_dataFillsWindow); });
    fill->setCheckable(true);
    connect(menu, &QMenu::aboutToShow, fill, [this, fill] { fill->setChecked(m_dataFillsWindow); });
    menu->addAction(tr("&Full screen"),
        QKeySequence(QKeySequence::FullScreen).isEmpty() ? QKeySequence(Qt::Key_F11)
                                                         : QKeySequence::FullScreen,
        this, [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); });
    menu->addSeparator();
    QAction* larger = menu->addAction(tr("La&rger text"), this, [this] { zoomText(1); });
    larger->setShortcuts({Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal});
    menu->addAction(tr("S&maller text"), QKeySequence::ZoomOut, this, [this] { zoomText(-1); });
    menu->addAction(tr("&Normal text size"), Qt::CTRL | Qt::Key_0, this, [this] { zoomText(0); });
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
        menu->addAction(Composer::modeName(mode), Qt::CTRL | key, this, [this, mode] {
            fillWindowWithData(false);
            m_chat->composer().setMode(mode);
        });
    };
    addMode(Composer::Mode::Ask, Qt::Key_1);
    addMode(Composer::Mode::Python, Qt::Key_2);
    addMode(Composer::Mode::Sql, Qt::Key_3);
    menu->addAction(tr("&Go to the message box"), Qt::CTRL | Qt::Key_L, this, [this] {
        fillWindowWithData(false);
        m_chat->setFocus();
    });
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
    addCommand(tr("Move to &trash…"), {},
        [this](Conversation& shown) { m_actions->deleteConversation(shown.info()); });
    menu->addSeparator();
    menu->addAction(tr("F&iles"), Qt::CTRL | Qt::SHIFT | Qt::Key_L, this, &MainWindow::showFiles);
    menu->addAction(
        tr("Se&curity"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, this, &MainWindow::showSecurity);
    menu->addAction(tr("&What was sent…"), this, &MainWindow::showSent);
    addCommand(tr("&Audit log…"), {}, [this](Conversation&) { showAudit(); });
}

void MainWindow::addHelpMenu()
{
    QMenu* menu = menuBar()->addMenu(tr("&Help"));
    menu->addAction(tr("&Keyboard shortcuts"), QKeySequence::HelpContents, this,
        [this] { makeShortcutsDialog(*menuBar(), this)->open(); });
    menu->addAction(tr("Copy &diagnostics"), this,
            [this] {
                QApplication::clipboard()->setText(
                    diagnosticsText(m_services, m_workbench.conversation()));
                fillWindowWithData(false);
                m_chat->inform(
                    tr("Diagnostics were copied. They hold no data, file names or key."));
            })
        ->setObjectName("copyDiagnostics");
    menu->addAction(
        tr("Show &log folder"), this, [this] { m_actions->reveal(logDir(m_services.paths)); });
    menu->addSeparator();
    QAction* about = menu->addAction(
        tr("&About Assay"), this, [this] { makeAboutDialog(m_services, this)->open(); });
    about->setObjectName("about");
    about->setMenuRole(QAction::AboutRole);
}

} // namespace assay
