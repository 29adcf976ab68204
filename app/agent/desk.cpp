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
            disclosureOf(*this), packages.wanted(), kernel.options().files, kernel.backend().kind(),
            services.settings.allowDownloads() && !packages.isUnattended()});
}

void Desk::audit(AuditKind kind, QJsonObject data) const
{
    data[u"conversation"] = conversationId();
    std::ignore = project.audit().append(kind, data);
}

void Desk::auditLimit(Limit limit, qint64 stepId) const
{
    audit(AuditKind::Limit,
        {{u"limit"_s, limitName(limit)}, {u"profile"_s, kernel.profile().id}, {u"step"_s, stepId}});
}

Spending Desk::spending() const
{
    Spending total;
    for (const Event& event : journal.all())
        total.add(event);
    return total;
}

} // namespace assay
