#include "ui/sidebar/sidebar.h"

#include "ui/chat/row_parts.h"
#include "ui/sidebar/table_list.h"
#include "ui/widgets/label.h"

#include <QLineEdit>
#include <QMenu>
#include <QPainter>

namespace assay {
namespace {

/// Keys of the conversation list: the conversation, and for a search hit the event in it.
QVariant conversationKey(qint64 conversationId, qint64 eventId = 0)
{
    return QVariantList{conversationId, eventId};
}

QString titleOf(const ConversationInfo& info)
{
    return info.title.isEmpty() ? Sidebar::tr("New conversation") : info.title;
}

/// The sidebar is narrow, so the match has to come early.
QString fromMatch(const QString& snippet, const QString& query)
{
    const qsizetype match
        = snippet.indexOf(query.simplified().section(u' ', 0, 0), 0, Qt::CaseInsensitive);
    if (match < 12)
        return snippet;
    const qsizetype wordStart = snippet.lastIndexOf(u' ', match) + 1;
    return u'…' + snippet.mid(match - wordStart < 12 ? wordStart : match);
}

Label* addSideLabel(QVBoxLayout& column, const QString& text, TextRole role)
{
    auto* label = new Label(text, role, Color::Muted);
    const bool isHeading = role == TextRole::Section;
    label->setContentsMargins(
        theme::spaceS, isHeading ? theme::spaceL : 0, theme::spaceS, isHeading ? 2 : 0);
    label->setOverflow(isHeading ? Label::Overflow::Elide : Label::Overflow::Wrap);
    column.addWidget(label);
    return label;
}

} // namespace

Sidebar::Sidebar(
    Workbench& workbench, ProjectActions& actions, TableActions& tableActions, QWidget* parent)
    : QWidget(parent)
    , m_workbench(workbench)
    , m_actions(actions)
    , m_project(new Button({}, Button::Role::Quiet))
    , m_search(new QLineEdit)
    , m_tables(new TableList(workbench, tableActions))
    , m_conversations(new EntryList(tr("Conversations")))
{
    setObjectName("sidebar");
    setMinimumWidth(190);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(theme::spaceM, 10, theme::spaceM, theme::spaceM);
    column->setSpacing(theme::spaceXs);

    auto* projects = new QMenu(this);
    m_project->setObjectName("projectMenu");
    m_project->setFont(theme::font(TextRole::Strong));
    m_project->setColor(Color::Text);
    m_project->setMenu(projects);
    connect(m_project, &Button::pressed, this,
        [this, projects] { m_actions.fillProjectMenu(*projects); });
    column->addWidget(m_project);
    column->addSpacing(theme::spaceXs);
    Button* create = addButton(
        *column, tr("New conversation"), "newConversation", this,
        [this] {
            m_workbench.newConversation();
            emit conversationChosen();
        },
        Button::Role::Outlined);
    create->setGlyph(Icon::Plus);
    create->setLeftAligned(true);

    m_search->setObjectName("search");
    m_search->setAccessibleName(tr("Search all conversations"));
    m_search->setPlaceholderText(tr("Search"));
    m_search->setAcceptDrops(false);
    m_search->setClearButtonEnabled(true);
    column->addSpacing(2);
    column->addWidget(m_search);
    m_searchDelay.setSingleShot(true);
    m_searchDelay.setInterval(120);
    connect(m_search, &QLineEdit::textChanged, &m_searchDelay, qOverload<>(&QTimer::start));
    connect(&m_searchDelay, &QTimer::timeout, this, &Sidebar::showConversations);

    addSideLabel(*column, tr("Data"), TextRole::Section);
    m_noTables = addSideLabel(*column, tr("No tables yet."), TextRole::Small);
    column->addWidget(m_tables);
    connect(m_tables, &TableList::refreshed, this, &Sidebar::fitTables);
    m_heading = addSideLabel(*column, {}, TextRole::Section);
    m_noConversations = addSideLabel(*column, {}, TextRole::Small);
    m_conversations->setObjectName("conversations");
    column->addWidget(m_conversations, 1);
    connect(m_conversations, &EntryList::chosen, this, [this](const QVariant& key) {
        m_workbench.showConversation(
            key.toList().at(0).toLongLong(), key.toList().at(1).toLongLong());
        emit conversationChosen();
    });
    connect(m_conversations, &EntryList::menuWanted, this,
        [this](const QVariant& key, const QPoint& at) {
            showMenu(key.toList().at(0).toLongLong(), at);
        });

    addButton(*column, tr("Project notes"), "projectNotes", this, [this] {
        m_actions.editNotes();
    })->setGlyph(Icon::Edit);
    addButton(*column, tr("Settings"), "settings", this, [this] {
        emit settingsWanted();
    })->setGlyph(Icon::Settings);

    connect(&workbench, &Workbench::projectChanged, this, &Sidebar::followProject);
    connect(&workbench, &Workbench::conversationChanged, this, &Sidebar::showConversations);
    followProject();
    fitTables();
}

void Sidebar::focusSearch()
{
    m_search->setFocus();
    m_search->selectAll();
}

void Sidebar::paintEvent(QPaintEvent* /*event*/)
{
    QPainter(this).fillRect(rect(), theme::color(Color::Panel));
}

void Sidebar::resizeEvent(QResizeEvent* /*event*/)
{
    fitTables();
}

void Sidebar::followProject()
{
    OpenProject* open = m_workbench.project();
    const auto showName = [this](const QString& name) {
        m_project->setText(name);
        m_project->setAccessibleName(tr("Project: %1").arg(name));
    };
    showName(open ? open->project().name() : tr("Projects"));
    if (open) {
        connect(&open->project(), &Project::renamed, this, showName);
        connect(&open->project().conversations(), &ConversationStore::changed, this,
            &Sidebar::showConversations);
        connect(open, &OpenProject::busyChanged, this, &Sidebar::showConversations);
    }
    m_search->clear();
    showConversations();
}

void Sidebar::showConversations()
{
    OpenProject* open = m_workbench.project();
    const auto conversations = open
        ? open->project().conversations().list().value_or(QList<ConversationInfo>())
        : QList<ConversationInfo>();
    const qint64 shownId = m_workbench.conversation() ? m_workbench.conversation()->info().id : 0;
    const bool searching = open && !m_search->text().trimmed().isEmpty();
    m_heading->setText(searching ? tr("Found") : tr("Conversations"));
    m_noConversations->setText(searching ? tr("Nothing matches.") : tr("No conversations yet."));
    if (searching) {
        showHits(conversations);
    } else {
        QList<Entry> entries;
        for (const ConversationInfo& info : conversations)
            entries.append({.key = conversationKey(info.id),
                .title = titleOf(info),
                .busy = open->isBusy(info.id)});
        m_conversations->setEntries(entries);
    }
    m_conversations->setActiveKey(conversationKey(shownId));
    m_noConversations->setVisible(m_conversations->entries().isEmpty());
}

void Sidebar::showHits(const QList<ConversationInfo>& conversations)
{
    const auto hits = m_workbench.project()->project().events().search(m_search->text());
    if (!hits)
        m_noConversations->setText(hits.error().text());
    QList<Entry> entries;
    for (const SearchHit& hit : hits.value_or(QList<SearchHit>())) {
        const auto in = std::ranges::find(conversations, hit.conversationId, &ConversationInfo::id);
        if (in != conversations.end())
            entries.append({conversationKey(hit.conversationId, hit.eventId), titleOf(*in),
                hit.eventId == 0 ? QString() : fromMatch(hit.snippet, m_search->text())});
    }
    m_conversations->setEntries(entries);
}

void Sidebar::showMenu(qint64 conversationId, const QPoint& position)
{
    const auto info = m_workbench.project()->project().conversations().find(conversationId);
    if (!m_workbench.check(info))
        return;
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(tr("Rename…"), this, [this, info] { m_actions.renameConversation(*info); });
    menu->addAction(tr("Show its files"), this, [this, conversationId] {
        m_workbench.showConversation(conversationId);
        emit filesWanted();
    });
    menu->addAction(
        tr("Move to trash…"), this, [this, info] { m_actions.deleteConversation(*info); });
    menu->popup(position);
}

void Sidebar::fitTables()
{
    m_noTables->setVisible(m_tables->entries().isEmpty());
    m_tables->setVisible(!m_tables->entries().isEmpty());
    m_tables->setFixedHeight(std::min(m_tables->sizeHint().height(), height() / 3));
}

} // namespace assay
