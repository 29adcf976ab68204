#include "explorer_driver.h"

#include "core/paths.h"
#include "execution/runtime.h"
#include "ui/data/column_header.h"
#include "ui/data/filter_editor.h"
#include "ui/widgets/button.h"

#include <QAbstractItemModelTester>
#include <QClipboard>
#include <QComboBox>
#include <QJsonDocument>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QProcess>

using namespace Qt::StringLiterals;

namespace assay::test {

namespace {

void triggerIn(QMenu* menu, const QString& text)
{
    QVERIFY(menu);
    const QList<QAction*> actions = menu->actions();
    const auto found = std::ranges::find_if(actions,
        [&](const QAction* action) { return action->text().section(u'\t', 0, 0) == text; });
    QVERIFY2(found != actions.end() && (*found)->isEnabled(), qPrintable(text));
    menu->close();
    (*found)->trigger();
}

} // namespace

ExplorerDriver::ExplorerDriver()
    : m_service(std::make_unique<DataService>(Runtime::locate().value()))
    , m_project(Project::open(file(u"project"_s)).value())
    , m_library(std::make_unique<TableLibrary>(*m_project, *m_service))
{
}

void ExplorerDriver::openPane()
{
    m_pane = std::make_unique<DataPane>(*m_service);
    new QAbstractItemModelTester(sheet()->model(), m_pane.get());
    m_pane->setLibrary(m_library.get());
    m_pane->resize(1100, 700);
    m_pane->show();
    QVERIFY(QTest::qWaitForWindowExposed(m_pane.get()));
}

void ExplorerDriver::drop(const QString& name, const QByteArray& csv)
{
    const QString path = file(name + ".csv"_L1);
    QVERIFY(writeFileAtomically(path, csv));
    m_library->importFile(path);
    m_pane->showTable(name);
    ASSAY_AWAIT(m_library->pending().isEmpty() || m_library->pending().last().error);
}

QJsonObject ExplorerDriver::python(const QString& script) const
{
    QProcess process;
    process.setWorkingDirectory(m_dir.path());
    process.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    process.start(Runtime::locate()->python, {u"-I"_s, script});
    process.waitForFinished(patienceMs);
    return QJsonDocument::fromJson(process.readAllStandardOutput()).object();
}

QString ExplorerDriver::label(const char* name) const
{
    return explorer().findChild<QLabel*>(QString::fromUtf8(name))->text();
}

QString ExplorerDriver::cell(int row, int section) const
{
    return model().index(row, section).data().toString();
}

QStringList ExplorerDriver::values(int section) const
{
    QStringList found;
    if (!QTest::qWaitFor([this] { return !model().isBusy(); }, patienceMs))
        return found;
    for (int row = 0; row < model().rowCount(); ++row) {
        const auto value = [&] { return model().index(row, section).data(ValueRole); };
        if (!QTest::qWaitFor([&] { return value().isValid(); }, patienceMs))
            break;
        found.append(exactText(value().toJsonValue()));
    }
    return found;
}

QStringList ExplorerDriver::chips() const
{
    QStringList texts;
    for (const Button* chip : explorer().findChildren<Button*>(u"chip"_s)) {
        if (chip->isVisible())
            texts.append(chip->text());
    }
    return texts;
}

void ExplorerDriver::clickCell(int row, int section, Qt::KeyboardModifiers held)
{
    QTest::mouseClick(sheet()->viewport(), Qt::LeftButton, held,
        sheet()->visualRect(model().index(row, section)).center());
}

void ExplorerDriver::clickHeader(int section)
{
    const ColumnHeader* header = sheet()->headers()[0];
    QTest::mouseClick(header->viewport(), Qt::LeftButton, {},
        {header->sectionViewportPosition(section) + 20, header->height() / 2});
}

void ExplorerDriver::clickSortArrow(int section, Qt::KeyboardModifiers held)
{
    const ColumnHeader* header = sheet()->headers()[0];
    QTest::mouseClick(header->viewport(), Qt::LeftButton, held, header->sortArea(section).center());
}

void ExplorerDriver::chooseForColumn(int section, const QString& action)
{
    clickCell(0, section);
    QContextMenuEvent request(QContextMenuEvent::Mouse, {5, 5}, sheet()->mapToGlobal(QPoint(5, 5)));
    QCoreApplication::sendEvent(sheet()->viewport(), &request);
    triggerIn(part<QMenu>("gridMenu"), action);
}

void ExplorerDriver::chooseForView(const QString& action)
{
    auto* more = part<Button>("viewActions");
    more->click();
    triggerIn(more->menu(), action);
}

void ExplorerDriver::addFilter(
    int column, const QString& test, const QString& value, const QString& end)
{
    part<Button>("addFilter")->click();
    const auto* editor = part<FilterEditor>();
    editor->findChild<QComboBox*>(u"column"_s)->setCurrentIndex(column);
    auto* tests = editor->findChild<QComboBox*>(u"test"_s);
    QVERIFY2(tests->findText(test) >= 0, qPrintable(test));
    tests->setCurrentText(test);
    editor->findChild<QLineEdit*>(u"value"_s)->setText(value);
    editor->findChild<QLineEdit*>(u"end"_s)->setText(end);
    editor->findChild<Button*>(u"accept"_s)->click();
}

void ExplorerDriver::answer(const QString& text)
{
    auto* field = part<Popover>()->findChild<QLineEdit*>();
    field->setText(text);
    QTest::keyClick(field, Qt::Key_Return);
}

QString ExplorerDriver::copy()
{
    QClipboard* clipboard = QGuiApplication::clipboard();
    clipboard->clear();
    QTest::keySequence(sheet(), QKeySequence::Copy);
    return QTest::qWaitFor([&] { return !clipboard->text().isEmpty(); }, patienceMs)
        ? clipboard->text()
        : QString();
}

} // namespace assay::test
