#include "ui/workbench.h"

#include "agent/sample_data.h"
#include "report/recipe/recipe_file.h"
#include "store/package_library.h"
#include "store/workspace_files.h"

#include <QDir>
#include <QFileInfo>
#include <QJsonDocument>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

constexpr auto shownConversationKey = "shown_conversation"_L1;
/// The draft typed before there is any conversation to keep it with.
constexpr auto looseDraftKey = "draft"_L1;

} // namespace

Workbench::Workbench(Services& services, QObject* parent)
    : QObject(parent)
    , m_services(services)
    , m_catalog(services.paths)
{
}

void Workbench::openLastProject()
{
    if (const QList<RecentProject> recent = m_catalog.recent(); !recent.isEmpty())
        openProject(recent.first().dir);
}

bool Workbench::openProject(const QString& dir)
{
    if (m_project && QFileInfo(dir) == QFileInfo(m_project->project().dir()))
        return true;
    if (!canLeaveProject())
        return false;
    auto opened = OpenProject::open(m_services, dir);
    if (!check(opened))
        return false;
    emit leavingConversation();
    if (m_project)
        closeProject();
    m_project = *std::move(opened);
    connect(m_project.get(), &OpenProject::problem, this, &Workbench::problem);
    followTables();
    emit projectChanged();

    const qint64 shown = m_project->project().value(shownConversationKey).toInteger();
    if (const auto last = m_project->conversation(shown))
        show(last);
    else
        showLatest();
    m_project->tables().checkSources();
    check(m_catalog.remember(m_project->project().dir(), m_project->project().name()));
    return true;
}

bool Workbench::createProject(const QString& name)
{
    if (!canLeaveProject())
        return false;
    const auto dir = m_catalog.makeProjectDir(name);
    if (!check(dir) || !openProject(*dir))
        return false;
    renameProject(name);
    return true;
}

void Workbench::renameProject(const QString& name)
{
    Project& project = m_project->project();
    check(project.rename(name).and_then(
        [&] { return m_catalog.remember(project.dir(), project.name()); }));
}

void Workbench::moveProjectToTrash()
{
    if (!canLeaveProject())
        return;
    const QString dir = m_project->project().dir();
    emit leavingConversation();
    closeProject();
    const auto trashed = m_catalog.moveToTrash(dir);
    if (trashed)
        openLastProject();
    else
        openProject(dir);
    check(trashed);
}

void Workbench::openPaths(const QStringList& paths)
{
    QStringList data;
    QStringList recipes;
    for (const QString& path : paths) {
        if (Project::exists(path))
            openProject(path);
        else
            (RecipeFile::hasSuffix(path) ? recipes : data).append(path);
    }
    for (const QString& recipe : std::as_const(recipes))
        emit recipeWanted(recipe, data);
    if (data.isEmpty() || !recipes.isEmpty())
        return;
    m_services.data.warmUp();
    const QString stem = QFileInfo(QDir::cleanPath(data.first())).completeBaseName().simplified();
    if (!m_project && !createProject(stem.isEmpty() ? tr("Untitled project") : stem))
        return;
    if (const Source all = Source::at(data); !m_project->tables().tablesFrom(all).isEmpty())
        return addSources({all});
    sortFiles(m_services.data, data, m_project.get(),
        [this](const SortedFiles& sorted) { addSorted(sorted); });
}

void Workbench::addSorted(const SortedFiles& sorted)
{
    const auto isKnown = [this](const Source& source) {
        return !m_project->tables().tablesFrom(source).isEmpty();
    };
    addSources(sorted.settled);
    for (const FileGroup& group : sorted.open) {
        QList<Source> apart;
        for (const QString& file : group.files)
            apart.append(Source::at({file}));
        // The user has answered for these files before.
        if (isKnown(group.asOne))
            addSources({group.asOne});
        else if (std::ranges::all_of(apart, isKnown))
            addSources(apart);
        else
            emit groupFound(group);
    }
}

void Workbench::addSources(const QList<Source>& sources)
{
    if (!m_project)
        return;
    TableLibrary& library = m_project->tables();
    for (const Source& source : sources) {
        const QList<Table> earlier = library.tablesFrom(source);
        // As a table of its own, hiding would miss what code copied into it.
        const auto made = source.origin == Origin::File && earlier.isEmpty()
            ? findInTemporaryWorkspace(source.path, m_project->project())
            : std::nullopt;
        if (made)
            check(addAsTable(made->root, made->path, library));
        else if (earlier.isEmpty())
            library.importSource(source);
        for (const Table& table : earlier)
            check(library.refresh(table.name));
    }
}

void Workbench::addPastedText(const QString& text)
{
    if (!text.trimmed().contains(u'\n') && !text.contains(u'\t')) {
        return emit problem({tr("The clipboard holds no table."),
            tr("Copy some rows from a spreadsheet or a web page first.")});
    }
    if (m_project || createProject(tr("Untitled project")))
        check(m_project->tables().importText(text));
}

void Workbench::addSampleData()
{
    if (!m_project && !createProject(tr("Sample orders")))
        return;
    const QString dir = m_project->project().dir() + u"/sample"_s;
    const QString path = dir + u"/orders.csv"_s;
    if (check(makePrivateDir(dir)) && check(writeFileAtomically(path, sampleOrdersCsv())))
        openPaths({path});
}

