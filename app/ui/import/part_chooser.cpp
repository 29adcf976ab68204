#include "ui/import/part_chooser.h"

#include "core/text.h"
#include "data/table_parts.h"
#include "store/table_library.h"
#include "ui/widgets/button.h"
#include "ui/widgets/label.h"
#include "ui/widgets/popover.h"

#include <QAction>
#include <QCoreApplication>
#include <QListWidget>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

constexpr int partsInView = 10;

class PartList : public QListWidget {
    Q_DECLARE_TR_FUNCTIONS(PartList)

public:
    PartList(const QList<SourcePart>& parts, const QStringList& held)
    {
        setObjectName("parts");
        setAccessibleName(tr("What the file holds"));
        setSelectionMode(NoSelection);
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        const int rowHeight = fontMetrics().height() + theme::spaceM;
        for (const SourcePart& part : parts) {
            auto* item = new QListWidgetItem(
                part.rows < 0 ? part.name : u"%1 · %2"_s.arg(part.name, formatRows(part.rows)),
                this);
            item->setData(Qt::UserRole, part.name);
            item->setCheckState(held.contains(part.name) ? Qt::Checked : Qt::Unchecked);
            item->setSizeHint({1, rowHeight});
        }
        setFixedHeight(std::min(count(), partsInView) * rowHeight + 2 * frameWidth() + 2);
    }

    QStringList ticked() const
    {
        QStringList names;
        for (int row = 0; row < count(); ++row) {
            if (item(row)->checkState() == Qt::Checked)
                names.append(item(row)->data(Qt::UserRole).toString());
        }
        return names;
    }

    void tickAll()
    {
        for (int row = 0; row < count(); ++row)
            item(row)->setCheckState(Qt::Checked);
    }
};

} // namespace

bool hasPartsToChoose(const Table& table)
{
    return table.origin == Origin::File && table.parts.size() > 1;
}

QString choosePartsTitle(const Table& table)
{
    if (partOption(table) == u"member")
        return PartList::tr("Choose files…");
    return table.format == u"workbook" ? PartList::tr("Choose sheets…")
                                       : PartList::tr("Choose tables…");
}

void offerParts(TableLibrary& library, const QString& name, QWidget* anchor)
{
    const auto table = library.table(name);
    if (!table)
        return;
    QStringList held;
    for (const Table& sibling : library.siblingsOf(*table))
        held.append(sibling.used.value(partOption(*table)));

    auto* popover = new Popover(
        shortened(table->sourcePath.section(u'/', -1), 80), PartList::tr("Import"), anchor);
    auto* hint
        = new Label(PartList::tr("Each one you tick becomes a table. Clearing a tick removes "
                                 "that table from the project."),
            TextRole::Small, Color::Muted);
    hint->setOverflow(Label::Overflow::Wrap);
    auto* list = new PartList(table->parts, held);
    auto* all = new Button(PartList::tr("Tick all"), Button::Role::Link);
    all->setObjectName("tickAll");
    all->setLeftAligned(true);
    popover->addWidget(hint);
    popover->addWidget(list);
    popover->addWidget(all);
    popover->setFocusProxy(list);

    QObject::connect(all, &Button::clicked, list, [list] { list->tickAll(); });
    auto* accept = popover->findChild<Button*>(u"accept"_s);
    const auto allowAccept = [accept, list] { accept->setEnabled(!list->ticked().isEmpty()); };
    allowAccept();
    QObject::connect(list, &QListWidget::itemChanged, accept, allowAccept);
    for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Enter})
        list->addAction({}, key, accept, &Button::click)->setShortcutContext(Qt::WidgetShortcut);
    QObject::connect(popover, &Popover::accepted, &library, [&library, name, list] {
        if (const auto chosen = library.chooseParts(name, list->ticked()); !chosen)
            emit library.problem(chosen.error());
    });
    popover->showAt(
        anchor->mapToGlobal(QPoint((anchor->width() - popover->width()) / 2, theme::headerHeight)));
}

} // namespace assay
