#include "core/text.h"
#include "data/hidden_columns.h"
#include "data/table_parts.h"
#include "store/fingerprint.h"
#include "store/persistent_workspace.h"
#include "store/privacy.h"
#include "store/table_library.h"
#include "store/table_store.h"

#include <QFile>
#include <QFileInfo>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

QString nameWithParts(const Source& source, const ImportOptions& options)
{
    return plainName((QStringList{source.tableName()} + partsChosen(options)).join(u'_'), {});
}

/// Whether a request with the options `asked` means the part that the options `held` read.
bool meansSamePart(const ImportOptions& asked, const ImportOptions& held)
{
    return asked.value(u"sheet"_s) == held.value(u"sheet"_s)
        && asked.value(u"member"_s) == held.value(u"member"_s);
}

} // namespace

qint64 TableLibrary::importSource(
    const Source& source, const ImportOptions& options, int previewRows)
{
    const auto again = [&](const QString& name, const ImportOptions& held) {
        // Naming the part chooses nothing new.
        const bool keeps = options.size() == partsChosen(options).size();
        return enqueue(name, {source, keeps ? held : options, previewRows});
    };
    const QList<Table> earlier = tablesFrom(source);
    for (const Table& each : earlier) {
        if (meansSamePart(options, each.options))
            return again(each.name, each.options);
    }
    for (const PendingImport& each : pending()) {
        if (!each.error && source.isSameAs(each.request.source)
            && meansSamePart(options, each.request.options))
            return again(each.name, each.request.options);
    }
    if (options.isEmpty() && !earlier.isEmpty())
        return again(earlier.first().name, earlier.first().options);
    return enqueue(freeName(nameWithParts(source, options)), {source, options, previewRows});
}

qint64 TableLibrary::importFile(const QString& path, const ImportOptions& options, int previewRows)
{
    return importSource(Source::at({path}), options, previewRows);
}

qint64 TableLibrary::importSnapshot(const QString& path, int era, const ImportOptions& options)
{
    const Source source{Origin::File, path};
    return enqueue(freeName(nameWithParts(source, options)),
        {.source = source,
            .options = options,
            .derivation = {.description = QFileInfo(path).fileName(), .era = era}});
}

Result<qint64> TableLibrary::importText(const QString& text)
{
    if (text.trimmed().isEmpty())
        return badInput(tr("The clipboard holds no text."), tr("Copy some cells first."));
    const QByteArray bytes = text.toUtf8();
    if (bytes.size() > maxSourceCopyBytes) {
        return badInput(
            tr("The clipboard holds more than %1 of text.").arg(formatBytes(maxSourceCopyBytes)),
            tr("Save the data to a file first."));
    }
    // Named like a table's file, so that it is swept up if the process is killed.
    const auto fileId = m_store.newFileId();
    if (!fileId)
        return errorOf(fileId);
    QFile file(m_store.sourceCopyPath(*fileId));
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.flush()) {
        const QString cause = file.errorString();
        file.remove();
        return failure(tr("The pasted text could not be stored: %1.").arg(cause));
    }
    m_pastes.append(file.fileName());
    const Source source{.origin = Origin::Pasted, .storedCopy = file.fileName()};
    return enqueue(freeName(source.tableName()), {source});
}

qint64 TableLibrary::deriveTable(const QString& name, const QJsonObject& request,
    const QString& readPath, const QString& derivation, int resultEra)
{
    Derivation made{request, readPath, derivation, {}, {}, resultEra};
    for (const Table& parent : m_store.all()) {
        if (tablePath(parent) != readPath)
            continue;
        made.family = familyOf(parent);
        made.hiddenColumns = parent.hiddenColumns;
        made.era = m_privacy->settings().era;
    }
    return enqueue(freeName(plainName(name.trimmed(), u"table"_s)),
        {.source = {Origin::Derived}, .derivation = made});
}

Result<qint64> TableLibrary::refresh(const QString& name)
{
    const auto found = table(name);
    if (!found)
        return noSuchTable(name);
    const Source source = Source::of(*found);
    return source.isExternal() ? enqueueAgain(name, {source, found->options})
                               : reread(name, found->options);
}

std::optional<ImportRequest> TableLibrary::requestFor(const QString& name) const
{
    const auto found = table(name);
    const auto reading = pendingImport(name);
    ImportRequest request = reading ? reading->request : ImportRequest{{Origin::Derived}};
    if (found) {
        request.source = Source::of(*found);
        request.options = reading ? reading->request.options : found->options;
        const QString copy = m_store.sourceCopyPath(found->fileId);
        if (found->origin == Origin::Pasted
            || (sourceState(name) == SourceState::Missing && QFileInfo::exists(copy)))
            request.source.storedCopy = copy;
        // Read another way, a snapshot's hidden values could come back under other names.
        const bool hasCopy = QFileInfo::exists(copy);
        if (found->origin == Origin::Derived && !found->sourcePath.isEmpty()
            && (hasCopy ? found->hiddenColumns.isEmpty() : !m_privacy->hidesColumns())) {
            request.source = {.path = found->sourcePath, .storedCopy = hasCopy ? copy : QString()};
            request.derivation.description = found->derivation;
        }
    }
    return request.source.origin == Origin::Derived ? std::nullopt : std::optional(request);
}

