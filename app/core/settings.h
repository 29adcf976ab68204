#pragma once

#include "core/paths.h"

#include <QJsonObject>
#include <QObject>
#include <QVariant>

#include <memory>

class QSettings;

namespace assay {

/// The user's preferences, in settings.ini. A damaged file or value reads as the default.
class Settings : public QObject {
    Q_OBJECT
public:
    enum class Theme { System, Light, Dark };

    static constexpr int defaultStepCap = 25;
    static constexpr int maxStepCap = 1000;
    static constexpr int maxRequestsPerMinute = 10'000;

    explicit Settings(const Paths& paths, QObject* parent = nullptr);
    ~Settings() override;

    /// The API's base address; empty for Anthropic's own.
    QString endpoint() const;
    void setEndpoint(const QString& endpoint);

    QString workspaceId() const;
    void setWorkspaceId(const QString& id);

    /// Empty to choose automatically.
    QString model() const;
    void setModel(const QString& id);

    /// One of effortLevels(), or empty for the model's default.
    QString effort() const;
    void setEffort(const QString& effort);
    static QStringList effortLevels();

    Theme theme() const;
    void setTheme(Theme theme);

    /// The code of the interface's language; empty to follow the system.
    QString language() const;
    void setLanguage(const QString& code);

    /// The id of the sandbox profile of a new conversation; "standard" by default.
    QString defaultProfile() const;
    void setDefaultProfile(const QString& id);

    /// What Profile::custom() reads; empty until it is first edited.
    QJsonObject customProfile() const;
    void setCustomProfile(const QJsonObject& profile);

    /// The container back end's engine and image, and the servers that the user has added.
    QJsonObject container() const;
    void setContainer(const QJsonObject& container);
    QJsonObject servers() const;
    void setServers(const QJsonObject& servers);

    /// Whether Claude may ask for a download or a clone. Each still needs approval.
    bool allowDownloads() const;
    void setAllowDownloads(bool allow);

    bool webSearch() const;
    void setWebSearch(bool on);

    /// Whether Claude may ask for packages. Each request still needs approval.
    bool allowInstallRequests() const;
    void setAllowInstallRequests(bool allow);

    /// How many steps Claude may run in one turn before the user is asked to continue.
    int stepCap() const;
    void setStepCap(int steps);

    bool approveSteps() const;
    void setApproveSteps(bool approve);

    /// Dollars per conversation; 0 for no cap.
    double spendingCap() const;
    void setSpendingCap(double dollars);

    /// 0 for no cap.
    int requestsPerMinute() const;
    void setRequestsPerMinute(int requests);

    /// Geometry, splitter positions and the like. Storing one does not emit changed().
    QByteArray windowState(const QString& name) const;
    void setWindowState(const QString& name, const QByteArray& state);

signals:
    void changed();

private:
    QString text(const char* key) const;
    QJsonObject object(const char* key) const;
    int number(const char* key, int lowest, int highest, int fallback) const;
    void store(const QString& key, const QString& value);
    void change(const char* key, const QString& value);
    void change(const char* key, const QJsonObject& value);

    QString m_folder;
    std::unique_ptr<QSettings> m_file;
};

} // namespace assay
