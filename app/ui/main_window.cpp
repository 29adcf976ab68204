#include "ui/main_window.h"

#include "ui/chat/chat_pane.h"
#include "ui/data/data_pane.h"
#include "ui/help/diagnostics.h"
#include "ui/notifier.h"
#include "ui/project_actions.h"
#include "ui/reading_order.h"
#include "ui/settings/settings_dialog.h"
#include "ui/sidebar/sidebar.h"
#include "ui/theme/painting.h"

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

QStringList localFiles(const QMimeData& data)
{
    QStringList files;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile())
            files.append(url.toLocalFile());
    }
    return files;
}

} // namespace

MainWindow::MainWindow(Services& services)
    : m_services(services)
    , m_zoom(services.settings)
    , m_workbench(services)
    , m_actions(new ProjectActions(m_workbench, this))
    , m_notifier(new Notifier(*this))
    , m_dropCue(new DropCue(this))
{
    setAcceptDrops(true);
    if (!restoreGeometry(services.settings.windowState(u"geometry"_s)))
        resize(QSize(1440, 900).boundedTo(screen()->availableSize() * 0.94));
    makePanes();
    addFileMenu();
    addEditMenu();
    addViewMenu();
    addConversationMenu();
    addHelpMenu();

    connect(&m_workbench, &Workbench::projectChanged, this, &MainWindow::followProject);
    connect(&m_workbench, &Workbench::tableWanted, this, [this](const QString& name) {
        m_data->showTable(name);
        m_data->show();
    });
}

MainWindow::~MainWindow()
{
    // They refer to the workbench, which would otherwise go first.
    delete m_settings;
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
    saveLayout();
    QMainWindow::closeEvent(event);
}

bool MainWindow::focusNextPrevChild(bool next)
{
    const QWidgetList stops = tabStops(*m_splitter);
    const qsizetype current = stops.indexOf(focusWidget());
    if (current < 0)
        return QMainWindow::focusNextPrevChild(next);
    setAttribute(Qt::WA_KeyboardFocusChange);
    stops[(current + stops.size() + (next ? 1 : -1)) % stops.size()]->setFocus(
        next ? Qt::TabFocusReason : Qt::BacktabFocusReason);
    return true;
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (localFiles(*event->mimeData()).isEmpty())
        return;
    // Never a move, after which the file manager would delete the original.
    event->setDropAction(Qt::CopyAction);
    event->accept();
    m_dropCue->setGeometry(m_splitter->geometry());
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
    m_workbench.openPaths(localFiles(*event->mimeData()));
    m_chat->setFocus();
}

void MainWindow::makePanes()
{
    m_splitter = new QSplitter;
    m_splitter->addWidget(m_sidebar = new Sidebar(m_workbench, *m_actions));
    m_splitter->addWidget(m_chat = new ChatPane(m_workbench));
    m_splitter->addWidget(m_data = new DataPane(m_services.data));
    m_splitter->setChildrenCollapsible(false);
    m_splitter->setStretchFactor(1, 1);
    setCentralWidget(m_splitter);
    m_data->setLibrary(m_workbench.project() ? &m_workbench.project()->tables() : nullptr);

    connect(m_sidebar, &Sidebar::settingsWanted, this, &MainWindow::showSettings);
    connect(m_sidebar, &Sidebar::conversationChosen, m_chat, qOverload<>(&QWidget::setFocus));
    connect(m_chat, &ChatPane::settingsWanted, this, &MainWindow::showSettings);
    connect(m_chat, &ChatPane::addDataWanted, m_actions, &ProjectActions::chooseFiles);
    connect(m_chat, &ChatPane::sidebarToggled, this, [this] { togglePane(m_sidebar); });
    connect(m_chat, &ChatPane::dataPaneToggled, this, [this] { togglePane(m_data); });
    connect(m_splitter, &QSplitter::splitterMoved, this, &MainWindow::saveLayout);
    restorePanes();
    m_chat->setFocus();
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
        m_notifier->notify(tr("A step needs your approval"), conversation->info().title);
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
    }
    m_settings->show();
    m_settings->raise();
    m_settings->activateWindow();
}

void MainWindow::togglePane(QWidget* pane)
{
    pane->setVisible(pane->isHidden());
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
    settings.setWindowState(u"panes"_s, m_splitter->saveState());
    settings.setWindowState(u"hidden"_s,
        QByteArray(m_sidebar->isHidden() ? "sidebar " : "") + (m_data->isHidden() ? "data" : ""));
}

} // namespace assay
