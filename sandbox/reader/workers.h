#pragma once

#include "reader/chunk_reader.h"
#include "reader/feeder.h"

#include <condition_variable>
#include <deque>
#include <thread>

namespace assay::reader {

/// Threads that take chunks from the feeder in turn and convert them side by side. They run only a
/// few batches ahead of the caller, which bounds the memory.
class Workers {
public:
    Workers(Feeder& feeder, const Scheme& scheme, BatchPool& pool);
    ~Workers();

    /// The batches in the file's order, then null. Throws what a thread met.
    std::shared_ptr<Batch> next();

    /// Once next() has given null.
    void mergeInto(std::vector<ColumnFacts>& all) const;

private:
    struct Slot {
        std::shared_ptr<Batch> batch; ///< Null after the last, and with an error.
        std::exception_ptr error;
        bool isReady = false;
    };

    void work(ChunkReader& reader);
    /// Waits for room. Null when there is no more to do.
    Slot* reserveSlot();
    void stop();

    Feeder& m_feeder;
    BatchPool& m_pool;
    std::size_t m_mostSlots;
    std::deque<ChunkReader> m_readers;
    std::vector<std::thread> m_threads;

    std::mutex m_feederMutex;
    std::mutex m_mutex;
    std::condition_variable m_hasRoom;
    std::condition_variable m_hasResult;
    std::deque<Slot> m_slots;
    bool m_isStopping = false;
};

} // namespace assay::reader
