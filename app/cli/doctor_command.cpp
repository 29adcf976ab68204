#include "cli/command.h"
#include "execution/doctor.h"

#include <QJsonArray>

using namespace Qt::StringLiterals;

namespace assay::cli {
namespace {

class DoctorCommand : public Command {
    Q_DECLARE_TR_FUNCTIONS(DoctorCommand)

public:
    void declare(QCommandLineParser& /*parser*/) override {}

    void start(const QCommandLineParser& parser) override
    {
        runDoctor(m_services.runtime, this,
            [this, asJson = parser.isSet(u"json"_s)](const QList<Check>& checks) {
                QJsonArray list;
                QString text;
                for (const Check& check : checks) {
                    list.append(QJsonObject{
                        {u"name"_s, check.name}, {u"ok"_s, check.ok}, {u"detail"_s, check.detail}});
                    text += u"%1 %2 %3\n"_s.arg(
                        (check.ok ? tr("ok") : tr("FAILED")).leftJustified(7),
                        check.name.leftJustified(14), check.detail);
                }
                if (asJson)
                    printJson({{u"checks"_s, list}});
                else
                    print(text);
                finish(std::ranges::all_of(checks, &Check::ok) ? Done : WorkFailed);
            });
    }
};

} // namespace

std::unique_ptr<Command> makeDoctorCommand()
{
    return std::make_unique<DoctorCommand>();
}

} // namespace assay::cli
