#include "report/recipe/rerun.h"

#include "agent/result_shelf.h"
#include "core/background.h"
#include "data/hidden_columns.h"
#include "report/inputs.h"
#include "store/files.h"
#include "store/fingerprint.h"

#include <QFileInfo>
#include <QUuid>

using namespace Qt::StringLiterals;

namespace assay {

/// The files of one input.
struct Rerun::Located {
    Source source;
    QList<NamedFile> files;
    QString sha256;
    bool isOwn = false; ///< The data that the recipe carries.
};

Result<std::unique_ptr<Rerun>> Rerun::open(Services& services, Recipe recipe)
{
    if (!services.runtime)
        return errorOf(services.runtime);
    return ScratchProject::open(services.paths.cache).map([&](auto scratch) {
        return std::unique_ptr<Rerun>(new Rerun(services, std::move(recipe), std::move(scratch)));
    });
}

Rerun::Rerun(Services& services, Recipe recipe, std::unique_ptr<ScratchProject> scratch)
    : m_services(services)
    , m_recipe(std::move(recipe))
    , m_scratch(std::move(scratch))
    , m_packages(m_scratch->project(), services.runtime)
{
    for (const Item& item : std::as_const(m_recipe.items)) {
        if (item.kind == Item::Kind::Step)
            m_steps.append(item.step);
    }
}

Rerun::~Rerun()
{
    if (m_stop)
        *m_stop = true;
    // Its sandbox must be ending before the scratch folder goes.
    qDeleteAll(findChildren<Kernel*>(Qt::FindDirectChildrenOnly));
}

QStringList Rerun::missingPackages() const
{
    QStringList missing = m_recipe.packages;
    missing.removeIf([this](const QString& pinned) {
        return !m_packages.satisfying({pinned.section(u"=="_s, 0, 0)}).isEmpty();
    });
    return missing;
}

QStringList Rerun::otherVersions() const
{
    QStringList others;
    for (const auto& [name, now] : versionsInUse(m_services.runtime, m_packages)) {
        for (const auto& [recorded, before] : m_recipe.versions) {
            if (recorded == name && before != now)
                others.append(u"%1 %2 → %3"_s.arg(name, before, now));
        }
    }
    return others;
}

Result<> Rerun::checkTable(const QString& table) const
{
    QStringList names;
    for (const RecipeInput& input : m_recipe.inputs)
        names.append(input.table.name);
    if (names.contains(table))
        return {};
    return badInput(tr("The recipe has no table named “%1”.").arg(table),
        names.isEmpty() ? QString() : tr("The tables are: %1.").arg(names.join(u", ")));
}

Result<> Rerun::setSource(const QString& table, const Source& source)
{
    return checkTable(table).map([&] {
        m_sources[table] = source;
        m_maps.remove(table);
    });
}

std::optional<Source> Rerun::sourceOf(const QString& table) const
{
    return m_sources.contains(table) ? std::optional(m_sources[table]) : std::nullopt;
}

Result<> Rerun::setMapping(const QString& table, const QString& column, const QString& other)
{
    return checkTable(table).map([&] { m_maps[table][column] = other; });
}

Result<> Rerun::start(const Profile& profile)
{
    for (const RecipeInput& input : std::as_const(m_recipe.inputs)) {
        if (input.data.isEmpty() && !m_sources.contains(input.table.name))
            return badInput(tr("The table “%1” needs a file.").arg(input.table.name));
    }
    if (!m_runDir.isEmpty())
        inBackground(
            this,
            [dir = m_runDir] {
                removeTree(dir);
                return true;
            },
            [](bool) {});
    // A folder of its own each time, so that no run finds the files of another.
    const QString name = QUuid::createUuid().toString(QUuid::Id128);
    Project& project = m_scratch->project();
    const auto tables = project.runDir(name + u"/tables"_s);
    const auto workspace = project.runDir(name + u"/workspace"_s);
    if (!tables || !workspace)
        return errorOf(tables ? workspace : tables);
    m_runDir = QFileInfo(*tables).path();
    m_options = {profile, *tables, *workspace, m_recipe.seed};
    m_options.usePackages(m_packages.dir(), *m_services.runtime);
    m_results = {.versions = versionsInUse(m_services.runtime, m_packages),
        .resultsDir = ResultShelf::dirBeside(*workspace)};
    m_mismatches.clear();
    m_job = std::make_unique<QObject>();
    m_stop = std::make_shared<std::atomic_bool>(false);
    QTimer::singleShot(0, m_job.get(), [this] { readNextInput(); });
    return {};
}

void Rerun::cancel()
{
    if (m_job)
        fail({tr("Stopped."), {}, Error::Kind::Cancelled});
}

void Rerun::readNextInput()
{
    if (m_results.inputs.size() == m_recipe.inputs.size())
        return startKernel();
    const RecipeInput& input = m_recipe.inputs[m_results.inputs.size()];
    emit progressed(tr("Reading %1…").arg(input.table.name));
    const QString ownFile = u"%1/%2.parquet"_s.arg(m_runDir, input.table.name);
    inBackground(
        m_job.get(),
        [input, ownFile, source = sourceOf(input.table.name), stop = m_stop]() -> Result<Located> {
            if (!source) {
                return writeFileAtomically(ownFile, input.data).map([&] {
                    return Located{{.path = input.table.sourcePath},
                        {{input.table.name + u".parquet"_s, ownFile}}, input.table.sha256, true};
                });
            }
            return listSource(*source).and_then([&](const SourceListing& listing) {
                return takeFingerprint(*source, listing.files, {}, *stop)
                    .map(
                        [&](const QString& hash) { return Located{*source, listing.files, hash}; });
            });
        },
        [this, expected = input.table](const Result<Located>& located) {
            if (!located)
                return fail(located.error());
            readInput(*located,
                located->isOwn ? ImportOptions() : optionsToCarry(expected, located->source.path),
                located->isOwn);
        });
}

void Rerun::readInput(const Located& located, const ImportOptions& options, bool isFitted)
{
    const Table expected = m_recipe.inputs[m_results.inputs.size()].table;
    const QString path = u"%1/%2.arrow"_s.arg(m_options.tablesDir, expected.name);
    QFile::remove(path);
    m_services.data.importFiles({located.source.path, located.files, options, 0, false}, path,
        m_job.get(), {}, {}, [=, this](const Result<Table>& table) {
            if (!table)
                return fail(table.error());
            if (isFitted)
                return acceptInput(*table, located, path);
            m_found[expected.name] = table->columns;
            const auto fit = fitColumns(expected, *table, m_maps.value(expected.name));
            if (!fit)
                return fail(fit.error());
            m_mismatches += fit->mismatches;
            if (fit->options.isEmpty() || !m_mismatches.isEmpty())
                return acceptInput(*table, located, path);
            ImportOptions fitted = options;
            fitted.insert(fit->options);
            readInput(located, fitted, true);
        });
}

void Rerun::acceptInput(Table table, const Located& located, const QString& path)
{
    const RecipeInput& input = m_recipe.inputs[m_results.inputs.size()];
    const Table& expected = input.table;
    table.name = expected.name;
    table.formerNames = expected.formerNames;
    table.sourcePath = located.source.path;
    table.sha256 = located.sha256;
    m_results.sameData = m_results.sameData && table.sha256 == expected.sha256;
    // A recipe does not name what its author hid, so any column that it does not expect may be
    // that.
    for (const QString& name : input.hidesOthers ? columnNames(table) : QStringList()) {
        if (std::ranges::count(expected.columns, name, &Column::name) == 0)
            table.hiddenColumns.append(name);
    }
    m_results.inputs.append({describedWithoutHidden(table), path, int(table.hiddenColumns.size())});
    if (table.hiddenColumns.isEmpty() || !m_mismatches.isEmpty())
        readNextInput();
    else
        keepOnly(visibleColumns(table), path);
}

void Rerun::keepOnly(const QList<int>& columns, const QString& path)
{
    // Out of the kernel's sight.
    const QString whole = m_runDir + u"/whole.arrow"_s;
    if (QFile file(path); !file.rename(whole))
        return fail({u"%1: %2"_s.arg(path, file.errorString())});
    QJsonArray positions;
    std::ranges::copy(columns, std::back_inserter(positions));
    m_services.data.request({{u"type"_s, u"copy"_s}, {u"columns"_s, positions}}, {whole}, {path},
        m_job.get(), {}, [this, whole](const Result<QJsonObject>& copied) {
            QFile::remove(whole);
            if (copied)
                readNextInput();
            else
                fail(copied.error());
        });
}

void Rerun::startKernel()
{
    if (!m_mismatches.isEmpty()) {
        QStringList sentences;
        for (const Mismatch& mismatch : m_mismatches.mid(0, 20))
            sentences.append(mismatch.describe());
        return finish({Outcome::Status::Mismatch, {sentences.join(u' '), {}, Error::Kind::BadInput},
            m_mismatches});
    }
    runNextStep();
}

void Rerun::replaceKernel()
{
    delete m_kernel;
    m_kernel = new Kernel(*m_services.runtime, m_options, this);
    connect(m_kernel, &Kernel::finished, m_job.get(),
        [this](const StepResult& result) { onStepFinished(result); });
}

void Rerun::runNextStep()
{
    if (m_results.steps.size() == m_steps.size()) {
        return inBackground(
            m_job.get(),
            [recipe = m_recipe, results = m_results] { return Comparison::of(recipe, results); },
            [this](const Comparison& comparison) { finish({.comparison = comparison}); });
    }
    const Step& step = m_steps[m_results.steps.size()];
    emit progressed(tr("Running step %1 of %2…").arg(step.number).arg(m_steps.size()));
    const StepSetting setting = m_recipe.settings.value(m_results.steps.size());
    if (!m_kernel || setting.restarts)
        replaceKernel();
    StepRequest request = recipeRequest(step);
    request.keepBytes = usualResultBytes(m_options.profile);
    for (const RecipeInput& input : std::as_const(m_recipe.inputs)) {
        for (const QString& former : input.table.formerNames)
            request.renamed[former] = input.table.name;
    }
    for (const QString& name : setting.unknownNames)
        request.renamed.remove(name);
    m_kernel->execute(request);
}

void Rerun::onStepFinished(const StepResult& result)
{
    const Step& step = m_steps[m_results.steps.size()];
    if (result.status != StepResult::Status::Ok) {
        m_results.steps.append(result);
        const QString cause = result.message.isEmpty()
            ? u"%1: %2"_s.arg(result.error.name, result.error.message)
            : result.message;
        return fail(
            {tr("It stopped at “%1”. %2").arg(numberedStep(step.number, step.title), cause)});
    }
    inBackground(
        m_job.get(),
        [result, shelf = ResultShelf(m_options.workspaceDir, m_results.resultsDir),
            room = usualResultBytes(m_options.profile)] {
            StepResult collected = result;
            shelf.collect(collected.outputs, room);
            return collected;
        },
        [this](const StepResult& collected) {
            m_results.steps.append(collected);
            runNextStep();
        });
}

void Rerun::finish(const Outcome& outcome)
{
    *m_stop = true;
    // The kernel may be what is calling.
    if (m_kernel)
        std::exchange(m_kernel, nullptr)->deleteLater();
    m_job.reset();
    emit finished(outcome);
}

} // namespace assay
