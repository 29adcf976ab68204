#include "ui/chat/chat_pane.h"

#include "agent/event_kinds.h"
#include "data/hidden_columns.h"
#include "store/privacy.h"
#include "ui/chat/activity_line.h"
#include "ui/chat/composer.h"
#include "ui/chat/message_edit.h"
#include "ui/chat/ongoing_work.h"
#include "ui/chat/privacy_notices.h"
#include "ui/chat/profile_badge.h"
#include "ui/chat/row_parts.h"
#include "ui/chat/secret_warning.h"
#include "ui/chat/starter_list.h"
#include "ui/chat/starter_popup.h"
#include "ui/chat/transcript_view.h"
#include "ui/chat/welcome.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/divider.h"
#include "ui/widgets/label.h"
#include "ui/widgets/pill.h"

#include <QMenu>
#include <QStackedLayout>

namespace assay {

ChatPane::ChatPane(Workbench& workbench, QWidget* parent)
    : QWidget(parent)
    , m_workbench(workbench)
    , m_title(new Label({}, TextRole::Strong))
    , m_badge(new ProfileBadge(workbench.services()))
    , m_pages(new QStackedLayout)
    , m_welcome(new Welcome(workbench.services()))
    , m_transcript(new TranscriptView)
    , m_problem(new Banner(Banner::Tone::Error))
    , m_stale(new Banner(Banner::Tone::Warning))
    , m_activity(new ActivityLine)
    , m_ongoing(new OngoingWork)
    , m_composer(new Composer(workbench.services()))
    , m_privacy(new PrivacyNotices(workbench))
    , m_secret(new SecretWarning(m_composer->questionEditor()))
{
    setMinimumWidth(540);
    auto* column = bareLayout<QVBoxLayout>(0, this);
    column->addWidget(makeHeader());
    column->addWidget(new Divider);
    column->addLayout(m_pages, 1);
    m_pages->addWidget(m_welcome);
    m_pages->addWidget(m_transcript);
    column->addWidget(makeFoot());
    setFocusProxy(m_composer);

    connect(m_welcome, &Welcome::chooseFilesWanted, this, &ChatPane::addDataWanted);
    connect(m_welcome, &Welcome::sampleWanted, &workbench, &Workbench::addSampleData);
    connect(m_welcome, &Welcome::connected, m_composer, qOverload<>(&QWidget::setFocus));
    serve(m_welcome->starters());
    connect(m_composer, &Composer::startersWanted, this, &ChatPane::showStarters);
    connect(m_transcript, &TranscriptView::problem, this, &ChatPane::showProblem);
    connect(m_transcript, &TranscriptView::settingsWanted, this, &ChatPane::settingsWanted);
    connect(m_transcript, &TranscriptView::fileWanted, this, &ChatPane::fileWanted);
    connect(m_ongoing, &OngoingWork::rowWanted, m_transcript, &TranscriptView::scrollToRow);
    connect(m_badge, &ProfileBadge::profileChosen, &workbench, &Workbench::chooseProfile);
    connect(m_badge, &ProfileBadge::backendChosen, &workbench, &Workbench::chooseBackend);
    connect(m_badge, &ProfileBadge::startWanted, &workbench, &Workbench::startSandbox);
    connect(m_badge, &ProfileBadge::stopWanted, &workbench, &Workbench::stopSandbox);
    connect(m_badge, &ProfileBadge::backendSettingsWanted, this, &ChatPane::backendSettingsWanted);
    connect(m_composer, &Composer::addDataWanted, this, &ChatPane::addDataWanted);
    connect(m_composer, &Composer::submitted, this, &ChatPane::submit);
    connect(m_secret, &SecretWarning::sendWanted, this, &ChatPane::submit);
    connect(m_privacy, &PrivacyNotices::settingsWanted, this, &ChatPane::privacyWanted);
    connect(m_composer, &Composer::edited, this, [this] {
        m_secret->hide();
        m_privacy->setAsking(m_composer->mode() == Composer::Mode::Ask);
    });
    connect(m_composer, &Composer::stopWanted, &workbench, &Workbench::stop);
    connect(m_composer, &Composer::edited, &m_draftTimer, qOverload<>(&QTimer::start));
    connect(
        m_activity, &ActivityLine::retryNowWanted, this, [this] { m_conversation->retryNow(); });

    m_draftTimer.setSingleShot(true);
    m_draftTimer.setInterval(500);
    connect(&m_draftTimer, &QTimer::timeout, this, [this] {
        saveDraft();
        // Typing is the sign that a retired kernel will be needed again.
        if (m_conversation && !m_composer->text().isEmpty())
            m_conversation->kernel().warmUp();
    });

    connect(&workbench, &Workbench::problem, this, &ChatPane::showProblem);
    connect(&workbench, &Workbench::projectChanged, this, &ChatPane::followProject);
    connect(&workbench, &Workbench::leavingConversation, this, &ChatPane::saveDraft);
    connect(&workbench, &Workbench::conversationChanged, this, &ChatPane::followConversation);
    connect(&workbench, &Workbench::eventWanted, m_transcript, &TranscriptView::scrollToEvent);
    connect(&workbench, &Workbench::tableWanted, this, [this](const QString& name) {
        m_starterTable = name;
        m_welcome->setTables(tables(), name);
    });
    m_privacy->start();
    followProject();
    followConversation();
}

void ChatPane::saveDraft()
{
    m_draftTimer.stop();
    m_workbench.saveDraft(m_composer->draft());
}

bool ChatPane::isEditing() const
{
    return std::ranges::any_of(m_transcript->findChildren<Row*>(), &Row::isEditing);
}

void ChatPane::inform(const QString& text)
{
    showProblem({text});
    m_problem->setTone(Banner::Tone::Info);
}

void ChatPane::attachView(const QJsonObject& view)
{
    if (!m_workbench.ensureConversation())
        return;
    if (const auto attached = AttachedView::describe(view, m_conversation->disclosure());
        m_workbench.check(attached))
        m_composer->attach(*attached);
}

QWidget* ChatPane::makeHeader()
{
    auto* header = new QWidget;
    header->setFixedHeight(theme::headerHeight - 1);
    m_title->setObjectName("conversationTitle");
    m_title->setOverflow(Label::Overflow::Elide);
    auto* line = new QHBoxLayout(header);
    line->setContentsMargins(theme::spaceS, 0, theme::spaceS, 0);
    line->setSpacing(6);
    addButton(*line, Icon::SidebarLeft, tr("Show or hide the sidebar"), "toggleSidebar", this,
        [this] { emit sidebarToggled(); });
    line->addWidget(m_title, 1);
    line->addWidget(m_privacy->badge());
    line->addWidget(m_badge);
    auto* exporting = new Button(tr("Export"));
    exporting->setObjectName("export");
    exporting->setMenu(m_exportMenu = new QMenu(exporting));
    line->addWidget(exporting);
    addButton(*line, Icon::SidebarRight, tr("Show or hide the data"), "toggleData", this,
        [this] { emit dataPaneToggled(); });
    return header;
}

QWidget* ChatPane::makeFoot()
{
    m_problem->setObjectName("problem");
    m_stale->setObjectName("staleSteps");
    Button* refresh = m_stale->addLink(tr("Refresh steps"));
    refresh->setObjectName("refreshSteps");
    connect(refresh, &Button::clicked, this,
        [this] { m_workbench.check(m_conversation->refreshSteps()); });

    auto* content = new QWidget;
    content->setMaximumWidth(theme::readingWidth);
    auto* column = bareLayout<QVBoxLayout>(theme::spaceXs, content);
    auto* status = bareLayout<QHBoxLayout>(theme::spaceS);
    status->addWidget(m_activity, 1);
    status->addWidget(m_ongoing);
    column->addLayout(status);
    for (Banner* banner : {m_problem, m_stale}) {
        banner->setRounded(true);
        column->addWidget(banner);
        banner->hide();
    }
    column->addWidget(m_privacy);
    column->addWidget(m_secret);
    column->addWidget(m_composer);

    auto* foot = new QWidget;
    auto* centred = bareLayout<QHBoxLayout>(0, foot);
    centred->setContentsMargins(theme::spaceXl, 2, theme::spaceXl, theme::spaceL);
    centred->addStretch();
    centred->addWidget(content, 1000);
    centred->addStretch();
    return foot;
}

void ChatPane::followProject()
{
    if (OpenProject* project = m_workbench.project()) {
        connect(&project->tables(), &TableLibrary::changed, this, &ChatPane::showTables);
        connect(&project->tables(), &TableLibrary::pendingChanged, this, &ChatPane::showReading);
        connect(&project->tables().privacy(), &Privacy::tightened, this, &ChatPane::onTightened);
        connect(&project->project().conversations(), &ConversationStore::changed, this,
            &ChatPane::showTitle);
    }
    showTables();
    showReading();
}

void ChatPane::showReading()
{
    OpenProject* project = m_workbench.project();
    QList<PendingImport> reading = project ? project->tables().pending() : QList<PendingImport>();
    reading.removeIf([](const PendingImport& each) { return each.error.has_value(); });
    m_welcome->setReading(reading.value(0).name);
}

void ChatPane::onTightened(bool hidColumns)
{
    if (!m_composer->attachment().isEmpty())
        m_composer->attach({});
    if (m_workbench.project()->tables().privacy().hasHistory())
        inform(tighteningNotice(hidColumns));
    // Once the conversation has ended its old kernel.
    QTimer::singleShot(0, this, [this] {
        if (m_conversation)
            m_conversation->kernel().warmUp();
    });
}

void ChatPane::followConversation()
{
    if (m_conversation) {
        m_conversation->disconnect(this);
        m_conversation->journal().disconnect(this);
        m_conversation->transcript().disconnect(this);
    }
    m_conversation = m_workbench.conversation();
    m_submitted.clear();
    m_problem->hide();
    m_transcript->setConversation(m_conversation);
    m_badge->setConversation(m_conversation);
    m_ongoing->setConversation(m_conversation);
    m_composer->setDraft(m_workbench.draft());
    m_draftTimer.stop();
    m_composer->setSpending(m_conversation ? m_conversation->spending() : Spending());
    if (m_conversation) {
        connect(m_conversation, &Conversation::activityChanged, this, &ChatPane::showActivity);
        connect(m_conversation, &Conversation::resultReady, this, &ChatPane::resultWanted);
        connect(&m_conversation->journal(), &Journal::appended, this, &ChatPane::onAppended);
        connect(&m_conversation->transcript(), &Transcript::inserted, this, &ChatPane::showPage);
        connect(&m_conversation->transcript(), &Transcript::reset, this, &ChatPane::showStaleness);
        connect(m_conversation, &Conversation::finished, this,
            [this](const std::optional<Error>& error) {
                m_submitted.clear();
                if (error && error->kind != Error::Kind::Cancelled)
                    showProblem(*error);
            });
    }
    showTitle();
    showTables();
    showPage();
    showActivity();
}

void ChatPane::showTitle()
{
    const QString title = m_conversation ? m_conversation->info().title : QString();
    m_title->setText(title.isEmpty() ? tr("New conversation") : title);
}

void ChatPane::showTables()
{
    m_welcome->setTables(tables(), m_starterTable);
    showPage();
    m_composer->setCompletions(m_conversation ? m_conversation->dataNames() : QStringList());
    // The conversation may hear of the change after this pane does.
    QTimer::singleShot(0, this, &ChatPane::showStaleness);
}

void ChatPane::showPage()
{
    const bool empty = !m_conversation || m_conversation->transcript().items().isEmpty();
    m_pages->setCurrentWidget(empty ? static_cast<QWidget*>(m_welcome) : m_transcript);
    m_composer->offerStarters(!empty && !tables().isEmpty());
}

void ChatPane::showActivity()
{
    const bool busy = m_conversation && m_conversation->isBusy();
    m_activity->setActivity(m_conversation ? m_conversation->activity() : Activity());
    m_composer->setBusy(busy);
    if (busy)
        m_problem->hide();
    showStaleness();
}

void ChatPane::showStaleness()
{
    const auto count = !m_conversation || m_conversation->isBusy()
        ? 0
        : std::ranges::count_if(m_conversation->transcript().items(),
              [](const Item& item) { return item.stale && item.step.id != 0; });
    m_stale->setVisible(count > 0);
    if (count > 0)
        m_stale->setText(tr("%n step(s) are stale.", nullptr, static_cast<int>(count)));
}

void ChatPane::showProblem(const Error& error)
{
    m_problem->setTone(Banner::Tone::Error);
    m_problem->setText(error.text());
    m_problem->clearLinks();
    connect(m_problem->addLink(tr("Dismiss")), &Button::clicked, m_problem, &Banner::hide);
    m_problem->show();
}

QList<Table> ChatPane::tables() const
{
    // First steps and suggested questions are for what a kernel has.
    return m_workbench.project() ? withoutHiddenColumns(m_workbench.project()->tables().tables())
                                 : QList<Table>();
}

void ChatPane::serve(StarterList& starters)
{
    connect(&starters, &StarterList::tableChosen, &m_workbench, &Workbench::tableWanted);
    connect(&starters, &StarterList::questionChosen, m_composer, &Composer::offerQuestion);
    connect(&starters, &StarterList::stepChosen, this,
        [this](const QString& title, const QString& code) {
            if (!m_workbench.ensureConversation()
                || !m_workbench.check(m_conversation->runBuiltIn(title, code)))
                return;
            m_transcript->scrollToEnd();
            m_composer->setFocus();
        });
}

void ChatPane::showStarters()
{
    auto* popup = new StarterPopup(m_workbench.services(), m_composer);
    serve(popup->starters());
    popup->showFor(tables(), m_starterTable);
}

void ChatPane::submit()
{
    const bool asks = m_composer->mode() == Composer::Mode::Ask;
    const KeyStore::State key = m_workbench.services().keys.state();
    if (asks && key != KeyStore::State::Available) {
        const bool locked = key == KeyStore::State::Locked;
        showProblem({locked ? tr("Your Claude key is locked.") : tr("Asking needs a Claude key."),
            tr("Python and SQL work without it.")});
        m_problem->setTone(Banner::Tone::Warning);
        m_problem->clearLinks();
        connect(m_problem->addLink(locked ? tr("Unlock it") : tr("Add a key")), &Button::clicked,
            this, &ChatPane::settingsWanted);
        connect(&m_workbench.services().keys, &KeyStore::changed, m_problem, &Banner::hide,
            Qt::SingleShotConnection);
        return;
    }
    if (!m_workbench.ensureConversation())
        return;
    if (asks && m_secret->holdsBack(m_conversation->disclosure().ownKey))
        return;
    const QString text = m_composer->text();
    if (m_workbench.check(asks ? m_conversation->ask(text, m_composer->attachment())
                               : m_conversation->runCode(m_composer->modeId(), text))) {
        m_submitted = text;
        m_privacy->acknowledge();
        m_transcript->scrollToEnd();
    }
}

void ChatPane::onAppended(const Event& event)
{
    if (event.data.contains(u"usage"))
        m_composer->setSpending(m_conversation->spending());
    const bool holdsMessage = event.kind == kinds::question || event.kind == kinds::stepStarted;
    if (holdsMessage && !m_submitted.isEmpty()
        && std::exchange(m_submitted, {}) == m_composer->text()) {
        m_composer->clear();
        saveDraft();
    }
}

} // namespace assay
