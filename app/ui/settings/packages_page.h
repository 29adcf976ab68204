#pragma once

#include "store/package_library.h"

#include <QPointer>
#include <QWidget>

class QVBoxLayout;

namespace assay {

class InstallForm;
class RuntimeRepair;
class Settings;

/// The page of Settings for a project's packages and for the runtime.
class PackagesPage : public QWidget {
    Q_OBJECT

public:
    PackagesPage(Settings& settings, RuntimeRepair& repair);

    /// The library is null while no project is open.
    void setTarget(PackageLibrary* library, const Profile& profile);

signals:
    /// The moment to bring the target up to date.
    void aboutToInstall();

private:
    void list();
    QWidget* makeEntry(const Package& package, const QString& note);

    QPointer<PackageLibrary> m_library;
    InstallForm* m_form;
    QVBoxLayout* m_list;
};

} // namespace assay
