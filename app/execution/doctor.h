#pragma once

#include "execution/backend.h"
#include "execution/profile.h"

#include <QList>
#include <QObject>

#include <functional>

namespace assay {

struct Check {
    QString name; ///< A stable code, listed in docs/security.md.
    bool ok = false;
    QString detail; ///< Translated.

    /// The name in words for the user.
    QString title() const;

    Q_DECLARE_TR_FUNCTIONS(Check)
};

using ChecksCallback = std::function<void(const QList<Check>&)>;

/// Tries the runtime, and real sandboxes in `profile`, given what Runtime::locate() returned. Calls
/// `done` once, later, unless `context` is destroyed first; and `progress` as checks are added.
/// Not for a server, where no canary of this computer could be reached whatever the sandbox did.
void runDoctor(const Result<Runtime>& runtime, const Profile& profile, const Backend& backend,
    QObject* context, ChecksCallback done, ChecksCallback progress = {});

} // namespace assay
