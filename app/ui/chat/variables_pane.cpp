#include "ui/chat/variables_pane.h"

#include "core/text.h"
#include "ui/chat/row_parts.h"
#include "ui/sidebar/entry_list.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/empty_state.h"

#include <QStackedLayout>

using namespace Qt::StringLiterals;

namespace assay {

VariablesPane::VariablesPane(Workbench& workbench, QWidget* parent)
    : QWidget(parent)
    , m_workbench(workbench)
    , m_note(new Banner)
    , m_pages(new QStackedLayout)
    , m_placeholder(new EmptyState)
    , m_list(new EntryList(tr("Variables")))
{
    m_list->setObjectName("variables");
    m_note->setObjectName("variablesNote");
    auto* page = new QWidget;
    auto* padded = bareLayout<QVBoxLayout>(0, page);
    padded->setContentsMargins(theme::spaceS, theme::spaceS, theme::spaceS, theme::spaceS);
    m_list->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    padded->addWidget(m_list);
    auto* column = bareLayout<QVBoxLayout>(0, this);
    column->addLayout(m_pages, 1);
    // Below the list, so that its coming and going does not move the entries.
    column->addWidget(m_note);
    m_pages->addWidget(m_placeholder);
    m_pages->addWidget(page);

    connect(
        m_list, &EntryList::chosen, this, [this](const QVariant& key) { choose(key.toString()); });
    connect(&workbench, &Workbench::conversationChanged, this, &VariablesPane::followConversation);
    followConversation();
}

void VariablesPane::followConversation()
{
    if (m_conversation) {
        m_conversation->disconnect(this);
        m_conversation->journal().disconnect(this);
        m_conversation->kernel().disconnect(this);
    }
    m_conversation = m_workbench.conversation();
    m_opening.clear();
    m_waiting.clear();
    if (m_conversation) {
        const Journal* journal = &m_conversation->journal();
        connect(journal, &Journal::appended, this, &VariablesPane::present);
        connect(journal, &Journal::pathReplaced, this, &VariablesPane::present);
        connect(&m_conversation->kernel(), &KernelSession::protectionChanged, this,
            &VariablesPane::present);
        connect(m_conversation, &Conversation::activityChanged, this, &VariablesPane::present);
        connect(m_conversation, &Conversation::finished, this, &VariablesPane::onFinished);
    }
    present();
}

void VariablesPane::present()
{
    QList<Entry> entries;
    for (const Variable& variable :
        m_conversation ? m_conversation->variables() : QList<Variable>()) {
        const int columns = static_cast<int>(std::min<qint64>(variable.columns, INT_MAX));
        entries.append({.key = variable.name,
            .title = variable.name,
            .detail = formatRows(variable.rows) + u" · "_s + tr("%Ln column(s)", nullptr, columns),
            .busy = variable.name == m_opening || variable.name == m_waiting});
    }
    m_list->setEntries(entries);
    m_pages->setCurrentIndex(entries.isEmpty() ? 0 : 1);
    m_note->setText(entries.isEmpty() ? QString() : note());
    m_note->setVisible(!m_note->text().isEmpty());
    if (entries.isEmpty())
        presentNone();
}

void VariablesPane::presentNone()
{
    const Activity::Kind activity
        = m_conversation ? m_conversation->activity().kind : Activity::Kind::Idle;
    if (activity == Activity::Kind::Running || activity == Activity::Kind::Replaying) {
        m_placeholder->showBusy(tr("A step is running…"));
    } else if (m_conversation && m_conversation->transcript().variablesLostAt() != 0
        && m_conversation->transcript().rowOfLatestRun() < 0) {
        m_placeholder->showMessage(Icon::Warning, tr("The variables are gone"),
            tr("Python was restarted. Running a step again brings back its variables and those "
               "of the steps before it."));
    } else {
        m_placeholder->showMessage(Icon::Table, tr("No DataFrames yet"),
            tr("Those that steps keep in variables are listed here, and open in the grid."));
    }
}

QString VariablesPane::note() const
{
    if (!m_opening.isEmpty())
        return tr("Opening %1…").arg(shortened(m_opening, 60));
    if (!m_waiting.isEmpty())
        return tr("%1 opens when the conversation has finished.").arg(shortened(m_waiting, 60));
    if (m_conversation->isBusy())
        return tr("The conversation is at work. This list follows each step.");
    if (!m_conversation->holdsVariables())
        return tr("These are not in memory now. Opening one first reruns the steps that made it.");
    return {};
}

void VariablesPane::choose(const QString& name)
{
    if (name == m_opening)
        return;
    if (m_conversation->isBusy())
        m_waiting = name;
    else if (m_workbench.check(m_conversation->openVariable(name)))
        m_opening = name;
    present();
}

void VariablesPane::onFinished()
{
    m_opening.clear();
    present();
    // Later, so that all who wait for finished() find the conversation idle.
    QTimer::singleShot(0, this, [this] {
        if (m_conversation && !m_waiting.isEmpty())
            choose(std::exchange(m_waiting, {}));
    });
}

} // namespace assay
