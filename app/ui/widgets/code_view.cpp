#include "ui/widgets/code_view.h"

#include "ui/theme/painting.h"
#include "ui/widgets/code_editor.h"

#include <QEvent>
#include <QPainter>

namespace assay {

namespace {

QMargins codePadding(CodeView::Mode mode)
{
    if (mode == CodeView::Mode::Composer)
        return {};
    return {mode == CodeView::Mode::Editor ? theme::spaceXs : theme::spaceM - 1, 10, theme::spaceXs,
        10};
}

} // namespace

CodeView::CodeView(Language language, Mode mode, QWidget* parent)
    : QWidget(parent)
    , m_editor(new CodeEditor(this))
    , m_mode(mode)
{
    QSizePolicy policy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
    setFocusProxy(m_editor);
    m_editor->configure(language, mode);

    connect(m_editor, &CodeEditor::submitted, this, &CodeView::submitted);
    connect(m_editor, &CodeEditor::cancelled, this, &CodeView::cancelled);
    connect(m_editor, &CodeEditor::textChanged, this, [this] {
        followEditor();
        emit codeChanged();
    });
}

CodeView::Language CodeView::languageNamed(const QString& name)
{
    if (name == u"shell")
        return Language::Shell;
    if (name == u"node")
        return Language::JavaScript;
    return name == u"sql" ? Language::Sql : Language::Python;
}

void CodeView::setLanguage(Language language)
{
    m_editor->configure(language, m_mode);
}

void CodeView::setMode(Mode mode)
{
    m_mode = mode;
    m_editor->configure(m_editor->language(), mode);
    placeEditor();
    update();
}

void CodeView::setCode(const QString& code)
{
    const QString present = m_editor->text();
    if (code == present)
        return;
    if (m_mode == Mode::ReadOnly && code.startsWith(present)) {
        m_editor->append(code.mid(present.size()));
        return;
    }
    m_editor->setErrorLine(0);
    m_editor->setText(code);
    if (m_mode != Mode::ReadOnly)
        m_editor->SendScintilla(CodeEditor::SCI_DOCUMENTEND);
}

QString CodeView::code() const
{
    return m_editor->text();
}

void CodeView::setErrorLine(int line)
{
    m_editor->setErrorLine(line);
}

void CodeView::setLineRange(int minimum, int maximum)
{
    m_minimumLines = minimum;
    m_maximumLines = maximum;
    followEditor();
}

void CodeView::setCompletions(const QStringList& names)
{
    m_editor->setCompletions(names);
}

void CodeView::setPlaceholderText(const QString& text)
{
    m_editor->setPlaceholderText(text);
}

QSize CodeView::sizeHint() const
{
    return {theme::readingWidth,
        heightForWidth(testAttribute(Qt::WA_Resized) ? width() : theme::readingWidth)};
}

QSize CodeView::minimumSizeHint() const
{
    return QSize(120, m_minimumLines * m_editor->rowHeight()).grownBy(codePadding(m_mode));
}

int CodeView::heightForWidth(int width) const
{
    const QMargins padding = codePadding(m_mode);
    const int rows = m_editor->rowsAt(width - padding.left() - padding.right(), m_maximumLines);
    return qMax(rows, m_minimumLines) * m_editor->rowHeight() + padding.top() + padding.bottom();
}

void CodeView::placeEditor()
{
    m_editor->setGeometry(rect().marginsRemoved(codePadding(m_mode)));
    followEditor();
}

void CodeView::followEditor()
{
    const bool scrolls = m_editor->rowsAt(m_editor->width(), m_maximumLines + 1) > m_maximumLines;
    m_editor->SendScintilla(CodeEditor::SCI_SETVSCROLLBAR, scrolls);
    const int height = heightForWidth(width());
    if (std::exchange(m_announcedHeight, height) != height || !isVisible())
        updateGeometry();
}

bool CodeView::event(QEvent* event)
{
    if (event->type() == QEvent::Resize)
        placeEditor();
    return QWidget::event(event);
}

void CodeView::paintEvent(QPaintEvent*)
{
    if (m_mode != Mode::Composer)
        QPainter(this).fillRect(rect(), theme::color(Color::Panel));
}

} // namespace assay
