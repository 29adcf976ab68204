#include "ui/import/option_fields.h"

#include "ui/theme/tokens.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLineEdit>
#include <QSpinBox>

#include <algorithm>

namespace assay {
namespace {

QString automaticTitle(const QString& guess)
{
    return guess.isEmpty() ? OptionField::tr("Auto") : OptionField::tr("Auto (%1)").arg(guess);
}

class ListField : public OptionField {
public:
    ListField(const QList<OptionChoice>& choices, const Typed& typed)
        : OptionField(new QComboBox)
        , m_list(static_cast<QComboBox*>(control()))
        , m_text(new QLineEdit)
        , m_choices(choices)
        , m_typedTitle(typed.title)
    {
        m_list->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        m_list->setMaxVisibleItems(16);
        m_text->setObjectName("typedOption");
        m_text->setAccessibleName(typed.hint);
        m_text->setPlaceholderText(typed.hint);
        m_text->setMaxLength(typed.maxLength);
        layout()->addWidget(m_text);
        m_text->hide();
        connect(m_list, &QComboBox::currentIndexChanged, this, &ListField::onChosen);
        connect(m_text, &QLineEdit::textEdited, this,
            [this](const QString& text) { emit edited(text.isEmpty() ? Value() : text); });
    }

    void setChoices(const QList<OptionChoice>& choices) override { m_choices = choices; }

    void present(const Value& chosen, const Value& guess) override
    {
        const bool isOther = chosen && indexOf(*chosen) < 0;
        const bool isBeingTyped
            = !m_text->isHidden() && m_text->text() == chosen.value_or(QString());
        const bool isTyped = takesText() && (isOther || isBeingTyped);
        QList<OptionChoice> items{{{}, automaticTitle(titleOf(guess.value_or(QString())))}};
        items += m_choices;
        if (takesText())
            items.append({{}, m_typedTitle});
        else if (isOther)
            items.append({*chosen, *chosen});
        const QSignalBlocker quiet(m_list);
        setItems(items);
        const int listed = chosen ? 1 + indexOf(*chosen) : 0;
        m_list->setCurrentIndex(isTyped || isOther ? m_list->count() - 1 : listed);
        m_text->setVisible(isTyped);
        if (isTyped && !isBeingTyped)
            m_text->setText(*chosen);
    }

private:
    bool takesText() const { return !m_typedTitle.isEmpty(); }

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
        const bool wantsText = takesText() && index == m_list->count() - 1;
        m_text->clear();
        m_text->setVisible(wantsText);
        if (wantsText)
            m_text->setFocus();
        emit edited(index == 0 || wantsText ? Value() : m_list->itemData(index).toString());
    }

    int indexOf(const QString& value) const
    {
        const auto found = std::ranges::find(m_choices, value, &OptionChoice::value);
        return found == m_choices.end() ? -1 : static_cast<int>(found - m_choices.begin());
    }

    QString titleOf(const QString& value) const
    {
        return value.isEmpty() || indexOf(value) < 0 ? value : m_choices[indexOf(value)].title;
    }

    QComboBox* m_list;
    QLineEdit* m_text;
    QList<OptionChoice> m_choices;
    QString m_typedTitle;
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
        if (const QString title = automaticTitle(guess.value_or(QString()));
            title != m_box->specialValueText())
            m_box->setSpecialValueText(title);
        if (const int count = chosen ? chosen->toInt() : -1; count != m_box->value())
            m_box->setValue(count);
    }

private:
    GuessSpinBox* m_box;
};

} // namespace

OptionField::OptionField(QWidget* control)
{
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(theme::spaceXs);
    column->addWidget(control);
    setFocusProxy(control);
}

OptionField* OptionField::makeList(const QList<OptionChoice>& choices, const Typed& typed)
{
    return new ListField(choices, typed);
}

OptionField* OptionField::makeList(const QList<OptionChoice>& choices)
{
    return makeList(choices, {});
}

OptionField* OptionField::makeCount(int maximum)
{
    return new CountField(maximum);
}

} // namespace assay
