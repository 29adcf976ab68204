#include "cli/install_option.h"

#include "cli/command.h"
#include "core/deferred.h"
#include "execution/package_name.h"
#include "store/package_library.h"

using namespace Qt::StringLiterals;

namespace assay::cli {

void declareInstallOption(QCommandLineParser& parser)
{
    parser.addOption({u"install"_s,
        QCoreApplication::translate(
            "InstallOption", "Install this package in the project first. Repeatable."),
        u"PACKAGE"_s});
}

Result<> installFromOption(const QCommandLineParser& parser, PackageLibrary& library,
    const Profile& profile, qint64 conversationId, QObject* context, Callback<> done)
{
    library.setUnattended();
    const Result<QStringList> names = parser.isSet(u"install"_s)
        ? PackageName::parse(parser.values(u"install"_s))
        : QStringList();
    if (!names)
        return errorOf(names);
    if (library.satisfying(*names).size() == names->size()) {
        deferred(context, std::move(done))({});
        return {};
    }
    const auto shown = std::make_shared<FetchProgress>();
    QObject::connect(&library, &PackageLibrary::progressed, context, [&library, shown] {
        const FetchProgress before = std::exchange(*shown, library.progress());
        if (before.stage != shown->stage || before.name != shown->name)
            printError(FetchProgress{shown->stage, shown->name}.describe() + u'\n');
    });
    return library.install({*names, false, conversationId}, profile, context,
        [done = std::move(done)](const Result<QStringList>& added) {
            if (added && !added->isEmpty())
                printError(
                    Install{.state = Install::State::Installed, .message = added->join(u", ")}
                        .summary()
                    + u'\n');
            done(added.map([](const QStringList&) {}));
        });
}

} // namespace assay::cli
