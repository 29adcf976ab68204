#pragma once

#include "core/result.h"
#include "data/table.h"
#include "store/privacy_settings.h"

#include <QObject>
#include <QSet>

namespace assay {

class Project;
struct Derivation;

/// What a project keeps from Claude. TableLibrary::privacy() has it. Every change is audited, and
/// is refused while a conversation is at work.
class Privacy : public QObject {
    Q_OBJECT

public:
    explicit Privacy(Project& project);

    const PrivacySettings& settings() const { return m_settings; }
    bool hidesColumns() const;
    /// Whether tightening would cost a conversation anything.
    bool hasHistory() const;

    /// Also hides them in the tables that share this one's rows, and hides every table that was
    /// saved from a step's result, since any of its columns may have been computed from these.
    Result<> hide(const QString& table, const QStringList& columns);
    /// In this table alone.
    Result<> show(const QString& table, const QStringList& columns);
    Result<> setSchemaOnly(bool on);

    /// Those of a profile's folders that a kernel may have. While columns are hidden, these are the
    /// ones that the user has agreed to, unless they overlap the project.
    QStringList mountable(const QStringList& folders) const;
    /// Those that allowFolders() would add to mountable().
    QStringList awaitingConsent(const QStringList& folders) const;
    /// Replaces the earlier consent. It lasts until the next hiding.
    Result<> allowFolders(const QStringList& folders);

    bool overlapsProject(const QString& folder) const;

    void setBusy(qint64 conversationId, bool busy);
    Result<> checkIdle() const;

    /// Gives a table its family and hidden columns, before it is first saved.
    void inherit(Table& table, const Derivation& derivation) const;
    /// Before a table is removed.
    Result<> remember(const Table& table);

signals:
    /// The tables' hidden columns are different. Comes first.
    void columnsChanged();
    /// A new era has begun.
    void tightened(bool hidColumns);
    void changed();

private:
    Result<Table> findColumns(const QString& table, const QStringList& columns) const;
    Result<> save(const PrivacySettings& settings);
    Result<> saveHidden(Table table, const QStringList& hidden);

    Project& m_project;
    PrivacySettings m_settings;
    QSet<qint64> m_busy;
};

} // namespace assay
