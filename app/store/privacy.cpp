#include "store/privacy.h"

#include "data/hidden_columns.h"
#include "data/source.h"
#include "store/project.h"
#include "store/table_import.h"

#include <QFileInfo>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

constexpr auto privacyKey = "privacy"_L1;

QStringList united(QStringList first, const QStringList& second)
{
    first += second;
    first.removeDuplicates();
    return first;
}

QStringList excepting(QStringList names, const QStringList& unwanted)
{
    const QSet<QString> dropped(unwanted.begin(), unwanted.end());
    names.removeIf([&](const QString& name) { return dropped.contains(name); });
    return names;
}

bool readAlike(const Table& one, const Table& other, const QStringList& options)
{
    return std::ranges::all_of(
        options, [&](const QString& key) { return one.used.value(key) == other.used.value(key); });
}

/// The same part of a file that has the same content, or lies at the same place.
bool sharesSource(const Table& one, const Table& other)
{
    return readAlike(one, other, {u"sheet"_s, u"member"_s})
        && (one.sha256 == other.sha256 || Source::of(one).isSameAs(Source::of(other)));
}

/// They have one source, one was saved from the other, or both from a third.
bool sharesRows(const Table& one, const Table& other)
{
    return sharesSource(one, other)
        || (!familyOf(one).isEmpty() && familyOf(one) == familyOf(other));
}

/// Whether a value may stand under another name now, although every name is still there.
bool columnsMayHaveShifted(const Table& earlier, const Table& table)
{
    static const QRegularExpression byPosition(u"^column_\\d+$"_s);
    if (table.origin == Origin::Derived)
        return false;
    if (earlier.sha256 == table.sha256
        && !readAlike(earlier, table, {u"separator"_s, u"quote"_s, u"escape"_s}))
        return true;
    return earlier.columns.size() != table.columns.size()
        && !hiddenColumnsIn(earlier).filter(byPosition).isEmpty();
}

/// What `table` must hide, given another reading of the same source. When a hidden column is not
/// in it by name, its values may be in any column that is new.
QStringList hiddenAfter(const Table& earlier, const Table& table)
{
    const QStringList names = columnNames(table);
    if (hasHiddenColumns(earlier) && columnsMayHaveShifted(earlier, table))
        return united(earlier.hiddenColumns, names);
    if (excepting(hiddenColumnsIn(earlier), names).isEmpty())
        return earlier.hiddenColumns;
    return united(earlier.hiddenColumns, excepting(names, columnNames(earlier)));
}

/// What `table` must hide because it shares rows with `other`.
QStringList hiddenLike(const Table& other, Table table)
{
    // A saved view has only some of the columns, so the absence of one there means nothing.
    table.hiddenColumns
        = other.origin == Origin::Derived ? other.hiddenColumns : hiddenAfter(other, table);
    return hiddenColumnsIn(table);
}

/// Enough to recognise the table's source and columns, and none of its values.
Table outlineOf(const Table& table)
{
    Table outline{.sourcePath = table.sourcePath,
        .sha256 = table.sha256,
        .used = table.used,
        .origin = table.origin,
        .sourceFiles = table.sourceFiles,
        .hiddenColumns = table.hiddenColumns};
    for (const Column& column : table.columns)
        outline.columns.append({column.name});
    return outline;
}

} // namespace

Privacy::Privacy(Project& project)
    : m_project(project)
    , m_settings(PrivacySettings::fromJson(project.value(privacyKey).toObject()))
{
    project.conversations().setWorkspaceEra(m_settings.hidingEra);
}

bool Privacy::hidesColumns() const
{
    return std::ranges::any_of(m_project.tables().all(), hasHiddenColumns);
}

bool Privacy::hasHistory() const
{
    const auto all = m_project.conversations().list();
    return !all || std::ranges::any_of(*all, &ConversationInfo::headId);
}

Result<> Privacy::hide(const QString& table, const QStringList& columns)
{
    const auto found = findColumns(table, columns);
    if (!found)
        return errorOf(found);
    if (excepting(columns, found->hiddenColumns).isEmpty())
        return {};

    // The era first: after a kill in between, too much is withheld and never too little.
    PrivacySettings next = m_settings;
    next.hidingEra = ++next.era;
    next.allowedFolders.clear();
    if (auto begun = checkIdle().and_then([&] { return save(next); }); !begun)
        return begun;

    Table hiding = *found;
    hiding.hiddenColumns = united(found->hiddenColumns, columns);
    const QList<Table> all = m_project.tables().all();
    Result<> saved;
    for (const Table& each : all) {
        QStringList added;
        if (each.name == table)
            added = columns;
        else if (familyOf(each).isEmpty())
            added = columnNames(each);
        else if (sharesRows(each, hiding))
            added = hiddenLike(hiding, each);
        if (saved)
            saved = saveHidden(each, united(each.hiddenColumns, added));
    }
    emit columnsChanged();
    emit tightened(true);
    emit changed();
    return saved;
}

Result<> Privacy::show(const QString& table, const QStringList& columns)
{
    return checkIdle()
        .and_then([&] { return findColumns(table, columns); })
        .and_then([&](const Table& found) {
            return saveHidden(found, excepting(found.hiddenColumns, columns));
        })
        .map([this] {
            emit columnsChanged();
            emit changed();
        });
}

