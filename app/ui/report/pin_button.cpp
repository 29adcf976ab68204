#include "ui/report/pin_button.h"

#include "core/text.h"
#include "store/project.h"

namespace assay {

PinButton::PinButton(Project& project, const Pin& pin)
    : Button(QString(), Role::Quiet)
    , m_board(project)
    , m_pin(pin)
{
    m_pin.title = shortened(pin.title.simplified(), PinBoard::longestTitle);
    setObjectName("pin");
    connect(&project, &Project::valueChanged, this, [this](const QString& key) {
        if (key == PinBoard::key)
            refresh();
    });
    connect(this, &Button::clicked, this, [this] {
        if (const Result<> toggled = toggle(); !toggled)
            emit problem(toggled.error());
    });
    refresh();
}

void PinButton::refresh()
{
    const bool pinned = m_board.read().value_or(Report()).indexOf(m_pin.target) >= 0;
    setText(pinned ? tr("Pinned") : tr("Pin"));
    setColor(pinned ? Color::Accent : Color::Muted);
    setAccessibleName(pinned ? tr("Remove from the report") : tr("Pin to the report"));
    setToolTip(accessibleName());
}

Result<> PinButton::toggle()
{
    return m_board.read().and_then([this](const Report& report) -> Result<> {
        const qsizetype index = report.indexOf(m_pin.target);
        if (index < 0)
            return m_board.add(m_pin).map([](qint64) {});
        if (report.pins[index].text)
            return badInput(tr("You have edited this in the report."), tr("Remove it there."));
        return m_board.remove(report.pins[index].id);
    });
}

} // namespace assay
