#include "ui/help/help_dialogs.h"

#include "core/version.h"
#include "ui/chat/row_parts.h"
#include "ui/help/diagnostics.h"
#include "ui/widgets/label.h"

#include <QDialog>
#include <QFormLayout>
#include <QMenuBar>
#include <QPlainTextEdit>
#include <QScrollArea>
#include <QTabWidget>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

struct Help {
    Q_DECLARE_TR_FUNCTIONS(Help)
};

QDialog* framedDialog(const QString& title, QWidget* heading, QWidget* content, QWidget* parent)
{
    auto* dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    auto* column = new QVBoxLayout(dialog);
    column->setContentsMargins(theme::spaceL, theme::spaceL, theme::spaceL, theme::spaceL);
    column->setSpacing(theme::spaceM);
    if (heading)
        column->addWidget(heading);
    column->addWidget(content, 1);
    auto* buttons = bareLayout<QHBoxLayout>(0);
    column->addLayout(buttons);
    buttons->addStretch();
    addButton(
        *buttons, Help::tr("Close"), "close", dialog, [dialog] { dialog->accept(); },
        Button::Role::Outlined);
    return dialog;
}

QPlainTextEdit* textPage(const QString& name, const QString& text)
{
    auto* page = new QPlainTextEdit(text);
    page->setAccessibleName(name);
    page->setFont(theme::font(TextRole::Code));
    page->setReadOnly(true);
    page->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    page->setTabChangesFocus(true);
    page->setFrameShape(QFrame::NoFrame);
    page->document()->setDocumentMargin(theme::spaceS);
    return page;
}

QString fileText(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

QString thirdPartyText()
{
    for (const auto place : {"/../licenses"_L1, "/../Resources/licenses"_L1}) {
        if (const QString text
            = fileText(QCoreApplication::applicationDirPath() + place + u"/THIRD-PARTY.txt"_s);
            !text.isEmpty())
            return text;
    }
    return Help::tr(
        "This copy was built from source. Its libraries' licences are with your system's "
        "packages, and those of the Python packages are in build/runtime.");
}

QString withoutMnemonic(QString text)
{
    static const QRegularExpression marks(uR"(\(&.\)|&|…|\.\.\.)"_s);
    return text.remove(marks);
}

} // namespace

QDialog* makeAboutDialog(const Services& services, QWidget* parent)
{
    auto* heading = new QWidget;
    auto* emblem = new QLabel;
    emblem->setPixmap(theme::appIcon().pixmap({64, 64}, parent->devicePixelRatio()));
    auto* summary
        = new Label(Help::tr("A desktop data analyst. It is free software under the GNU General "
                             "Public License, version 3, and comes with no warranty."),
            TextRole::Body, Color::Muted);
    summary->setOverflow(Label::Overflow::Wrap);
    auto* words = bareLayout<QVBoxLayout>(2);
    words->addWidget(new Label(Help::tr("Assay %1").arg(version()), TextRole::Title));
    words->addWidget(summary);
    auto* line = bareLayout<QHBoxLayout>(theme::spaceL, heading);
    line->addWidget(emblem);
    line->addLayout(words, 1);

    QString versions;
    for (const auto& [name, number] : componentVersions(services))
        versions += name.leftJustified(16) + number + u'\n';
    auto* tabs = new QTabWidget;
    tabs->setAccessibleName(Help::tr("Versions and licences"));
    tabs->setDocumentMode(true);
    const auto addPage = [tabs](const QString& name, const QString& text) {
        tabs->addTab(textPage(name, text), name);
    };
    addPage(Help::tr("Versions"), versions);
    addPage(Help::tr("Licence"), fileText(u":/LICENSE"_s));
    addPage(Help::tr("Other licences"), {});
    // Installed, this text is long enough to be worth reading only on demand.
    QObject::connect(tabs, &QTabWidget::currentChanged, tabs, [tabs] {
        if (auto* page = static_cast<QPlainTextEdit*>(tabs->currentWidget());
            page->document()->isEmpty())
            page->setPlainText(thirdPartyText());
    });

    QDialog* dialog = framedDialog(Help::tr("About Assay"), heading, tabs, parent);
    dialog->resize(660, 500);
    return dialog;
}

QDialog* makeShortcutsDialog(const QMenuBar& menus, QWidget* parent)
{
    auto* list = new QWidget;
    auto* grid = new QGridLayout(list);
    grid->setContentsMargins(0, 0, theme::spaceM, 0);
    grid->setHorizontalSpacing(theme::spaceXl);
    grid->setColumnStretch(0, 1);
    const auto addHeading = [grid](const QString& text) {
        auto* label = new Label(text, TextRole::Section, Color::Muted);
        label->setContentsMargins(0, grid->count() == 0 ? 0 : theme::spaceM, 0, 0);
        grid->addWidget(label, grid->rowCount(), 0);
    };
    const auto addKey = [grid](const QString& what, const QKeySequence& keys) {
        const int row = grid->rowCount();
        grid->addWidget(new Label(what), row, 0);
        grid->addWidget(
            new Label(keys.toString(QKeySequence::NativeText), TextRole::Body, Color::Muted), row,
            1, Qt::AlignRight);
    };

    addHeading(Help::tr("While writing"));
    addKey(Help::tr("Send or run"), Qt::Key_Return);
    addKey(Help::tr("New line"), Qt::SHIFT | Qt::Key_Return);
    addKey(Help::tr("Stop, or leave an editor"), Qt::Key_Escape);
    addKey(Help::tr("Run an edited step"), Qt::CTRL | Qt::Key_Return);
    addKey(Help::tr("Complete a table or column name"), Qt::CTRL | Qt::Key_Space);
    for (const QAction* menu : menus.actions()) {
        addHeading(withoutMnemonic(menu->text()));
        for (const QAction* action : menu->menu()->actions()) {
            if (!action->shortcut().isEmpty())
                addKey(withoutMnemonic(action->text()), action->shortcut());
        }
    }

    auto* scroller = new QScrollArea;
    scroller->setAccessibleName(Help::tr("Keyboard shortcuts"));
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setWidgetResizable(true);
    scroller->setWidget(list);
    QDialog* dialog = framedDialog(Help::tr("Keyboard shortcuts"), nullptr, scroller, parent);
    dialog->resize(std::max(460, list->sizeHint().width() + 64), 580);
    return dialog;
}

} // namespace assay
