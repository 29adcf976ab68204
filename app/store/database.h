#pragma once

#include "core/result.h"

#include <QCoreApplication>
#include <QJsonObject>
#include <QVariant>

#include <memory>

class QSqlError;
class QSqlQuery;

namespace assay {

/// One SQLite connection, whose failures come in words for the user.
class Database {
    Q_DECLARE_TR_FUNCTIONS(Database)

public:
    enum class Access { Read, Write };
    /// Returns whether to go on to the next row.
    using RowReader = std::function<bool(const QSqlQuery&)>;

    static Result<std::unique_ptr<Database>> open(const QString& path, Access access);
    ~Database();
    Q_DISABLE_COPY_MOVE(Database)

    QString path() const { return m_path; }

    /// Runs one statement, with a value for each `?`.
    Result<> run(const QString& sql, const QVariantList& values = {}, const RowReader& read = {});
    /// The first column of the first row; invalid when there is no row.
    Result<QVariant> scalar(const QString& sql, const QVariantList& values = {});
    /// Returns the new row's id.
    Result<qint64> insert(const QString& sql, const QVariantList& values);
    /// Keeps all that `work` wrote, or none of it.
    Result<> transact(const std::function<Result<>()>& work);

    static tl::unexpected<Error> damaged(const QString& path, const QString& detail);

private:
    explicit Database(QString path);
    tl::unexpected<Error> explain(const QSqlError& error) const;

    QString m_path;
    QString m_connection;
};

/// The text that a JSON column holds.
QString jsonColumn(const QJsonObject& object);

} // namespace assay
