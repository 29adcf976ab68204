#include "cli/command.h"
#include "cli/data_arguments.h"
#include "core/text.h"
#include "data/set_aside.h"

#include <QJsonArray>

using namespace Qt::StringLiterals;

namespace assay::cli {
namespace {

constexpr int maxShownRows = 10'000;

QJsonObject importJson(const Table& table, int rowCount)
{
    QJsonArray columns;
    for (const Column& column : table.columns) {
        columns.append(QJsonObject{{u"name"_s, column.name},
            {u"type"_s, columnTypeName(column.type)}, {u"missing"_s, column.missing}});
    }
    QJsonArray notices;
    for (const Notice& notice : table.notices)
        notices.append(QJsonObject{{u"kind"_s, notice.kind}, {u"message"_s, notice.message()}});
    QJsonArray rows = table.rows;
    while (rows.size() > rowCount)
        rows.removeLast();
    const QJsonObject record = table.toJson();
    return {{u"name"_s, table.name}, {u"row_count"_s, table.rowCount}, {u"columns"_s, columns},
        {u"rows"_s, rows}, {u"last_row"_s, table.rowCount == 0 ? QJsonValue() : table.lastRow},
        {u"notices"_s, notices}, {u"sha256"_s, table.sha256}, {u"format"_s, table.format},
        {u"options"_s, record[u"used"]}, {u"parts"_s, record[u"parts"]},
        {u"skipped"_s, record[u"skipped"]}, {u"skipped_count"_s, table.skippedCount}};
}

QString previewGrid(const Table& table, int rowCount)
{
    QStringList lines(2 + std::min<qsizetype>(table.rows.size(), rowCount));
    for (qsizetype column = 0; column < table.columns.size(); ++column) {
        QStringList cells{table.columns[column].name, columnTypeName(table.columns[column].type)};
        while (cells.size() < lines.size())
            cells.append(table.rows[cells.size() - 2][column].toVariant().toString());
        qsizetype width = 0;
        for (QString& cell : cells) {
            cell = shortened(cell.simplified(), 32);
            width = std::max(width, cell.size());
        }
        for (qsizetype line = 0; line < lines.size(); ++line)
            lines[line] += cells[line].leftJustified(width + 2);
    }
    for (QString& line : lines) {
        while (line.endsWith(u' '))
            line.chop(1);
    }
    return lines.join(u'\n') + u'\n';
}

class ImportCommand : public Command {
    Q_DECLARE_TR_FUNCTIONS(ImportCommand)

public:
    void declare(QCommandLineParser& parser) override
    {
        parser.addPositionalArgument(u"FILE"_s,
            tr("The file to read. A folder, or several files, become one table."), u"FILE..."_s);
        parser.addOption({u"rows"_s, tr("Show the first N rows (default: 20)."), u"N"_s,
            QString::number(defaultPreviewRows)});
        parser.addOption(
            {u"set"_s, tr("Override a guess. Repeatable. The keys: %1.").arg(importOptionKeys()),
                u"KEY=VALUE"_s});
    }

    void start(const QCommandLineParser& parser) override
    {
        if (const auto started = begin(parser); !started)
            fail(started.error());
    }

private:
    Result<> begin(const QCommandLineParser& parser)
    {
        bool isNumber = false;
        const int rowCount = parser.value(u"rows"_s).toInt(&isNumber);
        if (!isNumber || rowCount < 0 || rowCount > maxShownRows)
            return badInput(tr("--rows takes a whole number from 0 to %1.").arg(maxShownRows));
        const auto options = parseImportOptions(parser.values(u"set"_s));
        if (!options)
            return errorOf(options);
        // Python starts while the project is being made.
        if (m_services.runtime)
            m_services.data.warmUp();

        return openProject({}).map([&](OpenProject* project) {
            TableLibrary& tables = project->tables();
            showProgressOnTerminal(tables);
            connect(&tables, &TableLibrary::failed, this, &ImportCommand::fail);
            connect(&tables, &TableLibrary::imported, this,
                [this, rowCount, asJson = parser.isSet(u"json"_s)](
                    const Table& table) { show(table, rowCount, asJson); });
            tables.importSource(Source::at(parser.positionalArguments()), *options, rowCount);
        });
    }

    void show(const Table& table, int rowCount, bool asJson)
    {
        if (asJson) {
            printJson(importJson(table, rowCount));
        } else {
            print(tr("%1: %2, %Ln column(s)", nullptr, static_cast<int>(table.columns.size()))
                      .arg(table.name, formatRows(table.rowCount))
                + u'\n');
            for (const Notice& notice : table.notices)
                print(tr("Notice: %1").arg(notice.message()) + u'\n');
            for (const QString& line : describeSetAside(table))
                print(tr("Set aside: %1").arg(line) + u'\n');
            print(u'\n' + previewGrid(table, rowCount));
        }
        finish(Done);
    }
};

} // namespace

std::unique_ptr<Command> makeImportCommand()
{
    return std::make_unique<ImportCommand>();
}

} // namespace assay::cli
