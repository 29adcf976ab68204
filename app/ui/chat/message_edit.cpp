#include "ui/chat/message_edit.h"

#include "ui/theme/tokens.h"

#include <QAbstractTextDocumentLayout>
#include <QKeyEvent>

namespace assay {

MessageEdit::MessageEdit(QWidget* parent)
    : QTextEdit(parent)
{
    setFont(theme::font(TextRole::Reading));
    setFrameShape(QFrame::NoFrame);
    setAcceptRichText(false);
    setAcceptDrops(false); // A dropped file is data for the window, not text for this box.
    setTabChangesFocus(true);
    document()->setDocumentMargin(2);
    connect(document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
        &MessageEdit::fitText);
    fitText();
}

bool MessageEdit::event(QEvent* event)
{
    // Otherwise the window's Stop shortcut would take the key.
    if (event->type() == QEvent::ShortcutOverride
        && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape) {
        event->accept();
        return true;
    }
    return QTextEdit::event(event);
}

void MessageEdit::keyPressEvent(QKeyEvent* event)
{
    const bool enter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (enter && event->modifiers().testFlag(Qt::ShiftModifier))
        textCursor().insertBlock();
    else if (enter)
        emit submitted();
    else if (event->key() == Qt::Key_Escape)
        emit cancelled();
    else
        QTextEdit::keyPressEvent(event);
}

void MessageEdit::fitText()
{
    constexpr int mostLines = 10;
    const int line = fontMetrics().lineSpacing();
    const int wanted = qCeil(document()->size().height());
    const int most = (mostLines * line) + 4;
    setVerticalScrollBarPolicy(wanted > most ? Qt::ScrollBarAlwaysOn : Qt::ScrollBarAlwaysOff);
    setFixedHeight(std::clamp(wanted, line + 6, most));
}

} // namespace assay
