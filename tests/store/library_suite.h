#pragma once

#include "execution/runtime.h"
#include "store/table_library.h"
#include "store_support.h"
#include "support/suite.h"

#include <QSignalSpy>
#include <QTemporaryDir>
#include <QTest>

namespace assay::test {

/// A new project for each test, and one data service for all.
class LibrarySuite : public QObject {
protected:
    std::optional<DataService> m_service;
    std::optional<QTemporaryDir> m_root;
    std::unique_ptr<Project> m_project;
    std::optional<TableLibrary> m_library;

    QString source(const QString& name, const QByteArray& content) const
    {
        return writeFile(m_root->filePath(name), content);
    }

    QStringList storedFiles() const
    {
        return entriesOf(m_project->dir() + QStringLiteral("/tables"));
    }

    void reopen()
    {
        close();
        m_project = must(Project::open(m_root->filePath(QStringLiteral("project"))));
        m_library.emplace(*m_project, *m_service);
    }

    Result<Table> outcomeOf(qint64 wanted)
    {
        std::optional<Result<Table>> outcome;
        const QObject context;
        connect(&*m_library, &TableLibrary::imported, &context, [&](const Table& table, qint64 id) {
            if (id == wanted)
                outcome = table;
        });
        connect(&*m_library, &TableLibrary::failed, &context, [&](const Error& error, qint64 id) {
            if (id == wanted)
                outcome = tl::unexpected(error);
        });
        std::ignore = QTest::qWaitFor([&] { return outcome.has_value(); }, patienceMs);
        return outcome.value_or(failure(QStringLiteral("no answer")));
    }

    Table add(const QString& path) { return must(outcomeOf(m_library->importFile(path))); }

    SourceState checked(const QString& name)
    {
        QSignalSpy done(&*m_library, &TableLibrary::sourcesChecked);
        m_library->checkSources();
        done.wait(patienceMs);
        return m_library->sourceState(name);
    }

    void startAfresh()
    {
        if (!m_service)
            m_service.emplace(must(Runtime::locate()));
        m_root.emplace();
        reopen();
    }

    void close()
    {
        m_library.reset();
        m_project.reset();
    }
};

} // namespace assay::test
