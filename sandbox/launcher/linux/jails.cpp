#include "launcher/linux/jails.h"

namespace assay::launcher {

std::unique_ptr<Jail> Jail::start(const Policy& policy, Pipe& errors)
{
    // The launch is its own trial, so a remedy takes effect with the next sandbox.
    try {
        return startBubblewrapJail(policy, errors);
    } catch (const StartError& error) {
        if (std::string_view(error.code) == "other" || !isLandlockUsable())
            throw;
        errors = Pipe::open();
        return startLandlockJail(policy, errors, error.code);
    }
}

} // namespace assay::launcher