Result<> Privacy::setSchemaOnly(bool on)
{
    if (on == m_settings.schemaOnly)
        return {};
    PrivacySettings next = m_settings;
    next.schemaOnly = on;
    next.era += on ? 1 : 0;
    return checkIdle().and_then([&] { return save(next); }).map([&] {
        std::ignore = m_project.audit().append(
            AuditKind::Privacy, {{u"change"_s, u"schema_only"_s}, {u"on"_s, on}});
        if (on)
            emit tightened(false);
        emit changed();
    });
}

QStringList Privacy::mountable(const QStringList& folders) const
{
    QStringList allowed = folders;
    if (hidesColumns()) {
        allowed.removeIf([this](const QString& folder) {
            return !m_settings.allowedFolders.contains(folder) || overlapsProject(folder);
        });
    }
    return allowed;
}

QStringList Privacy::awaitingConsent(const QStringList& folders) const
{
    QStringList waiting = excepting(folders, mountable(folders));
    waiting.removeIf([this](const QString& folder) { return overlapsProject(folder); });
    return waiting;
}

Result<> Privacy::allowFolders(const QStringList& folders)
{
    if (folders == m_settings.allowedFolders)
        return {};
    PrivacySettings next = m_settings;
    next.allowedFolders = folders;
    return checkIdle().and_then([&] { return save(next); }).map([&] {
        std::ignore = m_project.audit().append(AuditKind::Privacy,
            {{u"change"_s, u"folders"_s}, {u"on"_s, !folders.isEmpty()},
                {u"folders"_s, QJsonArray::fromStringList(folders)}});
        emit changed();
    });
}

void Privacy::setBusy(qint64 conversationId, bool busy)
{
    if (busy)
        m_busy.insert(conversationId);
    else
        m_busy.remove(conversationId);
}

void Privacy::inherit(Table& table, const Derivation& derivation) const
{
    const QList<Table> others = m_project.tables().all() + m_settings.removedTables;
    if (const Table* earlier = m_project.tables().find(table.name)) {
        table.family = familyOf(*earlier);
        table.hiddenColumns = hiddenAfter(*earlier, table);
        // Only from a source that is new to it, so that a column which was shown stays so.
        for (const Table& each : others) {
            if (sharesSource(each, table) && !sharesSource(each, *earlier))
                table.hiddenColumns = united(table.hiddenColumns, hiddenLike(each, table));
        }
        return;
    }
    table.family = derivation.family;
    QStringList hidden = united(derivation.hiddenColumns, m_settings.hiddenInRemoved[table.name]);
    if (familyOf(table).isEmpty() && derivation.era < m_settings.hidingEra)
        hidden = columnNames(table);
    for (const Table& each : others) {
        if (sharesRows(each, table))
            hidden = united(hidden, hiddenLike(each, table));
    }
    table.hiddenColumns = hidden;
    table.hiddenColumns = hiddenColumnsIn(table);
}

Result<> Privacy::remember(const Table& table)
{
    PrivacySettings next = m_settings;
    for (const QString& name : table.formerNames + QStringList{table.name}) {
        next.hiddenInRemoved.remove(name);
        if (!table.hiddenColumns.isEmpty())
            next.hiddenInRemoved[name] = table.hiddenColumns;
    }
    if (table.origin != Origin::Derived) {
        next.removedTables.removeIf([&](const Table& each) { return sharesSource(each, table); });
        if (!table.hiddenColumns.isEmpty())
            next.removedTables.append(outlineOf(table));
    }
    return next == m_settings ? Result<>() : save(next);
}

Result<> Privacy::checkIdle() const
{
    if (m_busy.isEmpty())
        return {};
    return badInput(tr("Privacy settings cannot change while a conversation is at work."),
        tr("Wait for it or stop it, then try again."));
}

Result<Table> Privacy::findColumns(const QString& table, const QStringList& columns) const
{
    const Table* found = m_project.tables().find(table);
    if (!found)
        return badInput(tr("There is no table named “%1”.").arg(table));
    if (const QStringList unknown = excepting(columns, columnNames(*found)); !unknown.isEmpty())
        return badInput(tr("The table “%1” has no column “%2”.").arg(table, unknown.first()));
    return *found;
}

Result<> Privacy::save(const PrivacySettings& settings)
{
    return m_project.setValue(privacyKey, settings.toJson()).map([&] {
        m_settings = settings;
        m_project.conversations().setWorkspaceEra(settings.hidingEra);
    });
}

Result<> Privacy::saveHidden(Table table, const QStringList& hidden)
{
    if (hidden == table.hiddenColumns)
        return {};
    const QStringList before = hiddenColumnsIn(table);
    table.hiddenColumns = hidden;
    const QStringList after = hiddenColumnsIn(table);
    const auto audit = [&](const QString& change, const QStringList& columns) {
        for (const QString& column : columns) {
            std::ignore = m_project.audit().append(AuditKind::Privacy,
                {{u"change"_s, change}, {u"table"_s, table.name}, {u"column"_s, column}});
        }
    };
    return m_project.tables().save(table).map([&] {
        audit(u"hide"_s, excepting(after, before));
        audit(u"show"_s, excepting(before, after));
    });
}

bool Privacy::overlapsProject(const QString& folder) const
{
    const auto asPrefix = [](const QString& path) {
        const QString real = QFileInfo(path).canonicalFilePath();
        const QString known = real.isEmpty() ? path : real;
        return known.endsWith(u'/') ? known : known + u'/';
    };
    const QString project = asPrefix(m_project.dir());
    const QString other = asPrefix(folder);
    return project.startsWith(other) || other.startsWith(project);
}

} // namespace assay
