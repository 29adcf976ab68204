#include "store/package_library.h"

#include "core/background.h"
#include "core/deferred.h"
#include "execution/package_name.h"
#include "store/audit_log.h"
#include "store/files.h"
#include "store/project.h"

using namespace Qt::StringLiterals;

namespace assay {
namespace {

QStringList pinnedNames(const QList<Package>& packages)
{
    QStringList names;
    for (const Package& package : packages)
        names.append(package.pinned());
    return names;
}

QString installStatusOf(const Result<QStringList>& outcome)
{
    if (outcome)
        return u"installed"_s;
    return outcome.error().kind == Error::Kind::Cancelled ? u"cancelled"_s : u"failed"_s;
}

QJsonObject withConversation(QJsonObject data, const InstallRequest& request)
{
    if (request.conversationId != 0)
        data[u"conversation"] = request.conversationId;
    return data;
}

} // namespace

PackageLibrary::PackageLibrary(Project& project, Result<Runtime> runtime)
    : m_project(project)
    , m_runtime(std::move(runtime))
    , m_overlay(QFileInfo(project.dir()).canonicalFilePath() + u"/packages"_s)
    , m_python(m_runtime ? m_runtime->pythonTag() : QString())
{
    // No kernel runs yet, so none has these loaded.
    discard(m_overlay.leftovers());
}

PackageLibrary::~PackageLibrary()
{
    if (isInstalling())
        audit(m_running, u"cancelled"_s);
    // Its sandbox must be ending before the project removes the scratch folders.
    delete m_fetcher;
}

QString PackageLibrary::dir() const
{
    return problem() ? QString() : m_overlay.dir();
}

QList<Package> PackageLibrary::packages() const
{
    QList<Package> usable = m_overlay.packages();
    usable.removeIf([this](const Package& package) { return package.python != m_python; });
    return usable;
}

QList<Package> PackageLibrary::unusable() const
{
    QList<Package> others = m_overlay.packages();
    others.removeIf(
        [this](const Package& package) { return package.python == m_python || !package.isWanted; });
    return others;
}

QStringList PackageLibrary::wanted() const
{
    QList<Package> named = packages();
    named.removeIf([](const Package& package) { return !package.isWanted; });
    return pinnedNames(named);
}

QStringList PackageLibrary::satisfying(const QStringList& names) const
{
    QMap<QString, QString> versions
        = m_runtime ? m_runtime->packageVersions() : QMap<QString, QString>();
    for (const Package& package : packages())
        versions.insert(package.name, package.version);
    QStringList found;
    for (const QString& requirement : names) {
        const QString name = PackageName::canonical(requirement);
        found.append(name + u"=="_s + versions.value(name));
        if (!versions.contains(name) || (requirement != name && requirement != found.last()))
            return {};
    }
    return found;
}

Result<> PackageLibrary::checkAllowed(const Profile& profile) const
{
    if (profile.id == u"restricted")
        return badInput(tr("The Restricted profile never installs packages."),
            tr("Choose another profile first."));
    if (problem())
        return tl::unexpected(*problem());
    return m_runtime.map([](const Runtime&) {});
}

Result<> PackageLibrary::install(const InstallRequest& asked, const Profile& profile,
    QObject* context, Callback<QStringList> done)
{
    const Result<QStringList> names = PackageName::parse(asked.names);
    if (!names)
        return errorOf(names);
    const InstallRequest request{*names, asked.byClaude, asked.conversationId};
    const Result<QString> workDir = checkAllowed(profile).and_then([this]() -> Result<QString> {
        if (isInstalling())
            return failure(tr("Another install is running."), tr("Wait for it, or cancel it."));
        return m_project.runDir(u"fetch-%1"_s.arg(++m_runs));
    });
    if (!workDir) {
        audit(request, u"refused"_s);
        return errorOf(workDir);
    }

    m_fetcher = new Fetcher(*m_runtime, this);
    m_running = request;
    m_progress = {};
    connect(m_fetcher, &Fetcher::progressed, this, [this](const FetchProgress& progress) {
        m_progress = progress;
        emit progressed();
    });
    connect(m_fetcher, &Fetcher::connectionDecided, this,
        [this, request](const ConnectionAttempt& attempt) {
            QJsonObject data = attempt.toJson();
            data[u"from"] = u"fetcher"_s;
            std::ignore
                = m_project.audit().append(AuditKind::Connection, withConversation(data, request));
        });
    m_fetcher->start({{u"names"_s, QJsonArray::fromStringList(*names)}, {u"overlay"_s, dir()},
                         {u"python"_s, m_python}},
        *workDir, {dir()},
        [this, request, workDir = *workDir, done = deferred(context, std::move(done))](
            const Result<QJsonObject>& fetched) { done(conclude(request, workDir, fetched)); });
    emit changed();
    return {};
}

Result<QStringList> PackageLibrary::conclude(
    const InstallRequest& request, const QString& workDir, const Result<QJsonObject>& fetched)
{
    const Result<QStringList> added = fetched.and_then([&](const QJsonObject& message) {
        return m_overlay
            .adopt(workDir + u"/packages"_s, message[u"packages"].toArray(), request.names)
            .map(pinnedNames);
    });
    audit(request, installStatusOf(added), added.value_or(QStringList()));
    discard({workDir});
    std::exchange(m_fetcher, nullptr)->deleteLater();
    emit changed();
    return added;
}

void PackageLibrary::cancel()
{
    if (m_fetcher)
        m_fetcher->cancel();
}

Result<> PackageLibrary::remove(const QString& name)
{
    if (isInstalling())
        return failure(tr("Another install is running."), tr("Wait for it, or cancel it."));
    // The files stay until the project is next opened, since a kernel may be halfway through them.
    return m_overlay.remove(name).map([&](const QList<Package>& removed) {
        audit({{name}}, u"removed"_s, pinnedNames(removed));
        emit changed();
    });
}

void PackageLibrary::audit(
    const InstallRequest& request, const QString& status, const QStringList& installed)
{
    std::ignore = m_project.audit().append(AuditKind::Install,
        withConversation(
            {{u"by"_s, request.byClaude ? u"claude"_s : u"user"_s}, {u"status"_s, status},
                {u"requested"_s, QJsonArray::fromStringList(request.names)},
                {u"installed"_s, QJsonArray::fromStringList(installed)}},
            request));
}

void PackageLibrary::discard(const QStringList& folders)
{
    if (folders.isEmpty())
        return;
    inBackground(
        this,
        [folders] {
            std::ranges::for_each(folders, removeTree);
            return true;
        },
        [](bool) {});
}

} // namespace assay
