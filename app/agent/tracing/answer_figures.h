#pragma once

#include "agent/tracing/figure.h"

#include <QHash>
#include <QObject>

#include <memory>

namespace assay {

class Project;
class Tracer;
class Transcript;

/// The figures of a transcript's answers, traced on another thread when they are first wanted.
class AnswerFigures : public QObject {
    Q_OBJECT

public:
    AnswerFigures(const Transcript& transcript, Project& project);

    /// Nothing until traced() has told of the row.
    std::optional<QList<Figure>> at(int row);
    bool isBusy() const { return m_tracing; }

signals:
    /// With -1, all that was known is out of date.
    void traced(int row);

private:
    void forget();
    void traceNext();

    const Transcript& m_transcript;
    Project& m_project;
    std::shared_ptr<Tracer> m_tracer;
    QHash<int, QList<Figure>> m_known;
    QList<int> m_wanted;
    int m_lastWantedRow = -1;
    int m_generation = 0;
    bool m_tracing = false;
};

} // namespace assay
