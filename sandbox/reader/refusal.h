#pragma once

#include <nlohmann/json.hpp>

#include <cstddef>
#include <stdexcept>
#include <string>

namespace assay::reader {

using Json = nlohmann::json;

inline constexpr std::size_t maxColumns = 16'384;
inline constexpr std::size_t maxNameBytes = 4'096;
inline constexpr std::size_t maxRowBytes = 32 << 20;

/// The input cannot be read. what() is a code that the app puts into words.
class Refusal : public std::runtime_error {
public:
    explicit Refusal(const std::string& code, Json args = Json::object())
        : std::runtime_error(code)
        , m_args(std::move(args))
    {
    }

    const Json& args() const { return m_args; }

private:
    Json m_args;
};

} // namespace assay::reader
