#include "ui/chat/attachment_chip.h"

#include "core/text.h"
#include "ui/chat/row_parts.h"
#include "ui/widgets/label.h"

using namespace Qt::StringLiterals;

namespace assay {

AttachmentChip::AttachmentChip(bool removable, QWidget* parent)
    : Card(parent)
    , m_name(new Label({}, TextRole::SmallStrong, Color::Accent))
    , m_detail(new Label({}, TextRole::Small))
{
    setObjectName("attachment");
    setFill(Color::AccentTint);
    setOutline(Color::AccentTint);
    setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
    m_detail->setOverflow(Label::Overflow::Elide);
    auto* line = bareLayout<QHBoxLayout>(theme::spaceS, this);
    line->setContentsMargins(removable ? QMargins(10, 0, 0, 0) : QMargins(10, 4, 10, 4));
    line->addWidget(m_name);
    line->addWidget(m_detail, 1);
    if (removable) {
        addButton(*line, Icon::Close, tr("Remove the attached view"), "removeAttachment", this,
            [this] { emit removeWanted(); });
    }
}

void AttachmentChip::setView(const AttachedView& view)
{
    QStringList details{formatRows(view.rowCount), shortened(view.description.simplified(), 200)};
    details.removeAll(QString());
    m_name->setText(shortened(view.table.simplified(), 32));
    m_detail->setText(details.join(u" · "));
    setAccessibleName(tr("Attached view of %1").arg(view.table));
    setToolTip(plainToolTip(
        tr("Claude gets this with the question:") + u'\n' + view.text.section(u'\n', 1, -2)));
}

} // namespace assay
