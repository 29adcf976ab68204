#pragma once

#include "ui/theme/icons.h"

#include <QWidget>

namespace assay {

class Button;
class Label;
class Spinner;

/// What a pane shows in place of content: a centred icon or spinner, a title and an explanation.
class EmptyState : public QWidget {
    Q_OBJECT

public:
    explicit EmptyState(QWidget* parent = nullptr);

    /// Each of these removes the action.
    void showMessage(Icon icon, const QString& title, const QString& detail = {});
    void showBusy(const QString& title);

    /// Offers a button that emits actionTriggered().
    void setAction(const QString& text);

    QString title() const;
    QString detail() const;

signals:
    void actionTriggered();

private:
    class Emblem;

    Emblem* m_emblem;
    Spinner* m_spinner;
    Label* m_title;
    Label* m_detail;
    Button* m_action;
};

} // namespace assay
