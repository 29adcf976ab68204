#pragma once

#include "core/result.h"
#include "data/table.h"

#include <QCoreApplication>
#include <QMap>

class QCommandLineParser;

namespace assay {
class Conversation;
class OpenProject;
} // namespace assay

namespace assay::cli {

/// The privacy flags of `assay ask`, and what it says before it sends anything.
class PrivacyOptions {
    Q_DECLARE_TR_FUNCTIONS(PrivacyOptions)

public:
    static void declare(QCommandLineParser& parser);
    static Result<PrivacyOptions> parse(const QCommandLineParser& parser);

    /// Hiding restarts the kernel, so there is no use in starting it first.
    bool hidesColumns() const { return !m_hide.isEmpty(); }
    /// Once the tables have been read. It changes nothing if a name is unknown.
    Result<> apply(
        OpenProject& project, const Conversation& conversation, const QList<Table>& imported) const;
    /// On standard error.
    static void warn(
        OpenProject& project, const Conversation& conversation, const QString& question = {});
    /// As warn(), after telling once for each project what Claude is sent.
    static void announce(
        OpenProject& project, const Conversation& conversation, const QString& question);

private:
    using ColumnsByTable = QMap<QString, QStringList>;

    static Result<ColumnsByTable> parseColumns(
        const QCommandLineParser& parser, const QString& flag);
    static Result<> checkNames(OpenProject& project, const ColumnsByTable& wanted);
    ColumnsByTable hiddenWithNamesakes(const QList<Table>& imported) const;

    ColumnsByTable m_hide;
    ColumnsByTable m_unhide;
    std::optional<bool> m_schemaOnly;
    bool m_allowsFolders = false;
};

} // namespace assay::cli
