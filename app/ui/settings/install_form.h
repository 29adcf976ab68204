#pragma once

#include "store/package_library.h"

#include <QPointer>
#include <QWidget>

class QLineEdit;

namespace assay {

class Banner;
class ProgressLine;

/// A field for package names and a button that installs them, with the progress and the outcome.
class InstallForm : public QWidget {
    Q_OBJECT

public:
    InstallForm(const QString& action, const QString& names = {});

    /// The library may be null, until aboutToInstall().
    void setTarget(PackageLibrary* library, const Profile& profile, qint64 conversationId);
    /// Whether an install that was begun here still runs.
    bool isInstalling() const { return m_installing; }
    void showOutcome(const Result<QString>& outcome);

signals:
    /// The moment to bring the target up to date.
    void aboutToInstall();
    void installed();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void install();
    void onFinished(const Result<QStringList>& added);
    void follow();

    QPointer<PackageLibrary> m_library;
    Profile m_profile;
    qint64 m_conversationId = 0;
    bool m_installing = false;
    QWidget* m_entry;
    QLineEdit* m_names;
    ProgressLine* m_progress;
    Banner* m_outcome;
};

} // namespace assay
