#pragma once

#include "reader/workers.h"

namespace assay::reader {

/// One reading of a file. It converts by a plan made in advance, and checks that plan against every
/// cell. Where the plan fails, the report says what a further pass needs to know.
class Pass {
public:
    Pass(Source::Read read, Options options, Knowledge known, Settings settings);

    const Scheme& scheme() const { return m_scheme; }
    std::int64_t bytesRead() const { return m_source.position(); }

    /// The next batch, or null at the end. Once the plan has failed, batches have no rows.
    std::shared_ptr<Batch> next();

    /// Once next() has given null. docs/import.md lists its fields.
    Json report() const;

private:
    void readTail();
    void readTailRows(const Chunk& tail, std::size_t first, std::size_t end);
    std::size_t countKeptTotals(std::span<const SampleRow> totals) const;

    Source m_source;
    Scheme m_scheme;
    Feeder m_feeder;
    std::shared_ptr<BatchPool> m_pool = std::make_shared<BatchPool>();
    std::optional<Workers> m_workers;
    bool m_hasReadTail = false;
    std::deque<std::shared_ptr<Batch>> m_tailBatches;
    std::vector<ColumnFacts> m_facts;
    Findings m_findings;
    std::int64_t m_rowCount = 0;
};

} // namespace assay::reader
