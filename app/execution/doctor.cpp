#include "execution/doctor.h"

#include "core/paths.h"
#include "execution/isolation_trial.h"
#include "execution/limit_trial.h"

#include <QFileInfo>
#include <QTemporaryDir>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

/// Runs the trials one after another, so that none disturbs the next one's measurements.
class Doctor : public QObject {
    Q_DECLARE_TR_FUNCTIONS(Doctor)

public:
    Doctor(Profile profile, Backend backend, QObject* context, ChecksCallback done,
        ChecksCallback progress)
        : QObject(context)
        , m_profile(std::move(profile))
        , m_backend(std::move(backend))
        , m_done(std::move(done))
        , m_progress(std::move(progress))
    {
        if (m_profile.cpuSeconds <= 0)
            m_limits.removeAll(Limit::Cpu);
    }

    void run(const Result<Runtime>& runtime);

private:
    Result<QString> makeFolder(const QString& name) const;
    void tryNextLimit();
    void add(const QList<Check>& checks);
    void finish();

    Runtime m_runtime;
    Profile m_profile;
    Backend m_backend;
    ChecksCallback m_done;
    ChecksCallback m_progress;
    QList<Check> m_checks;
    QList<Limit> m_limits{Limit::Time, Limit::Cpu, Limit::Memory, Limit::Disk, Limit::Processes};
    QTemporaryDir m_root;
};

void Doctor::run(const Result<Runtime>& runtime)
{
    if (!runtime) {
        add({{u"installation"_s, false, runtime.error().text()}});
        return finish();
    }
    m_runtime = *runtime;
    add({{u"installation"_s, true,
        tr("The helper is %1, and Python is %2.").arg(runtime->launcher, runtime->python)}});
    const Result<QString> folder = makeFolder(u"isolation"_s);
    if (!folder) {
        add({{u"sandbox"_s, false, folder.error().text()}});
        return finish();
    }
    auto* trial = new IsolationTrial(m_runtime, m_profile, m_backend, *folder, this);
    connect(trial, &IsolationTrial::finished, this, [this, trial](const QList<Check>& checks) {
        trial->deleteLater();
        add(checks);
        if (checks.first().ok)
            tryNextLimit();
        else
            finish();
    });
}

Result<QString> Doctor::makeFolder(const QString& name) const
{
    if (!m_root.isValid())
        return failure(tr("No temporary folder could be made: %1").arg(m_root.errorString()));
    const QString path = QFileInfo(m_root.path()).canonicalFilePath() + u'/' + name;
    return makePrivateDir(path).map([&] { return path; });
}

void Doctor::tryNextLimit()
{
    if (m_limits.isEmpty())
        return finish();
    const Limit limit = m_limits.takeFirst();
    const Result<QString> workspace = makeFolder(limitName(limit));
    if (!workspace) {
        add({{limitName(limit), false, workspace.error().text()}});
        return finish();
    }
    auto* trial = new LimitTrial(m_runtime, m_profile, m_backend, limit, *workspace, this);
    connect(trial, &LimitTrial::finished, this, [this](const Check& check) {
        add({check});
        tryNextLimit();
    });
}

void Doctor::add(const QList<Check>& checks)
{
    m_checks += checks;
    if (m_progress)
        m_progress(m_checks);
}

void Doctor::finish()
{
    // Clean up first: the caller may well quit as soon as it has the checks.
    QTimer::singleShot(0, this, [this] {
        m_root.remove();
        deleteLater();
        std::exchange(m_done, {})(QList(m_checks));
    });
}

} // namespace

QString Check::title() const
{
    const QHash<QString, QString> titles{{u"installation"_s, tr("Installation")},
        {u"sandbox"_s, tr("Sandbox")}, {u"runtime"_s, tr("Python runtime")},
        {u"files"_s, tr("Reading files")}, {u"environment"_s, tr("Environment variables")},
        {u"writes"_s, tr("Writing files")}, {u"folders"_s, tr("Extra folders")},
        {u"network"_s, tr("Network")}, {u"time"_s, tr("Time limit")}, {u"cpu"_s, tr("CPU limit")},
        {u"memory"_s, tr("Memory limit")}, {u"disk"_s, tr("Disk limit")},
        {u"processes"_s, tr("Process limit")}};
    return titles.value(name, name);
}

void runDoctor(const Result<Runtime>& runtime, const Profile& profile, const Backend& backend,
    QObject* context, ChecksCallback done, ChecksCallback progress)
{
    (new Doctor(profile, backend, context, std::move(done), std::move(progress)))->run(runtime);
}

} // namespace assay
