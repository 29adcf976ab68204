#include "ui/widgets/code_editor.h"

#include "ui/theme/tokens.h"
#include "ui/widgets/code_grammar.h"
#include "ui/widgets/name_completer.h"

#include <QAbstractItemView>
#include <QMenu>
#include <QMimeData>
#include <QPainter>
#include <QScrollBar>
#include <qevent.h>

#include <array>

using namespace Qt::StringLiterals;

namespace assay {

namespace {

constexpr int errorMarker = 1;
constexpr int addedMarker = 2;
constexpr int removedMarker = 3;
constexpr int indentColumns = 4;
constexpr int caretRoom = 1;

/// Scintilla wraps only once it is on screen, so this predicts it: a row ends after a run of
/// blanks where there is one, and later rows are indented.
int wrappedRows(QStringView line, const QFontMetricsF& metrics, qreal width)
{
    const qreal letter = metrics.horizontalAdvance(u' ');
    const qreal tab = letter * indentColumns;
    int rows = 1;
    qreal x = 0;
    qreal rowStart = 0;
    qreal lastBreak = 0;
    qreal room = width;
    bool afterBlank = false;
    for (const QChar c : line) {
        qreal advance
            = c.unicode() < 0x80 || c.isSurrogate() ? letter : metrics.horizontalAdvance(c);
        if (c == u'\t')
            advance = (std::floor((x + 2) / tab) + 1) * tab - x;
        if (x + advance - rowStart >= room && x > rowStart) {
            rowStart = lastBreak > rowStart ? lastBreak : x;
            // Not the same as a tab in a font that also has wider glyphs.
            room = width - (metrics.averageCharWidth() * indentColumns);
            ++rows;
        }
        const bool blank = c == u' ' || c == u'\t';
        if (afterBlank && !blank)
            lastBreak = x;
        afterBlank = blank;
        x += advance;
    }
    return rows;
}

} // namespace

CodeEditor::CodeEditor(QWidget* parent)
    : QsciScintilla(parent)
{
    setFrameShape(QFrame::NoFrame);
    setUtf8(true);
    setEolMode(EolUnix);
    setIndentationsUseTabs(false);
    setTabWidth(indentColumns);
    setBackspaceUnindents(true);
    setMarginWidth(1, 0);
    for (const int marker : {errorMarker, addedMarker, removedMarker})
        markerDefine(Background, marker);
    SendScintilla(SCI_SETWRAPMODE, SC_WRAP_WHITESPACE);
    SendScintilla(SCI_SETWRAPSTARTINDENT, indentColumns);
    SendScintilla(SCI_SETHSCROLLBAR, 0);
    SendScintilla(SCI_SETVSCROLLBAR, 0);
    SendScintilla(SCI_SETMARGINLEFT, 0UL, long(caretRoom));
    SendScintilla(SCI_SETMARGINRIGHT, 0UL, long(caretRoom));
    setExtraAscent(2);
    setExtraDescent(1);
    connect(this, &QsciScintilla::linesChanged, this, &CodeEditor::fitLineNumbers);
    connect(this, &QsciScintilla::textChanged, this, &CodeEditor::tintChanges);
}

void CodeEditor::configure(CodeView::Language language, CodeView::Mode mode)
{
    m_language = language;
    m_mode = mode;
    const bool readOnly = mode == CodeView::Mode::ReadOnly;
    setReadOnly(readOnly);
    setCaretWidth(readOnly ? 0 : 1);
    SendScintilla(SCI_SETUNDOCOLLECTION, !readOnly);
    setAccessibleName(grammarOf(language).name());
    setAccessibleDescription(
        readOnly ? QString() : tr("To leave the editor, press Escape and then Tab."));

    const Grammar& grammar = grammarOf(language);
    SendScintilla(SCI_SETLEXER, grammar.lexer);
    SendScintilla(SCI_SETPROPERTY, "lexer.python.keywords2.no.sub.identifiers", "1");
    SendScintilla(SCI_SETKEYWORDS, uintptr_t(0), grammar.keywords);
    SendScintilla(SCI_SETKEYWORDS, uintptr_t(1), grammar.functions);
    applyColors();
    fitLineNumbers();
}

void CodeEditor::applyColors()
{
    const QColor paper
        = theme::color(m_mode == CodeView::Mode::Composer ? Color::Background : Color::Panel);
    const QFont code = theme::font(TextRole::Code);
    SendScintilla(SCI_STYLESETFONT, uintptr_t(STYLE_DEFAULT), code.family().toUtf8().constData());
    SendScintilla(SCI_STYLESETSIZEFRACTIONAL, STYLE_DEFAULT,
        long(qRound(QFontInfo(code).pointSizeF() * int(SC_FONT_SIZE_MULTIPLIER))));
    SendScintilla(SCI_STYLESETFORE, STYLE_DEFAULT, theme::color(Color::Text));
    SendScintilla(SCI_STYLESETBACK, STYLE_DEFAULT, paper);
    SendScintilla(SCI_STYLECLEARALL);
    for (const auto& [token, styles] : grammarOf(m_language).styles) {
        for (const int style : styles)
            SendScintilla(SCI_STYLESETFORE, style, theme::color(token));
    }
    setMarginsBackgroundColor(paper);
    setMarginsForegroundColor(theme::color(Color::Muted));
    setCaretForegroundColor(theme::color(Color::Text));
    setSelectionBackgroundColor(theme::color(Color::Selection));
    resetSelectionForegroundColor();
    setMarkerBackgroundColor(theme::color(Color::ErrorTint), errorMarker);
    setMarkerBackgroundColor(theme::color(Color::AccentTint), addedMarker);
    setMarkerBackgroundColor(theme::color(Color::ErrorTint), removedMarker);
}

void CodeEditor::tintChanges()
{
    if (m_language != CodeView::Language::Diff)
        return;
    markerDeleteAll();
    for (int line = 0; line < lines(); ++line) {
        if (const QString shown = text(line); shown.startsWith(u'+') || shown.startsWith(u'-'))
            markerAdd(line, shown.startsWith(u'+') ? addedMarker : removedMarker);
    }
}

void CodeEditor::fitLineNumbers()
{
    const bool numbered = m_mode == CodeView::Mode::Editor;
    const int digit = QFontMetrics(theme::font(TextRole::Code)).horizontalAdvance(u'9');
    const int digits = qMax(2, int(QString::number(lines()).size()));
    const int wanted = numbered ? digit * digits + theme::spaceXs : 0;
    if (wanted == marginWidth(0))
        return;
    setMarginLineNumbers(0, numbered);
    setMarginWidth(0, wanted);
    SendScintilla(SCI_SETMARGINLEFT, 0UL, long(numbered ? theme::spaceS : caretRoom));
}

void CodeEditor::setErrorLine(int line)
{
    markerDeleteAll(errorMarker);
    if (line > 0 && line <= lines())
        markerAdd(line - 1, errorMarker);
}

void CodeEditor::setCompletions(const QStringList& names)
{
    if (!m_completer) {
        m_completer = new NameCompleter(this);
        connect(m_completer, &NameCompleter::chosen, this,
            [this](const QString& typed, const QString& replacement) {
                const long end = SendScintilla(SCI_GETCURRENTPOS);
                SendScintilla(SCI_SETSEL, end - typed.toUtf8().size(), end);
                replaceSelectedText(replacement);
            });
    }
    m_completer->setNames(names);
}

void CodeEditor::setPlaceholderText(const QString& text)
{
    m_placeholder = text;
    viewport()->update();
}

int CodeEditor::rowsAt(int width, int limit) const
{
    const QFontMetricsF metrics(theme::font(TextRole::Code));
    const int room
        = qMax(60, width - marginWidth(0) - int(SendScintilla(SCI_GETMARGINLEFT)) - caretRoom);
    int rows = 0;
    for (int line = 0; line < lines() && rows < limit; ++line) {
        QString content = text(line).left(qsizetype(limit) * room / 4);
        while (content.endsWith(u'\n') || content.endsWith(u'\r'))
            content.chop(1);
        rows += wrappedRows(content, metrics, room);
    }
    return qMin(rows, limit);
}

int CodeEditor::rowHeight() const
{
    return textHeight(0);
}

bool CodeEditor::event(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange)
        applyColors();
    if (event->type() == QEvent::KeyPress && handleTab(*static_cast<QKeyEvent*>(event)))
        return true;
    if (event->type() == QEvent::ShortcutOverride) {
        const auto* key = static_cast<QKeyEvent*>(event);
        const bool submits
            = !isReadOnly() && (key->key() == Qt::Key_Return || key->key() == Qt::Key_Enter);
        if (submits || key->matches(QKeySequence::Copy) || key->matches(QKeySequence::SelectAll)) {
            event->accept();
            return true;
        }
    }
    return QsciScintilla::event(event);
}

