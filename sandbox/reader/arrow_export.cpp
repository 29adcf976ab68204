#include "reader/arrow_export.h"

namespace assay::reader {
namespace {

/// What an exported schema or array points into.
template <typename Exported> struct Holder {
    std::string format;
    std::string name;
    std::shared_ptr<Batch> batch;
    std::array<const void*, 3> buffers{};
    std::vector<Exported> children;
    std::vector<Exported*> childPointers;

    ~Holder()
    {
        for (Exported& child : children) {
            if (child.release)
                child.release(&child);
        }
    }

    /// Passes the holder's ownership to `exported`.
    static Exported complete(Exported exported, std::unique_ptr<Holder> holder)
    {
        for (Exported& child : holder->children)
            holder->childPointers.push_back(&child);
        exported.n_children = static_cast<std::int64_t>(holder->children.size());
        exported.children = holder->childPointers.data();
        exported.private_data = holder.release();
        exported.release = [](Exported* released) {
            delete static_cast<Holder*>(released->private_data);
            released->release = nullptr;
        };
        return exported;
    }
};

std::string arrowFormat(const ColumnPlan& plan)
{
    const std::string unit = plan.hasNanoseconds ? "n" : "u";
    switch (plan.type) {
    case Type::Integer:
        return "l";
    case Type::Decimal:
        return "g";
    case Type::Exact:
        return "d:" + std::to_string(maxExactDigits) + ',' + std::to_string(plan.scale);
    case Type::Boolean:
        return "b";
    case Type::Date:
        return "tdD";
    case Type::DateTime:
        return "ts" + unit + (plan.isZoned ? ":UTC" : ":");
    case Type::Time:
        return "tt" + unit;
    default:
        return "u";
    }
}

ArrowSchema exportField(std::string format, std::string name, std::vector<ArrowSchema> children)
{
    constexpr std::int64_t nullable = 2;
    auto holder = std::make_unique<Holder<ArrowSchema>>();
    holder->format = std::move(format);
    holder->name = std::move(name);
    holder->children = std::move(children);
    const ArrowSchema field{
        .format = holder->format.c_str(), .name = holder->name.c_str(), .flags = nullable};
    return Holder<ArrowSchema>::complete(field, std::move(holder));
}

ArrowArray exportColumn(const std::shared_ptr<Batch>& batch, const ColumnData& data, bool isText)
{
    auto holder = std::make_unique<Holder<ArrowArray>>();
    const std::int64_t missing = batch->rowCount > 0 ? data.missing : 0;
    holder->batch = batch;
    holder->buffers = {missing > 0 ? data.validity.data() : nullptr,
        isText ? static_cast<const void*>(data.offsets.data()) : data.values.data(),
        data.values.data()};
    const ArrowArray array{.length = static_cast<std::int64_t>(batch->rowCount),
        .null_count = missing,
        .n_buffers = isText ? 3 : 2,
        .buffers = holder->buffers.data()};
    return Holder<ArrowArray>::complete(array, std::move(holder));
}

} // namespace

ArrowSchema exportSchema(const Scheme& scheme)
{
    std::vector<ArrowSchema> fields;
    for (std::size_t column = 0; column < scheme.rules.size(); ++column) {
        const ColumnPlan& plan = scheme.plan.columns[column];
        if (plan.type != Type::Dropped)
            fields.push_back(exportField(arrowFormat(plan), scheme.rules[column].name, {}));
    }
    return exportField("+s", "", std::move(fields));
}

ArrowArray exportBatch(const std::shared_ptr<Batch>& batch, const Plan& plan)
{
    auto holder = std::make_unique<Holder<ArrowArray>>();
    for (std::size_t column = 0; column < plan.columns.size(); ++column) {
        if (const Type type = plan.columns[column].type; type != Type::Dropped)
            holder->children.push_back(
                exportColumn(batch, batch->columns[column], type == Type::String));
    }
    const ArrowArray array{.length = static_cast<std::int64_t>(batch->rowCount),
        .n_buffers = 1,
        .buffers = holder->buffers.data()};
    return Holder<ArrowArray>::complete(array, std::move(holder));
}

} // namespace assay::reader
