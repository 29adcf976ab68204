#pragma once

#include <nlohmann/json.hpp>

#include <optional>

namespace assay::launcher {

/// The socket to the app. The sandbox never holds it.
inline constexpr int controlFd = 3;

/// Waits for a frame. Empty once the app has gone; throws on a malformed frame.
std::optional<nlohmann::json> receiveControl();
void sendControl(const nlohmann::json& frame);

} // namespace assay::launcher
