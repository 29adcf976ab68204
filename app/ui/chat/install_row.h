#pragma once

#include "ui/chat/row.h"

namespace assay {

class Banner;
class Label;
class Pill;
class ProgressLine;

/// Claude's request for packages: the names to approve, then the progress and the outcome.
class InstallRow : public Row {
    Q_OBJECT

public:
    explicit InstallRow(Conversation& conversation);

    void present(const Item& item, const RowPlace& place) override;

private:
    QWidget* makeApprovalBar();
    void showProgress();

    Label* m_heading;
    Pill* m_status;
    Label* m_names;
    Label* m_reason;
    QWidget* m_approval;
    ProgressLine* m_progress;
    Banner* m_problem;
};

} // namespace assay
