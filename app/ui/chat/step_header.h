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
    void resizeEvent(QResizeEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    /// Folds the actions into a menu when they would crowd out the title.
    void fitActions();
    void showActionMenu();

    QString m_code;
    bool m_offersCopy = false;
    bool m_offersRerun = false;
    Button* m_toggle;
    Label* m_title;
    Button* m_copy;
    Button* m_edit;
    Button* m_rerun;
    Button* m_more;
    Spinner* m_spinner;
    Label* m_status;
    Pill* m_builtIn;
    Pill* m_stale;
    Pill* m_profile;
};

} // namespace assay
