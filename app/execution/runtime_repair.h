#pragma once

#include "execution/runtime.h"

#include <QJsonObject>
#include <QObject>

namespace assay {

/// Checks the runtime, and builds a fresh one from the pinned requirements. That goes to the user's
/// cache, since an installed runtime may be read-only or signed, and is used from the next start.
class RuntimeRepair : public QObject {
    Q_OBJECT

public:
    enum class State { Unchecked, Checking, Sound, Damaged, Repairing, Repaired };

    RuntimeRepair(QString binDir, QString cacheDir);

    State state() const { return m_state; }
    /// The finding, the progress or the failure, for the user.
    const QString& message() const { return m_message; }
    bool isBusy() const { return m_state == State::Checking || m_state == State::Repairing; }

    void check();
    void repair();
    void cancel();

signals:
    void changed();

private:
    void seedWith(QStringList pythons);
    void fetch();
    void complete();
    Result<> putInPlace(const QJsonObject& health) const;
    QString partialDir() const;
    Runtime partialRuntime() const;
    void setState(State state, const QString& message);
    void sweep();

    QString m_binDir;
    QString m_cacheDir;
    Runtime m_shipped;
    State m_state = State::Unchecked;
    QString m_message;
    int m_attempt = 0;
    QObject* m_work = nullptr; ///< The context of all that runs, which ends with it.
};

} // namespace assay
