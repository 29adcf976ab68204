// The functions of the shared library, which assay_data/native.py calls. None throws.

#include "reader/arrow_export.h"
#include "reader/pass.h"

#include <cerrno>

namespace assay::reader {
namespace {

/// Gives the count of bytes, 0 at the end, or -1 to give up.
using ReadCallback = std::int64_t (*)(char* buffer, std::int64_t size);

struct Session {
    std::unique_ptr<Pass> pass;
    std::string failure; ///< JSON with `code` and `args`; empty while all is well.
    std::string report;

    /// Runs `work` unless something failed before, and gives 0 or an errno value.
    template <typename Work> int attempt(Work work) noexcept
    {
        try {
            if (failure.empty())
                work();
        } catch (const Refusal& refusal) {
            failure = spell({{"code", refusal.what()}, {"args", refusal.args()}});
        } catch (const std::exception& error) {
            failure = spell({{"code", "unexpected"}, {"args", {{"detail", error.what()}}}});
        }
        return failure.empty() ? 0 : EINVAL;
    }

    static std::string spell(const Json& json)
    {
        return json.dump(-1, ' ', false, Json::error_handler_t::replace);
    }
};

/// The caller and the stream each hold one, as either may go first.
using Handle = std::shared_ptr<Session>;

Session& sessionOf(void* handle)
{
    return **static_cast<Handle*>(handle);
}

Source::Read readThrough(ReadCallback callback)
{
    return [callback](char* buffer, std::size_t size) {
        const std::int64_t count = callback(buffer, static_cast<std::int64_t>(size));
        if (count < 0 || static_cast<std::size_t>(count) > size)
            throw Refusal("unexpected", {{"detail", "the source failed"}});
        return static_cast<std::size_t>(count);
    };
}

std::unique_ptr<Pass> startPass(const Json& request, Source::Read read)
{
    const Settings settings{request.value("sheet", false),
        request.value("limit_bytes", std::int64_t{0}), request.value("threads", std::size_t{0}),
        request.value("chunk_bytes", std::size_t{0}), request.value("instruction_set", "")};
    const Json& known = request.at("known");
    return std::make_unique<Pass>(std::move(read), Options::parse(request.at("options")),
        known.is_null() ? Knowledge() : known.get<Knowledge>(), settings);
}

ArrowArrayStream exportStream(const Handle& handle)
{
    return {[](ArrowArrayStream* stream, ArrowSchema* out) {
                Session& session = sessionOf(stream->private_data);
                return session.attempt([&] { *out = exportSchema(session.pass->scheme()); });
            },
        [](ArrowArrayStream* stream, ArrowArray* out) {
            Session& session = sessionOf(stream->private_data);
            return session.attempt([&] {
                const std::shared_ptr<Batch> batch = session.pass->next();
                *out = batch ? exportBatch(batch, session.pass->scheme().plan) : ArrowArray{};
            });
        },
        [](ArrowArrayStream* stream) { return sessionOf(stream->private_data).failure.c_str(); },
        [](ArrowArrayStream* stream) {
            delete static_cast<Handle*>(stream->private_data);
            stream->release = nullptr;
        },
        new Handle(handle)};
}

} // namespace

extern "C" {

/// Reads through `callback` if there is one, else from `descriptor`. Fills `stream` unless it
/// fails.
[[gnu::visibility("default")]] void* assay_reader_open(
    const char* request, int descriptor, ReadCallback callback, ArrowArrayStream* stream)
{
    auto* handle = new Handle(std::make_shared<Session>());
    (*handle)->attempt([&] {
        (*handle)->pass = startPass(Json::parse(request),
            callback ? readThrough(callback) : Source::fromDescriptor(descriptor));
        *stream = exportStream(*handle);
    });
    return handle;
}

[[gnu::visibility("default")]] const char* assay_reader_failure(void* handle)
{
    return sessionOf(handle).failure.c_str();
}

[[gnu::visibility("default")]] std::int64_t assay_reader_bytes_read(void* handle)
{
    return sessionOf(handle).pass ? sessionOf(handle).pass->bytesRead() : 0;
}

/// After the stream's end. Empty on failure.
[[gnu::visibility("default")]] const char* assay_reader_report(void* handle)
{
    Session& session = sessionOf(handle);
    session.attempt([&] { session.report = Session::spell(session.pass->report()); });
    return session.report.c_str();
}

/// Waits for the threads, which may be in the callback. Batches stay valid.
[[gnu::visibility("default")]] void assay_reader_close(void* handle)
{
    Session& session = sessionOf(handle);
    session.pass.reset();
    session.failure = R"({"code": "cancelled", "args": {}})";
    delete static_cast<Handle*>(handle);
}

/// The names of those that this processor has, by index from 0 until null.
[[gnu::visibility("default")]] const char* assay_reader_instruction_set(std::size_t index)
{
    return index < instructionSets().size() ? instructionSets()[index].name.data() : nullptr;
}
}

} // namespace assay::reader
