#pragma once

#include <QWidget>

namespace assay {

class CodeEditor;

/// Highlighted code, as high as its text up to a maximum, past which it scrolls.
class CodeView : public QWidget {
    Q_OBJECT

public:
    enum class Language { Python, Sql, Shell, JavaScript, Diff };
    enum class Mode {
        ReadOnly,
        Editor, ///< Line numbers. Ctrl+Enter submits.
        Composer, ///< No fill, padding or line numbers. Enter submits; Shift+Enter breaks the line.
    };

    explicit CodeView(Language language = Language::Python, Mode mode = Mode::ReadOnly,
        QWidget* parent = nullptr);

    /// From a step's "python", "sql", "shell" or "node".
    static Language languageNamed(const QString& name);

    void setLanguage(Language language);
    void setMode(Mode mode);

    /// Cheap when `code` continues the present text.
    void setCode(const QString& code);
    QString code() const;

    /// Tints a line, counted from 1; 0 clears the mark.
    void setErrorLine(int line);

    /// The range of the height, in lines: 1 to 60 unless set.
    void setLineRange(int minimum, int maximum);

    /// Table and column names to offer while typing, and on Ctrl+Space.
    void setCompletions(const QStringList& names);
    void setPlaceholderText(const QString& text);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;
    int heightForWidth(int width) const override;

signals:
    void codeChanged();
    void submitted();
    /// Esc. After it, Tab moves the focus on; Ctrl+Tab always does.
    void cancelled();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void placeEditor();
    void followEditor();

    CodeEditor* m_editor;
    Mode m_mode = Mode::ReadOnly;
    int m_minimumLines = 1;
    int m_maximumLines = 60;
    int m_announcedHeight = 0;
};

} // namespace assay
