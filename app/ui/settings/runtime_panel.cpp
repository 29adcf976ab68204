#include "ui/settings/runtime_panel.h"

#include "execution/runtime_repair.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/button.h"
#include "ui/widgets/progress_line.h"

#include <QBoxLayout>

namespace assay {

RuntimePanel::RuntimePanel(RuntimeRepair& repair)
    : m_repair(repair)
    , m_finding(new Banner)
    , m_progress(new ProgressLine("cancelRepair"))
    , m_check(new Button(tr("Check the runtime")))
    , m_mend(new Button(tr("Repair"), Button::Role::Primary))
{
    m_finding->setObjectName("runtimeFinding");
    m_finding->setRounded(true);
    m_check->setObjectName("checkRuntime");
    m_mend->setObjectName("repairRuntime");

    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(theme::spaceS);
    buttons->addWidget(m_check);
    buttons->addWidget(m_mend);
    buttons->addStretch();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(theme::spaceS);
    column->addLayout(buttons);
    column->addWidget(m_progress);
    column->addWidget(m_finding);

    connect(m_check, &Button::clicked, &repair, &RuntimeRepair::check);
    connect(m_mend, &Button::clicked, &repair, &RuntimeRepair::repair);
    connect(m_progress, &ProgressLine::cancelled, &repair, &RuntimeRepair::cancel);
    connect(&repair, &RuntimeRepair::changed, this, &RuntimePanel::follow);
    follow();
}

void RuntimePanel::follow()
{
    const bool busy = m_repair.isBusy();
    const bool damaged = m_repair.state() == RuntimeRepair::State::Damaged;
    const bool hadFocus = isAncestorOf(window()->focusWidget());
    m_check->setVisible(!busy);
    m_mend->setVisible(damaged);
    m_progress->setVisible(busy);
    m_progress->setText(m_repair.message());
    m_finding->setVisible(!busy && !m_repair.message().isEmpty());
    m_finding->setTone(damaged ? Banner::Tone::Error : Banner::Tone::Info);
    m_finding->setText(m_repair.message());
    if (hadFocus)
        (busy ? static_cast<QWidget*>(m_progress) : m_check)->setFocus();
}

} // namespace assay