Result<qint64> TableLibrary::reread(const QString& name, const ImportOptions& options)
{
    auto request = requestFor(name);
    if (const auto found = table(name); !request && found && !found->sourcePath.isEmpty()) {
        return badInput(
            tr("“%1” is a copy of a workspace file, and cannot be read again.").arg(name),
            tr("Add the file as a table once more."));
    }
    if (!request && table(name))
        return badInput(tr("“%1” was saved from a view, so it has no file to read.").arg(name));
    if (!request)
        return noSuchTable(name);
    request->options = options;
    const QList<PendingImport> before = pending();
    auto id = enqueueAgain(name, *request);
    // Only now, so that the name never vanishes from the lists in between.
    for (const PendingImport& superseded : before) {
        if (id && superseded.name == name)
            m_queue.drop(superseded.id);
    }
    return id;
}

QList<Table> TableLibrary::siblingsOf(const Table& table) const
{
    QList<Table> siblings = tablesFrom(Source::of(table));
    siblings.removeIf([&](const Table& each) {
        return partOption(table) == u"sheet"
            && each.used.value(u"member"_s) != table.used.value(u"member"_s);
    });
    return siblings;
}

Result<> TableLibrary::chooseParts(const QString& name, const QStringList& parts)
{
    const auto found = table(name);
    if (!found)
        return noSuchTable(name);
    const Source source = Source::of(*found);
    const QString option = partOption(*found);
    QStringList lacking = parts;
    for (const Table& each : siblingsOf(*found)) {
        const QString part = each.used.value(option);
        if (part.isEmpty())
            continue;
        lacking.removeAll(part);
        if (auto settled = parts.contains(part) ? pinPart(each) : remove(each.name); !settled)
            return settled;
    }
    ImportOptions options;
    if (found->options.contains(u"member"_s))
        options.insert(u"member"_s, found->options.value(u"member"_s));
    for (const QString& part : std::as_const(lacking)) {
        options.insert(option, part);
        importSource(source, options);
    }
    return {};
}

/// A table that took the first part for want of a choice now has that part for good, and its name.
Result<> TableLibrary::pinPart(const Table& table)
{
    if (table.options.contains(partOption(table)))
        return {};
    const Source source = Source::of(table);
    ImportOptions options = table.options;
    options.insert(partOption(table), partRead(table));
    const Result<QString> name = table.name == nameWithParts(source, table.options)
        ? rename(table.name, freeName(nameWithParts(source, options)))
        : table.name;
    return name.and_then([&](const QString& now) { return reread(now, options); }).map([](qint64) {
    });
}

QList<PendingImport> TableLibrary::pending() const
{
    return m_queue.pending();
}

std::optional<PendingImport> TableLibrary::pendingImport(const QString& name) const
{
    const QList<PendingImport> all = pending();
    const auto found = std::ranges::find(all, name, &PendingImport::name);
    return found == all.end() ? std::nullopt : std::optional(*found);
}

void TableLibrary::cancel(qint64 id)
{
    for (const PendingImport& each : pending()) {
        if (each.id == id && !each.error)
            m_queue.drop(id);
    }
}

void TableLibrary::dismiss(qint64 id)
{
    for (const PendingImport& each : pending()) {
        if (each.id == id && each.error)
            m_queue.drop(id);
    }
}

qint64 TableLibrary::enqueue(const QString& name, ImportRequest request)
{
    request.durable = m_durable;
    const qint64 id = m_queue.add(name, request);
    emit importStarted(name);
    return id;
}

Result<qint64> TableLibrary::enqueueAgain(const QString& name, const ImportRequest& request)
{
    const PersistentWorkspace workspace(m_project, *m_privacy);
    if (request.source.storedCopy.isEmpty() && !request.isSnapshot() && workspace.isWithheld()
        && workspace.wasWritable()
        && (request.source.path + u'/').startsWith(workspace.canonicalDir() + u'/')) {
        return badInput(
            tr("Code could write to %1 before columns were hidden, so it may hold their values.")
                .arg(request.source.path),
            tr("To read it again, allow the persistent workspace in the Files tab."));
    }
    return enqueue(name, request);
}

bool TableLibrary::isTaken(const QString& name) const
{
    return m_store.find(name) || std::ranges::any_of(pending(), [&](const PendingImport& each) {
        return each.name == name && !each.error;
    });
}

QString TableLibrary::freeName(const QString& wanted) const
{
    QString name = wanted;
    for (int number = 2; isTaken(name); ++number)
        name = wanted + u'_' + QString::number(number);
    return name;
}

void TableLibrary::removeUnusedPastes()
{
    m_pastes.removeIf([this](const QString& paste) {
        const auto reads
            = [&](const PendingImport& each) { return each.request.source.storedCopy == paste; };
        return std::ranges::none_of(pending(), reads) && QFile::remove(paste);
    });
}

} // namespace assay
