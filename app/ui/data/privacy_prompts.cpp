#include "ui/data/privacy_prompts.h"

#include "store/privacy.h"
#include "ui/widgets/label.h"
#include "ui/widgets/popover.h"

namespace assay {

void PrivacyPrompt::hide(const QMap<QString, QStringList>& columnsByTable) const
{
    QStringList columns;
    for (const QStringList& ofTable : columnsByTable)
        columns += ofTable;
    confirm(columns.size() == 1 ? tr("Hide “%1” from Claude?").arg(columns.first())
                                : tr("Hide %n column(s) from Claude?", "", int(columns.size())),
        tr("In every conversation of this project, Claude starts afresh and Python restarts "
           "without earlier variables or files. What was already sent cannot be recalled.")
            + u' ' + tr("Background commands end."),
        tr("Hide"), [columnsByTable](Privacy& target) {
            Result<> hidden;
            for (const auto& [table, names] : columnsByTable.asKeyValueRange()) {
                if (hidden)
                    hidden = target.hide(table, names);
            }
            return hidden;
        });
}

void PrivacyPrompt::turnOnSchemaOnly() const
{
    confirm(tr("Turn on schema-only mode?"),
        tr("In every conversation of this project, Claude starts afresh. What was already sent "
           "cannot be recalled.")
            + u' ' + tr("Background commands end."),
        tr("Turn on"), [](Privacy& target) { return target.setSchemaOnly(true); });
}

void PrivacyPrompt::confirm(const QString& title, const QString& consequences,
    const QString& acceptText, const std::function<Result<>(Privacy&)>& change) const
{
    const auto apply = [change, target = &privacy, onError = onError] {
        if (const Result<> changed = change(*target); !changed)
            onError(changed.error());
    };
    if (!privacy.hasHistory())
        return apply();
    auto* popover = new Popover(title, acceptText, parent);
    auto* text = new Label(consequences, TextRole::Small);
    text->setOverflow(Label::Overflow::Wrap);
    popover->addWidget(text);
    popover->setAccessibleDescription(consequences);
    QObject::connect(popover, &Popover::accepted, &privacy, apply);
    popover->showAt(globalPosition);
}

} // namespace assay
