#include "agent/tracing/answer_figures.h"

#include "agent/desk.h"
#include "agent/tracing/tracer.h"
#include "core/background.h"

namespace assay {

AnswerFigures::AnswerFigures(const Transcript& transcript, Project& project)
    : m_transcript(transcript)
    , m_project(project)
{
    connect(&transcript, &Transcript::reset, this, &AnswerFigures::forget);
    connect(&transcript, &Transcript::changed, this, [this](int row) {
        // A running step keeps its earlier result until the new one is saved.
        const Item& item = m_transcript.items()[row];
        if (row < m_lastWantedRow && item.step.state == Step::State::Finished)
            forget();
    });
}

std::optional<QList<Figure>> AnswerFigures::at(int row)
{
    if (const auto known = m_known.constFind(row); known != m_known.cend())
        return *known;
    m_lastWantedRow = std::max(m_lastWantedRow, row);
    m_wanted.removeOne(row);
    m_wanted.append(row);
    traceNext();
    return {};
}

void AnswerFigures::forget()
{
    ++m_generation;
    m_known.clear();
    m_wanted.clear();
    m_tracer.reset();
    m_lastWantedRow = -1;
    emit traced(-1);
}

void AnswerFigures::traceNext()
{
    if (m_tracing || m_wanted.isEmpty())
        return;
    if (!m_tracer)
        m_tracer = std::make_shared<Tracer>(m_project.blobs(), projectNotes(m_project));
    m_tracing = true;
    // The latest wish first, since the user may have scrolled past the others.
    const int row = m_wanted.takeLast();
    inBackground(
        this,
        [tracer = m_tracer, items = m_transcript.items(), row] {
            return tracer->trace(items, row);
        },
        [this, row, generation = m_generation](const QList<Figure>& figures) {
            m_tracing = false;
            if (generation == m_generation) {
                m_known[row] = figures;
                m_wanted.removeOne(row);
                emit traced(row);
            }
            traceNext();
        });
}

} // namespace assay
