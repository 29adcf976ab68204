#pragma once

#include "store/audit_chain.h"

#include <QAbstractTableModel>

namespace assay {

/// The entries of an audit log that match a search, newest first. Words them only when asked.
class AuditModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { Time, Kind, Detail, ColumnCount };

    struct Listing {
        AuditChain chain;
        QList<qsizetype> rows; ///< Indexes of the chain's entries.

        /// Takes long enough to belong on a background thread.
        static Listing of(const AuditChain& chain, const QString& searched);
    };

    using QAbstractTableModel::QAbstractTableModel;

    void setListing(const Listing& listing);
    const Listing& listing() const { return m_listing; }
    const AuditEntry& entryAt(int row) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    Listing m_listing;
};

} // namespace assay
