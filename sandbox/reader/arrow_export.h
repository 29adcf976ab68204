#pragma once

#include "reader/batch.h"
#include "reader/scheme.h"

// The structures of Arrow's C data and C stream interfaces, whose layout is fixed.
extern "C" {

struct ArrowSchema {
    const char* format;
    const char* name;
    const char* metadata;
    std::int64_t flags;
    std::int64_t n_children;
    ArrowSchema** children;
    ArrowSchema* dictionary;
    void (*release)(ArrowSchema*);
    void* private_data;
};

struct ArrowArray {
    std::int64_t length;
    std::int64_t null_count;
    std::int64_t offset;
    std::int64_t n_buffers;
    std::int64_t n_children;
    const void** buffers;
    ArrowArray** children;
    ArrowArray* dictionary;
    void (*release)(ArrowArray*);
    void* private_data;
};

struct ArrowArrayStream {
    int (*get_schema)(ArrowArrayStream*, ArrowSchema* out);
    int (*get_next)(ArrowArrayStream*, ArrowArray* out);
    const char* (*get_last_error)(ArrowArrayStream*);
    void (*release)(ArrowArrayStream*);
    void* private_data;
};
}

namespace assay::reader {

ArrowSchema exportSchema(const Scheme& scheme);

/// Copies nothing: the batch lives until the array and all its children are released.
ArrowArray exportBatch(const std::shared_ptr<Batch>& batch, const Plan& plan);

} // namespace assay::reader
