#include "ui/chat/row_parts.h"

#include "ui/widgets/label.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QTimer>

using namespace std::chrono_literals;

namespace assay {
namespace {

Button* wireButton(QBoxLayout& layout, Button* button, const char* objectName, QObject* context,
    std::function<void()> action)
{
    button->setObjectName(objectName);
    layout.addWidget(button);
    QObject::connect(button, &Button::clicked, context, std::move(action));
    return button;
}

} // namespace

Button* addButton(QBoxLayout& layout, const QString& text, const char* objectName, QObject* context,
    std::function<void()> action, Button::Role role)
{
    return wireButton(layout, new Button(text, role), objectName, context, std::move(action));
}

Button* addButton(QBoxLayout& layout, Icon icon, const QString& name, const char* objectName,
    QObject* context, std::function<void()> action)
{
    return wireButton(layout, new Button(icon, name), objectName, context, std::move(action));
}

QWidget* makeDecisionBar(const QString& hint, const QString& approval, const QByteArray& name,
    QObject* context, const std::function<void(bool)>& decide)
{
    auto* bar = new QWidget;
    auto* line = bareLayout<QHBoxLayout>(theme::spaceS, bar);
    line->addWidget(smallParagraph(hint), 1);
    addButton(
        *line, QCoreApplication::translate("RowParts", "Decline"), ("decline" + name).constData(),
        context, [decide] { decide(false); }, Button::Role::Outlined);
    addButton(
        *line, approval, ("approve" + name).constData(), context, [decide] { decide(true); },
        Button::Role::Primary);
    return bar;
}

Button* addCopyButton(
    QBoxLayout& layout, const QString& accessibleName, std::function<QString()> text)
{
    const QString label = QCoreApplication::translate("Row", "Copy");
    auto* button = new Button(label, Button::Role::Quiet);
    button->setAccessibleName(accessibleName);
    return wireButton(layout, button, "copy", button, [button, label, text = std::move(text)] {
        QGuiApplication::clipboard()->setText(text());
        button->setText(QCoreApplication::translate("Row", "Copied"));
        QTimer::singleShot(1500ms, button, [button, label] { button->setText(label); });
    });
}

} // namespace assay
