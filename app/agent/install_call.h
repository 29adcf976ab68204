#pragma once

#include "agent/desk.h"

namespace assay {

struct InstallRequest;

/// Answers calls of install_packages, one at a time. Nothing is fetched until the user approves.
class InstallCall : public QObject {
    Q_OBJECT

public:
    explicit InstallCall(const Desk& desk);

    /// Leads to answered(), perhaps at once, unless cancel() ends the wait for a decision.
    void start(const QJsonObject& call);
    /// Does nothing unless a decision is awaited.
    void decide(bool approved);
    /// True when the fetcher must end first, after which answered() follows.
    bool cancel();

signals:
    void awaitingApproval();
    void started();
    /// `report` is for Claude.
    void answered(const assay::Install& install, const QString& report);

private:
    Result<> checkPossible() const;
    void onInstalled(const Result<QStringList>& added);
    void setState(Install::State state);
    void conclude(Install::State state, const QString& message, const QString& report);
    InstallRequest request() const;

    Desk m_desk;
    Install m_install;
};

} // namespace assay
