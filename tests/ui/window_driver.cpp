#include "window_driver.h"

#include "ui/chat/composer.h"
#include "ui/chat/transcript_view.h"
#include "ui/widgets/code_view.h"
#include "ui/widgets/console_view.h"
#include "ui/widgets/markdown_view.h"

#include <QAbstractItemView>
#include <QMenuBar>
#include <QMimeData>
#include <QTextEdit>

using namespace Qt::StringLiterals;

namespace assay::test {
namespace {

QString textShownBy(const QWidget* widget)
{
    if (const auto* markdown = qobject_cast<const MarkdownView*>(widget))
        return markdown->plainText();
    if (const auto* code = qobject_cast<const CodeView*>(widget))
        return code->code();
    if (const auto* console = qobject_cast<const ConsoleView*>(widget))
        return console->text();
    if (const auto* view = qobject_cast<const QAbstractItemView*>(widget)) {
        QStringList cells;
        for (int row = 0; view->model() && row < std::min(view->model()->rowCount(), 20); ++row) {
            for (int column = 0; column < view->model()->columnCount(); ++column)
                cells.append(view->model()->index(row, column).data().toString());
        }
        return cells.join(u'|');
    }
    return widget->property("text").toString();
}

QAction* menuEntry(const QList<QAction*>& actions, const QString& text)
{
    for (QAction* action : actions) {
        if (QMenu* menu = action->menu()) {
            emit menu->aboutToShow();
            if (QAction* found = menuEntry(menu->actions(), text))
                return found;
        } else if (action->text().remove(u'&') == text) {
            return action;
        }
    }
    return nullptr;
}

} // namespace

WindowDriver::WindowDriver(bool withKey)
    : m_withKey(withKey)
{
    qputenv("XDG_DATA_HOME", QFile::encodeName(path(u"share"_s)));
    QDir().mkpath(path(u"share"_s));
    relaunch();
}

WindowDriver::~WindowDriver()
{
    qunsetenv("XDG_DATA_HOME");
}

void WindowDriver::relaunch()
{
    if (m_launch)
        window().close();
    m_launch.emplace(Paths::under(path(u"home"_s)));
    window().resize(1300, 1100);
    window().workbench().openLastProject();
    window().show();
    window().activateWindow();
    if (m_withKey)
        services().keys.saveToMemory(ScriptedClaude::key(), &window(), [](const Result<>&) {});
    else
        services().keys.load();
    QVERIFY(QTest::qWaitForWindowActive(&window()));
    ASSAY_AWAIT(services().keys.state() != KeyStore::State::Loading);
}

bool WindowDriver::shows(const QString& text)
{
    if (QTest::qWaitFor([&] { return isSettled() && visibleText().contains(text); }, patienceMs))
        return true;
    qWarning().noquote() << "The window shows:" << visibleText();
    return false;
}

QString WindowDriver::visibleText()
{
    QStringList texts;
    for (const QWidget* widget : all())
        texts.append(textShownBy(widget));
    texts.removeAll(QString());
    return texts.join(u'\n');
}

bool WindowDriver::click(const char* name, qsizetype index)
{
    QWidget* target = nullptr;
    const auto isReady = [&] {
        const QWidgetList found = all(name);
        target = found.value(index < 0 ? found.size() + index : index);
        return isSettled() && target && target->isEnabled();
    };
    if (!QTest::qWaitFor(isReady, patienceMs))
        return false;
    QTest::mouseClick(
        target, Qt::LeftButton, {}, {std::min(12, target->width() / 2), target->height() / 2});
    return true;
}

bool WindowDriver::choose(const QString& entry)
{
    QAction* action = menuEntry(window().menuBar()->actions(), entry);
    if (!action || !action->isEnabled())
        return false;
    action->trigger();
    return true;
}

bool WindowDriver::idle()
{
    return QTest::qWaitFor([&] { return !conversation().isBusy() && isSettled(); }, patienceMs);
}

bool WindowDriver::isSettled()
{
    return window().findChild<TranscriptView*>()->isSettled();
}

QString WindowDriver::write(const QString& name, const QByteArray& content)
{
    return writeFileAtomically(path(name), content) ? path(name) : QString();
}

bool WindowDriver::drop(const QStringList& files)
{
    QList<QUrl> urls;
    for (const QString& file : files)
        urls.append(QUrl::fromLocalFile(file));
    QMimeData data;
    data.setUrls(urls);
    // Sent to the native window, so that Qt finds the receiver as it does for a real drag.
    const QPoint overComposer = last<Composer>()->mapTo(&window(), QPoint(60, 20));
    QDragEnterEvent enter(overComposer, Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(window().windowHandle(), &enter);
    QDropEvent release(overComposer, Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(window().windowHandle(), &release);
    return enter.isAccepted() && release.dropAction() == Qt::CopyAction;
}

void WindowDriver::send(const QString& text)
{
    if (auto* code = last<CodeView>("codeMessage"))
        code->setCode(text);
    else
        last<QTextEdit>("message")->setPlainText(text);
    last<Composer>()->setFocus();
    QTest::keyClick(window().focusWidget(), Qt::Key_Return);
}

bool WindowDriver::run(const QString& code)
{
    if (!choose(u"Python"_s))
        return false;
    send(code);
    return conversation().isBusy() && idle();
}

} // namespace assay::test
