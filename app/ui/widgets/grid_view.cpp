#include "ui/widgets/grid_view.h"

#include "ui/theme/painting.h"
#include "ui/widgets/label.h"

#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QTextLayout>
#include <QToolTip>

#include <optional>

namespace assay {

namespace {

constexpr int gridPadding = 10;
constexpr int widestColumn = 280;
constexpr int lettersMeasured = 60;

void paintGridText(QPainter& painter, const QRect& cell, const QString& text, const QFont& font,
    Color color, Qt::Alignment alignment)
{
    const QRect area = cell.adjusted(gridPadding, 0, -gridPadding, 0);
    QString line = text.left(400);
    line.replace(u'\n', u'↵')
        .replace(u'\t', u' ')
        .replace(QChar::LineSeparator, u'↵')
        .remove(u'\r');
    if (line.isEmpty())
        return;
    // Most texts fit, and are then shaped only once.
    QTextLayout layout(line, font, painter.device());
    layout.setCacheEnabled(true);
    const auto shape = [&layout] {
        layout.beginLayout();
        const QTextLine only = layout.createLine();
        layout.endLayout();
        return only;
    };
    QTextOption unbroken(Qt::AlignLeft | Qt::AlignAbsolute);
    unbroken.setWrapMode(QTextOption::NoWrap);
    layout.setTextOption(unbroken);
    QTextLine shaped = shape();
    if (shaped.naturalTextWidth() > area.width()) {
        layout.setText(QFontMetrics(font).elidedText(line, Qt::ElideRight, area.width()));
        shaped = shape();
    }
    const qreal spare
        = alignment.testFlag(Qt::AlignRight) ? area.width() - shaped.naturalTextWidth() : 0;
    const QFontMetrics metrics(font);
    const int baseline = area.y() + (area.height() - metrics.height()) / 2 + metrics.ascent();
    painter.setPen(theme::color(color));
    shaped.draw(&painter, {area.x() + spare, baseline - shaped.ascent()});
}

void paintRowLine(QPainter& painter, const QRect& cell)
{
    painter.fillRect(cell.x(), cell.bottom(), cell.width(), 1, theme::color(Color::Line));
}

Qt::Alignment alignmentIn(const QVariant& value)
{
    return Qt::Alignment::fromInt(value.toInt());
}

class GridHeader : public QHeaderView {
public:
    GridHeader(Qt::Orientation orientation, QWidget* parent)
        : QHeaderView(orientation, parent)
    {
        setSectionsClickable(true);
    }

protected:
    void paintSection(QPainter* painter, const QRect& rect, int section) const override
    {
        const auto value
            = [&](int role) { return model()->headerData(section, orientation(), role); };
        const bool horizontal = orientation() == Qt::Horizontal;
        painter->fillRect(rect, theme::color(horizontal ? Color::Panel : Color::Background));
        paintRowLine(*painter, rect);
        const QString title = value(Qt::DisplayRole).toString();
        if (!horizontal) {
            // Or a column that is partly scrolled away would run into the numbers.
            painter->fillRect(rect.right(), rect.y(), 1, rect.height(), theme::color(Color::Line));
            return paintGridText(*painter, rect.adjusted(0, 0, 2, -1), title,
                theme::font(TextRole::Small), Color::Muted, Qt::AlignRight);
        }

        const Qt::Alignment alignment = alignmentIn(value(Qt::TextAlignmentRole));
        const QString subtitle = value(SubtitleRole).toString();
        QRect line = rect;
        if (!subtitle.isEmpty()) {
            line = {rect.x(), rect.y() + 5, rect.width(), (rect.height() - 10) / 2};
            paintGridText(*painter, line.translated(0, line.height()), subtitle,
                theme::font(TextRole::Caption), Color::Muted, alignment);
        }
        paintGridText(
            *painter, line, title, theme::font(TextRole::SmallStrong), Color::Text, alignment);
    }

