#pragma once

#include "ui/widgets/code_view.h"

#include <Qsci/qsciscintilla.h>

namespace assay {

class NameCompleter;

/// The QScintilla inside a CodeView: its colours, keys and wrapping.
class CodeEditor : public QsciScintilla {
    Q_OBJECT

public:
    explicit CodeEditor(QWidget* parent);

    void configure(CodeView::Language language, CodeView::Mode mode);
    CodeView::Language language() const { return m_language; }
    void setErrorLine(int line);
    void setCompletions(const QStringList& names);
    void setPlaceholderText(const QString& text);

    /// How many rows the text would wrap into at this width, counting no further than `limit`.
    int rowsAt(int width, int limit) const;
    int rowHeight() const;

signals:
    void submitted();
    void cancelled();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    void applyColors();
    void fitLineNumbers();
    void tintChanges();
    bool handleTab(const QKeyEvent& event);
    void breakLine();
    QString lineBeforeCursor() const;
    void offerNames(bool asked);

    CodeView::Language m_language = CodeView::Language::Python;
    CodeView::Mode m_mode = CodeView::Mode::ReadOnly;
    NameCompleter* m_completer = nullptr;
    QString m_placeholder;
    bool m_tabLeaves = false;
};

} // namespace assay