bool CodeEditor::handleTab(const QKeyEvent& event)
{
    if (event.key() != Qt::Key_Tab && event.key() != Qt::Key_Backtab)
        return false;
    const bool forced = event.modifiers() & (Qt::ControlModifier | Qt::MetaModifier);
    if (!forced && !std::exchange(m_tabLeaves, false) && length() > 0)
        return false;
    // QScintilla's own version refuses to give up the focus.
    // NOLINTNEXTLINE(bugprone-parent-virtual-call)
    return QWidget::focusNextPrevChild(event.key() == Qt::Key_Tab);
}

void CodeEditor::paintEvent(QPaintEvent* event)
{
    QsciScintilla::paintEvent(event);
    if (length() > 0 || m_placeholder.isEmpty())
        return;
    QPainter painter(viewport());
    painter.setFont(theme::font(TextRole::Code));
    painter.setPen(theme::color(Color::Muted));
    const int left = int(SendScintilla(SCI_POINTXFROMPOSITION, 0UL, 0L)) + 2;
    painter.drawText(QRect(left, 0, width() - left, rowHeight()), Qt::AlignVCenter,
        painter.fontMetrics().elidedText(m_placeholder, Qt::ElideRight, width() - left));
}

void CodeEditor::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    const bool enter = key == Qt::Key_Return || key == Qt::Key_Enter;
    const bool control = event->modifiers() & (Qt::ControlModifier | Qt::MetaModifier);
    const bool offering = m_completer && m_completer->popup()->isVisible();
    const bool forCompleter = offering && (enter || key == Qt::Key_Tab || key == Qt::Key_Escape);
    if (forCompleter || (isReadOnly() && (enter || key == Qt::Key_Escape)))
        return event->ignore();

    if (key != Qt::Key_Shift)
        m_tabLeaves = key == Qt::Key_Escape;
    const bool plainSubmits
        = m_mode == CodeView::Mode::Composer && !(event->modifiers() & Qt::ShiftModifier);
    if (key == Qt::Key_Escape) {
        emit cancelled();
    } else if (enter && (control || plainSubmits)) {
        emit submitted();
    } else if (enter) {
        breakLine();
    } else if (control && key == Qt::Key_Space) {
        offerNames(true);
    } else {
        QsciScintilla::keyPressEvent(event);
        if (offering || (!event->text().isEmpty() && event->text().front().isPrint()))
            offerNames(false);
    }
    if (enter || key == Qt::Key_Escape)
        event->accept();
}

