#pragma once

#include "store/sent_file.h"
#include "ui/security/latest_job.h"

#include <QDialog>

class QLineEdit;

namespace assay {

class EntryList;
class Label;
class SentView;
class Workbench;

/// Every request of the conversation in view. It follows the workbench, and deletes itself.
class SentDialog : public QDialog {
    Q_OBJECT

public:
    SentDialog(Workbench& workbench, QWidget* parent);

private:
    QWidget* makeListPane();
    void followProject();
    void followConversation();
    void refresh();
    void present(const Result<QList<SentRequest>>& requests, const QString& searched);
    void choose(qsizetype row);

    Workbench& m_workbench;
    std::optional<SentFile> m_file;
    QList<SentRequest> m_requests; ///< Newest first, as listed.
    QString m_searched;
    qint64 m_chosen = 0;
    LatestJob m_job;
    QLineEdit* m_search;
    EntryList* m_list;
    Label* m_count;
    SentView* m_view;
};

} // namespace assay
