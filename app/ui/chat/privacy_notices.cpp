#include "ui/chat/privacy_notices.h"

#include "core/text.h"
#include "data/hidden_columns.h"
#include "store/privacy.h"
#include "ui/chat/row_parts.h"
#include "ui/data/privacy_prompts.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/label.h"
#include "ui/widgets/pill.h"
#include "ui/workbench.h"

using namespace Qt::StringLiterals;

namespace assay {
namespace {

constexpr auto sentNoticeKey = "sent_notice_seen"_L1;
constexpr qsizetype namedHints = 3;

} // namespace

PrivacyNotices::PrivacyNotices(Workbench& workbench)
    : m_workbench(workbench)
    , m_badge(new Pill)
{
    bareLayout<QVBoxLayout>(theme::spaceXs, this);
    const auto link = [this](Banner* banner, const QString& text, const char* name, auto action) {
        Button* button = banner->addLink(text);
        button->setObjectName(name);
        connect(button, &Button::clicked, this, action);
    };
    m_sent = addBanner(new Banner(Banner::Tone::Info), "sentNotice");
    link(m_sent, tr("Send less…"), "sendLess", &PrivacyNotices::settingsWanted);
    link(m_sent, tr("Got it"), "acknowledgeSent", &PrivacyNotices::acknowledge);
    m_hint = addBanner(new Banner(Banner::Tone::Warning), "privacyHint");
    link(m_hint, tr("Hide from Claude"), "hideHinted", &PrivacyNotices::hideHinted);
    link(m_hint, tr("Keep visible"), "declineHint", [this] {
        PrivacyHint::decline(m_workbench.project()->project(), m_hints);
        refresh();
    });
    m_folders = addBanner(new Banner(Banner::Tone::Warning), "withheldFolders");
    m_folders->setText(
        tr("Columns are hidden, so code cannot read some of the Custom profile's folders."));
    link(m_folders, tr("Review…"), "reviewFolders", &PrivacyNotices::settingsWanted);

    m_badge->setObjectName("privacyBadge");
    m_badge->setClickable(true);
    m_badge->setToolTip(plainToolTip(tr("Show the privacy settings")));
    connect(m_badge, &Pill::clicked, this, &PrivacyNotices::settingsWanted);
}

void PrivacyNotices::start()
{
    Services& services = m_workbench.services();
    connect(&services.keys, &KeyStore::changed, this, &PrivacyNotices::refresh);
    // Queued, because the conversation must hear of these first.
    connect(&services.settings, &Settings::changed, this, &PrivacyNotices::refresh,
        Qt::QueuedConnection);
    connect(&m_workbench, &Workbench::conversationChanged, this, &PrivacyNotices::refresh);
    connect(&m_workbench, &Workbench::projectChanged, this, &PrivacyNotices::followProject);
    followProject();
}

void PrivacyNotices::setAsking(bool asking)
{
    if (std::exchange(m_asking, asking) != asking)
        refresh();
}

void PrivacyNotices::acknowledge()
{
    if (m_sent->isHidden())
        return;
    m_workbench.services().settings.setWindowState(sentNoticeKey, "1");
    refresh();
}

Banner* PrivacyNotices::addBanner(Banner* banner, const char* objectName)
{
    banner->setObjectName(objectName);
    banner->setRounded(true);
    layout()->addWidget(banner);
    return banner;
}

void PrivacyNotices::followProject()
{
    if (OpenProject* project = m_workbench.project()) {
        TableLibrary& tables = project->tables();
        const auto later = Qt::QueuedConnection;
        connect(&tables, &TableLibrary::changed, this, &PrivacyNotices::refresh, later);
        connect(&tables.privacy(), &Privacy::changed, this, &PrivacyNotices::refresh, later);
        // The list tells of a conversation's new profile too.
        connect(&project->project().conversations(), &ConversationStore::changed, this,
            &PrivacyNotices::showFolders, later);
    }
    refresh();
}

void PrivacyNotices::refresh()
{
    Services& services = m_workbench.services();
    OpenProject* project = m_workbench.project();
    const bool canAsk = m_asking && services.keys.state() == KeyStore::State::Available;
    const bool schemaOnly = project && project->tables().privacy().settings().schemaOnly;

    m_sent->setText(whatIsSentNotice(schemaOnly));
    m_sent->setVisible(canAsk && services.settings.windowState(sentNoticeKey).isEmpty());
    showHints(canAsk && project && !schemaOnly);
    showFolders();
    showBadge();
}

void PrivacyNotices::showFolders()
{
    const Conversation* conversation = m_workbench.conversation();
    m_folders->setVisible(conversation && !conversation->withheldFolders().isEmpty());
    setHidden(m_sent->isHidden() && m_hint->isHidden() && m_folders->isHidden());
}

void PrivacyNotices::showHints(bool wanted)
{
    m_hints = wanted ? PrivacyHint::openIn(m_workbench.project()->project()) : QList<PrivacyHint>();
    // Only those that it names, so that one click hides nothing unseen. The rest come next.
    m_hints = m_hints.mid(0, namedHints);
    QStringList named;
    for (const PrivacyHint& hint : std::as_const(m_hints)) {
        named.append(u"%1.%2 (%3)"_s.arg(shortened(hint.table, 40),
            shortened(hint.column.simplified(), 40), hint.description()));
    }
    m_hint->setText(tr("%n column(s) may be private: %1.", "", int(named.size()))
            .arg(locale().createSeparatedList(named)));
    m_hint->setVisible(!m_hints.isEmpty());
}

void PrivacyNotices::showBadge()
{
    OpenProject* project = m_workbench.project();
    qsizetype hidden = 0;
    for (const Table& table : project ? project->tables().tables() : QList<Table>())
        hidden += hiddenColumnsIn(table).size();
    const bool schemaOnly = project && project->tables().privacy().settings().schemaOnly;
    m_badge->setText(schemaOnly ? tr("Schema only") : tr("%n hidden", "", int(hidden)));
    m_badge->setAccessibleName(tr("Privacy: %1").arg(m_badge->text()));
    m_badge->setVisible(schemaOnly || hidden > 0);
    m_badge->updateGeometry();
}

void PrivacyNotices::hideHinted()
{
    QMap<QString, QStringList> columns;
    for (const PrivacyHint& hint : std::as_const(m_hints))
        columns[hint.table].append(hint.column);
    PrivacyPrompt{m_workbench.project()->tables().privacy(), this,
        m_hint->mapToGlobal(QPoint(0, -120)),
        [this](const Error& error) { emit m_workbench.problem(error); }}
        .hide(columns);
}

} // namespace assay
