#include "ui/chat/question_row.h"

#include <QScopedValueRollback>

#include "agent/conversation.h"
#include "core/text.h"
#include "ui/chat/attachment_chip.h"
#include "ui/chat/message_edit.h"
#include "ui/chat/row_parts.h"
#include "ui/chat/secret_warning.h"
#include "ui/widgets/card.h"
#include "ui/widgets/label.h"

#include <QEvent>

namespace assay {
namespace {

constexpr QMargins bubblePadding(14, 9, 14, 9);
constexpr qsizetype shownQuestionLength = 4000;

} // namespace

QuestionRow::QuestionRow(Conversation& conversation, const Item& item)
    : Row(conversation)
    , m_eventId(item.eventId)
    , m_text(item.text)
    , m_bubble(new Card(this))
    , m_label(new Label(
          shortened(item.text, shownQuestionLength), TextRole::Reading, Color::Text, m_bubble))
    , m_edit(new Button(Icon::Edit, tr("Edit this question"), this))
{
    setAccessibleName(tr("Your question"));
    m_bubble->setFill(Color::Panel);
    m_bubble->setOutline(Color::Panel);
    m_bubble->setRadius(theme::radiusL);
    m_label->setObjectName("question");
    m_label->setOverflow(Label::Overflow::Wrap);
    m_label->setSelectable(true);
    m_edit->setObjectName("editQuestion");
    connect(m_edit, &Button::clicked, this, &QuestionRow::openEditor);
    if (!item.attachment.isEmpty()) {
        m_chip = new AttachmentChip(false, this);
        m_chip->setView(item.attachment);
    }
    addBranchSwitch();
}

void QuestionRow::present(const Item& /*item*/, const RowPlace& place)
{
    m_edit->setEnabled(!place.busy);
    if (m_branches)
        m_branches->setEnabled(!place.busy);
}

void QuestionRow::addBranchSwitch()
{
    const QList<qint64> versions = m_conversation.journal().alternativesTo(m_eventId);
    if (versions.size() < 2)
        return;
    const qsizetype index = versions.indexOf(m_eventId);
    const auto showVersion = [this, versions](qsizetype wanted) {
        return [this, id = versions.value(wanted)] { check(m_conversation.showBranchOf(id)); };
    };
    m_branches = new QWidget(this);
    auto* line = bareLayout<QHBoxLayout>(0, m_branches);
    line->addStretch();
    addButton(*line, Icon::ChevronLeft, tr("Previous version"), "previousBranch", this,
        showVersion(index - 1))
        ->setEnabled(index > 0);
    line->addWidget(new Label(
        tr("%1 of %2").arg(index + 1).arg(versions.size()), TextRole::Small, Color::Muted));
    addButton(
        *line, Icon::ChevronRight, tr("Next version"), "nextBranch", this, showVersion(index + 1))
        ->setEnabled(index + 1 < versions.size());
}

void QuestionRow::openEditor()
{
    m_editor = new Card(this);
    m_editor->setRadius(theme::radiusL);
    m_editor->setOutline(Color::Accent);
    auto* box = new MessageEdit;
    box->setObjectName("questionEditor");
    box->setAccessibleName(tr("Edited question"));
    box->setPlainText(m_text);
    box->moveCursor(QTextCursor::End);
    auto* secret = new SecretWarning(*box);
    const auto submit = [this, box, secret] {
        if (secret->holdsBack(m_conversation.disclosure().ownKey))
            return;
        const QScopedValueRollback sending(m_isSending, true);
        if (check(m_conversation.askInstead(m_eventId, box->toPlainText())))
            closeEditor();
    };
    connect(box, &MessageEdit::submitted, this, submit);
    connect(secret, &SecretWarning::sendWanted, this, submit);
    connect(box, &MessageEdit::cancelled, this, &QuestionRow::closeEditor);

    auto* hint = new Label(
        tr("This starts a new branch. The present one is kept."), TextRole::Small, Color::Muted);
    hint->setOverflow(Label::Overflow::Elide);
    auto* buttons = bareLayout<QHBoxLayout>(theme::spaceS);
    buttons->addWidget(hint, 1);
    auto* column = new QVBoxLayout(m_editor);
    column->setContentsMargins(theme::spaceM, theme::spaceM, theme::spaceM, theme::spaceM);
    column->addWidget(box);
    column->addWidget(secret);
    column->addLayout(buttons);
    addButton(
        *buttons, tr("Cancel"), "cancelEdit", this, [this] { closeEditor(); },
        Button::Role::Outlined);
    addButton(*buttons, tr("Send"), "sendEdit", this, submit, Button::Role::Primary);
    m_editor->show();
    box->setFocus();
    emit reshaped();
    arrange();
    updateGeometry();
}

QString QuestionRow::unsentEdit() const
{
    if (!m_editor || m_isSending)
        return {};
    const QString text = m_editor->findChild<MessageEdit*>()->toPlainText();
    return text == m_text ? QString() : text;
}

void QuestionRow::resumeEditing(const QString& text)
{
    openEditor();
    m_editor->findChild<MessageEdit*>()->setPlainText(text);
}

void QuestionRow::closeEditor()
{
    Card* editor = std::exchange(m_editor, nullptr);
    arrange();
    m_edit->setFocus();
    editor->hide();
    editor->deleteLater();
    updateGeometry();
}

QSize QuestionRow::bubbleSize(int width) const
{
    const int room = std::max(40, (width * 5 / 6) - bubblePadding.left() - bubblePadding.right());
    const int unwrapped
        = m_label->fontMetrics().size(Qt::TextExpandTabs, m_label->text()).width() + 4;
    const int textWidth = std::min(room, unwrapped);
    return QSize(textWidth, m_label->heightForWidth(textWidth)).grownBy(bubblePadding);
}

int QuestionRow::chipHeight() const
{
    return m_chip ? m_chip->sizeHint().height() + theme::spaceXs : 0;
}

int QuestionRow::heightForWidth(int width) const
{
    if (m_editor)
        return std::max(m_editor->sizeHint().height(), m_editor->heightForWidth(width));
    return chipHeight() + bubbleSize(width).height()
        + (m_branches ? m_branches->sizeHint().height() : 0);
}

bool QuestionRow::event(QEvent* event)
{
    if (event->type() == QEvent::Resize)
        arrange();
    else if (event->type() == QEvent::LayoutRequest)
        updateGeometry();
    return Row::event(event);
}

void QuestionRow::arrange()
{
    for (QWidget* part : std::initializer_list<QWidget*>{m_bubble, m_edit, m_chip, m_branches}) {
        if (part)
            part->setVisible(!m_editor);
    }
    if (m_editor)
        return m_editor->setGeometry(rect());
    const QSize size = bubbleSize(width());
    if (m_chip) {
        m_chip->resize(m_chip->sizeHint().boundedTo({width() * 5 / 6, chipHeight()}));
        m_chip->move(width() - m_chip->width(), 0);
    }
    m_bubble->setGeometry(width() - size.width(), chipHeight(), size.width(), size.height());
    m_label->setGeometry(m_bubble->rect().marginsRemoved(bubblePadding));
    m_edit->resize(m_edit->sizeHint());
    m_edit->move(m_bubble->x() - m_edit->width() - theme::spaceXs, m_bubble->y() + theme::spaceXs);
    if (m_branches)
        m_branches->setGeometry(
            0, chipHeight() + size.height(), width(), m_branches->sizeHint().height());
}

} // namespace assay
