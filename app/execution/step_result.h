#pragma once

#include "execution/sandbox_limits.h"

#include <QByteArray>
#include <QJsonObject>
#include <QList>
#include <QSize>
#include <QString>

#include <optional>

namespace assay {

/// One validated thing that a step showed.
struct Output {
    enum class Kind { Stdout, Stderr, Value, Table, Image, Chart };

    Kind kind = Kind::Stdout;
    QString text; ///< For a table, an image or a chart, its plain-text form.
    QJsonObject table; ///< columns, rows, row_count and column_count, as in docs/protocol.md.
    QByteArray png;
    QByteArray svg; ///< May be empty.
    QSize size; ///< The size to show an image at.
    QJsonObject chart; ///< An interactive chart with its data. Only its size has been checked.
    int file = 0; ///< Which file the kernel says it wrote of a table at full length; 0 for none.
    QString resultId; ///< What that file is called, once it has been collected.
};

/// A DataFrame, a Series or an Arrow table of the session.
struct Variable {
    QString name;
    qint64 rows = 0;
    qint64 columns = 0;

    bool operator==(const Variable&) const = default;
};

/// A Python exception.
struct StepError {
    QString name; ///< Empty when there was none.
    QString message;
    int line = 0; ///< From 1 in the step's code; 0 when unknown.
    QString traceback;
};

struct StepWarning {
    QString kind;
    QString message;
    QJsonObject facts; ///< Of a row warning, as in docs/row-warnings.md.
    QJsonObject examples; ///< Like Output::table. May be empty.

    bool isAboutRows() const { return kind != u"python"; }
};

/// A file that a step or a tool made, changed or removed. The sandbox says so, and may lie.
struct FileChange {
    enum class Kind { Made, Changed, Removed };

    Kind kind = Kind::Made;
    bool isPersistent = false; ///< Otherwise in the temporary workspace.
    QString path; ///< Relative to its workspace.
    qint64 bytes = 0;

    bool operator==(const FileChange&) const = default;
};

struct StepResult {
    /// Crashes and the process, disk and output limits are Error.
    enum class Status { Ok, Error, Timeout, Memory, Cancelled };

    Status status = Status::Ok;
    Limit limit = Limit::None;
    bool variablesLost = false; ///< The kernel died in this step.
    /// Its server went away. Unlike lost variables, those of earlier steps are rebuilt. Not stored.
    bool wasDisconnected = false;
    StepError error;
    /// For the user, in their language: the limit, the crash, the kernel's own error or why no
    /// sandbox starts, and whether variables are gone. Empty when the step succeeded, raised an
    /// exception of Python or a library, or stopped when asked.
    QString message;
    QList<Output> outputs;
    QList<StepWarning> warnings;
    int statements = 0; ///< Top-level statements that finished.
    double seconds = 0;
    double peakMb = 0;
    QList<Variable> variables; ///< After the step.
    QStringList tablesRead;
    QList<FileChange> files; ///< The first 50.
    int fileCount = 0; ///< All of them.
    /// The top-level statements, from 0, that changed the persistent workspace.
    QList<int> persistentStatements;
    std::optional<int> exitCode; ///< Of a command that ran to its end.
    QJsonObject facts; ///< Of a tool, as in docs/protocol.md.

    /// "ok", "error", "timeout", "memory" or "cancelled".
    QString statusName() const;
    /// Adds an output, joining adjacent text of one stream.
    void append(const Output& output);
};

} // namespace assay
