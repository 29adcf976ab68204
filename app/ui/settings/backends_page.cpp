#include "ui/settings/backends_page.h"

#include "ui/settings/container_panel.h"
#include "ui/settings/server_form.h"
#include "ui/settings/servers_panel.h"
#include "ui/settings/settings_form.h"
#include "ui/widgets/divider.h"
#include "ui/widgets/label.h"

#include <QEvent>
#include <QScrollArea>
#include <QTimer>

namespace assay {

BackendsPage::BackendsPage(Settings& settings, const Result<Runtime>& runtime)
{
    auto* column = new QVBoxLayout(new QWidget);
    column->setContentsMargins(0, theme::spaceS, 0, 0);
    column->setSpacing(0);
    const auto addSection = [column](const QString& title, QWidget* panel) {
        auto* heading = new Label(title, TextRole::Strong);
        heading->setContentsMargins(theme::spaceXl, theme::spaceL, theme::spaceXl, theme::spaceXs);
        column->addWidget(heading);
        column->addWidget(panel);
    };
    addSection(tr("Servers"), new ServersPanel(settings, runtime));
    column->addWidget(new Divider);
    addSection(tr("Container"), new ContainerPanel(settings, runtime));
    column->addStretch(1);

    m_area = static_cast<QScrollArea*>(scrollingPage(column->parentWidget()));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_area);
    findChild<ServerForm*>()->installEventFilter(this);
    for (Banner* message : findChildren<Banner*>())
        message->installEventFilter(this);
}

bool BackendsPage::eventFilter(QObject* watched, QEvent* event)
{
    // The nested layouts take several rounds of the event loop to make room.
    constexpr auto layoutDelay = std::chrono::milliseconds(50);
    if (event->type() == QEvent::ShowToParent && isVisible()) {
        auto* part = static_cast<QWidget*>(watched);
        QTimer::singleShot(layoutDelay, part,
            [this, part] { m_area->ensureWidgetVisible(part, 0, theme::spaceL); });
    }
    return false;
}

} // namespace assay
