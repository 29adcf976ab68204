#include "ui/main_window.h"

#include "ui/chat/chat_pane.h"
#include "ui/chat/variables_pane.h"
#include "ui/data/data_pane.h"
#include "ui/files/files_tab.h"
#include "ui/help/diagnostics.h"
#include "ui/import/file_group_banner.h"
#include "ui/notifier.h"
#include "ui/project_actions.h"
#include "ui/prompts.h"
#include "ui/reading_order.h"
#include "ui/report/report_actions.h"
#include "ui/report/report_dialog.h"
#include "ui/security/sent_dialog.h"
#include "ui/settings/settings_dialog.h"
#include "ui/settings_pages.h"
#include "ui/sidebar/sidebar.h"
#include "ui/table_actions.h"
#include "ui/theme/painting.h"

#include <QBoxLayout>
#include <QDragEnterEvent>
#include <QMimeData>
#include <QPainter>
#include <QScreen>
#include <QSplitter>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

/// Shorter work is over before the user has turned to something else.
constexpr qint64 longWorkMs = 5000;

class DropCue : public QWidget {
public:
    explicit DropCue(QWidget* parent)
        : QWidget(parent)
    {
        setAttribute(Qt::WA_TransparentForMouseEvents);
        hide();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        QColor veil = theme::color(Color::AccentTint);
        veil.setAlpha(230);
        theme::paintRounded(painter, rect().adjusted(8, 8, -8, -8), theme::radiusL, veil,
            theme::color(Color::Accent));
        painter.setFont(theme::font(TextRole::Title));
        painter.setPen(theme::color(Color::Accent));
        painter.drawText(rect(), Qt::AlignCenter, MainWindow::tr("Drop to add as a table"));
    }
};

} // namespace

MainWindow::MainWindow(Services& services)
    : m_services(services)
    , m_zoom(services.settings)
    , m_workbench(services)
    , m_actions(new ProjectActions(m_workbench, this))
    , m_tableActions(new TableActions(m_workbench, this))
    , m_reportActions(new ReportActions(m_workbench, this))
    , m_fileActions(new FileActions(m_workbench, this))
    , m_fileGroups(new FileGroupBanner)
    , m_notifier(new Notifier(*this))
    , m_dropCue(new DropCue(this))
{
    setAcceptDrops(true);
    if (!restoreGeometry(services.settings.windowState(u"geometry"_s)))
        resize(QSize(1440, 900).boundedTo(screen()->availableSize() * 0.94));
    setCentralWidget(new QWidget);
    auto* column = new QVBoxLayout(centralWidget());
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_fileGroups);
    makePanes();
    addFileMenu();
    addEditMenu();
    addViewMenu();
    addConversationMenu();
    addHelpMenu();

    connect(&m_workbench, &Workbench::projectChanged, this, &MainWindow::followProject);
    connect(&m_workbench, &Workbench::tableWanted, this, [this](const QString& name) {
        m_wantedTable = name;
        m_data->showTable(name);
        m_data->show();
    });
    connect(&m_workbench, &Workbench::groupFound, m_fileGroups, &FileGroupBanner::ask);
    connect(m_fileGroups, &FileGroupBanner::answered, this, [this](const QList<Source>& sources) {
        m_workbench.addSources(sources);
        m_chat->setFocus();
    });
    // Problems are told in the conversation's pane.
    connect(&m_workbench, &Workbench::problem, this, [this] { fillWindowWithData(false); });
}

MainWindow::~MainWindow()
{
    // They refer to the workbench, which would otherwise go first.
    delete m_settings;
    delete m_sent;
    delete m_splitter;
}

void MainWindow::changeEvent(QEvent* event)
{
    QMainWindow::changeEvent(event);
    // Files are edited in other programs, so coming back is the moment to look.
    if (event->type() == QEvent::ActivationChange && isActiveWindow() && m_workbench.project())
        m_workbench.project()->tables().checkSources();
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    m_chat->saveDraft();
    // It saves the words that were typed last.
    if (auto* report = findChild<ReportDialog*>())
        report->close();
    saveLayout();
    if (m_mayEndCommands || !m_workbench.project() || !m_workbench.project()->runsCommands())
        return QMainWindow::closeEvent(event);
    event->ignore();
    askToConfirm(this, tr("Quit Assay?"), tr("Background commands end."), tr("Quit"), [this] {
        m_mayEndCommands = true;
        close();
    });
}

