#include "ui/import/option_fields.h"

#include "ui/theme/tokens.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLineEdit>
#include <QSpinBox>

#include <algorithm>

namespace assay {
namespace {

QString automaticTitle(const OptionField::Value& guess)
{
    return guess && !guess->isEmpty() ? OptionField::tr("Auto (%1)").arg(*guess)
                                      : OptionField::tr("Auto");
}

class ListField : public OptionField {
public:
    ListField(const QList<OptionChoice>& choices, bool takesCharacter)
        : OptionField(new QComboBox)
        , m_list(static_cast<QComboBox*>(control()))
        , m_choices(choices)
    {
        m_list->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        m_list->setMaxVisibleItems(16);
        if (takesCharacter)
            addCharacterBox();
        connect(m_list, &QComboBox::currentIndexChanged, this, &ListField::onChosen);
    }

    void setChoices(const QList<OptionChoice>& choices) override { m_choices = choices; }

    void present(const Value& chosen, const Value& guess) override
    {
        const bool isCharacter = m_character && chosen && !isListed(*chosen);
        const bool awaitsCharacter
            = m_character && !m_character->isHidden() && m_character->text().isEmpty();
        QList<OptionChoice> items{{{}, automaticTitle(guess ? Value(titleOf(*guess)) : guess)}};
        items += m_choices;
        if (m_character)
            items.append({{}, OptionField::tr("Other")});
        else if (chosen && !isListed(*chosen))
            items.append({*chosen, *chosen});
        const QSignalBlocker quiet(m_list);
        setItems(items);
        const int listed = chosen ? m_list->findData(*chosen) : 0;
        m_list->setCurrentIndex(isCharacter || awaitsCharacter ? m_list->count() - 1 : listed);
        if (m_character)
            m_character->setVisible(isCharacter || awaitsCharacter);
        if (isCharacter)
            m_character->setText(*chosen);
    }

private:
    void addCharacterBox()
    {
        m_character = new QLineEdit;
        m_character->setObjectName("otherCharacter");
        m_character->setAccessibleName(OptionField::tr("The character"));
        m_character->setMaxLength(1);
        m_character->setFixedWidth(40);
        m_character->hide();
        layout()->addWidget(m_character);
        connect(m_character, &QLineEdit::textEdited, this, [this](const QString& text) {
            if (!text.isEmpty())
                emit edited(text);
        });
    }

    /// In place, because a preview may arrive while the list is open.
    void setItems(const QList<OptionChoice>& items)
    {
        while (m_list->count() > items.size())
            m_list->removeItem(m_list->count() - 1);
        for (int index = 0; index < items.size(); ++index) {
            if (index == m_list->count())
                m_list->addItem({});
            m_list->setItemText(index, items[index].title);
            m_list->setItemData(index, items[index].value);
        }
    }

    void onChosen(int index)
    {
        const bool wantsCharacter = m_character && index == m_list->count() - 1;
        if (m_character) {
            m_character->clear();
            m_character->setVisible(wantsCharacter);
        }
        if (wantsCharacter)
            m_character->setFocus();
        else
            emit edited(index == 0 ? Value() : m_list->itemData(index).toString());
    }

    bool isListed(const QString& value) const
    {
        return std::ranges::find(m_choices, value, &OptionChoice::value) != m_choices.end();
    }

    QString titleOf(const QString& value) const
    {
        const auto found = std::ranges::find(m_choices, value, &OptionChoice::value);
        return found == m_choices.end() ? value : found->title;
    }

    QComboBox* m_list;
    QLineEdit* m_character = nullptr;
    QList<OptionChoice> m_choices;
};

/// Its lowest value stands for automatic. From there it steps as if it held the guess.
class GuessSpinBox : public QSpinBox {
public:
    int guess = 0;

    void stepBy(int steps) override
    {
        if (value() == minimum())
            setValue(std::max(guess + steps, 0));
        else
            QSpinBox::stepBy(steps);
    }

protected:
    StepEnabled stepEnabled() const override
    {
        return value() == minimum() && guess > 0 ? StepUpEnabled | StepDownEnabled
                                                 : QSpinBox::stepEnabled();
    }
};

class CountField : public OptionField {
public:
    explicit CountField(int maximum)
        : OptionField(new GuessSpinBox)
        , m_box(static_cast<GuessSpinBox*>(control()))
    {
        m_box->setRange(-1, maximum);
        connect(m_box, &QSpinBox::valueChanged, this,
            [this](int count) { emit edited(count < 0 ? Value() : QString::number(count)); });
    }

    void present(const Value& chosen, const Value& guess) override
    {
        const QSignalBlocker quiet(m_box);
        m_box->guess = guess.value_or(QString()).toInt();
        // Either call would discard what is being typed.
        if (const QString title = automaticTitle(guess); title != m_box->specialValueText())
            m_box->setSpecialValueText(title);
        if (const int count = chosen ? chosen->toInt() : -1; count != m_box->value())
            m_box->setValue(count);
    }

private:
    GuessSpinBox* m_box;
};

class TextField : public OptionField {
public:
    explicit TextField(const QString& placeholder)
        : OptionField(new QLineEdit)
        , m_line(static_cast<QLineEdit*>(control()))
    {
        m_line->setPlaceholderText(placeholder);
        connect(m_line, &QLineEdit::textEdited, this,
            [this](const QString& text) { emit edited(text == m_guess ? Value() : text); });
    }

    void present(const Value& chosen, const Value& guess) override
    {
        m_guess = guess;
        if (const QString text = chosen.value_or(guess.value_or(QString()));
            text != m_line->text()) {
            m_line->setText(text);
            m_line->setCursorPosition(0);
        }
    }

private:
    QLineEdit* m_line;
    Value m_guess;
};

} // namespace

OptionField::OptionField(QWidget* control)
{
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(theme::spaceXs);
    row->addWidget(control, 1);
    setFocusProxy(control);
}

OptionField* OptionField::makeList(const QList<OptionChoice>& choices, bool takesCharacter)
{
    return new ListField(choices, takesCharacter);
}

OptionField* OptionField::makeCount(int maximum)
{
    return new CountField(maximum);
}

OptionField* OptionField::makeText(const QString& placeholder)
{
    return new TextField(placeholder);
}

} // namespace assay
