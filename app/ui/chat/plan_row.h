#pragma once

#include "ui/chat/row.h"

namespace assay {

/// Claude's plan as a checklist, with the result that it gives for each finished item.
class PlanView : public QWidget {
    Q_OBJECT

public:
    PlanView();

    void setPlan(const Plan& plan);
    /// "2 of 5 done".
    static QString progressOf(const Plan& plan);

private:
    Plan m_plan;
    QWidget* m_list = nullptr;
};

class PlanRow : public Row {
    Q_OBJECT

public:
    explicit PlanRow(Conversation& conversation);

    void present(const Item& item, const RowPlace& place) override;

private:
    PlanView* m_view;
};

} // namespace assay