Result<> MainWindow::checkSaveTarget(const QString& path)
{
    OpenProject* open = m_workbench.project();
    return open ? open->tables().checkExportTarget(path) : Result<>();
}

bool MainWindow::focusNextPrevChild(bool next)
{
    const QWidgetList stops = tabStops(*centralWidget());
    const qsizetype current = stops.indexOf(focusWidget());
    if (current < 0)
        return QMainWindow::focusNextPrevChild(next);
    setAttribute(Qt::WA_KeyboardFocusChange);
    stops[(current + stops.size() + (next ? 1 : -1)) % stops.size()]->setFocus(
        next ? Qt::TabFocusReason : Qt::BacktabFocusReason);
    return true;
}

void MainWindow::keyPressEvent(QKeyEvent* event)
{
    // It gets here only when no text field has taken it.
    if (event->matches(QKeySequence::Paste))
        m_tableActions->pasteTable();
    else
        QMainWindow::keyPressEvent(event);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (localFiles(*event->mimeData()).isEmpty())
        return;
    // Never a move, after which the file manager would delete the original.
    event->setDropAction(Qt::CopyAction);
    event->accept();
    m_services.data.warmUp();
    m_dropCue->setGeometry(centralWidget()->geometry());
    m_dropCue->raise();
    m_dropCue->show();
}

void MainWindow::dragLeaveEvent(QDragLeaveEvent* /*event*/)
{
    m_dropCue->hide();
}

void MainWindow::dropEvent(QDropEvent* event)
{
    m_dropCue->hide();
    event->setDropAction(Qt::CopyAction);
    event->accept();
    if (!m_files->addDraggedAsTables())
        m_workbench.openPaths(localFiles(*event->mimeData()));
    m_chat->setFocus();
}

void MainWindow::makePanes()
{
    m_splitter = new QSplitter;
    m_splitter->addWidget(m_sidebar = new Sidebar(m_workbench, *m_actions, *m_tableActions));
    m_splitter->addWidget(m_chat = new ChatPane(m_workbench));
    m_splitter->addWidget(m_data = new DataPane(m_services.data));
    m_splitter->setChildrenCollapsible(false);
    m_splitter->setStretchFactor(1, 1);
    static_cast<QBoxLayout*>(centralWidget()->layout())->addWidget(m_splitter, 1);
    m_data->setLibrary(m_workbench.project() ? &m_workbench.project()->tables() : nullptr);

    m_reportActions->addTo(m_chat->exportMenu());
    connect(m_sidebar, &Sidebar::settingsWanted, this, &MainWindow::showSettings);
    connect(m_sidebar, &Sidebar::conversationChosen, m_chat, qOverload<>(&QWidget::setFocus));
    connect(m_chat, &ChatPane::settingsWanted, this, &MainWindow::showSettings);
    connect(m_chat, &ChatPane::backendSettingsWanted, this, [this] {
        showSettings();
        showBackendsPage(*m_settings);
    });
    connect(m_chat, &ChatPane::addDataWanted, m_tableActions, &TableActions::chooseFiles);
    connect(m_chat, &ChatPane::sidebarToggled, this, [this] { togglePane(m_sidebar); });
    connect(m_chat, &ChatPane::dataPaneToggled, this, [this] { togglePane(m_data); });
    connect(m_splitter, &QSplitter::splitterMoved, this, &MainWindow::saveLayout);
    connectDataPane();
    restorePanes();
    m_chat->setFocus();
}

void MainWindow::connectDataPane()
{
    m_data->addTab(new VariablesPane(m_workbench), tr("Variables"));
    addFilesTab();
    addSecurityTab();
    connect(m_chat, &ChatPane::resultWanted, this,
        [this](const QString& title, const QString& path, const QString& variable, int era) {
            m_data->showResult(title, path, variable, era);
            m_data->show();
        });
    connect(m_data, &DataPane::attachRequested, this, [this](const QJsonObject& view) {
        fillWindowWithData(false);
        m_chat->attachView(view);
    });
    connect(m_data, &DataPane::fillWindowToggled, this, &MainWindow::fillWindowWithData);
}

