#include "cli/workspace_options.h"

using namespace Qt::StringLiterals;

namespace assay::cli {
namespace {

struct WorkspaceOptions {
    Q_DECLARE_TR_FUNCTIONS(WorkspaceOptions)
};

Result<> chooseBackend(const QString& id, Conversation& conversation)
{
    const Backend backend = Backend::named(id, conversation.services().settings);
    if (backend.kind() == Backend::Kind::Remote
        && (!id.startsWith(u"ssh:") || backend.settings.isEmpty())) {
        return badInput(WorkspaceOptions::tr("There is no back end named “%1”.").arg(id),
            WorkspaceOptions::tr(
                "Choose local, container, or ssh:NAME for a server that you added in Settings."));
    }
    return conversation.setBackend(id);
}

} // namespace

void declareWorkspaceOptions(QCommandLineParser& parser)
{
    parser.addOptions({
        {u"backend"_s,
            WorkspaceOptions::tr("Where code runs: local (default), container or ssh:NAME."),
            u"ID"_s},
        {u"files"_s,
            WorkspaceOptions::tr("Make this folder the persistent workspace, read-only to code."),
            u"DIR"_s},
        {u"allow-writes"_s, WorkspaceOptions::tr("Let code write to the persistent workspace.")},
    });
}

Result<> applyWorkspaceOptions(const QCommandLineParser& parser, Conversation& conversation)
{
    PersistentWorkspace files = conversation.persistentWorkspace();
    Result<> applied;
    if (parser.isSet(u"backend"_s))
        applied = chooseBackend(parser.value(u"backend"_s), conversation);
    if (applied && parser.isSet(u"files"_s)) {
        const QString dir = parser.value(u"files"_s);
        applied = dir.isEmpty() ? badInput(WorkspaceOptions::tr("--files needs a folder."))
                                : files.choose(dir);
    }
    if (applied && parser.isSet(u"allow-writes"_s))
        applied = files.setWritable(true);
    return applied;
}

} // namespace assay::cli
