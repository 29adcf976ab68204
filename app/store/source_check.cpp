#include "store/source_check.h"

#include "store/fingerprint.h"

namespace assay {

SourceCheck checkSource(const Table& table, const std::atomic_bool& stop)
{
    const Source source = Source::of(table);
    if (!source.isExternal())
        return {table.fileId};
    const auto listing = listSource(source);
    if (!listing)
        return {table.fileId, SourceState::Missing};
    const SourceStamp& stamp = listing->stamp;
    if (stamp.size != table.sourceSize)
        return {table.fileId, SourceState::Changed};
    if (source.isSet() ? stamp.digest == table.sourceStamp : stamp.modified == table.sourceModified)
        return {table.fileId};
    const auto hash = takeFingerprint(source, listing->files, {}, stop);
    if (!hash)
        return {table.fileId, SourceState::Missing};
    if (*hash != table.sha256)
        return {table.fileId, SourceState::Changed};
    return {table.fileId, SourceState::Unchanged, stamp};
}

void applyStamp(Table& table, const SourceStamp& stamp)
{
    table.sourceSize = stamp.size;
    table.sourceModified = stamp.modified;
    table.sourceStamp = stamp.digest;
}

} // namespace assay
