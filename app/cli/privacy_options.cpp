#include "cli/privacy_options.h"

#include "agent/gate/secrets.h"
#include "agent/privacy_hints.h"
#include "cli/command.h"
#include "core/text.h"
#include "data/hidden_columns.h"
#include "data/source.h"
#include "store/privacy.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace assay::cli {
namespace {

constexpr auto toldKey = "privacy.told"_L1;
constexpr qsizetype mostPrintedHints = 10;

} // namespace

void PrivacyOptions::declare(QCommandLineParser& parser)
{
    parser.addOptions({
        {u"hide"_s, tr("Keep this column from Claude and from code. Repeatable."),
            u"TABLE.COLUMN"_s},
        {u"unhide"_s, tr("Show a hidden column again. Repeatable."), u"TABLE.COLUMN"_s},
        {u"schema-only"_s, tr("Send only names and types, and of each step whether it worked.")},
        {u"no-schema-only"_s, tr("Turn the project's schema-only mode off.")},
        {u"allow-folders"_s,
            tr("Mount the persistent workspace and the Custom profile's folders although columns "
               "are hidden.")},
    });
}

Result<PrivacyOptions> PrivacyOptions::parse(const QCommandLineParser& parser)
{
    const auto hide = parseColumns(parser, u"hide"_s);
    const auto unhide = parseColumns(parser, u"unhide"_s);
    if (!hide || !unhide)
        return errorOf(hide ? unhide : hide);
    for (const QString& name : parser.values(u"hide"_s)) {
        if (parser.values(u"unhide"_s).contains(name))
            return badInput(tr("“%1” is given to both --hide and --unhide.").arg(name));
    }
    const bool on = parser.isSet(u"schema-only"_s);
    const bool off = parser.isSet(u"no-schema-only"_s);
    if (on && off)
        return badInput(tr("Give either --schema-only or --no-schema-only."));
    PrivacyOptions options;
    options.m_hide = *hide;
    options.m_unhide = *unhide;
    if (on || off)
        options.m_schemaOnly = on;
    options.m_allowsFolders = parser.isSet(u"allow-folders"_s);
    return options;
}

Result<PrivacyOptions::ColumnsByTable> PrivacyOptions::parseColumns(
    const QCommandLineParser& parser, const QString& flag)
{
    ColumnsByTable columns;
    for (const QString& name : parser.values(flag)) {
        // A column's name may hold a dot, and a table's never does.
        const qsizetype dot = name.indexOf(u'.');
        if (dot < 1 || dot + 1 == name.size())
            return badInput(tr("--%1 takes TABLE.COLUMN, not “%2”.").arg(flag, name));
        columns[name.left(dot)].append(name.mid(dot + 1));
    }
    return columns;
}

Result<> PrivacyOptions::checkNames(OpenProject& project, const ColumnsByTable& wanted)
{
    const auto listed = [](const QStringList& names) { return shortened(names.join(u", "), 400); };
    QStringList tables;
    for (const Table& table : project.tables().tables())
        tables.append(table.name);
    for (const auto& [name, columns] : wanted.asKeyValueRange()) {
        const auto table = project.tables().table(name);
        if (!table) {
            return badInput(tr("There is no table named “%1”.").arg(name),
                tables.isEmpty() ? QString() : tr("The tables are: %1.").arg(listed(tables)));
        }
        const QStringList present = columnNames(*table);
        for (const QString& column : columns) {
            if (!present.contains(column)) {
                return badInput(tr("The table “%1” has no column “%2”.").arg(name, column),
                    tr("Its columns are: %1.").arg(listed(present)));
            }
        }
    }
    return {};
}

/// Who names a file's table cannot know that the name was taken, and that it got a number.
PrivacyOptions::ColumnsByTable PrivacyOptions::hiddenWithNamesakes(
    const QList<Table>& imported) const
{
    static const QRegularExpression number(u"_\\d+$"_s);
    ColumnsByTable hidden = m_hide;
    for (const Table& table : imported) {
        const QString taken = QString(table.name).remove(number);
        if (taken != table.name && taken.startsWith(Source::of(table).tableName())
            && m_hide.contains(taken))
            hidden[table.name] += m_hide[taken];
    }
    return hidden;
}

Result<> PrivacyOptions::apply(
    OpenProject& project, const Conversation& conversation, const QList<Table>& imported) const
{
    Privacy& privacy = project.tables().privacy();
    const ColumnsByTable hidden = hiddenWithNamesakes(imported);
    Result<> applied
        = checkNames(project, hidden).and_then([&] { return checkNames(project, m_unhide); });
    for (auto each = hidden.begin(); applied && each != hidden.end(); ++each)
        applied = privacy.hide(each.key(), each.value());
    for (auto each = m_unhide.begin(); applied && each != m_unhide.end(); ++each)
        applied = privacy.show(each.key(), each.value());
    if (applied && m_schemaOnly)
        applied = privacy.setSchemaOnly(*m_schemaOnly);
    if (const QStringList waiting = privacy.awaitingConsent(conversation.withheldFolders());
        applied && m_allowsFolders)
        applied = privacy.allowFolders(privacy.settings().allowedFolders + waiting);
    if (PersistentWorkspace files = conversation.persistentWorkspace();
        applied && m_allowsFolders && files.isWithheld())
        applied = files.allowDespiteHiddenColumns();
    return applied;
}

void PrivacyOptions::announce(
    OpenProject& project, const Conversation& conversation, const QString& question)
{
    if (!project.project().value(toldKey).toBool()) {
        printError(u"assay: "_s + whatIsSentNotice(conversation.disclosure().schemaOnly) + u'\n');
        // If it cannot be saved, the notice merely comes again.
        std::ignore = project.project().setValue(toldKey, true);
    }
    warn(project, conversation, question);
}

void PrivacyOptions::warn(
    OpenProject& project, const Conversation& conversation, const QString& question)
{
    const Disclosure disclosure = conversation.disclosure();
    QStringList lines;
    if (!disclosure.schemaOnly && conversation.transcript().items().isEmpty()) {
        for (const PrivacyHint& hint :
            PrivacyHint::openIn(project.project()).mid(0, mostPrintedHints)) {
            lines.append(tr("%1 looks like %2. --hide keeps a column from Claude.")
                    .arg(hint.table + u'.' + hint.column, hint.description()));
        }
    }
    if (const PersistentWorkspace files = conversation.persistentWorkspace();
        files.isWithheld() && (files.isChosen() || files.isWritable())) {
        lines.append(tr("%1 is not mounted, because columns are hidden. --allow-folders mounts it.")
                .arg(files.dir()));
    }
    for (const QString& folder : conversation.withheldFolders()) {
        const bool canBeAllowed = !conversation.privacy().awaitingConsent({folder}).isEmpty();
        lines.append((canBeAllowed
                ? tr("%1 is not mounted, because columns are hidden. --allow-folders mounts it.")
                : tr("%1 is not mounted, because it overlaps a project with hidden columns."))
                .arg(folder));
    }
    if (const QList<Secret> secrets = findSecrets(question, disclosure.ownKey);
        !secrets.isEmpty()) {
        lines.append(tr("Your question seems to hold %1, and is sent as it is.")
                .arg(secrets.first().description()));
    }
    for (const QString& line : std::as_const(lines))
        printError(u"assay: "_s + line + u'\n');
}

} // namespace assay::cli
