#pragma once

#include "store/event_log.h"

namespace assay {

struct Desk;

/// The privacy settings that apply to whatever is written for a model now. Hidden columns are not
/// among them: each Table names its own.
struct Disclosure {
    bool schemaOnly = false;
    int era = 0; ///< See PrivacySettings::era.
    QString ownKey; ///< Masked wherever it turns up.
};

Disclosure disclosureOf(const Desk& desk);

/// The era in which an event's content was made. No event of an earlier era is sent again.
int eraOf(const Event& event);

/// What the transcript says for a privacy_tightened event.
QString tighteningNotice(const Event& event);
QString tighteningNotice(bool hidColumns);

/// What the user is told before the first question.
QString whatIsSentNotice(bool schemaOnly);

} // namespace assay
