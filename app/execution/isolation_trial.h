#pragma once

#include "execution/doctor.h"
#include "execution/kernel.h"

class QTcpServer;

namespace assay {

/// Plants canaries around a real kernel, and has its code go for them. Each attempt that must fail
/// has a control that must work.
class IsolationTrial : public QObject {
    Q_OBJECT

public:
    /// Starts at once in the empty folder `root`, and leads to exactly one finished().
    IsolationTrial(const Runtime& runtime, const Profile& profile, const Backend& backend,
        QString root, QObject* parent);
    ~IsolationTrial() override;

signals:
    /// The first is `sandbox`, and if that failed it is the only one.
    void finished(const QList<assay::Check>& checks);

private:
    QString folder(const QString& name) const { return m_root + u'/' + name; }
    Result<> plantCanaries();
    Result<> startKernel(const Runtime& runtime, const Profile& profile, const Backend& backend);
    void onAttempts(const StepResult& result);
    void describeSandbox();
    void judge(const QString& name, const QString& passed, const QString& failed);
    void tryListenerFromOutside();
    void finish();

    QString m_root;
    QTcpServer* m_listener;
    Kernel* m_kernel = nullptr;
    QJsonObject m_attempts;
    QList<Check> m_checks;
};

} // namespace assay
