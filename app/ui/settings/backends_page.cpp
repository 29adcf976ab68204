#include "ui/settings/backends_page.h"

#include "ui/settings/container_panel.h"
#include "ui/settings/servers_panel.h"
#include "ui/settings/settings_form.h"
#include "ui/widgets/divider.h"
#include "ui/widgets/label.h"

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
    auto* servers = new ServersPanel(settings, runtime);
    addSection(tr("Servers"), servers);
    column->addWidget(new Divider);
    auto* container = new ContainerPanel(settings, runtime);
    // The heading takes the place of its top margin.
    container->findChild<QFormLayout*>()->setContentsMargins(
        theme::spaceXl, 0, theme::spaceXl, theme::spaceL);
    addSection(tr("Container"), container);
    column->addStretch(1);

    auto* area = static_cast<QScrollArea*>(scrollingPage(column->parentWidget()));
    connect(servers, &ServersPanel::attentionWanted, area, [area](QWidget* part) {
        // Once the layout has made room for it.
        QTimer::singleShot(50, part, [area, part] { area->ensureWidgetVisible(part, 0, 16); });
    });
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(area);
}

} // namespace assay