void MainWindow::fillWindowWithData(bool fills)
{
    if (fills == m_dataFillsWindow)
        return;
    if (fills)
        m_data->show();
    saveLayout();
    m_dataFillsWindow = fills;
    m_data->setFillsWindow(fills);
    m_chat->setHidden(fills);
    if (fills)
        m_sidebar->hide();
    else
        restorePanes();
}

QString MainWindow::currentTable() const
{
    OpenProject* open = m_workbench.project();
    const bool awaited = open && open->tables().pendingImport(m_wantedTable);
    return awaited && m_data->tableName().isEmpty() ? m_wantedTable : m_data->tableName();
}

void MainWindow::zoomText(int direction)
{
    if (m_chat->isEditing())
        return emit m_workbench.problem(
            {tr("Finish or cancel your edit before you change the text size.")});
    if (!m_zoom.step(direction))
        return;
    const QString table = m_data->isHidden() ? QString() : m_data->tableName();
    m_chat->saveDraft();
    fillWindowWithData(false);
    saveLayout();
    delete m_splitter;
    makePanes();
    if (!table.isEmpty())
        emit m_workbench.tableWanted(table);
}

void MainWindow::followProject()
{
    OpenProject* open = m_workbench.project();
    m_data->setLibrary(open ? &open->tables() : nullptr);
    m_fileGroups->dropQuestions();
    showTitle();
    if (!open)
        return;
    logActivityOf(*open);
    connect(&open->project(), &Project::renamed, this, &MainWindow::showTitle);
    connect(open, &OpenProject::conversationFinished, this,
        [this](Conversation* conversation, qint64 busyMs) {
            if (busyMs >= longWorkMs)
                m_notifier->notify(tr("Assay has finished"), conversation->info().title);
        });
    connect(open, &OpenProject::approvalNeeded, this, [this](Conversation* conversation) {
        m_notifier->notify(tr("Claude needs your approval"), conversation->info().title);
    });
}

void MainWindow::showTitle()
{
    // Qt would read "[*]" in a name as the place for a modified mark.
    setWindowTitle(m_workbench.project()
            ? m_workbench.project()->project().name().replace(u"[*]"_s, u"[*][*]"_s)
            : QString());
}

void MainWindow::showSettings()
{
    if (!m_settings) {
        m_settings
            = new SettingsDialog(m_services.settings, m_services.keys, m_services.models, this);
        m_settings->setAttribute(Qt::WA_DeleteOnClose);
        addSandboxPages(*m_settings, m_workbench);
    }
    m_settings->show();
    m_settings->raise();
    m_settings->activateWindow();
}

void MainWindow::togglePane(QWidget* pane)
{
    const bool shows = pane->isHidden();
    fillWindowWithData(false);
    pane->setVisible(shows);
    saveLayout();
}

void MainWindow::restorePanes()
{
    const Settings& settings = m_services.settings;
    if (!m_splitter->restoreState(settings.windowState(u"panes"_s))) {
        const int dataWidth = std::max(300, width() * 3 / 10);
        m_splitter->setSizes({232, width() - 232 - dataWidth, dataWidth});
    }
    const QByteArray hidden = settings.windowState(u"hidden"_s);
    m_sidebar->setHidden(hidden.contains("sidebar"));
    m_data->setHidden(hidden.contains("data"));
}

void MainWindow::saveLayout()
{
    Settings& settings = m_services.settings;
    settings.setWindowState(u"geometry"_s, saveGeometry());
    if (m_dataFillsWindow)
        return;
    settings.setWindowState(u"panes"_s, m_splitter->saveState());
    settings.setWindowState(u"hidden"_s,
        QByteArray(m_sidebar->isHidden() ? "sidebar " : "") + (m_data->isHidden() ? "data" : ""));
}

} // namespace assay
