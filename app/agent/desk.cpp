#include "agent/desk.h"

#include "agent/gate/disclosure.h"
#include "store/package_library.h"

#include <QLocale>

using namespace Qt::StringLiterals;

namespace assay {

QString projectNotes(const Project& project)
{
    return project.value(u"notes"_s).toString();
}

Result<> setProjectNotes(Project& project, const QString& notes)
{
    if (notes.size() > maxNotesLength) {
        return badInput(QCoreApplication::translate(
            "Desk", "Project notes can hold %1 characters, and these have %2.")
                .arg(QLocale().toString(maxNotesLength), QLocale().toString(notes.size())));
    }
    return project.setValue(u"notes"_s, notes);
}

QJsonObject Desk::briefing() const
{
    return brief(journal.path(),
        {tables.tables(), projectNotes(project), kernel.profile(), QDate::currentDate(),
            disclosureOf(*this), packages.wanted()});
}

void Desk::audit(AuditKind kind, QJsonObject data) const
{
    data[u"conversation"] = conversationId();
    std::ignore = project.audit().append(kind, data);
}

Spending Desk::spending() const
{
    Spending total;
    for (const Event& event : journal.all())
        total.add(event);
    return total;
}

} // namespace assay
