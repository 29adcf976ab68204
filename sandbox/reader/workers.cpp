#include "reader/workers.h"

namespace assay::reader {
namespace {

std::size_t threadCount(const Settings& settings, std::size_t chunkBytes)
{
    // A thread needs about ten times its chunk, with the batches that wait to be written.
    constexpr std::size_t chunkBudget = 24 << 20;
    const std::size_t affordable = std::max<std::size_t>(chunkBudget / chunkBytes, 1);
    return settings.threads > 0
        ? settings.threads
        : std::clamp<std::size_t>(std::thread::hardware_concurrency(), 1, affordable);
}

} // namespace

Workers::Workers(Feeder& feeder, const Scheme& scheme, BatchPool& pool)
    : m_feeder(feeder)
    , m_pool(pool)
{
    const std::size_t count = threadCount(scheme.settings, feeder.chunkBytes());
    m_mostSlots = count + 3;
    try {
        for (std::size_t i = 0; i < count; ++i)
            m_threads.emplace_back(&Workers::work, this, std::ref(m_readers.emplace_back(scheme)));
    } catch (...) {
        stop();
        throw;
    }
}

Workers::~Workers()
{
    stop();
}

std::shared_ptr<Batch> Workers::next()
{
    std::unique_lock lock(m_mutex);
    m_hasResult.wait(lock, [this] { return !m_slots.empty() && m_slots.front().isReady; });
    const Slot slot = m_slots.front();
    if (slot.batch)
        m_slots.pop_front();
    lock.unlock();
    m_hasRoom.notify_one();
    if (!slot.batch)
        stop();
    if (slot.error)
        std::rethrow_exception(slot.error);
    return slot.batch;
}

void Workers::mergeInto(std::vector<ColumnFacts>& all) const
{
    for (const ChunkReader& reader : m_readers)
        reader.mergeInto(all);
}

void Workers::work(ChunkReader& reader)
{
    Chunk chunk;
    for (bool goesOn = true; goesOn;) {
        std::unique_lock feeding(m_feederMutex);
        Slot* slot = reserveSlot();
        if (!slot)
            return;
        Slot result{.isReady = true};
        try {
            if (const std::size_t count = m_feeder.next(chunk); count > 0) {
                feeding.unlock();
                chunk.requireUtf8(chunk.startOf(count));
                std::shared_ptr<Batch> batch = m_pool.take();
                reader.read(chunk, 0, count, *batch);
                result.batch = std::move(batch);
            }
        } catch (...) {
            result.error = std::current_exception();
        }
        goesOn = result.batch != nullptr;
        const std::scoped_lock lock(m_mutex);
        m_isStopping |= !goesOn;
        *slot = std::move(result);
        m_hasResult.notify_one();
    }
}

Workers::Slot* Workers::reserveSlot()
{
    std::unique_lock lock(m_mutex);
    m_hasRoom.wait(lock, [this] { return m_isStopping || m_slots.size() < m_mostSlots; });
    return m_isStopping ? nullptr : &m_slots.emplace_back();
}

void Workers::stop()
{
    {
        const std::scoped_lock lock(m_mutex);
        m_isStopping = true;
    }
    m_hasRoom.notify_all();
    for (std::thread& thread : m_threads)
        thread.join();
    m_threads.clear();
}

} // namespace assay::reader
