#pragma once

#include "core/paths.h"

#include <QMap>
#include <QObject>
#include <QUrl>

namespace assay {

/// The hosts that the user has listed as their own, in hosts.json, and a token for any of them, in
/// the keychain. A host is a scheme, a name and a port, as DownloadAddress::origin() spells them.
class AccessTokens : public QObject {
    Q_OBJECT

public:
    /// Memory stands in, until the app closes, where the keychain fails.
    enum class Place { None, Keychain, Memory };

    static constexpr qsizetype maxHosts = 50;
    static constexpr qsizetype maxTokenLength = 4096;

    explicit AccessTokens(Paths paths, QObject* parent = nullptr);

    QStringList hosts() const { return m_hosts.keys(); }
    Place placeOfToken(const QString& host) const { return m_hosts.value(host).place; }
    /// Why the list could not be read. It is then empty, and the file is left alone.
    const std::optional<Error>& problem() const { return m_problem; }

    bool isOwnHost(const QUrl& url) const;
    /// Whether a download may go there, once approved. Ask before the user is asked. BadInput.
    Result<> checkHost(const QUrl& url) const;
    bool hasTokenFor(const QUrl& url) const;
    /// Empty when the host has none. Waits for as long as the keychain takes.
    void readToken(const QUrl& url, QObject* context, Callback<QString> done);

    /// The host in "name", "name:port" or a whole address, if it may have this token or none.
    static Result<QString> parseHost(const QString& typed, const QString& token = {});
    /// Gives the host as it is listed. One that is listed already keeps its token.
    Result<QString> addHost(const QString& typed);
    /// Lists the host if need be, and replaces any token that it has.
    void saveToken(
        const QString& typed, const QString& token, QObject* context, Callback<Place> done);
    /// With its token.
    void removeHost(const QString& host, QObject* context, Callback<> done);

signals:
    void changed();

private:
    struct Token {
        Place place = Place::None;
        QString inMemory;
    };
    using Hosts = QMap<QString, Token>;

    QString filePath() const;
    void load();
    Result<> store(const Hosts& hosts);
    Result<Place> adoptToken(const QString& host, const QString& token, bool isInKeychain);
    void removeFromKeychain(const QString& host, const Callback<>& done);

    Paths m_paths;
    Hosts m_hosts;
    std::optional<Error> m_problem;
};

} // namespace assay
