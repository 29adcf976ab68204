#include "ui/security/sent_text.h"

#include "ui/theme/tokens.h"

#include <QEvent>
#include <QScrollBar>

namespace assay {
namespace {

constexpr qsizetype mostSentMarks = 200;
constexpr int widestSentPicture = 520;

QTextCharFormat sentFormatOf(SentPassage::Kind kind)
{
    using enum SentPassage::Kind;
    QTextCharFormat format;
    if (kind == Heading)
        format.setFont(theme::font(TextRole::Strong));
    else
        format.setFont(theme::font(kind == Caption ? TextRole::Small : TextRole::Code));
    format.setForeground(theme::color(kind == Caption ? Color::Muted : Color::Text));
    return format;
}

} // namespace

SentText::SentText(QWidget* parent)
    : QTextEdit(parent)
{
    setObjectName("sentText");
    setAccessibleName(tr("Content of the request"));
    setReadOnly(true);
    setUndoRedoEnabled(false);
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    setTabChangesFocus(true);
    setFrameShape(QFrame::NoFrame);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    document()->setDocumentMargin(theme::spaceL);
}

void SentText::showPage(const SentPage& page, const QString& searched)
{
    m_page = page;
    m_searched = searched;
    fill();
}

void SentText::changeEvent(QEvent* event)
{
    QTextEdit::changeEvent(event);
    if (event->type() == QEvent::PaletteChange && !m_page.isEmpty())
        fill();
}

void SentText::fill()
{
    setExtraSelections({});
    clear();
    QTextCursor cursor(document());
    cursor.beginEditBlock();
    for (const SentPassage& passage : std::as_const(m_page)) {
        if (!cursor.atStart()) {
            QTextBlockFormat spaced;
            spaced.setTopMargin(
                passage.kind == SentPassage::Kind::Heading ? theme::spaceXl : theme::spaceS);
            cursor.insertBlock(spaced);
        }
        if (passage.kind == SentPassage::Kind::Image) {
            insertPicture(cursor, passage.text);
            continue;
        }
        const QStringList lines = passage.text.split(u'\n');
        for (qsizetype i = 0; i < lines.size(); ++i) {
            if (i > 0)
                cursor.insertBlock(QTextBlockFormat());
            cursor.insertText(lines[i], sentFormatOf(passage.kind));
        }
    }
    cursor.endEditBlock();
    moveCursor(QTextCursor::Start);
    markSearched();
}

void SentText::insertPicture(QTextCursor& cursor, const QString& base64)
{
    const QImage image = QImage::fromData(QByteArray::fromBase64(base64.toLatin1()), "PNG");
    if (image.isNull()) {
        cursor.insertText(
            tr("A picture that cannot be shown."), sentFormatOf(SentPassage::Kind::Caption));
        return;
    }
    const int width = std::min(image.width(), qRound(widestSentPicture * devicePixelRatio()));
    QImage fitted = image.scaledToWidth(width, Qt::SmoothTransformation);
    fitted.setDevicePixelRatio(devicePixelRatio());
    cursor.insertImage(fitted);
}

void SentText::markSearched()
{
    QList<ExtraSelection> marks;
    QTextCharFormat marked;
    marked.setBackground(theme::color(Color::Accent));
    marked.setForeground(theme::color(Color::OnAccent));
    for (QTextCursor hit = document()->find(m_searched);
        !hit.isNull() && marks.size() < mostSentMarks; hit = document()->find(m_searched, hit))
        marks.append({hit, marked});
    setExtraSelections(marks);
    if (marks.isEmpty())
        return;
    QTextCursor first = marks.first().cursor;
    first.clearSelection();
    setTextCursor(first);
    QScrollBar& bar = *verticalScrollBar();
    bar.setValue(bar.value() + cursorRect().top() - (viewport()->height() / 3));
}

} // namespace assay
