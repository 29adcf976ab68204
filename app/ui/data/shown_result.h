#pragma once

#include "core/result.h"
#include "data/table.h"

#include <QObject>
#include <QTemporaryDir>

#include <optional>

namespace assay {

class DataService;

/// A table that a step wrote. Its file is not to be trusted and may change, so the data service
/// reads it as it would any other, into a private copy that lasts as long as this object.
class ShownResult : public QObject {
    Q_OBJECT

public:
    ShownResult(
        DataService& service, QString title, const QString& arrowPath, QString variable, int era);

    const QString& title() const { return m_title; }
    const QString& variable() const { return m_variable; }
    /// The privacy era in which it was computed.
    int era() const { return m_era; }
    QString path() const;
    /// Absent while it is being read, and after an error.
    const std::optional<Table>& table() const { return m_table; }
    /// With a table, it is the profile that failed.
    const std::optional<Error>& error() const { return m_error; }
    void profile();

signals:
    void changed();

private:
    DataService& m_service;
    QString m_title;
    QString m_variable;
    int m_era;
    QTemporaryDir m_folder;
    std::optional<Table> m_table;
    std::optional<Error> m_error;
};

} // namespace assay
