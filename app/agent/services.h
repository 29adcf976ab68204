#pragma once

#include "claude/client.h"
#include "claude/models.h"
#include "core/key_store.h"
#include "core/paths.h"
#include "core/settings.h"
#include "data/data_service.h"
#include "execution/runtime_repair.h"
#include "execution/self_test.h"
#include "store/access_tokens.h"

namespace assay {

/// The parts that all projects of one process share. Making them starts nothing.
struct Services {
    explicit Services(const Paths& where = Paths::fromEnvironment(),
        Result<Runtime> installed = Runtime::locate())
        : paths(where)
        , runtime(std::move(installed))
    {
        client.follow(settings, keys);
    }

    const Paths paths;
    const Result<Runtime> runtime;
    SelfTest selfTest{runtime};
    RuntimeRepair repair{QCoreApplication::applicationDirPath(), paths.cache};
    Settings settings{paths};
    KeyStore keys{paths};
    AccessTokens hosts{paths};
    Client client;
    ModelCatalog models{client};
    DataService data{runtime.value_or(Runtime()), paths.cache};
};

} // namespace assay
