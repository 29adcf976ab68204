#include "cli/command.h"
#include "execution/doctor.h"

#include <QJsonArray>

using namespace Qt::StringLiterals;

namespace assay::cli {
namespace {

class DoctorCommand : public Command {
    Q_DECLARE_TR_FUNCTIONS(DoctorCommand)

public:
    void declare(QCommandLineParser& parser) override
    {
        parser.addOption({u"profile"_s,
            tr("The profile to test: restricted, standard, large or custom. Without it, that of "
               "new conversations."),
            u"NAME"_s});
        parser.addOption(
            {u"backend"_s, tr("Where to test it: local (default) or container."), u"ID"_s});
    }

    void start(const QCommandLineParser& parser) override
    {
        const Settings& settings = m_services.settings;
        const bool isChosen = parser.isSet(u"profile"_s);
        const QString id = isChosen ? parser.value(u"profile"_s) : settings.defaultProfile();
        const auto profile = Profile::named(id, Profile::custom(settings.customProfile()));
        if (!profile && isChosen) {
            return fail({tr("There is no profile named “%1”.").arg(id),
                tr("Choose restricted, standard, large or custom."), Error::Kind::BadInput});
        }
        const Backend backend = parser.isSet(u"backend"_s)
            ? Backend::named(parser.value(u"backend"_s), settings)
            : Backend();
        if (backend.kind() == Backend::Kind::Remote) {
            return fail({tr("Only local and container can be tested from here."),
                tr("To test a server’s sandbox, run “assay doctor” on it."),
                Error::Kind::BadInput});
        }
        m_profile = profile.value_or(Profile::standard());
        m_asJson = parser.isSet(u"json"_s);
        runDoctor(m_services.runtime, m_profile, backend, this,
            [this](const QList<Check>& checks) { report(checks); });
    }

private:
    void report(const QList<Check>& checks)
    {
        QJsonArray list;
        QString text;
        for (const Check& check : checks) {
            list.append(QJsonObject{
                {u"name"_s, check.name}, {u"ok"_s, check.ok}, {u"detail"_s, check.detail}});
            text += u"%1 %2 %3\n"_s.arg((check.ok ? tr("ok") : tr("FAILED")).leftJustified(7),
                check.name.leftJustified(14), check.detail);
        }
        if (m_asJson)
            printJson({{u"profile"_s, m_profile.id}, {u"checks"_s, list}});
        else
            print(text);
        finish(std::ranges::all_of(checks, &Check::ok) ? Done : WorkFailed);
    }

    Profile m_profile;
    bool m_asJson = false;
};

} // namespace

std::unique_ptr<Command> makeDoctorCommand()
{
    return std::make_unique<DoctorCommand>();
}

} // namespace assay::cli
