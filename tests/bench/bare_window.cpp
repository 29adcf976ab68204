// The peer for start-up: about the least that Qt needs for an editor and a table.

#include <QApplication>
#include <QSplitter>
#include <QTableWidget>
#include <Qsci/qsciscintilla.h>

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    QSplitter window;
    auto* editor = new QsciScintilla(&window);
    editor->setText(QStringLiteral("orders = load(\"orders\")\norders.describe()\n"));
    auto* table = new QTableWidget(30, 5, &window);
    for (int cell = 0; cell < 150; ++cell)
        table->setItem(cell / 5, cell % 5, new QTableWidgetItem(QString::number(cell)));
    window.resize(1440, 900);
    window.show();
    return QApplication::exec();
}
