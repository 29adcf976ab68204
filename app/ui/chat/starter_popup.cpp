#include "ui/chat/starter_popup.h"

#include "ui/chat/starter_list.h"
#include "ui/theme/tokens.h"

#include <QScreen>
#include <QVBoxLayout>

namespace assay {

StarterPopup::StarterPopup(Services& services, QWidget* parent)
    : QFrame(parent, Qt::Popup)
    , m_starters(new StarterList(services))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setFrameShape(QFrame::StyledPanel);
    setBackgroundRole(QPalette::AlternateBase);
    setAutoFillBackground(true);
    m_starters->setBackdrop(Color::Panel);
    setAccessibleName(m_starters->accessibleName());
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(theme::spaceM, theme::spaceM, theme::spaceM, theme::spaceM);
    column->addWidget(m_starters);
    connect(m_starters, &StarterList::stepChosen, this, &QWidget::close);
    connect(m_starters, &StarterList::questionChosen, this, &QWidget::close);
    connect(m_starters, &StarterList::tableChosen, this,
        [this](const QString& name) { showFor(m_tables, name); });
}

void StarterPopup::showFor(const QList<Table>& tables, const QString& wanted)
{
    m_tables = tables;
    m_starters->setTables(tables, wanted);
    layout()->activate();
    resize(parentWidget()->width(), sizeHint().height());
    const QPoint corner = parentWidget()->mapToGlobal(QPoint(0, -height() - theme::spaceXs));
    move(corner.x(), std::max(corner.y(), parentWidget()->screen()->availableGeometry().top()));
    show();
    if (!focusWidget())
        focusNextChild();
}

} // namespace assay
