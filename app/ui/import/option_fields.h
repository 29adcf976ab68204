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

    /// The last entry of a list, which asks for a value to be typed.
    struct Typed {
        QString title;
        QString hint;
        int maxLength = 0;
    };

    /// The choices come after "Auto".
    static OptionField* makeList(const QList<OptionChoice>& choices, const Typed& typed);
    static OptionField* makeList(const QList<OptionChoice>& choices);
    static OptionField* makeCount(int maximum);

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
