#include "ui/charts/chart_titles_editor.h"

#include "data/chart_words.h"
#include "ui/widgets/label.h"

#include <QFormLayout>
#include <QLineEdit>

using namespace Qt::StringLiterals;

namespace assay {

ChartTitlesEditor::ChartTitlesEditor(const Chart& chart, QWidget* parent)
    : Popover(tr("Titles"), tr("Apply"), parent)
{
    Chart untitled = chart;
    untitled.titles = {};
    const ChartTitles automatic = ChartWords::titles(untitled);
    m_automatic
        = {{u"title"_s, automatic.title}, {u"x_title"_s, automatic.x}, {u"y_title"_s, automatic.y}};

    auto* body = new QWidget;
    auto* form = new QFormLayout(body);
    form->setContentsMargins({});
    const auto addField = [&](const QString& key, const QString& name) {
        auto* field = new QLineEdit(chart.titles[key].toString(m_automatic[key].toString()));
        field->setObjectName(key);
        field->setAccessibleName(name);
        field->setMaxLength(Chart::longestText);
        connect(field, &QLineEdit::returnPressed, this, &Popover::accept);
        form->addRow(new Label(name, TextRole::Small, Color::Muted), field);
        m_fields.append(field);
    };
    addField(u"title"_s, tr("Title"));
    if (chart.kind != ChartKind::Pie) {
        const bool categories = chart.axis == Chart::Axis::Category;
        addField(u"x_title"_s, categories ? tr("Categories") : tr("X axis"));
        addField(u"y_title"_s, categories ? tr("Values") : tr("Y axis"));
    }
    addWidget(body);
    m_fields.first()->selectAll();
    setFocusProxy(m_fields.first());
}

QJsonObject ChartTitlesEditor::titles() const
{
    QJsonObject edited;
    for (const QLineEdit* field : m_fields) {
        if (field->text() != m_automatic[field->objectName()].toString())
            edited.insert(field->objectName(), field->text());
    }
    return edited;
}

} // namespace assay
