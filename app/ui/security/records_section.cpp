#include "ui/security/records_section.h"

#include "store/sent_log.h"
#include "ui/chat/row_parts.h"
#include "ui/widgets/label.h"
#include "ui/workbench.h"

namespace assay {

RecordsSection::RecordsSection(Workbench& workbench, QWidget* parent)
    : QWidget(parent)
    , m_workbench(workbench)
    , m_sent(new Label({}, TextRole::Small, Color::Muted))
    , m_audit(new Label({}, TextRole::Small, Color::Muted))
{
    auto* column = bareLayout<QVBoxLayout>(theme::spaceM, this);
    column->addWidget(new Label(tr("Records"), TextRole::Section, Color::Muted));
    const auto addRecord
        = [&](const QString& title, Label* summary, const char* name, auto signal) {
              summary->setOverflow(Label::Overflow::Wrap);
              auto* words = bareLayout<QVBoxLayout>(2);
              words->addWidget(new Label(title));
              words->addWidget(summary);
              auto* line = bareLayout<QHBoxLayout>(theme::spaceM);
              column->addLayout(line);
              line->addLayout(words, 1);
              Button* button = addButton(
                  *line, tr("Open"), name, this, [this, signal] { emit(this->*signal)(); },
                  Button::Role::Outlined);
              button->setAccessibleName(title);
              return button;
          };
    addRecord(tr("What was sent"), m_sent, "showSent", &RecordsSection::sentWanted);
    m_showAudit = addRecord(tr("Audit log"), m_audit, "showAudit", &RecordsSection::auditWanted);

    connect(&workbench, &Workbench::projectChanged, this, &RecordsSection::followProject);
    connect(&workbench, &Workbench::conversationChanged, this, &RecordsSection::presentSent);
    followProject();
}

void RecordsSection::showEvent(QShowEvent* /*event*/)
{
    presentSent();
    presentAudit();
}

void RecordsSection::followProject()
{
    presentAudit();
    if (!m_workbench.project())
        return;
    Project& project = m_workbench.project()->project();
    connect(&project.sent(), &SentLog::changed, this, &RecordsSection::presentSent);
    connect(&project.audit(), &AuditLog::appended, this, &RecordsSection::presentAudit,
        Qt::QueuedConnection);
}

void RecordsSection::presentSent()
{
    if (!isVisible())
        return;
    const auto present = [this](const Result<QList<SentRequest>>& requests) {
        m_sent->setColor(requests ? Color::Muted : Color::Error);
        m_sent->setText(requests
                ? tr("%Ln request(s) in this conversation", nullptr, int(requests->size()))
                : requests.error().text());
    };
    m_job.cancel();
    const Conversation* conversation = m_workbench.conversation();
    if (!conversation)
        return present({});
    m_job.start([file = m_workbench.project()->project().sent().file(
                     conversation->info().id)] { return file.list(); },
        present);
}

void RecordsSection::presentAudit()
{
    if (!isVisible())
        return;
    OpenProject* open = m_workbench.project();
    m_showAudit->setEnabled(open != nullptr);
    m_audit->setText(tr(
        "%Ln entry(s) in this project", nullptr, open ? int(open->project().audit().count()) : 0));
}

} // namespace assay
