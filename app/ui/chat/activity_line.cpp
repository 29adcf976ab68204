#include "ui/chat/activity_line.h"

#include "ui/chat/row_parts.h"
#include "ui/widgets/label.h"
#include "ui/widgets/spinner.h"

namespace assay {

ActivityLine::ActivityLine(QWidget* parent)
    : QWidget(parent)
    , m_spinner(new Spinner)
    , m_text(new Label({}, TextRole::Small, Color::Muted))
{
    m_text->setObjectName("activity");
    m_text->setOverflow(Label::Overflow::Wrap);
    auto* line = bareLayout<QHBoxLayout>(theme::spaceS, this);
    line->addWidget(m_spinner);
    line->addWidget(m_text, 1);
    m_retryNow = addButton(
        *line, tr("Try now"), "retryNow", this, [this] { emit retryNowWanted(); },
        Button::Role::Link);
    m_text->setMinimumHeight(m_retryNow->sizeHint().height());
    m_tick.setInterval(250);
    connect(&m_tick, &QTimer::timeout, this, &ActivityLine::refresh);
    refresh();
}

void ActivityLine::setActivity(const Activity& activity)
{
    m_activity = activity;
    m_tick.start();
    refresh();
}

void ActivityLine::refresh()
{
    const bool counting = !m_activity.countdown.hasExpired();
    const bool retrying = counting && m_activity.kind == Activity::Kind::Retrying;
    m_text->setText(m_activity.describe());
    m_text->setColor(retrying ? Color::Warning : Color::Muted);
    m_spinner->setVisible(!m_text->text().isEmpty());
    m_retryNow->setVisible(retrying);
    if (!counting)
        m_tick.stop();
}

} // namespace assay
