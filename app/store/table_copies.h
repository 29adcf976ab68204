#pragma once

#include "data/data_service.h"

#include <QHash>

#include <optional>

namespace assay {

class Project;

/// Has the data service write each table that hides columns again without them, for the kernels.
/// The copies last while the project is open.
class TableCopies : public QObject {
    Q_OBJECT

public:
    TableCopies(Project& project, DataService& service);

    /// Starts on the copies that are missing, and drops those that no table needs.
    void update();
    /// Like update(), and tries again where that failed.
    void retry();

    /// The only file of this table that a kernel may have. Empty while there is none.
    QString fileFor(const Table& table) const;
    bool isBusy() const;
    std::optional<Error> error() const;

signals:
    /// A copy is complete, or has failed.
    void settled();

private:
    struct Copy {
        QString path;
        DataService::JobId job = 0;
        bool complete = false;
        std::optional<Error> error;
    };

    void start(const Table& table, const QString& key);

    Project& m_project;
    DataService& m_service;
    QHash<QString, Copy> m_copies; ///< By the table's file and its visible columns.
    int m_started = 0;
};

} // namespace assay
