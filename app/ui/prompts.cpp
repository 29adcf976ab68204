#include "ui/prompts.h"

#include "ui/widgets/label.h"
#include "ui/widgets/popover.h"

#include <QLineEdit>

namespace assay {
namespace {

void showOver(Popover& popover, const QWidget& anchor)
{
    popover.showAt(anchor.mapToGlobal(
        QPoint((anchor.width() - popover.width()) / 2, 2 * theme::headerHeight)));
}

} // namespace

void askForName(QWidget* anchor, const QString& title, const QString& acceptText,
    const QString& current, std::function<void(const QString&)> accepted)
{
    auto* popover = new Popover(title, acceptText, anchor);
    auto* field = new QLineEdit(current);
    field->setObjectName("name");
    field->setAccessibleName(title);
    field->setMaxLength(120);
    field->selectAll();
    popover->addWidget(field);
    popover->setFocusProxy(field);
    QObject::connect(field, &QLineEdit::returnPressed, popover, &Popover::accept);
    QObject::connect(popover, &Popover::accepted, anchor, [field, accepted = std::move(accepted)] {
        if (const QString name = field->text().simplified(); !name.isEmpty())
            accepted(name);
    });
    showOver(*popover, *anchor);
}

void askToConfirm(QWidget* anchor, const QString& title, const QString& detail,
    const QString& acceptText, std::function<void()> accepted)
{
    auto* popover = new Popover(title, acceptText, anchor);
    auto* text = new Label(detail, TextRole::Body, Color::Muted);
    text->setOverflow(Label::Overflow::Wrap);
    popover->addWidget(text);
    QObject::connect(popover, &Popover::accepted, anchor, std::move(accepted));
    showOver(*popover, *anchor);
}

} // namespace assay
