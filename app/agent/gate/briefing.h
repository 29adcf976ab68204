#pragma once

#include "agent/gate/disclosure.h"
#include "data/table.h"
#include "execution/backend.h"
#include "execution/files_grant.h"
#include "execution/profile.h"
#include "store/event_log.h"

namespace assay {

/// How things stand, as far as Claude needs to know.
struct Situation {
    QList<Table> tables;
    QString notes;
    Profile profile;
    QDate today;
    Disclosure disclosure;
    QStringList packages; ///< Those added to the project, as "name==version".
    std::optional<FilesGrant> files;
    Backend::Kind place = Backend::Kind::Local;
    bool allowsDownloads = false;
};

/// The "briefing" and "known" fields for the next event bound for Claude: what has changed since
/// it was last told on this branch. History is append-only, so this is how new facts arrive.
/// The briefing is empty when there is no news.
QJsonObject brief(const QList<Event>& path, const Situation& situation);

/// Keeps text from a file or a step from closing, or posing as, one of Assay's own tags.
QString withoutOwnTags(QString text);

} // namespace assay