QString CodeEditor::lineBeforeCursor() const
{
    const long cursor = SendScintilla(SCI_GETSELECTIONSTART);
    const long start
        = SendScintilla(SCI_POSITIONFROMLINE, SendScintilla(SCI_LINEFROMPOSITION, cursor));
    return text(int(start), int(cursor));
}

void CodeEditor::breakLine()
{
    const QString before = lineBeforeCursor();
    const auto firstLetter = std::ranges::find_if(before, [](QChar c) { return !c.isSpace(); });
    QString indent = before.first(firstLetter - before.begin());
    if (const QString code = before.trimmed(); !code.isEmpty() && u":([{"_s.contains(code.back()))
        indent += QString(indentColumns, u' ');
    replaceSelectedText(u'\n' + indent);
}

void CodeEditor::offerNames(bool asked)
{
    if (!m_completer || isReadOnly())
        return;
    const long cursor = SendScintilla(SCI_GETCURRENTPOS);
    const QPoint caret(int(SendScintilla(SCI_POINTXFROMPOSITION, 0UL, cursor)),
        int(SendScintilla(SCI_POINTYFROMPOSITION, 0UL, cursor)));
    m_completer->offer(lineBeforeCursor(), m_language, {caret, QSize(1, rowHeight())}, asked);
}

void CodeEditor::wheelEvent(QWheelEvent* event)
{
    if (SendScintilla(SCI_GETVSCROLLBAR))
        QsciScintilla::wheelEvent(event);
    else
        event->ignore();
}

void CodeEditor::dragEnterEvent(QDragEnterEvent* event)
{
    if (event->mimeData()->hasUrls())
        event->ignore();
    else
        QsciScintilla::dragEnterEvent(event);
}

void CodeEditor::contextMenuEvent(QContextMenuEvent* event)
{
    // QScintilla's own catalogues lack some of our languages, so its menu is translated in ours.
    [[maybe_unused]] constexpr std::array labels{QT_TRANSLATE_NOOP("QsciScintilla", "&Undo"),
        QT_TRANSLATE_NOOP("QsciScintilla", "&Redo"), QT_TRANSLATE_NOOP("QsciScintilla", "Cu&t"),
        QT_TRANSLATE_NOOP("QsciScintilla", "&Copy"), QT_TRANSLATE_NOOP("QsciScintilla", "&Paste"),
        QT_TRANSLATE_NOOP("QsciScintilla", "Delete"),
        QT_TRANSLATE_NOOP("QsciScintilla", "Select All")};
    QMenu* menu = createStandardContextMenu();
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->popup(event->globalPos());
}

} // namespace assay
