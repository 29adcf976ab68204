#include "ui/widgets/empty_state.h"

#include "ui/theme/painting.h"
#include "ui/widgets/button.h"
#include "ui/widgets/label.h"
#include "ui/widgets/spinner.h"

#include <QPainter>
#include <QVBoxLayout>

namespace assay {

class EmptyState::Emblem : public QWidget {
public:
    using QWidget::QWidget;

    Icon shape = Icon::Table;

protected:
    void paintEvent(QPaintEvent*) override
    {
        const bool warns = shape == Icon::Warning;
        QPainter painter(this);
        theme::paintRounded(painter, rect(), theme::radiusL,
            theme::color(warns ? Color::WarningTint : Color::AccentTint));
        theme::icon(shape, warns ? Color::Warning : Color::Accent)
            .paint(&painter, rect().adjusted(11, 11, -11, -11));
    }
};

EmptyState::EmptyState(QWidget* parent)
    : QWidget(parent)
    , m_emblem(new Emblem(this))
    , m_spinner(new Spinner(this))
    , m_title(new Label({}, TextRole::Strong, Color::Text, this))
    , m_detail(new Label({}, TextRole::Small, Color::Muted, this))
    , m_action(new Button({}, Button::Role::Outlined, this))
{
    m_emblem->setFixedSize(44, 44);
    m_spinner->setFixedSize(22, 22);
    m_detail->setSelectable(true);
    for (Label* label : {m_title, m_detail}) {
        label->setOverflow(Label::Overflow::Wrap);
        label->setAlignment(Qt::AlignCenter);
    }

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(theme::spaceXl, theme::spaceXl, theme::spaceXl, theme::spaceXl);
    layout->setSpacing(theme::spaceS);
    layout->addStretch(2);
    layout->addWidget(m_emblem, 0, Qt::AlignHCenter);
    layout->addWidget(m_spinner, 0, Qt::AlignHCenter);
    layout->addSpacing(theme::spaceXs);
    layout->addWidget(m_title);
    layout->addWidget(m_detail);
    layout->addSpacing(theme::spaceXs);
    layout->addWidget(m_action, 0, Qt::AlignHCenter);
    layout->addStretch(3);

    connect(m_action, &Button::clicked, this, &EmptyState::actionTriggered);
    showMessage(Icon::Table, {});
}

void EmptyState::showMessage(Icon icon, const QString& title, const QString& detail)
{
    m_emblem->shape = icon;
    m_emblem->show();
    m_emblem->update();
    m_spinner->hide();
    m_title->setText(title);
    m_detail->setText(detail);
    m_detail->setVisible(!detail.isEmpty());
    m_action->hide();
}

void EmptyState::showBusy(const QString& title)
{
    showMessage(m_emblem->shape, title);
    m_emblem->hide();
    m_spinner->show();
}

void EmptyState::setAction(const QString& text)
{
    m_action->setText(text);
    m_action->show();
}

QString EmptyState::title() const
{
    return m_title->text();
}

QString EmptyState::detail() const
{
    return m_detail->text();
}

} // namespace assay
