#pragma once

#include "reader/buffer.h"
#include "reader/findings.h"

#include <memory>
#include <mutex>

namespace assay::reader {

/// One column of a batch, laid out as Arrow wants it.
struct ColumnData {
    Buffer<std::uint8_t> validity;
    Buffer<char> values;
    Buffer<std::int32_t> offsets; ///< Only for text.
    std::int64_t missing = 0;
};

struct Batch {
    std::size_t rowCount = 0;
    std::vector<ColumnData> columns; ///< One for each of the plan's, dropped ones too.
    Findings findings;
};

/// Takes batches back once they are released, since fresh memory costs a page fault per 4 KB.
class BatchPool : public std::enable_shared_from_this<BatchPool> {
public:
    std::shared_ptr<Batch> take()
    {
        std::unique_ptr<Batch> batch;
        const std::scoped_lock lock(m_mutex);
        if (m_spare.empty()) {
            batch = std::make_unique<Batch>();
        } else {
            batch = std::move(m_spare.back());
            m_spare.pop_back();
        }
        return {batch.release(), [pool = weak_from_this()](Batch* released) {
                    std::unique_ptr<Batch> owned(released);
                    if (const auto alive = pool.lock())
                        alive->keep(std::move(owned));
                }};
    }

private:
    void keep(std::unique_ptr<Batch> batch)
    {
        const std::scoped_lock lock(m_mutex);
        m_spare.push_back(std::move(batch));
    }

    std::mutex m_mutex;
    std::vector<std::unique_ptr<Batch>> m_spare;
};

} // namespace assay::reader
