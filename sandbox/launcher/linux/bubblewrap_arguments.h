#pragma once

#include "launcher/policy.h"

namespace assay::launcher {

/// Options that only some builds of bubblewrap have.
struct BubblewrapFeatures {
    bool tmpfsSize = false;
    bool disableUserns = false;

    static BubblewrapFeatures probe(const std::string& program);
};

/// The options that build the policy's jail, without the filter and the command.
Strings bubblewrapArguments(const Policy& policy, const BubblewrapFeatures& features);

} // namespace assay::launcher
