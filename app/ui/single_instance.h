#pragma once

#include <QLocalServer>
#include <QLockFile>
#include <QObject>

namespace assay {

/// Keeps one window per user (and per ASSAY_HOME): later launches hand their files to the first.
class SingleInstance : public QObject {
    Q_OBJECT

public:
    explicit SingleInstance(const QString& configDir, QObject* parent = nullptr);

    /// Emits claimed() or handedOver(), or unreachable() when a window exists but does not answer.
    void claimOrHandOver(const QStringList& files);

signals:
    void claimed();
    void handedOver();
    void unreachable();
    void filesReceived(const QStringList& files);

private:
    void attempt();
    void retry();
    void accept();

    QLockFile m_lock;
    QString m_socketPath;
    QLocalServer m_server;
    QStringList m_files;
    int m_attempts = 0;
};

} // namespace assay
