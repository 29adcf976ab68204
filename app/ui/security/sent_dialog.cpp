#include "ui/security/sent_dialog.h"

#include "core/text.h"
#include "store/sent_log.h"
#include "ui/chat/row_parts.h"
#include "ui/security/record_parts.h"
#include "ui/security/sent_view.h"
#include "ui/sidebar/entry_list.h"
#include "ui/widgets/divider.h"
#include "ui/widgets/empty_state.h"
#include "ui/widgets/label.h"
#include "ui/workbench.h"

#include <QLineEdit>

using namespace Qt::StringLiterals;

namespace assay {

SentDialog::SentDialog(Workbench& workbench, QWidget* parent)
    : QDialog(parent)
    , m_workbench(workbench)
    , m_search(makeRecordSearch(tr("Was this text sent?")))
    , m_list(new EntryList(tr("Requests")))
    , m_count(new Label({}, TextRole::Small, Color::Muted))
    , m_view(new SentView)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("What was sent"));
    resize(QSize(1040, 700).boundedTo(parent->size()));
    auto* panes = bareLayout<QHBoxLayout>(0, this);
    panes->addWidget(makeListPane());
    panes->addWidget(new Divider(Qt::Vertical));
    panes->addWidget(m_view, 1);
    prepareRecordDialog(*this, *m_search);

    connect(m_search, &QLineEdit::textChanged, this, [this] {
        m_chosen = 0;
        refresh();
    });
    connect(m_list, &QListWidget::currentRowChanged, this, &SentDialog::choose);
    connect(&workbench, &Workbench::projectChanged, this, &SentDialog::followProject);
    connect(&workbench, &Workbench::conversationChanged, this, &SentDialog::followConversation);
    followProject();
    followConversation();
}

QWidget* SentDialog::makeListPane()
{
    m_list->setObjectName("sentRequests");
    m_list->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    m_count->setOverflow(Label::Overflow::Wrap);
    m_count->setContentsMargins(theme::spaceXs, 0, 0, 0);
    auto* pane = new QWidget;
    pane->setFixedWidth(fontMetrics().height() * 17);
    auto* column = bareLayout<QVBoxLayout>(theme::spaceS, pane);
    column->setContentsMargins(theme::spaceM, theme::spaceS, theme::spaceM, theme::spaceM);
    column->addWidget(m_search);
    column->addWidget(m_list, 1);
    column->addWidget(m_count);
    return pane;
}

void SentDialog::followProject()
{
    if (OpenProject* open = m_workbench.project())
        connect(&open->project().sent(), &SentLog::changed, this, &SentDialog::refresh);
}

void SentDialog::followConversation()
{
    m_job.cancel();
    m_file.reset();
    m_chosen = 0;
    present({}, {});
    if (const Conversation* conversation = m_workbench.conversation()) {
        m_file = m_workbench.project()->project().sent().file(conversation->info().id);
        m_view->showNone().showBusy(tr("Reading the record…"));
        refresh();
    }
}

void SentDialog::refresh()
{
    if (!m_file)
        return;
    const QString searched = m_search->text().trimmed();
    m_job.start([file = *m_file, searched] { return file.list(searched); },
        [this, searched](const Result<QList<SentRequest>>& found) { present(found, searched); });
}

void SentDialog::present(const Result<QList<SentRequest>>& requests, const QString& searched)
{
    m_requests = requests.value_or(QList<SentRequest>());
    std::ranges::reverse(m_requests);
    m_searched = searched;
    QList<Entry> entries;
    for (const SentRequest& request : std::as_const(m_requests)) {
        entries.append({.key = request.number,
            .title = request.title(),
            .detail = u"%1 · %2 · %3"_s.arg(QLocale().toString(request.time, QLocale::ShortFormat),
                formatBytes(request.bytes), request.statusText()),
            .warns = request.status != 200 && !request.isForClient()});
    }
    const QSignalBlocker quiet(m_list);
    m_list->setEntries(entries);
    const int count = int(entries.size());
    m_count->setText(searched.isEmpty() ? tr("%Ln request(s) in this conversation", nullptr, count)
                                        : tr("Found in %Ln request(s)", nullptr, count));
    if (!requests) {
        m_view->showNone().showMessage(
            Icon::Warning, tr("The record cannot be read"), requests.error().text());
    } else if (count == 0 && searched.isEmpty()) {
        m_view->showNone().showMessage(Icon::Shield, tr("No request is on record"),
            tr("Each request to Claude is listed here, exactly as it was sent, without the key."));
    } else if (count == 0) {
        m_view->showNone().showMessage(Icon::Search, tr("No request holds this text"),
            tr("This covers the recorded requests of this conversation. Pictures are not "
               "searched, and a value that was written in another way is not found."));
    } else {
        // A search opens where the text was first sent.
        const auto chosen = std::ranges::find(m_requests, m_chosen, &SentRequest::number);
        const int fallback = searched.isEmpty() ? 0 : count - 1;
        m_list->setCurrentRow(
            chosen == m_requests.end() ? fallback : int(chosen - m_requests.begin()));
        choose(m_list->currentRow());
    }
}

void SentDialog::choose(qsizetype row)
{
    if (row < 0 || row >= m_requests.size())
        return;
    m_chosen = m_requests[row].number;
    m_list->setActiveKey(m_chosen);
    m_view->showRequest(*m_file, m_requests[row], m_searched);
}

} // namespace assay
