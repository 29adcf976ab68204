#include "core/keychain.h"

#include <QCryptographicHash>
#include <QPointer>
#include <QTimer>

#include <qt6keychain/keychain.h>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

constexpr auto keychainService = "Assay"_L1;
/// Long enough to type the keychain's own password.
constexpr int keychainChangeMs = 120'000;

} // namespace

Keychain::Keychain(const Paths& paths, const QString& purpose, QObject* parent)
    : QObject(parent)
{
    const QByteArray hash
        = QCryptographicHash::hash(paths.config.toUtf8(), QCryptographicHash::Sha256);
    m_entry = purpose + u'-' + QString::fromLatin1(hash.toHex().left(16));
}

void Keychain::read(const Callback<QString>& done)
{
    readEntry(m_entry, done);
}

void Keychain::probe(const Callback<QString>& done)
{
    readEntry(u"probe"_s, done);
}

void Keychain::write(const QString& secret, const Callback<>& done)
{
    auto* job = new QKeychain::WritePasswordJob(keychainService);
    job->setTextData(secret);
    run(job, m_entry, keychainChangeMs, done);
}

void Keychain::remove(const Callback<>& done)
{
    run(new QKeychain::DeletePasswordJob(keychainService), m_entry, keychainChangeMs, done);
}

void Keychain::readEntry(const QString& entry, const Callback<QString>& done)
{
    auto* job = new QKeychain::ReadPasswordJob(keychainService);
    run(job, entry, 0, [job, done](const Result<>& outcome) {
        done(outcome.map([job] { return job->textData(); }));
    });
}

/// The job has no parent and deletes itself, because the system's library holds a pointer to it
/// until it answers.
void Keychain::run(
    QKeychain::Job* job, const QString& entry, int deadlineMs, const Callback<>& done)
{
    auto* deadline = new QTimer(this);
    const auto finish = [deadline, done, job = QPointer(job)](const QString& problem) {
        if (job)
            job->disconnect(deadline);
        deadline->stop();
        deadline->deleteLater();
        if (problem.isEmpty())
            done({});
        else
            done(failure(problem, tr("Keep the key in a protected file or in memory.")));
    };

    if (qgetenv("ASSAY_KEYCHAIN") == "off") {
        delete job;
        QTimer::singleShot(0, deadline, [finish] { finish(tr("The keychain is turned off.")); });
        return;
    }
    connect(job, &QKeychain::Job::finished, deadline, [job, finish] {
        const bool isWrite = qobject_cast<QKeychain::WritePasswordJob*>(job) != nullptr;
        const bool succeeded = job->error() == QKeychain::NoError
            || (job->error() == QKeychain::EntryNotFound && !isWrite);
        finish(succeeded ? QString()
                         : tr("The keychain could not be used: %1").arg(job->errorString()));
    });
    connect(deadline, &QTimer::timeout, deadline,
        [finish] { finish(tr("The keychain did not answer.")); });
    if (deadlineMs > 0)
        deadline->start(deadlineMs);
    job->setKey(entry);
    job->start();
}

} // namespace assay
