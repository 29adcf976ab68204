#pragma once

#include "data/data_service.h"

#include <QHash>

#include <optional>

namespace assay {

class TableStore;

/// Has the data service compute the tables' column profiles, and keeps them with the tables.
class TableProfiler : public QObject {
    Q_OBJECT

public:
    TableProfiler(TableStore& store, DataService& service);

    /// Starts on each table that has no profile, even after a failure.
    void start();
    /// Stops the work on tables that have been removed or replaced.
    void dropObsolete();

    bool isBusy() const { return !m_jobs.isEmpty(); }
    /// From 0 to 1; nothing unless it is being profiled.
    std::optional<double> progressOf(const QString& fileId) const;
    void cancel(const QString& fileId);
    std::optional<Error> errorFor(const QString& fileId) const;

signals:
    /// A table has its profile, or an error in place of it.
    void settled();
    void progressed();
    void finished();

private:
    struct Job {
        DataService::JobId id = 0;
        double progress = 0;
    };

    void keep(const QString& fileId, const Result<QJsonObject>& reply);

    TableStore& m_store;
    DataService& m_service;
    QHash<QString, Job> m_jobs; ///< Both by fileId.
    QHash<QString, Error> m_errors;
};

} // namespace assay
