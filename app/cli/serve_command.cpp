#include "cli/command.h"
#include "execution/child_process.h"
#include "execution/servers.h"

#include <unistd.h>

#include <cerrno>

using namespace Qt::StringLiterals;

namespace assay::cli {
namespace {

class ServeCommand : public Command {
    Q_DECLARE_TR_FUNCTIONS(ServeCommand)

public:
    void declare(QCommandLineParser&) override {}

    void start(const QCommandLineParser& parser) override
    {
        if (parser.isSet(u"json"_s) || isatty(STDIN_FILENO) != 0) {
            return fail({tr("This command is for another computer's Assay, which starts it over "
                            "ssh, without --json."),
                tr("Add this computer there, in Settings."), Error::Kind::BadInput});
        }
        if (!m_services.runtime)
            return fail(m_services.runtime.error());

        const ExecList words(hostCommand(*m_services.runtime, m_services.paths.cache));
        execv(*words.data(), words.data());
        fail({Runtime::tr("Python could not run: %1").arg(qt_error_string(errno))});
    }
};

} // namespace

std::unique_ptr<Command> makeServeCommand()
{
    return std::make_unique<ServeCommand>();
}

} // namespace assay::cli
