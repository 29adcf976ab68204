#pragma once

#include "core/credential.h"
#include "core/paths.h"

#include <QObject>

namespace assay {

class Keychain;

/// Holds the API key, and keeps it between runs in the system keychain or an encrypted file.
/// Saving to one place removes the key from the others.
class KeyStore : public QObject {
    Q_OBJECT
public:
    enum class State {
        Loading, ///< Until load() has finished.
        Missing,
        Locked, ///< In a file that needs unlock().
        Available,
    };
    Q_ENUM(State)
    enum class Location { None, Environment, Keychain, File, Memory };
    Q_ENUM(Location)

    static constexpr int minPassphraseLength = 8;

    explicit KeyStore(const Paths& paths, QObject* parent = nullptr);

    /// Looks in the environment, then the file, then the keychain, and emits loaded() within the
    /// deadline. A keychain that answers later (after its own password prompt) emits changed().
    void load(int deadlineMs = 3000);

    State state() const { return m_state; }
    Location location() const { return m_location; }
    /// Empty unless the state is Available.
    Credential credential() const { return m_credential; }
    /// False until the keychain has answered; changed() tells when it has.
    bool keychainUsable() const { return m_keychainUsable; }

    void saveToKeychain(const QString& key, QObject* context, Callback<> done);
    void saveToFile(
        const QString& key, const QString& passphrase, QObject* context, Callback<> done);
    /// Keeps the key until the app closes.
    void saveToMemory(const QString& key, QObject* context, Callback<> done);
    void unlock(const QString& passphrase, QObject* context, Callback<> done);
    /// Removes the key from memory, the file and the keychain.
    void forget(QObject* context, Callback<> done);

signals:
    void loaded();
    /// The state, the location, the key or keychainUsable() changed.
    void changed();

private:
    void become(State state, Location location, const Credential& credential = {});
    void finishLoading();
    void adopt(const Credential& credential, Location location, const Callback<>& done);
    void removeCopies(Location except, const Callback<>& done);

    QString m_filePath;
    Keychain* m_keychain;
    State m_state = State::Loading;
    Location m_location = Location::None;
    Credential m_credential;
    bool m_keychainUsable = false;
    bool m_loading = false;
    /// Counts the user's choices, so that slow work does not undo a later one.
    int m_choice = 0;
};

} // namespace assay
