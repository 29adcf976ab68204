#include "ui/widgets/popover.h"

#include "ui/widgets/button.h"
#include "ui/widgets/label.h"

#include <QBoxLayout>
#include <QScreen>

using namespace Qt::StringLiterals;

namespace assay {

Popover::Popover(const QString& title, const QString& acceptText, QWidget* parent)
    : QFrame(parent, Qt::Popup)
    , m_layout(new QVBoxLayout(this))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setFrameShape(QFrame::StyledPanel);
    setAccessibleName(title);
    setFixedWidth(380);

    auto* heading = new Label(title, TextRole::Strong);
    heading->setOverflow(Label::Overflow::Elide);
    auto* cancel = new Button(tr("Cancel"));
    auto* confirm = new Button(acceptText, Button::Role::Primary);
    cancel->setObjectName("cancel"_L1);
    confirm->setObjectName("accept"_L1);
    connect(cancel, &Button::clicked, this, &Popover::close);
    connect(confirm, &Button::clicked, this, &Popover::accept);

    auto* buttons = new QHBoxLayout;
    buttons->addStretch();
    buttons->addWidget(cancel);
    buttons->addWidget(confirm);
    m_layout->setContentsMargins(theme::spaceL, theme::spaceM, theme::spaceL, theme::spaceM);
    m_layout->setSpacing(theme::spaceS);
    m_layout->addWidget(heading);
    m_layout->addLayout(buttons);
    setFocusProxy(cancel);
}

void Popover::addWidget(QWidget* widget)
{
    m_layout->insertWidget(m_layout->count() - 1, widget);
}

void Popover::showAt(const QPoint& globalPosition)
{
    resize(width(), hasHeightForWidth() ? heightForWidth(width()) : sizeHint().height());
    const QRect room = parentWidget()->screen()->availableGeometry();
    move(qMax(room.left(), qMin(globalPosition.x(), room.right() - width())),
        qMax(room.top(), qMin(globalPosition.y(), room.bottom() - height())));
    show();
    setFocus();
}

void Popover::accept()
{
    emit accepted();
    close();
}

} // namespace assay
