#pragma once

#include "agent/item.h"
#include "agent/tracing/figure.h"
#include "data/table.h"

namespace assay {

/// One thing that a reader of an export sees.
struct Block {
    enum class Kind {
        Heading,
        Question,
        Prose, ///< Markdown. The text of every other kind is plain.
        Code,
        Text, ///< What a step printed.
        Table,
        Chart, ///< Its output gets a picture before the document is written.
        Image,
        Warning,
        Omission, ///< Says what was left out here, and why.
    };

    Kind kind = Kind::Prose;
    QString text;
    QString title; ///< A caption; for code, the step's number and title.
    qint64 stepId = 0; ///< The step that it comes from, or else the last one before it.
    bool stale = false;
    Output output; ///< Of a table, a chart or an image.
    QString tablePath; ///< The table at full length, an untrusted Arrow file. Empty if not kept.
    QList<Figure> figures; ///< Of prose.
};

/// What a step found in the kernel, where that is not simply what the steps before it left.
struct StepSetting {
    bool restarts = false; ///< The kernel had been killed, or its workspace reset.
    QStringList unknownNames; ///< Tables' former names that it did not know, and may use itself.

    /// Each only where it has a value.
    void writeTo(QJsonObject& step) const;
    static StepSetting of(const QJsonValue& step);
};

struct DocumentStep {
    Step step; ///< Its code is empty in a document without code.
    QList<Output> outputs;
    int session = 0; ///< Steps of one branch share their variables.
    quint32 seed = 0;
    bool stale = false;
    StepSetting setting;
};

/// A table that the steps name.
struct DocumentInput {
    /// Unless hidden columns were asked for, it has no trace of them, in its options either.
    Table table;
    QString path; ///< Its Arrow file, from which only the columns of `table` may be taken.
    int columnsLeftOut = 0;
};

/// All that an export may hold. What the user chose to leave out is not in here, so a writer may
/// use all of it, on any thread.
struct Document {
    QString title;
    QDateTime made;
    QList<Block> blocks;
    /// What must run, in this order, to get the blocks' results again. A step that failed is here
    /// if some of its statements took effect. Those of one session are adjacent.
    QList<DocumentStep> steps;
    QList<DocumentInput> inputs;
    QStringList warnings; ///< Of the steps and the inputs, in words.
    QList<std::pair<QString, QString>> versions; ///< Of Assay, then of Python's packages.
    QStringList packages; ///< Those that the project added, as "name==version".
    QStringList models;
    /// Questions, answers, steps and pins left out because they are older than a hiding.
    int withheld = 0;
    bool restsOnFiles = false; ///< On commands or workspace files, which no export repeats.
    bool isBrief = false; ///< Its pages end without the list of figures and the method.
};

struct DocumentOptions {
    bool withCode = true;
    bool withHidden = false; ///< Hidden columns, and all that is older than their hiding.
};

/// Makes a document. `done` is not called once `context` is gone.
using DocumentSource
    = std::function<void(const DocumentOptions&, QObject* context, Callback<Document> done)>;

/// For a reader who wants the outcome: without code, printouts and long tables, which it names.
Document briefOf(const Document& document);

/// The step's outputs under `title`, but for standard error, and then its row warnings. Its tables
/// at full length are looked for in `resultsDir`.
QList<Block> resultBlocks(const Step& step, const QString& title, const StepResult& result,
    const QString& resultsDir = {}, bool stale = false);

/// For Document::warnings: each row warning after its step's number.
QStringList numberedRowWarnings(const Step& step, const StepResult& result);

/// Its number and title, and whether it failed.
QString headingOf(const Step& step);

/// Said of a document that restsOnFiles.
QString filesRemark();

/// Said of a block whose step or table has changed since.
QString staleRemark();

} // namespace assay
