#include "ui/chat/step_warnings.h"

#include "ui/chat/row_parts.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/divider.h"
#include "ui/widgets/result_table_view.h"

namespace assay {

StepWarnings::StepWarnings(const QList<StepWarning>& warnings)
{
    auto* column = bareLayout<QVBoxLayout>(0, this);
    for (const StepWarning& warning : warnings) {
        if (!warning.isAboutRows())
            continue;
        auto* part = bareLayout<QVBoxLayout>(0);
        column->addLayout(part);
        part->addWidget(new Divider);
        add(warning, *part);
    }
}

void StepWarnings::add(const StepWarning& warning, QVBoxLayout& layout)
{
    auto* banner = new Banner(Banner::Tone::Warning, warning.message);
    banner->setObjectName("rowWarning");
    layout.addWidget(banner);
    if (warning.examples.isEmpty())
        return;
    Button* link = banner->addLink(tr("Show example rows"));
    link->setObjectName("showExampleRows");
    connect(link, &Button::clicked, this,
        [this, link, banner, part = &layout, examples = warning.examples] {
            // The table is made when it is first wanted, and comes after the banner.
            QWidget* table = part->itemAt(part->count() - 1)->widget();
            const bool opens = table == banner || table->isHidden();
            if (table == banner) {
                table = new ResultTableView(examples);
                table->setObjectName("exampleRows");
                part->addWidget(table);
            }
            table->setVisible(opens);
            link->setText(opens ? tr("Hide example rows") : tr("Show example rows"));
            emit reshaped();
        });
}

} // namespace assay
