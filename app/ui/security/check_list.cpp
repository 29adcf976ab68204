#include "ui/security/check_list.h"

#include "ui/chat/row_parts.h"
#include "ui/widgets/label.h"

#include <QPainter>

namespace assay {
namespace {

class CheckMark : public QWidget {
public:
    CheckMark(Icon shape, Color tint, const QString& meaning)
        : m_icon(theme::icon(shape, tint))
    {
        setFixedSize(theme::iconSize, theme::iconSize);
        setAccessibleName(meaning);
        setToolTip(plainToolTip(meaning));
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        m_icon.paint(&painter, rect());
    }

private:
    QIcon m_icon;
};

QWidget* makeCheckMark(CheckList::Mark mark)
{
    switch (mark) {
    case CheckList::Mark::InForce:
        return new CheckMark(Icon::Shield, Color::Accent, CheckList::tr("In force"));
    case CheckList::Mark::Weakened:
        return new CheckMark(Icon::Warning, Color::Warning, CheckList::tr("Weaker than usual"));
    case CheckList::Mark::Passed:
        return new CheckMark(Icon::Check, Color::Accent, CheckList::tr("Passed the self-test"));
    case CheckList::Mark::Failed:
        break;
    }
    return new CheckMark(Icon::Close, Color::Error, CheckList::tr("Failed the self-test"));
}

} // namespace

CheckList::CheckList(QWidget* parent)
    : QWidget(parent)
{
    bareLayout<QVBoxLayout>(theme::spaceS, this);
    hide();
}

void CheckList::setRows(const QList<Row>& rows)
{
    // Rows that stay keep their widgets, and so any text that is selected in them.
    const qsizetype kept = std::ranges::mismatch(m_rows, rows).in1 - m_rows.begin();
    while (layout()->count() > kept)
        delete layout()->itemAt(int(kept))->widget();
    for (const Row& row : rows.sliced(kept))
        layout()->addWidget(makeRow(row));
    m_rows = rows;
    setVisible(!rows.isEmpty());
}

QWidget* CheckList::makeRow(const Row& row)
{
    auto* widget = new QWidget;
    auto* line = bareLayout<QHBoxLayout>(theme::spaceS, widget);
    line->addWidget(makeCheckMark(row.mark), 0, Qt::AlignTop);
    auto* words = bareLayout<QVBoxLayout>(1);
    line->addLayout(words, 1);
    const auto add = [words](const QString& text, TextRole role, Color color) {
        if (text.isEmpty())
            return;
        auto* label = new Label(text, role, color);
        label->setOverflow(Label::Overflow::Wrap);
        label->setSelectable(true);
        words->addWidget(label);
    };
    add(row.title, TextRole::SmallStrong, row.mark == Mark::Failed ? Color::Error : Color::Text);
    add(row.text, TextRole::Small, Color::Text);
    add(row.note, TextRole::Caption, Color::Muted);
    return widget;
}

} // namespace assay
