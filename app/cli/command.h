#pragma once

#include "agent/open_project.h"
#include "report/export.h"
#include "store/scratch_project.h"

#include <QCommandLineParser>

namespace assay::cli {

enum ExitStatus { Done = 0, WorkFailed = 1, BadUsage = 2 };

/// Write to standard output and standard error. On a terminal, control characters are dropped,
/// since the text may come from a file or a model.
void print(const QString& text);
void printError(const QString& text);
void printJson(const QJsonObject& json);

/// One subcommand: it declares its arguments, works on the event loop, and ends with a status.
class Command : public QObject {
    Q_OBJECT

public:
    ~Command() override;

    virtual void declare(QCommandLineParser& parser) = 0;
    virtual void start(const QCommandLineParser& parser) = 0;
    /// Ctrl+C.
    virtual void interrupt() { finish(WorkFailed); }

protected:
    void finish(ExitStatus status);
    void fail(const Error& error);
    /// Opens `dir`, or with none a project that is gone when the command ends.
    Result<OpenProject*> openProject(const QString& dir);

    Services m_services;

private:
    std::unique_ptr<ScratchFolder> m_scratch;
    std::unique_ptr<OpenProject> m_project;
};

std::unique_ptr<Command> makeImportCommand();
std::unique_ptr<Command> makeRunCommand();
std::unique_ptr<Command> makeAskCommand();
std::unique_ptr<Command> makeDoctorCommand();
std::unique_ptr<Command> makeServeCommand();
std::unique_ptr<Command> makeSentCommand();
std::unique_ptr<Command> makeAuditCommand();
std::unique_ptr<Command> makeExportCommand(ChartDrawer draw);
std::unique_ptr<Command> makeRerunCommand();
std::unique_ptr<Command> makeMcpCommand(ChartDrawer draw);

} // namespace assay::cli
