#pragma once

#include "core/paths.h"

#include <QObject>

namespace QKeychain {
class Job;
}

namespace assay {

/// One of Assay's entries in the system keychain. Each configuration folder has its own.
class Keychain : public QObject {
    Q_OBJECT
public:
    Keychain(const Paths& paths, const QString& purpose, QObject* parent);

    /// Gives empty text when there is no entry. Waits for as long as the keychain takes.
    void read(const Callback<QString>& done);
    /// Finds out whether a keychain answers, without touching the entry and so without a prompt.
    void probe(const Callback<QString>& done);
    void write(const QString& secret, const Callback<>& done);
    void remove(const Callback<>& done);

private:
    void readEntry(const QString& entry, const Callback<QString>& done);
    void run(QKeychain::Job* job, const QString& entry, int deadlineMs, const Callback<>& done);

    QString m_entry;
};

} // namespace assay
