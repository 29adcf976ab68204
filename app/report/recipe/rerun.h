#pragma once

#include "agent/services.h"
#include "data/source.h"
#include "report/recipe/column_fit.h"
#include "report/recipe/comparison.h"
#include "store/package_library.h"
#include "store/scratch_project.h"

namespace assay {

/// Runs a recipe in a sandbox that has nothing but its tables. It calls no model, installs nothing
/// by itself, and leaves nothing behind.
class Rerun : public QObject {
    Q_OBJECT

public:
    struct Outcome {
        enum class Status { Ok, Mismatch, Failed };

        Status status = Status::Ok;
        Error error; ///< Unless it is Ok.
        QList<Mismatch> mismatches;
        Comparison comparison; ///< When it is Ok.
    };

    static Result<std::unique_ptr<Rerun>> open(Services& services, Recipe recipe);
    ~Rerun() override;

    const Recipe& recipe() const { return m_recipe; }
    PackageLibrary& packages() { return m_packages; }
    /// Those that the recipe lists, and that have not been installed for this run.
    QStringList missingPackages() const;
    /// "pandas 2.1 → 3.0", for each package whose version is not the recipe's.
    QStringList otherVersions() const;

    /// In place of the recipe's own data. Fails for a table that it does not have.
    Result<> setSource(const QString& table, const Source& source);
    std::optional<Source> sourceOf(const QString& table) const;
    Result<> setMapping(const QString& table, const QString& column, const QString& other);
    /// As the file of this table read last, before any mapping.
    QList<Column> columnsFound(const QString& table) const { return m_found.value(table); }

    /// Fails at once while a table has no data. Otherwise it leads to one finished().
    Result<> start(const Profile& profile);
    void cancel();
    bool isRunning() const { return m_job != nullptr; }
    const RerunResults& results() const { return m_results; }

signals:
    void progressed(const QString& activity);
    void finished(const assay::Rerun::Outcome& outcome);

private:
    struct Located;

    Rerun(Services& services, Recipe recipe, std::unique_ptr<ScratchProject> scratch);
    Result<> checkTable(const QString& table) const;
    void readNextInput();
    void readInput(const Located& located, const ImportOptions& options, bool isFitted);
    void acceptInput(Table table, const Located& located, const QString& path);
    void keepOnly(const QList<int>& columns, const QString& path);
    void startKernel();
    void replaceKernel();
    void runNextStep();
    void onStepFinished(const StepResult& result);
    void finish(const Outcome& outcome);
    void fail(const Error& error) { finish({Outcome::Status::Failed, error}); }

    Services& m_services;
    Recipe m_recipe;
    QList<Step> m_steps;
    std::unique_ptr<ScratchProject> m_scratch;
    PackageLibrary m_packages;
    QHash<QString, Source> m_sources;
    QHash<QString, ColumnMap> m_maps;
    QHash<QString, QList<Column>> m_found;

    std::unique_ptr<QObject> m_job;
    std::shared_ptr<std::atomic_bool> m_stop;
    KernelOptions m_options;
    Kernel* m_kernel = nullptr;
    QString m_runDir;
    QList<Mismatch> m_mismatches;
    RerunResults m_results;
};

} // namespace assay
