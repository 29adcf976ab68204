#pragma once

#include "agent/item.h"
#include "agent/tracing/result_numbers.h"

#include <QSet>

namespace assay {

/// Matches the numbers of answers to the results of the steps before them. It reads blobs, so use
/// it off the UI thread, and from one thread at a time.
class Tracer {
public:
    /// Beyond this many numbers, the oldest steps are not searched.
    static constexpr size_t mostNumbers = 200'000;

    /// Numbers in `notes` are the user's own.
    explicit Tracer(BlobStore blobs, QString notes = {});

    /// `items` is a whole branch. The figures are in the order of the answer's text.
    QList<Figure> trace(const QList<Item>& items, int answerRow);

private:
    void readSteps(const QList<Item>& items, int answerRow);
    QSet<double> ownNumbers(const QList<Item>& items, int answerRow);

    BlobStore m_blobs;
    QString m_notes;
    QHash<qint64, QList<ResultPart>> m_results; ///< By revision.
    QHash<QString, QSet<double>> m_spelled; ///< The numbers in questions and answers.
};

} // namespace assay
