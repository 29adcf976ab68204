#include "ui/security/audit_model.h"

#include "agent/audit_words.h"

using namespace Qt::StringLiterals;

namespace assay {

AuditModel::Listing AuditModel::Listing::of(const AuditChain& chain, const QString& searched)
{
    const auto matches = [&](const AuditEntry& entry) {
        const AuditWords words = AuditWords::of(entry);
        // Not `previous`, so that a hash finds its own entry alone.
        const QByteArray data = entry.text.left(entry.text.lastIndexOf(R"("previous":)"));
        return QStringList{words.kind, words.detail, entry.hash, QString::fromUtf8(data)}
            .join(u'\n')
            .contains(searched, Qt::CaseInsensitive);
    };
    Listing listing{chain, {}};
    for (qsizetype i = chain.entries.size() - 1; i >= 0; --i) {
        if (searched.isEmpty() || matches(chain.entries[i]))
            listing.rows.append(i);
    }
    return listing;
}

void AuditModel::setListing(const Listing& listing)
{
    beginResetModel();
    m_listing = listing;
    endResetModel();
}

const AuditEntry& AuditModel::entryAt(int row) const
{
    return m_listing.chain.entries[m_listing.rows[row]];
}

int AuditModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : int(m_listing.rows.size());
}

int AuditModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant AuditModel::data(const QModelIndex& index, int role) const
{
    if (role != Qt::DisplayRole || !index.isValid())
        return {};
    const AuditWords words = AuditWords::of(entryAt(index.row()));
    if (index.column() == Time)
        return words.time.toLocalTime().toString(u"yyyy-MM-dd HH:mm:ss");
    return index.column() == Kind ? words.kind : words.detail;
}

QVariant AuditModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (role != Qt::DisplayRole)
        return {};
    if (orientation == Qt::Vertical)
        return QString::number(m_listing.rows.value(section) + 1);
    return QStringList{tr("When"), tr("What"), tr("Details")}.value(section);
}

} // namespace assay
