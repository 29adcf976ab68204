#include "core/key_store.h"

#include "core/background.h"
#include "core/deferred.h"
#include "core/key_file.h"
#include "core/keychain.h"

#include <QFile>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

tl::unexpected<Error> superseded()
{
    return tl::unexpected(
        Error{KeyStore::tr("The key was changed in the meantime."), {}, Error::Kind::Cancelled});
}

} // namespace

KeyStore::KeyStore(const Paths& paths, QObject* parent)
    : QObject(parent)
    , m_filePath(paths.config + u"/key.json"_s)
    , m_keychain(new Keychain(paths, u"api-key"_s, this))
{
}

void KeyStore::load(int deadlineMs)
{
    m_loading = true;
    const bool elsewhere = !environmentKey().isEmpty() || QFile::exists(m_filePath);
    QTimer::singleShot(elsewhere ? 0 : deadlineMs, this, &KeyStore::finishLoading);

    const auto answered = [this, choice = m_choice](const Result<QString>& entry) {
        m_keychainUsable = entry.has_value();
        const auto key = entry.and_then(parseKey);
        if (key && choice == m_choice)
            become(State::Available, Location::Keychain, *key);
        else if (m_state != State::Loading)
            emit changed();
        finishLoading();
    };
    if (elsewhere)
        m_keychain->probe(answered);
    else
        m_keychain->read(answered);
}

void KeyStore::saveToKeychain(const QString& key, QObject* context, Callback<> done)
{
    const Callback<> report = deferred(context, std::move(done));
    const auto credential = parseKey(key);
    if (!credential) {
        report(errorOf(credential));
        return;
    }
    m_keychain->write(QString::fromLatin1(credential->secret),
        [this, credential, report, choice = ++m_choice](const Result<>& written) {
            m_keychainUsable = m_keychainUsable || written.has_value();
            if (!written)
                report(written);
            else if (choice != m_choice)
                report(superseded());
            else
                adopt(*credential, Location::Keychain, report);
        });
}

void KeyStore::saveToFile(
    const QString& key, const QString& passphrase, QObject* context, Callback<> done)
{
    const Callback<> report = deferred(context, std::move(done));
    const auto credential = parseKey(key);
    if (!credential) {
        report(errorOf(credential));
        return;
    }
    if (passphrase.size() < minPassphraseLength) {
        report(badInput(
            tr("The passphrase needs at least %n character(s).", nullptr, minPassphraseLength)));
        return;
    }
    inBackground(
        this, [credential, passphrase] { return key_file::seal(credential->secret, passphrase); },
        [this, credential, report, choice = ++m_choice](const Result<QByteArray>& content) {
            if (choice != m_choice)
                report(superseded());
            else if (!content)
                report(errorOf(content));
            else if (const auto written = key_file::write(m_filePath, *content); !written)
                report(written);
            else
                adopt(*credential, Location::File, report);
        });
}

void KeyStore::saveToMemory(const QString& key, QObject* context, Callback<> done)
{
    const Callback<> report = deferred(context, std::move(done));
    const auto credential = parseKey(key);
    if (!credential) {
        report(errorOf(credential));
        return;
    }
    ++m_choice;
    adopt(*credential, Location::Memory, report);
}

void KeyStore::unlock(const QString& passphrase, QObject* context, Callback<> done)
{
    inBackground(
        this,
        [path = m_filePath, passphrase] {
            return key_file::read(path).and_then(
                [&](const QByteArray& content) { return key_file::open(content, passphrase); });
        },
        [this, report = deferred(context, std::move(done)), choice = m_choice](
            const Result<QByteArray>& secret) {
            if (choice != m_choice) {
                report(superseded());
            } else if (!secret) {
                report(errorOf(secret));
            } else {
                become(State::Available, Location::File, {*secret});
                report({});
            }
        });
}

void KeyStore::forget(QObject* context, Callback<> done)
{
    ++m_choice;
    removeCopies(Location::None, deferred(context, std::move(done)));
    become(State::Missing, Location::None);
}

void KeyStore::become(State state, Location location, const Credential& credential)
{
    m_state = state;
    m_location = location;
    m_credential = credential;
    emit changed();
}

void KeyStore::finishLoading()
{
    if (!std::exchange(m_loading, false))
        return;
    if (m_state == State::Loading) {
        if (!environmentKey().isEmpty())
            become(State::Available, Location::Environment, environmentKey());
        else if (QFile::exists(m_filePath))
            become(State::Locked, Location::File);
        else
            become(State::Missing, Location::None);
    }
    emit loaded();
}

void KeyStore::adopt(const Credential& credential, Location location, const Callback<>& done)
{
    removeCopies(location, done);
    become(State::Available, location, credential);
}

void KeyStore::removeCopies(Location except, const Callback<>& done)
{
    Result<> fileRemoved;
    if (QFile file(m_filePath); except != Location::File && file.exists() && !file.remove()) {
        fileRemoved
            = failure(tr("%1 could not be removed: %2.").arg(m_filePath, file.errorString()));
    }
    if (except == Location::Keychain || !m_keychainUsable) {
        done(fileRemoved);
        return;
    }
    m_keychain->remove([fileRemoved, done](const Result<>& removed) {
        if (removed)
            done(fileRemoved);
        else
            done(
                failure(removed.error().message, tr("The earlier key may still be stored in it.")));
    });
}

} // namespace assay
