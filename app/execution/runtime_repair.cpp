#include "execution/runtime_repair.h"

#include "core/background.h"
#include "core/paths.h"
#include "execution/fetcher.h"
#include "execution/runtime_task.h"

#include <QDir>
#include <QJsonArray>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

/// Not from PATH: the sandbox mounts no home folder, where a version manager keeps its copies.
QStringList systemPythons()
{
#ifdef Q_OS_MACOS
    return {u"/opt/homebrew/bin/python3"_s, u"/usr/local/bin/python3"_s};
#else
    return {u"/usr/bin/python3"_s, u"/usr/bin/python3.13"_s, u"/usr/bin/python3.12"_s,
        u"/usr/bin/python3.11"_s};
#endif
}

Result<> soundnessOf(const QJsonObject& health)
{
    const QStringList damaged = health[u"damaged"].toVariant().toStringList();
    if (health[u"damaged"].isArray() && damaged.isEmpty())
        return {};
    return failure(
        RuntimeRepair::tr("These packages are missing or damaged: %1.").arg(damaged.join(u", ")));
}

} // namespace

RuntimeRepair::RuntimeRepair(QString binDir, QString cacheDir)
    : m_binDir(std::move(binDir))
    , m_cacheDir(std::move(cacheDir))
{
}

void RuntimeRepair::check()
{
    if (isBusy())
        return;
    const Result<Runtime> runtime = Runtime::locateFrom(m_binDir, m_cacheDir);
    if (!runtime)
        return setState(State::Damaged, runtime.error().message);
    m_work = new QObject(this);
    setState(State::Checking, tr("Checking the runtime…"));
    runRuntimeTask(runtime->python, runtime->pythonDir, {u"health"_s}, m_work,
        [this](const Result<QJsonObject>& health) {
            if (const Result<> sound = health.and_then(soundnessOf); !sound)
                return setState(State::Damaged, sound.error().message);
            setState(State::Sound, tr("The runtime is in order."));
        });
}

void RuntimeRepair::repair()
{
    if (isBusy())
        return;
    const Result<Runtime> shipped = Runtime::shippedIn(m_binDir);
    if (!shipped)
        return setState(State::Damaged, shipped.error().text());
    m_shipped = *shipped;
    m_work = new QObject(this);
    setState(State::Repairing, tr("Preparing a fresh Python…"));
    if (const Result<> made = makePrivateDir(m_cacheDir); !made)
        return setState(State::Damaged, made.error().text());
    seedWith(QStringList{m_shipped.python} + systemPythons());
}

void RuntimeRepair::cancel()
{
    delete std::exchange(m_work, nullptr);
    if (m_state == State::Checking)
        setState(State::Unchecked, {});
    else if (m_state == State::Repairing)
        setState(State::Damaged, tr("The repair was cancelled."));
}

void RuntimeRepair::seedWith(QStringList pythons)
{
    if (pythons.isEmpty()) {
        return setState(State::Damaged,
            tr("No working Python 3.11 or later was found to repair it with. Reinstall Assay, or "
               "install your system's Python with its venv module."));
    }
    const QString python = pythons.takeFirst();
    runRuntimeTask(python, m_shipped.pythonDir, {u"seed"_s, partialDir()}, m_work,
        [this, pythons](const Result<QJsonObject>& seeded) {
            if (seeded && seeded->contains(u"seeded"))
                fetch();
            else
                seedWith(pythons);
        });
}

void RuntimeRepair::fetch()
{
    auto* fetcher = new Fetcher(partialRuntime(), m_work);
    connect(fetcher, &Fetcher::progressed, m_work,
        [this](const FetchProgress& progress) { setState(State::Repairing, progress.describe()); });
    fetcher->start({{u"requirements"_s, m_shipped.requirementsFile()}},
        partialDir() + u"/fetched"_s, {}, [this](const Result<QJsonObject>& fetched) {
            if (fetched)
                complete();
            else
                setState(State::Damaged, fetched.error().text());
        });
}

void RuntimeRepair::complete()
{
    setState(State::Repairing, tr("Checking the runtime…"));
    runRuntimeTask(partialRuntime().python, m_shipped.pythonDir, {u"complete"_s, partialDir()},
        m_work, [this](const Result<QJsonObject>& health) {
            const Result<> placed
                = health.and_then([this](const QJsonObject& found) { return putInPlace(found); });
            if (!placed)
                return setState(State::Damaged, placed.error().text());
            setState(State::Repaired,
                tr("The runtime is repaired. Quit Assay and open it again to use it."));
        });
}

Result<> RuntimeRepair::putInPlace(const QJsonObject& health) const
{
    const QString target = Runtime::repairedDir(m_cacheDir);
    const QString replaced = target + u".replaced"_s;
    return soundnessOf(health)
        .and_then(
            [&] { return writeFileAtomically(partialDir() + u"/stamp"_s, m_shipped.stamp()); })
        .and_then([&]() -> Result<> {
            QDir().rename(target, replaced);
            if (!QDir().rename(partialDir(), target))
                return failure(tr("The fresh runtime could not be moved to %1.").arg(target));
            return {};
        });
}

QString RuntimeRepair::partialDir() const
{
    return Runtime::repairedDir(QFileInfo(m_cacheDir).canonicalFilePath()) + u".partial"_s
        + QString::number(m_attempt);
}

Runtime RuntimeRepair::partialRuntime() const
{
    return m_shipped.withRuntimeDir(partialDir() + u"/runtime"_s);
}

void RuntimeRepair::setState(State state, const QString& message)
{
    const bool wasRepairing = std::exchange(m_state, state) == State::Repairing;
    m_message = message;
    if (!isBusy() && m_work) {
        // Its work may be what called this, so it cannot be deleted here.
        m_work->deleteLater();
        m_work = nullptr;
    }
    if (wasRepairing && !isBusy())
        sweep();
    emit changed();
}

void RuntimeRepair::sweep()
{
    // The next attempt has a folder of its own, so it need not wait for this.
    ++m_attempt;
    const QString unused = QFileInfo(Runtime::repairedDir(m_cacheDir)).fileName() + u".*"_s;
    inBackground(
        this,
        [folders = QDir(m_cacheDir).entryInfoList({unused}, QDir::Dirs | QDir::NoSymLinks)] {
            for (const QFileInfo& folder : folders)
                QDir(folder.filePath()).removeRecursively();
            return true;
        },
        [](bool) {});
}

} // namespace assay