bool Workbench::ensureConversation()
{
    if (!m_project)
        createProject(tr("Untitled project"));
    else if (!m_conversation)
        newConversation();
    return m_conversation != nullptr;
}

void Workbench::newConversation()
{
    if (m_project)
        show(m_project->newConversation(defaultProfile()));
}

void Workbench::showConversation(qint64 id, qint64 eventId)
{
    show(m_project->conversation(id));
    if (eventId == 0 || !m_conversation || m_conversation->info().id != id)
        return;
    const QList<Event>& path = m_conversation->journal().path();
    const bool inView = std::ranges::find(path, eventId, &Event::id) != path.end();
    if (inView || check(m_conversation->showBranchOf(eventId)))
        emit eventWanted(eventId);
}

void Workbench::renameConversation(qint64 id, const QString& title)
{
    check(m_project->conversation(id).and_then(
        [&](Conversation* named) { return named->rename(title); }));
}

void Workbench::moveConversationToTrash(qint64 id)
{
    const bool leavesView
        = m_conversation && m_conversation->info().id == id && !m_conversation->isBusy();
    if (leavesView)
        show(nullptr);
    const auto trashed = m_project->moveToTrash(id);
    if (leavesView && trashed)
        showLatest();
    else if (leavesView)
        showConversation(id);
    check(trashed);
}

void Workbench::chooseProfile(const Profile& profile)
{
    if (m_conversation)
        check(m_conversation->setProfile(profile));
    else
        m_services.settings.setDefaultProfile(profile.id);
}

void Workbench::chooseBackend(const QString& id)
{
    if (ensureConversation() && check(m_conversation->setBackend(id)))
        startSandbox();
}

void Workbench::startSandbox()
{
    if (!ensureConversation())
        return;
    // One that failed to start is tried afresh.
    if (m_conversation->kernel().problem())
        m_conversation->kernel().retire();
    m_conversation->kernel().warmUp();
}

void Workbench::stopSandbox()
{
    if (m_conversation)
        check(m_conversation->stopSandbox());
}

void Workbench::stop()
{
    if (m_conversation)
        m_conversation->stop();
}

QJsonObject Workbench::draft() const
{
    return m_conversation
        ? m_conversation->info().draft
        : QJsonDocument::fromJson(m_services.settings.windowState(looseDraftKey)).object();
}

void Workbench::saveDraft(const QJsonObject& draft)
{
    if (m_conversation)
        check(m_conversation->saveDraft(draft));
    else
        m_services.settings.setWindowState(
            looseDraftKey, QJsonDocument(draft).toJson(QJsonDocument::Compact));
}

bool Workbench::canLeaveProject()
{
    if (!m_project)
        return true;
    const bool reading = std::ranges::any_of(
        m_project->tables().pending(), [](const PendingImport& import) { return !import.error; });
    const bool atWork = reading || m_project->anyIsBusy() || m_project->runsCommands()
        || m_project->packages().isInstalling();
    if (atWork)
        emit problem(
            {tr("This project is still at work."), tr("Wait for it or stop it, then try again.")});
    return !atWork;
}

void Workbench::followTables()
{
    TableLibrary* library = &m_project->tables();
    connect(library, &TableLibrary::problem, this, &Workbench::problem);
    connect(library, &TableLibrary::importStarted, this, &Workbench::tableWanted);
    connect(library, &TableLibrary::imported, library, &TableLibrary::profileTables);
    // After the window has been painted, like the kernel.
    QTimer::singleShot(100, library, &TableLibrary::profileTables);
}

void Workbench::closeProject()
{
    // The panes let go of it before it is destroyed.
    const std::unique_ptr<OpenProject> closing = std::move(m_project);
    m_conversation = nullptr;
    emit conversationChanged();
    emit projectChanged();
}

void Workbench::show(const Result<Conversation*>& conversation)
{
    if (!check(conversation) || *conversation == m_conversation)
        return;
    emit leavingConversation();
    const bool takesLooseDraft
        = !m_conversation && *conversation && (*conversation)->info().draft.isEmpty();
    if (takesLooseDraft && (*conversation)->saveDraft(draft()))
        m_services.settings.setWindowState(looseDraftKey, {});
    m_conversation = *conversation;
    emit conversationChanged();
    if (!m_conversation)
        return;
    m_project->closeUnused();
    m_project->project().setValue(shownConversationKey, m_conversation->info().id);
    // After the window has been painted: starting Python competes for the processor.
    QTimer::singleShot(100, m_conversation, [this, shown = m_conversation] {
        if (shown == m_conversation)
            shown->kernel().warmUp();
    });
}

void Workbench::showLatest()
{
    const auto latest = m_project->latestConversation();
    if (latest || latest.error().kind != Error::Kind::BadInput)
        show(latest);
    else
        newConversation();
}

Profile Workbench::defaultProfile() const
{
    return Profile::named(
        m_services.settings.defaultProfile(), Profile::custom(m_services.settings.customProfile()))
        .value_or(Profile::standard());
}

} // namespace assay