    void paintEvent(QPaintEvent* event) override
    {
        // Below the last row number there is nothing, not a grey strip.
        if (orientation() == Qt::Vertical)
            QHeaderView::paintEvent(std::make_unique<QPaintEvent>(
                event->rect() & QRect(0, 0, width(), length() - offset()))
                    .get());
        else
            QHeaderView::paintEvent(event);
    }
};

class GridDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
        const QModelIndex& index) const override
    {
        painter->save();
        if (option.state & QStyle::State_Selected)
            painter->fillRect(option.rect, theme::color(Color::AccentTint));
        paintRowLine(*painter, option.rect);

        const bool missing = index.data(MissingRole).toBool();
        followApplicationFont();
        const QFont& upright = index.data(KeyRole).toBool() ? m_strong : m_plain;
        const QFont& font = missing ? m_italic : upright;
        paintGridText(*painter, option.rect.adjusted(0, 0, 0, -1),
            missing ? GridView::tr("missing") : index.data().toString(), font,
            missing ? Color::Muted : Color::Text, alignmentIn(index.data(Qt::TextAlignmentRole)));
        if (option.state & QStyle::State_HasFocus)
            theme::paintRounded(*painter, option.rect, 2, {}, theme::color(Color::Accent));
        painter->restore();
    }

    bool helpEvent(QHelpEvent* event, QAbstractItemView* view, const QStyleOptionViewItem& option,
        const QModelIndex& index) override
    {
        const QString text = index.data().toString();
        const bool cut = option.fontMetrics.horizontalAdvance(text.left(400))
            > option.rect.width() - 2 * gridPadding;
        QToolTip::showText(event->globalPos(), cut ? plainToolTip(text) : QString(), view);
        return true;
    }

private:
    /// A new font for each cell would have to find its engine each time.
    void followApplicationFont() const
    {
        if (m_base == QGuiApplication::font())
            return;
        m_base = QGuiApplication::font();
        m_plain = m_italic = theme::font(TextRole::Small);
        m_italic.setItalic(true);
        m_strong = theme::font(TextRole::SmallStrong);
    }

    mutable std::optional<QFont> m_base;
    mutable QFont m_plain;
    mutable QFont m_italic;
    mutable QFont m_strong;
};

} // namespace

GridView::GridView(bool subtitles, QWidget* parent)
    : QTableView(parent)
{
    setHorizontalHeader(new GridHeader(Qt::Horizontal, this));
    setVerticalHeader(new GridHeader(Qt::Vertical, this));
    setItemDelegate(new GridDelegate(this));
    setFont(theme::font(TextRole::Small));
    setFrameShape(QFrame::NoFrame);
    setShowGrid(false);
    setEditTriggers(NoEditTriggers);
    setSelectionMode(ContiguousSelection);
    setTabKeyNavigation(false);
    setHorizontalScrollMode(ScrollPerPixel);
    setVerticalScrollMode(ScrollPerItem);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    horizontalHeader()->setFixedHeight(subtitles ? 2 * fontMetrics().height() + 12 : rowStep() + 6);
    verticalHeader()->setMinimumSectionSize(1);
    verticalHeader()->setDefaultSectionSize(rowStep());
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    if (auto* corner = findChild<QAbstractButton*>())
        corner->setAccessibleName(tr("Select all"));
}

int GridView::rowStep() const
{
    return fontMetrics().height() + 9;
}

int GridView::widthFor(int column, const QString& longestText) const
{
    const auto measure = [](TextRole role, const QString& text) {
        return QFontMetrics(theme::font(role)).horizontalAdvance(text.left(lettersMeasured));
    };
    const auto header
        = [&](int role) { return model()->headerData(column, Qt::Horizontal, role).toString(); };
    const int widest = std::max({measure(TextRole::SmallStrong, header(Qt::DisplayRole)),
        measure(TextRole::Caption, header(SubtitleRole)),
        measure(TextRole::SmallStrong, longestText) * 21 / 20});
    return qBound(68, widest + 2 * gridPadding + 4, widestColumn);
}

QRect GridView::selectedBlock() const
{
    QRect block;
    for (const QItemSelectionRange& range : selectionModel()->selection())
        block |= QRect(range.left(), range.top(), range.width(), range.height());
    return block;
}

bool GridView::event(QEvent* event)
{
    if (event->type() == QEvent::ShortcutOverride) {
        const auto* key = static_cast<QKeyEvent*>(event);
        if (key->matches(QKeySequence::Copy) || key->matches(QKeySequence::SelectAll)) {
            event->accept();
            return true;
        }
    }
    return QTableView::event(event);
}

void GridView::keyPressEvent(QKeyEvent* event)
{
    // Typing would search every row of the column, which makes a paged model fetch them all.
    const bool typed = !event->text().isEmpty() && event->text().front().isPrint()
        && !(event->modifiers() & Qt::ControlModifier);
    if (event->matches(QKeySequence::Copy))
        emit copyRequested();
    else if (typed)
        event->ignore();
    else
        QTableView::keyPressEvent(event);
}

} // namespace assay
