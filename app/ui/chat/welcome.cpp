#include "ui/chat/welcome.h"

#include "core/text.h"
#include "ui/chat/row_parts.h"
#include "ui/chat/starter_list.h"
#include "ui/settings/key_panel.h"
#include "ui/widgets/card.h"
#include "ui/widgets/label.h"

#include <QPainter>

namespace assay {
namespace {

class DropZone : public QWidget {
public:
    static constexpr int emblemSide = 52;
    static constexpr int padding = 32;

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        QColor dashes = theme::color(Color::Muted);
        dashes.setAlpha(110);
        QPen pen(dashes);
        pen.setDashPattern({5, 4});
        painter.setPen(pen);
        painter.drawRoundedRect(
            QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), theme::radiusL, theme::radiusL);

        const QRect emblem((width() - emblemSide) / 2, padding, emblemSide, emblemSide);
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme::color(Color::AccentTint));
        painter.drawEllipse(emblem);
        theme::icon(Icon::Upload, Color::Accent).paint(&painter, emblem.adjusted(14, 14, -14, -14));
    }
};

Label* addParagraph(
    QVBoxLayout& column, const QString& text, TextRole role, Color color, Qt::Alignment alignment)
{
    auto* label = new Label(text, role, color);
    label->setOverflow(Label::Overflow::Wrap);
    label->setAlignment(alignment);
    column.addWidget(label);
    return label;
}

} // namespace

Welcome::Welcome(Services& services, QWidget* parent)
    : QScrollArea(parent)
    , m_services(services)
    , m_starters(new StarterList(services))
    , m_dropZone(makeDropZone())
    , m_start(makeStart())
{
    setObjectName("welcome");
    setAccessibleName(tr("Getting started"));
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setWidgetResizable(true);

    auto* content = new QWidget;
    content->setMaximumWidth(620);
    m_column = bareLayout<QVBoxLayout>(theme::spaceL, content);
    m_column->addStretch();
    m_column->addWidget(m_dropZone);
    m_column->addWidget(m_start);
    m_column->addStretch();
    auto* page = new QWidget;
    auto* centred = new QHBoxLayout(page);
    centred->setContentsMargins(theme::spaceXl, theme::spaceL, theme::spaceXl, 0);
    centred->addStretch();
    centred->addWidget(content, 100);
    centred->addStretch();
    setWidget(page);

    setTables({}, {});
    setReading({});
    connect(&services.keys, &KeyStore::changed, this, &Welcome::offerKeyIfMissing);
}

QWidget* Welcome::makeDropZone()
{
    auto* zone = new DropZone;
    zone->setObjectName("dropZone");
    auto* inside = new QVBoxLayout(zone);
    inside->setContentsMargins(DropZone::padding,
        DropZone::padding + DropZone::emblemSide + theme::spaceL, DropZone::padding,
        DropZone::padding);
    inside->setSpacing(theme::spaceS);
    m_dropTitle = addParagraph(*inside, {}, TextRole::Title, Color::Text, Qt::AlignHCenter);
    m_dropHint = addParagraph(*inside, {}, TextRole::Body, Color::Muted, Qt::AlignHCenter);
    auto* buttons = bareLayout<QHBoxLayout>(theme::spaceS);
    inside->addSpacing(theme::spaceS);
    inside->addLayout(buttons);
    buttons->addStretch();
    addButton(
        *buttons, tr("Choose files…"), "chooseFiles", this, [this] { emit chooseFilesWanted(); },
        Button::Role::Outlined);
    addButton(
        *buttons, tr("Try sample data"), "sampleData", this, [this] { emit sampleWanted(); },
        Button::Role::Outlined);
    buttons->addStretch();
    return zone;
}

QWidget* Welcome::makeStart()
{
    auto* start = new QWidget;
    auto* column = bareLayout<QVBoxLayout>(theme::spaceS, start);
    m_title = addParagraph(*column, {}, TextRole::Title, Color::Text, Qt::AlignLeft);
    addParagraph(*column,
        tr("A first step writes Python that you can read and edit, and runs it in the sandbox. "
           "Or write a question, Python or SQL below."),
        TextRole::Body, Color::Muted, Qt::AlignLeft);
    column->addSpacing(theme::spaceS);
    column->addWidget(m_starters);
    return start;
}

void Welcome::setTables(const QList<Table>& tables, const QString& wanted)
{
    m_dropZone->setVisible(tables.isEmpty());
    m_start->setVisible(!tables.isEmpty());
    m_starters->setTables(tables, wanted);
    m_title->setText(tables.size() == 1
            ? tr("Explore %1").arg(shortened(tables.first().name, 32))
            : tr("Explore your %n table(s)", nullptr, static_cast<int>(tables.size())));
}

void Welcome::setReading(const QString& name)
{
    m_dropTitle->setText(
        name.isEmpty() ? tr("Drop a data file here") : tr("Reading %1…").arg(shortened(name, 32)));
    m_dropHint->setText(name.isEmpty()
            ? tr("Files are read on this computer, and code runs in a sandbox with no network.")
            : tr("You can ask now. Your question is sent once the table has been read."));
}

void Welcome::showEvent(QShowEvent* event)
{
    QScrollArea::showEvent(event);
    offerKeyIfMissing();
}

void Welcome::hideEvent(QHideEvent* event)
{
    QScrollArea::hideEvent(event);
    // Until now it stayed, to show the outcome of the connection test.
    if (m_keyCard && m_services.keys.state() == KeyStore::State::Available)
        std::exchange(m_keyCard, nullptr)->deleteLater();
}

void Welcome::offerKeyIfMissing()
{
    const KeyStore::State state = m_services.keys.state();
    if (m_keyCard || state == KeyStore::State::Loading || state == KeyStore::State::Available)
        return;
    m_keyCard = new Card;
    m_keyCard->setObjectName("keyCard");
    auto* column = new QVBoxLayout(m_keyCard);
    column->setContentsMargins(theme::spaceL, theme::spaceL, theme::spaceL, theme::spaceL);
    column->setSpacing(theme::spaceS);
    addParagraph(*column, tr("Connect Claude"), TextRole::Strong, Color::Text, Qt::AlignLeft);
    addParagraph(*column,
        tr("Questions need an Anthropic API key. Claude then gets your question, a summary of each "
           "table with its first rows, and the results of steps. First steps, Python and SQL work "
           "without a key."),
        TextRole::Small, Color::Muted, Qt::AlignLeft);
    auto* panel = new KeyPanel(m_services.settings, m_services.keys, m_services.models);
    connect(panel, &KeyPanel::connected, this, &Welcome::connected);
    column->addWidget(panel);
    m_column->insertWidget(3, m_keyCard);
}

} // namespace assay
