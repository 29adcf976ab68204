#include "agent/gate/disclosure.h"

#include "agent/desk.h"
#include "store/privacy.h"

namespace assay {
namespace {

struct PrivacyWords {
    Q_DECLARE_TR_FUNCTIONS(PrivacyWords)
};

} // namespace

Disclosure disclosureOf(const Desk& desk)
{
    const PrivacySettings& settings = desk.tables.privacy().settings();
    return {settings.schemaOnly, settings.era,
        QString::fromLatin1(desk.services.client.connection().credential.secret)};
}

int eraOf(const Event& event)
{
    return event.data[u"era"].toInt();
}

QString tighteningNotice(const Event& event)
{
    return tighteningNotice(event.data[u"hid_columns"].toBool());
}

QString tighteningNotice(bool hidColumns)
{
    if (hidColumns) {
        return PrivacyWords::tr("Columns were hidden from Claude. It starts afresh, and Python "
                                "restarts without earlier variables or files. What was already "
                                "sent cannot be recalled.");
    }
    return PrivacyWords::tr("Schema-only mode was turned on, so Claude starts afresh. What was "
                            "already sent cannot be recalled.");
}

QString whatIsSentNotice(bool schemaOnly)
{
    if (schemaOnly) {
        return PrivacyWords::tr("Claude is sent your questions and notes, the names and types of "
                                "columns, and whether each step worked. It is sent no rows or "
                                "results.");
    }
    return PrivacyWords::tr("Claude is sent your questions and notes, a summary of each table with "
                            "its first rows, the code, output and charts of steps, and any "
                            "workspace file that it reads. Output can hold any value that you have "
                            "not hidden.");
}

} // namespace assay
