#include "ui/chat/starter_list.h"

#include "agent/starter_code.h"
#include "core/text.h"
#include "ui/chat/column_chooser.h"
#include "ui/chat/row_parts.h"
#include "ui/widgets/card.h"
#include "ui/widgets/label.h"

#include <QGridLayout>
#include <QMenu>

#include <algorithm>
#include <array>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

constexpr std::array starterNames{"histogram"_L1, "trend"_L1, "scatter"_L1, "counts"_L1,
    "summary"_L1, "missing"_L1, "correlations"_L1, "columns"_L1};

Button* makeOffer(const QString& text, Icon icon)
{
    auto* button = new Button(text, Button::Role::Quiet);
    button->setFont(theme::font(TextRole::Body));
    button->setColor(Color::Text);
    button->setGlyph(icon);
    button->setLeftAligned(true);
    button->setToolTip(plainToolTip(text));
    // A long column name is elided, and never widens the list.
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    button->setMinimumHeight(32);
    return button;
}

} // namespace

StarterList::StarterList(Services& services, QWidget* parent)
    : QWidget(parent)
    , m_services(services)
{
    setObjectName("starters");
    setAccessibleName(tr("First steps"));
    bareLayout<QVBoxLayout>(0, this);
    connect(&services.keys, &KeyStore::changed, this, &StarterList::rebuild);
}

void StarterList::setTables(const QList<Table>& tables, const QString& wanted)
{
    QStringList names;
    std::optional<Table> shown;
    for (const Table& table : tables) {
        names.append(table.name);
        if (!shown || table.name == wanted || table.formerNames.contains(wanted))
            shown = table;
    }
    if (names == m_names && shown == m_table)
        return;
    m_names = names;
    m_table = shown;
    rebuild();
}

void StarterList::rebuild()
{
    const bool hadFocus = isAncestorOf(window()->focusWidget());
    if (m_content) {
        m_content->hide();
        std::exchange(m_content, nullptr)->deleteLater();
    }
    if (!m_table)
        return;
    m_content = new QWidget;
    auto* column = bareLayout<QVBoxLayout>(theme::spaceS, m_content);
    addHeading(*column);
    auto* tiles = bareLayout<QGridLayout>(theme::spaceS);
    column->addLayout(tiles);
    tiles->setColumnStretch(0, 1);
    tiles->setColumnStretch(1, 1);
    int place = 0;
    for (const Starter& starter : Starter::allFor(*m_table)) {
        tiles->addWidget(makeTile(starter), place / 2, place % 2);
        ++place;
    }
    addQuestions(*column);
    layout()->addWidget(m_content);
    m_content->show();
    if (hadFocus)
        m_content->findChild<Button*>()->setFocus();
}

void StarterList::addHeading(QVBoxLayout& column)
{
    auto* line = bareLayout<QHBoxLayout>(theme::spaceS);
    column.addLayout(line);
    line->addWidget(new Label(tr("First steps"), TextRole::Section, Color::Muted));
    line->addStretch();
    if (m_names.size() < 2)
        return;
    auto* chooser = new Button(shortened(m_table->name, 32), Button::Role::Quiet);
    chooser->setObjectName("starterTable");
    chooser->setGlyph(Icon::Table);
    chooser->setAccessibleName(tr("Table: %1").arg(m_table->name));
    auto* menu = new QMenu(chooser);
    for (const QString& name : std::as_const(m_names)) {
        QAction* action = menu->addAction(
            QString(name).replace(u'&', u"&&"_s), this, [this, name] { emit tableChosen(name); });
        action->setCheckable(true);
        action->setChecked(name == m_table->name);
    }
    chooser->setMenu(menu);
    line->addWidget(chooser);
}

QWidget* StarterList::makeTile(const Starter& starter)
{
    const QString name = starterNames.at(static_cast<size_t>(starter.kind));
    auto* tile = new Card;
    tile->setBackdrop(m_backdrop);
    auto* line = new QHBoxLayout(tile);
    line->setContentsMargins(3, 3, 3, 3);
    line->setSpacing(0);
    Button* run = makeOffer(starter.label(), starter.isChart() ? Icon::Chart : Icon::Table);
    run->setObjectName(u"start:"_s + name);
    connect(run, &Button::clicked, this, [this, starter] { choose(starter); });
    line->addWidget(run, 1);
    if (starter.choices(*m_table).isEmpty())
        return tile;

    auto* other = new Button(Icon::ChevronDown, tr("Choose other columns"));
    other->setObjectName(u"choose:"_s + name);
    other->setAccessibleDescription(starter.label());
    connect(other, &Button::clicked, this, [this, starter, tile] {
        // It goes with the tile, should the table change meanwhile.
        auto* chooser = new ColumnChooser(*m_table, starter, tile);
        connect(chooser, &ColumnChooser::accepted, this,
            [this, chooser] { choose(chooser->starter()); });
        chooser->showAt(tile->mapToGlobal(QPoint(0, tile->height() + 2)));
    });
    line->addWidget(other);
    return tile;
}

void StarterList::addQuestions(QVBoxLayout& column)
{
    const QStringList questions = suggestedQuestions(*m_table);
    if (m_services.keys.state() != KeyStore::State::Available || questions.isEmpty())
        return;
    column.addSpacing(theme::spaceS);
    column.addWidget(new Label(tr("Questions for Claude"), TextRole::Section, Color::Muted));
    auto* list = bareLayout<QVBoxLayout>(0);
    column.addLayout(list);
    for (const QString& question : questions) {
        Button* button = makeOffer(question, Icon::Sparkle);
        button->setObjectName("suggestedQuestion");
        connect(
            button, &Button::clicked, this, [this, question] { emit questionChosen(question); });
        list->addWidget(button);
    }
}

void StarterList::choose(const Starter& starter)
{
    emit stepChosen(starter.title(*m_table), starterCode(*m_table, starter));
}

} // namespace assay
