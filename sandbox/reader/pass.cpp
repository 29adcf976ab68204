#include "reader/pass.h"

#include "reader/footer.h"
#include "reader/report.h"

namespace assay::reader {

Pass::Pass(Source::Read read, Options options, Knowledge known, Settings settings)
    : m_source(std::move(read))
    , m_scheme(m_source, std::move(options), std::move(known), std::move(settings))
    , m_feeder(m_source, m_scheme)
{
    m_findings.append(m_scheme.layout.findings);
}

std::shared_ptr<Batch> Pass::next()
{
    std::shared_ptr<Batch> batch;
    if (!m_hasReadTail) {
        if (!m_workers)
            m_workers.emplace(m_feeder, m_scheme, *m_pool);
        if ((batch = m_workers->next())) {
            m_findings.append(batch->findings);
        } else {
            m_hasReadTail = true;
            m_workers->mergeInto(m_facts);
            m_workers.reset();
            readTail();
        }
    }
    if (m_scheme.needsBackslashes) {
        m_workers.reset();
        m_hasReadTail = true;
        return nullptr;
    }
    if (!batch && !m_tailBatches.empty()) {
        batch = std::move(m_tailBatches.front());
        m_tailBatches.pop_front();
    }
    if (batch) {
        m_rowCount += static_cast<std::int64_t>(batch->rowCount);
        if (m_scheme.isPlanBroken)
            batch->rowCount = 0;
    }
    return batch;
}

Json Pass::report() const
{
    return makeReport(m_scheme, m_facts, m_findings, m_rowCount, m_feeder.isPartial());
}

void Pass::readTail()
{
    Chunk tail;
    m_feeder.takeTail(tail);
    tail.requireUtf8(tail.bytes.size());
    const Shape& shape = m_scheme.layout.shape;
    const SampleRows sample = sampleRows(tail, m_scheme.layout.dialect, tail.rowCount());
    std::span<const SampleRow> rows = sample;
    const bool isCut = !rows.empty() && !m_scheme.options.footerRows
        && !isLineEnd(tail.bytes.back())
        && isCutOff(rows.back(), shape, m_scheme.layout.dialect.quote);
    rows = rows.first(rows.size() - isCut);
    const Footer footer = findFooter(rows, shape, m_scheme.options);
    const auto endOf = [&](std::size_t count) { return count > 0 ? rows[count - 1].index + 1 : 0; };

    readTailRows(tail, 0, endOf(footer.firstTotal));
    const std::size_t kept = footer.firstTotal
        + countKeptTotals(rows.subspan(footer.firstTotal, footer.firstNote - footer.firstTotal));
    readTailRows(tail, endOf(footer.firstTotal), endOf(kept));

    std::size_t place = kept;
    for (std::size_t index = endOf(kept); index < tail.rowCount(); ++index) {
        Reason reason = m_scheme.options.footerRows ? Reason::Skipped : Reason::Footer;
        if (place == sample.size() || sample[place].index != index)
            reason = Reason::Blank;
        else if (place++ < footer.firstNote)
            reason = Reason::Total;
        else if (place > rows.size())
            reason = Reason::CutOff;
        m_findings.setAside(reason, tail, index);
    }
}

void Pass::readTailRows(const Chunk& tail, std::size_t first, std::size_t end)
{
    if (first == end)
        return;
    ChunkReader reader(m_scheme);
    const std::shared_ptr<Batch>& batch = m_tailBatches.emplace_back(m_pool->take());
    reader.read(tail, first, end, *batch);
    reader.mergeInto(m_facts);
    m_findings.append(batch->findings);
}

/// How many of the rows that may be totals are data after all.
std::size_t Pass::countKeptTotals(std::span<const SampleRow> totals) const
{
    // Sums by a failed plan mean nothing, and a total's label could spoil the next plan.
    if (totals.empty() || !holdsSoFar(m_scheme, m_facts))
        return 0;
    std::vector<ColumnSum> sums(m_scheme.rules.size());
    for (std::size_t column = 0; column < sums.size(); ++column) {
        const ColumnPlan& plan = m_scheme.plan.columns[column];
        const ColumnFacts& facts = m_facts[column];
        if (plan.isNumeric())
            sums[column] = {facts.sum / std::pow(10.0, plan.scale), facts.count, plan.reading};
    }
    std::size_t kept = 0;
    while (kept < totals.size() && !isTotal(totals[kept], m_scheme.layout.shape, sums))
        ++kept;
    return kept;
}

} // namespace assay::reader
