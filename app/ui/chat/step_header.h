#pragma once

#include "ui/chat/row.h"

namespace assay {

class Button;
class Label;
class Pill;
class Spinner;

/// The top line of a step's card: title, actions, outcome and the profile it ran under.
class StepHeader : public QWidget {
    Q_OBJECT

public:
    StepHeader();

    /// `profileId` is empty unless the step runs, or ran, in a sandbox.
    void present(
        const Item& item, const QString& profileId, bool expanded, bool offersActions, bool busy);

signals:
    void toggled();
    void editWanted();
    void rerunWanted();

protected:
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    QString m_code;
    Button* m_toggle;
    Label* m_title;
    Button* m_copy;
    Button* m_edit;
    Button* m_rerun;
    Spinner* m_spinner;
    Label* m_status;
    Pill* m_stale;
    Pill* m_profile;
};

} // namespace assay
