#include "ui/files/files_tab.h"

#include "core/text.h"
#include "data/file_types.h"
#include "store/privacy.h"
#include "ui/chat/row_parts.h"
#include "ui/files/file_preview.h"
#include "ui/files/file_tree.h"
#include "ui/files/workspace_panel.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/label.h"
#include "ui/widgets/progress_line.h"
#include "ui/workbench.h"

#include <QMenu>
#include <QScrollArea>
#include <QSplitter>
#include <QStackedLayout>

using namespace Qt::StringLiterals;

namespace assay {

FilesTab::FilesTab(Workbench& workbench, FileActions& actions, QWidget* parent)
    : QWidget(parent)
    , m_workbench(workbench)
    , m_actions(actions)
    , m_tree(new FileTree)
    , m_hint(new Label({}, TextRole::Small, Color::Accent))
    , m_unavailable(new Banner(Banner::Tone::Warning))
    , m_withheld(new Banner(Banner::Tone::Warning,
          tr("Columns are hidden, and the persistent workspace may hold their values. Code cannot "
             "read it until you allow that.")))
    , m_message(new Banner)
    , m_progress(new ProgressLine("cancelCopy"))
    , m_title(new Label({}, TextRole::Strong))
    , m_facts(new Label({}, TextRole::Caption, Color::Muted))
    , m_details(new QStackedLayout)
    , m_panel(new WorkspacePanel(actions))
    , m_preview(new FilePreview(workbench.services().data))
    , m_menu(new QMenu(this))
{
    setAccessibleName(tr("Files"));
    setAcceptDrops(true);
    setFocusProxy(m_tree);
    makeCommands();
    m_message->setObjectName("filesMessage");
    m_message->hide();
    m_progress->setContentsMargins(theme::spaceM, theme::spaceS, theme::spaceM, theme::spaceS);
    m_progress->hide();
    Button* allow = m_withheld->addLink(tr("Allow"));
    allow->setObjectName("allowWorkspace");

    auto* halves = new QSplitter(Qt::Vertical);
    halves->setChildrenCollapsible(false);
    // A tree view overrides its own viewport margins.
    auto* inset = new QWidget;
    bareLayout<QVBoxLayout>(0, inset)->addWidget(m_tree);
    inset->setContentsMargins(theme::spaceS, 0, theme::spaceS, 0);
    halves->addWidget(inset);
    halves->addWidget(makeDetails());
    halves->setSizes({4500, 5500});
    auto* column = bareLayout<QVBoxLayout>(0, this);
    column->addWidget(m_unavailable);
    column->addWidget(m_withheld);
    column->addLayout(makeToolbar());
    column->addWidget(halves, 1);
    // Below the tree, so that their coming and going does not move its rows.
    column->addWidget(m_progress);
    column->addWidget(m_message);

    connect(allow, &Button::clicked, &actions, &FileActions::allowReading);
    connect(m_tree, &FileTree::changed, this, &FilesTab::present);
    connect(m_tree, &FileTree::dragWanted, this, &FilesTab::dragOut);
    connect(m_tree, &FileTree::notFound, this, [this](const QString& path) {
        tell(tr("%1 is no longer in the workspace, or is not listed.").arg(shortened(path, 200)),
            false);
    });
    connect(&actions, &FileActions::changed, this, &FilesTab::followRoots);
    connect(&actions, &FileActions::copiedIn, m_tree, &FileTree::reveal);
    connect(
        &actions, &FileActions::informed, this, [this](const QString& text) { tell(text, false); });
    connect(&actions, &FileActions::problem, this,
        [this](const Error& error, const std::function<void()>& withoutTrash) {
            tell(error.text(), true, withoutTrash);
        });
    connect(m_progress, &ProgressLine::cancelled, &actions.copier(), &FileCopier::cancel);
    connect(&actions.copier(), &FileCopier::progressed, this, [this] {
        m_progress->setText(m_actions.copier().progressText());
        m_progress->setVisible(m_actions.copier().isBusy());
    });
    connect(&workbench, &Workbench::projectChanged, this, &FilesTab::follow);
    connect(&workbench, &Workbench::conversationChanged, this, &FilesTab::follow);
    follow();
}

void FilesTab::showFile(bool persistent, const QString& path)
{
    m_message->hide();
    m_tree->reveal(persistent, path);
}

QBoxLayout* FilesTab::makeToolbar()
{
    auto* line = bareLayout<QHBoxLayout>(0);
    line->setContentsMargins(theme::spaceS, theme::spaceS, theme::spaceM, theme::spaceXs);
    const auto add = [&](const QString& text, const char* name, Icon glyph, bool wholeFolder) {
        addButton(*line, text, name, this, [this, wholeFolder] {
            m_actions.chooseFilesToAdd(m_tree->currentFile().nearestFolder(), wholeFolder);
        })->setGlyph(glyph);
    };
    add(tr("Add files…"), "addWorkspaceFiles", Icon::Plus, false);
    add(tr("Add a folder…"), "addWorkspaceFolder", Icon::Folder, true);
    m_hint->setOverflow(Label::Overflow::Elide);
    line->addSpacing(theme::spaceS);
    line->addWidget(m_hint, 1);
    return line;
}

QWidget* FilesTab::makeDetails()
{
    m_title->setOverflow(Label::Overflow::Elide);
    m_facts->setOverflow(Label::Overflow::Elide);
    auto* words = bareLayout<QVBoxLayout>(0);
    words->addWidget(m_title);
    words->addWidget(m_facts);
    auto* heading = bareLayout<QHBoxLayout>(theme::spaceXs);
    heading->setContentsMargins(theme::spaceM, theme::spaceM, theme::spaceS, theme::spaceS);
    heading->addLayout(words, 1);
    m_tableButton = addButton(
        *heading, tr("Add as table"), "addAsTable", this, [this] { m_addAsTable->trigger(); },
        Button::Role::Outlined);
    m_menuButton = addButton(*heading, Icon::More, tr("More for this file"), "fileMenu", this,
        [this] { m_menu->popup(m_menuButton->mapToGlobal(m_menuButton->rect().bottomLeft())); });

    auto* details = new QWidget;
    auto* column = bareLayout<QVBoxLayout>(0, details);
    column->addLayout(heading);
    column->addLayout(m_details, 1);
    auto* scrolling = new QScrollArea;
    scrolling->setFrameShape(QFrame::NoFrame);
    scrolling->setFocusPolicy(Qt::NoFocus);
    scrolling->setWidgetResizable(true);
    scrolling->setWidget(m_panel);
    m_details->addWidget(scrolling);
    m_details->addWidget(m_preview);
    return details;
}

void FilesTab::makeCommands()
{
    m_addAsTable = m_menu->addAction(
        tr("Add as table"), this, [this] { m_actions.addAsTables(m_tree->selectedFiles()); });
    m_saveCopy = m_menu->addAction(
        tr("Save a copy…"), this, [this] { m_actions.saveCopy(m_tree->currentFile()); });
    m_menu->addAction(tr("Show folder"), this,
        [this] { m_actions.showFolder(m_tree->currentFile().persistent); });
    m_menu->addSeparator();
    m_delete = m_menu->addAction(tr("Delete…"), this,
        [this] { m_actions.remove(m_tree->selectedFiles(), Removal::ToTrash); });
    m_addAsTable->setObjectName("addAsTable");
    m_saveCopy->setObjectName("saveCopy");
    m_delete->setShortcuts({Qt::Key_Delete, Qt::CTRL | Qt::Key_Backspace});
    m_delete->setShortcutContext(Qt::WidgetShortcut);
    m_tree->addAction(m_delete);
    m_tree->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(m_tree, &QWidget::customContextMenuRequested, this,
        [this](const QPoint& point) { m_menu->popup(m_tree->viewport()->mapToGlobal(point)); });
}

void FilesTab::follow()
{
    m_following = std::make_unique<QObject>();
    const auto again = [this] { followRoots(); };
    if (OpenProject* open = m_workbench.project()) {
        connect(&open->project(), &Project::valueChanged, m_following.get(), again);
        connect(&open->tables(), &TableLibrary::changed, m_following.get(), again);
        connect(&open->tables().privacy(), &Privacy::changed, m_following.get(), again);
    }
    if (const Conversation* conversation = m_workbench.conversation())
        connect(conversation, &Conversation::filesChanged, m_following.get(), again);
    m_message->hide();
    followRoots();
}

void FilesTab::followRoots()
{
    const auto workspace = m_actions.persistentWorkspace();
    m_tree->setRoot(false, m_actions.rootOf(false));
    m_tree->setRoot(true, m_actions.rootOf(true),
        workspace && workspace->isChosen() ? workspace->presenceTest() : nullptr);
    present();
}

void FilesTab::present()
{
    presentPersistent();
    presentSelection();
}

void FilesTab::presentPersistent()
{
    const auto workspace = m_actions.persistentWorkspace();
    const bool isChosen = workspace && workspace->isChosen();
    const bool isWritable = workspace && workspace->isWritable();
    const bool isWithheld = workspace && workspace->isWithheld();
    const FileTree::Reach reach = m_tree->reach(true);
    m_withheld->setVisible(isWithheld && (isChosen || isWritable || !m_tree->isEmpty(true)));
    m_unavailable->setVisible(isChosen && reach != FileTree::Reach::Fine);
    QString trouble
        = tr("%1 is not available, so code runs without it. Connect or mount its drive, or "
             "choose another folder.");
    if (reach == FileTree::Reach::Slow)
        trouble = tr("%1 is slow to answer. If it is a network folder, check the connection.");
    else if (isChosen && workspace->isForeign())
        trouble = PersistentWorkspace::tr(
            "%1 was chosen on another computer or account, so code runs without it. "
            "To use it, choose it again.");
    m_unavailable->setText(trouble.arg(m_actions.rootOf(true)));
    if (reach == FileTree::Reach::Missing)
        m_tree->setRemark(true, tr("Not available"));
    else if (isWithheld)
        m_tree->setRemark(true, tr("Withheld from code"));
    else
        m_tree->setRemark(true, isWritable ? tr("Code can write") : tr("Read-only to code"));

    const bool persistent = m_tree->currentFile().persistent;
    m_panel->present({persistent, isChosen ? workspace->dir() : QString(), isWritable,
        persistent ? !m_tree->isEmpty(true) : m_workbench.conversation() != nullptr});
}

void FilesTab::presentSelection()
{
    const WorkspaceFile file = m_tree->currentFile();
    const QList<WorkspaceFile> selected = m_tree->selectedFiles();
    const bool isWorkspace = file.path.isEmpty();
    m_addAsTable->setEnabled(
        !selected.isEmpty() && std::ranges::all_of(selected, &WorkspaceFile::isFile));
    m_saveCopy->setEnabled(file.canBeCopied() && selected.size() == 1);
    m_delete->setEnabled(!selected.isEmpty());

    m_title->setText(file.title());
    const QString time = locale().toString(file.entry.modified.toLocalTime(), QLocale::ShortFormat);
    m_facts->setText(file.isFile() ? formatBytes(file.entry.size) + u" · "_s + time : time);
    m_facts->setVisible(!isWorkspace);
    m_tableButton->setVisible(m_addAsTable->isEnabled() && hasDataSuffix(file.path));
    m_menuButton->setVisible(!isWorkspace);
    m_details->setCurrentIndex(isWorkspace ? 0 : 1);
    m_preview->setFile(file);
}

void FilesTab::tell(const QString& text, bool isError, const std::function<void()>& withoutTrash)
{
    // One copy's success must not cover another's failure.
    if (!isError && !m_message->isHidden() && m_message->tone() == Banner::Tone::Error)
        return;
    m_message->setTone(isError ? Banner::Tone::Error : Banner::Tone::Info);
    m_message->setText(text);
    m_message->clearLinks();
    if (withoutTrash) {
        Button* link = m_message->addLink(tr("Delete for good…"));
        link->setObjectName("deleteForGood");
        connect(link, &Button::clicked, m_message, &QWidget::hide);
        connect(link, &Button::clicked, this, withoutTrash);
    }
    connect(m_message->addLink(tr("Dismiss")), &Button::clicked, m_message, &QWidget::hide);
    m_message->show();
}

} // namespace assay
