#pragma once

#include "ui/security/latest_job.h"

#include <QWidget>

namespace assay {

class Button;
class Label;
class Workbench;

/// The Security tab's summary of what was sent and of the audit log, and the way to each.
class RecordsSection : public QWidget {
    Q_OBJECT

public:
    explicit RecordsSection(Workbench& workbench, QWidget* parent = nullptr);

signals:
    void sentWanted();
    void auditWanted();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void followProject();
    void presentSent();
    void presentAudit();

    Workbench& m_workbench;
    LatestJob m_job;
    Label* m_sent;
    Label* m_audit;
    Button* m_showAudit = nullptr;
};

} // namespace assay
