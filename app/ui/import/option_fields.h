#pragma once

#include "ui/import/import_words.h"

#include <QWidget>

#include <optional>

namespace assay {

/// A control for one import option, which is either the user's choice or left to the reader.
class OptionField : public QWidget {
    Q_OBJECT

public:
    using Value = std::optional<QString>;

    /// A list, after "Automatic". With `takesCharacter`, any one character may be typed too.
    static OptionField* makeList(const QList<OptionChoice>& choices, bool takesCharacter = false);
    static OptionField* makeCount(int maximum);
    /// Text that starts out as the guess.
    static OptionField* makeText(const QString& placeholder);

    /// `guess` is what the reader does when there is no choice, if that is known.
    virtual void present(const Value& chosen, const Value& guess) = 0;
    virtual void setChoices(const QList<OptionChoice>& /*choices*/) {}
    /// What takes the keyboard.
    QWidget* control() const { return focusProxy(); }

signals:
    /// By the user only. Nothing means automatic.
    void edited(const std::optional<QString>& value);

protected:
    explicit OptionField(QWidget* control);
};

} // namespace assay
