#include "ui/settings/settings_form.h"

#include "ui/widgets/label.h"

#include <QScrollArea>

namespace assay {

QFormLayout* makeSettingsForm()
{
    auto* form = new QFormLayout(new QWidget);
    form->setContentsMargins(theme::spaceXl, theme::spaceXl, theme::spaceXl, theme::spaceL);
    form->setHorizontalSpacing(theme::spaceXl);
    form->setVerticalSpacing(theme::spaceM);
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    form->setLabelAlignment(Qt::AlignLeft);
    return form;
}

QBoxLayout* addSetting(QFormLayout& form, const QString& title, QLatin1StringView id,
    QWidget* field, const QString& note)
{
    field->setObjectName(id);
    field->setAccessibleName(title);
    field->setAccessibleDescription(note);
    auto* column = new QVBoxLayout;
    column->setSpacing(theme::spaceXs);
    column->addWidget(field);
    if (!note.isEmpty()) {
        auto* hint = new Label(note, TextRole::Small, Color::Muted);
        hint->setOverflow(Label::Overflow::Wrap);
        column->addWidget(hint);
    }
    auto* label = new Label(title);
    label->setFixedHeight(30);
    form.addRow(label, column);
    return column;
}

QWidget* scrollingPage(QWidget* content)
{
    auto* area = new QScrollArea;
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setWidgetResizable(true);
    area->setWidget(content);
    return area;
}

} // namespace assay
