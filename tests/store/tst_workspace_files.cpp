#include "library_suite.h"

#include "core/paths.h"
#include "data/hidden_columns.h"
#include "data/source_file.h"
#include "store/audit_chain.h"
#include "store/files.h"
#include "store/folder_consent.h"
#include "store/persistent_workspace.h"
#include "store/privacy.h"
#include "store/workspace_access.h"
#include "store/workspace_files.h"

#include <QJsonDocument>

#include <fcntl.h>
#include <thread>
#include <unistd.h>

using namespace Qt::StringLiterals;

namespace assay::test {

/// Whatever code leaves in a workspace, the app reads and writes nothing outside it.
class WorkspaceFilesTest : public LibrarySuite {
    Q_OBJECT

    QString m_work;
    QString m_canary;

    PersistentWorkspace persistent() { return {*m_project, m_library->privacy()}; }
    QString outside() const { return QFileInfo(m_canary).path(); }
    QString put(const QString& path, const QByteArray& content = "a,b\n1,2\n") const
    {
        return writeFile(m_work + u'/' + path, content);
    }
    QString read(const QString& path) const
    {
        const auto file = openWorkspaceFile(m_work, path);
        return file ? QString::fromUtf8((*file)->readAll()) : file.error().text();
    }
    static QStringList allIn(const QString& dir)
    {
        return QDir(dir).entryList(
            QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot);
    }
    void plantOddities() const
    {
        QVERIFY(QFile::link(m_canary, m_work + u"/d/link.csv"_s));
        QVERIFY(QFile::link(outside(), m_work + u"/d/door"_s));
        QCOMPARE(::mkfifo(QFile::encodeName(m_work + u"/d/pipe"_s).constData(), 0600), 0);
    }
    Result<Table> added(const QString& root, const QString& path)
    {
        return outcomeOf(must(addAsTable(root, path, *m_library)));
    }
    void chooseFolder()
    {
        source(u"shared/sales.csv"_s, "a,b\n1,2\n");
        QVERIFY(persistent().choose(m_root->filePath(u"shared"_s)));
        m_work = persistent().dir();
    }
    void hideAColumn()
    {
        add(source(u"people.csv"_s, "name,email\nAda,a@example.org\n"));
        QVERIFY(m_library->privacy().hide(u"people"_s, {u"email"_s}));
    }
    Result<> reset(Removal removal)
    {
        std::optional<Result<>> outcome;
        resetPersistentWorkspace(
            *m_library, removal, this, [&](const Result<>& done) { outcome = done; });
        std::ignore = QTest::qWaitFor([&] { return outcome.has_value(); }, patienceMs);
        return outcome.value();
    }

private slots:
    void init()
    {
        startAfresh();
        m_work = must(m_project->conversations().workspaceDir(1));
        m_canary = source(u"outside/secret.csv"_s, "secret\ncanary\n");
        put(u"d/plain.csv"_s);
    }

    void cleanup() { close(); }

    void pathsAndLinksCannotLeave()
    {
        plantOddities();
        QCOMPARE(read(u"d/plain.csv"_s), u"a,b\n1,2\n"_s);
        for (const QString& path : {u"../../../outside/secret.csv"_s, m_canary,
                 u"d/../d/plain.csv"_s, u"d//plain.csv"_s, u"d/plain.csv\0x"_s}) {
            QVERIFY2(read(path).contains(u"not a path within"), qPrintable(path));
            QVERIFY(!removeFromWorkspace(m_work, path));
            QVERIFY(!addAsTable(m_work, path, *m_library));
        }
        for (const QString& path : {u"d/link.csv"_s, u"d/door/secret.csv"_s}) {
            QVERIFY(read(path).contains(u"follows no link"));
            QVERIFY(errorText(added(m_work, path)).contains(u"follows no link"));
        }
        QVERIFY(read(u"d/pipe"_s).contains(u"is a pipe"));
        FileTransfer transfer;
        QVERIFY(!listWorkspaceFolder(m_work, u"d/door"_s));
        QVERIFY(!copyIntoWorkspace(m_canary, m_work, u"d/door"_s, transfer));
        QVERIFY(!removeFromWorkspace(m_work, u"d/door/secret.csv"_s));
        QVERIFY(removeFromWorkspace(m_work, u"d"_s));
        QCOMPARE(allIn(m_work), QStringList());
        QCOMPARE(allIn(outside()), QStringList{u"secret.csv"_s});
    }

    void aFolderSwappedForALinkIsNeverFollowed()
    {
        put(u"real/secret.csv"_s, "harmless");
        QVERIFY(QFile::link(outside(), m_work + u"/fake"_s));
        std::atomic_bool stop = false;
        std::thread swapper([&] {
            while (!stop) {
                for (const QString& name : {u"/real"_s, u"/fake"_s}) {
                    std::ignore = replaceFile(m_work + name, m_work + u"/x"_s);
                    std::this_thread::yield();
                    std::ignore = replaceFile(m_work + u"/x"_s, m_work + name);
                }
            }
        });
        QSet<QString> seen;
        for (int i = 0; i < 2000 || !seen.contains(u"harmless"_s); ++i)
            seen.insert(read(u"x/secret.csv"_s));
        stop = true;
        swapper.join();
        QVERIFY(!seen.contains(u"secret\ncanary\n"_s));
    }

    void listsKindsAndSizesUpToALimit()
    {
        using enum WorkspaceEntry::Kind;
        plantOddities();
        put(u"d/zoo/x"_s);
        const WorkspaceListing listing = must(listWorkspaceFolder(m_work, u"d"_s));
        QList<std::tuple<QString, WorkspaceEntry::Kind, qint64>> found;
        for (const WorkspaceEntry& entry : listing.entries)
            found.append({entry.name, entry.kind, entry.size});
        QVERIFY(found
            == decltype(found)({{u"zoo"_s, Folder, 0}, {u"door"_s, Link, 0},
                {u"link.csv"_s, Link, 0}, {u"pipe"_s, Other, 0}, {u"plain.csv"_s, File, 8}}));
        QVERIFY(!listing.truncated);
        const WorkspaceTotals totals = must(measureWorkspaceFolder(m_work));
        QCOMPARE(QList({totals.files, totals.folders, totals.bytes}), QList<qint64>({5, 2, 16}));

        for (int i = 0; i < maxListedEntries; ++i)
            put(QString::number(i), {});
        const WorkspaceListing many = must(listWorkspaceFolder(m_work));
        QVERIFY(many.truncated);
        QCOMPARE(many.entries.size(), maxListedEntries);
    }

    void copyingInOverwritesNothingAndLeavesNoHalf()
    {
        FileTransfer transfer;
        const QString mine = source(u"mine/plain.csv"_s, "mine");
        QCOMPARE(must(copyIntoWorkspace(mine, m_work, u"d"_s, transfer)), u"d/plain (2).csv"_s);
        QCOMPARE(read(u"d/plain.csv"_s), u"a,b\n1,2\n"_s);
        QCOMPARE(read(u"d/plain (2).csv"_s), u"mine"_s);
        QVERIFY(QFile::link(m_canary, m_work + u"/plain.csv"_s));
        QCOMPARE(must(copyIntoWorkspace(mine, m_work, {}, transfer)), u"plain (2).csv"_s);
        QCOMPARE(readFile(m_canary), "secret\ncanary\n");
        // A folder into itself.
        QCOMPARE(must(copyIntoWorkspace(m_work + u"/d"_s, m_work, u"d"_s, transfer)), u"d/d"_s);
        QCOMPARE(allIn(m_work + u"/d/d"_s).size(), 2);
        QCOMPARE(must(copyIntoWorkspace(put(u"a.2025.01.csv.gz"_s), m_work, {}, transfer)),
            u"a.2025.01 (2).csv.gz"_s);
        QCOMPARE(must(copyIntoWorkspace(put(u".env"_s), m_work, {}, transfer)), u".env (2)"_s);

        const QStringList before = allIn(m_work);
        source(u"deep/"_s + u"a/"_s.repeated(maxTreeDepth + 1) + u'x', "x");
        QVERIFY(errorText(copyIntoWorkspace(m_root->filePath(u"deep"_s), m_work, {}, transfer))
                .contains(u"too large"));
        transfer.stop = true;
        QCOMPARE(
            copyIntoWorkspace(mine, m_work, {}, transfer).error().kind, Error::Kind::Cancelled);
        QCOMPARE(allIn(m_work), before);
    }

    void copyingOutCarriesNoLinkOrProgram()
    {
        plantOddities();
        QFile::setPermissions(put(u"d/run.sh"_s), QFile::ReadOwner | QFile::ExeOwner);
        FileTransfer transfer;
        const QString target = m_root->filePath(u"copy"_s);
        QVERIFY(copyOutOfWorkspace(m_work, u"d"_s, target, transfer));
        QCOMPARE(allIn(target), QStringList({u"plain.csv"_s, u"run.sh"_s}));
        QCOMPARE(transfer.skipped.load(), 3);
        QVERIFY(!QFileInfo(target + u"/run.sh"_s).isExecutable());
        QVERIFY(!copyOutOfWorkspace(m_work, u"d/link.csv"_s, target + u"/new"_s, transfer));
        QVERIFY(!copyIntoWorkspace(m_work + u"/d/link.csv"_s, m_work, {}, transfer));

        const QString taken = source(u"taken.csv"_s, "old");
        QVERIFY(errorText(copyOutOfWorkspace(m_work, u"d/plain.csv"_s, taken, transfer))
                .contains(u"exists already"));
        QCOMPARE(readFile(taken), "old");
        QFile::setPermissions(taken, QFile::ReadOwner | QFile::WriteOwner);
        QVERIFY(copyOutOfWorkspace(m_work, u"d/plain.csv"_s, taken, transfer, true));
        QVERIFY(!QFile::permissions(taken).testAnyFlags(QFile::ReadGroup | QFile::ReadOther));
        QCOMPARE(readFile(taken), "a,b\n1,2\n");
    }

    void removesATreeOfAnyDepthWithAnyNames()
    {
        Descriptor folder = openFolderBeneath(m_work, {});
        for (int depth = 0; depth < 3000; ++depth) {
            QCOMPARE(::mkdirat(*folder, "deep", 0700), 0);
            folder = openFolderAt(*folder, "deep");
        }
        // Not every file system takes the name.
        ::mkdirat(*folder, "\xff\xfe", 0);
        QVERIFY(must(measureWorkspaceFolder(m_work)).truncated);
        QVERIFY(removeFromWorkspace(m_work, {}));
        QCOMPARE(allIn(m_work), QStringList());
    }

    void aTablesSourceIsNotReadThroughALaterLink()
    {
        chooseFolder();
        QCOMPARE(must(added(m_work, u"sales.csv"_s)).origin, Origin::File);
        // The user's own link to the folder is followed.
        QVERIFY(QFile::link(m_work, m_root->filePath(u"alias"_s)));
        put(u"costs.csv"_s);
        add(m_root->filePath(u"alias/costs.csv"_s));
        // So is one in it, until code may write there, but never as a path of the workspace.
        QVERIFY(QFile::link(m_canary, m_work + u"/latest.csv"_s));
        QVERIFY(openSourceFile(m_work + u"/latest.csv"_s));
        QVERIFY(!addAsTable(m_work, u"latest.csv"_s, *m_library));
        QVERIFY(persistent().setWritable(true));
        for (const QString& name : {u"sales"_s, u"costs"_s}) {
            const QString file = put(name + u".csv"_s, "a,b\n1,2\n3,4\n");
            QCOMPARE(checked(name), SourceState::Changed);
            QCOMPARE(must(outcomeOf(must(m_library->refresh(name)))).rowCount, 2);
            QVERIFY(QFile::remove(file) && QFile::link(m_canary, file));
            QVERIFY(
                errorText(outcomeOf(must(m_library->refresh(name)))).contains(u"follows no link"));
            QCOMPARE(checked(name), SourceState::Missing);
            QCOMPARE(must(outcomeOf(must(m_library->reread(name, {})))).rowCount, 2);
        }
    }

    void readsTheStoredListOfFolders()
    {
        const QString folder = QFileInfo(source(u"once/plain.csv"_s, "a\n1\n")).canonicalPath();
        QVERIFY(QFile::link(m_canary, folder + u"/link.csv"_s));
        QVERIFY(openSourceFile(folder + u"/link.csv"_s));
        const QString sample
            = uR"({"version": 1, "guarded": ["%1"], "written": ["%1", "."]})"_s.arg(folder);
        QVERIFY(m_project->setValue(
            u"workspace_folders"_s, QJsonDocument::fromJson(sample.toUtf8()).object()));
        reopen();
        QVERIFY(!openSourceFile(folder + u"/link.csv"_s));
        QVERIFY(openSourceFile(folder + u"/plain.csv"_s));
        QVERIFY(persistent().wasWritable() && !persistent().isWritable());
    }

    void aFileOfCodesMakingBringsNoHiddenValueBack()
    {
        put(u"made.csv"_s, "who,n\na@example.org,1\n");
        const Table early = must(added(m_work, u"made.csv"_s));
        QVERIFY(early.hiddenColumns.isEmpty());
        QVERIFY(QFile::remove(m_work + u"/made.csv"_s));
        QCOMPARE(
            must(outcomeOf(must(m_library->reread(u"made"_s, {{u"types"_s, u"text"_s}})))).origin,
            Origin::Derived);

        hideAColumn();
        QCOMPARE(hiddenColumnsIn(*m_library->table(u"made"_s)), columnNames(early));
        QVERIFY(!m_library->reread(u"made"_s, {{u"header"_s, u"0"_s}}));
        QCOMPARE(hiddenColumnsIn(must(added(m_work, u"d/plain.csv"_s))).size(), 2);

        m_work = must(m_project->conversations().workspaceDir(1));
        put(u"later.csv"_s, "c\n3\n");
        QCOMPARE(hiddenColumnsIn(must(added(m_work, u"later.csv"_s))), QStringList());
    }

    void aWithheldFileBringsNoHiddenValueBack()
    {
        chooseFolder();
        must(added(m_work, u"sales.csv"_s));
        QVERIFY(persistent().setWritable(true) && persistent().setWritable(false));
        hideAColumn();
        put(u"sales.csv"_s, "a,who\n1,a@example.org\n");
        put(u"other.csv"_s, "who\na@example.org\n");
        QVERIFY(errorText(m_library->refresh(u"sales"_s)).contains(u"before columns were hidden"));
        QCOMPARE(hiddenColumnsIn(must(added(m_work, u"other.csv"_s))), QStringList{u"who"_s});

        QVERIFY(persistent().allowDespiteHiddenColumns());
        QVERIFY(outcomeOf(must(m_library->refresh(u"sales"_s))));
        put(u"third.csv"_s, "c\n3\n");
        QCOMPARE(hiddenColumnsIn(must(added(m_work, u"third.csv"_s))), QStringList());
    }

    void aChosenFolderThatBecameALinkIsNotGranted()
    {
        chooseFolder();
        QCOMPARE(persistent().grant().dir, m_work);
        QVERIFY(QDir(m_work).removeRecursively() && QFile::link(outside(), m_work));
        QCOMPARE(persistent().grant().dir, QString());
        QVERIFY(!reset(Removal::Permanent));
        QVERIFY(QFile::exists(m_canary));
    }

    void aFolderThatSomeoneElseNamedIsNeitherGrantedNorReset()
    {
        chooseFolder();
        const QJsonObject own = m_project->value(PersistentWorkspace::key).toObject();
        const QJsonObject changes{
            {u"dir"_s, outside()}, {u"writable"_s, true}, {u"choice"_s, u"another"_s}};
        for (const QString& field : changes.keys()) {
            QJsonObject received = own;
            received[field] = changes[field];
            QVERIFY(m_project->setValue(PersistentWorkspace::key, received));
            QCOMPARE(persistent().grant().dir, QString());
            QVERIFY(errorText(persistent().setWritable(true)).contains(u"another computer"));
            QVERIFY(!reset(Removal::Permanent));
        }
        QVERIFY(persistent().choose(m_work));
        QCOMPARE(persistent().grant().dir, m_work);
        QCOMPARE(allIn(m_work), QStringList{u"sales.csv"_s});
    }

    void readsAStoredConsent()
    {
        const QJsonObject choice{{u"choice"_s, u"c0ffee"_s}, {u"dir"_s, u"/data/team"_s}};
        QVERIFY(!hasFolderConsent(choice));
        writeFile(Paths::fromEnvironment().config
                + u"/chosen-folders/v1-2abf135ff64198ac0faed2f091f7e949377ae93ed330463714a546af13ad2cc5"_s,
            {});
        QVERIFY(hasFolderConsent(choice));
    }

    void aProjectWithinItsOwnFolderIsNotReset()
    {
        const QJsonObject choice{{u"dir"_s, QFileInfo(m_project->dir()).canonicalPath()}};
        QVERIFY(recordFolderConsent(choice));
        QVERIFY(m_project->setValue(PersistentWorkspace::key, choice));
        QVERIFY(errorText(reset(Removal::Permanent)).contains(u"not available"));
        QVERIFY(QFile::exists(m_work + u"/d/plain.csv"_s));
    }

    void aPickedFileIsKnownAsATemporaryOne()
    {
        const auto found = findInTemporaryWorkspace(m_work + u"/d/plain.csv"_s, *m_project);
        QCOMPARE(found.value_or(GuardedPath()).root, QFileInfo(m_work).canonicalFilePath());
        QCOMPARE(found.value_or(GuardedPath()).path, u"d/plain.csv"_s);
        QVERIFY(!findInTemporaryWorkspace(m_canary, *m_project));
    }

    void whatLiesUnderAnUnmountedDriveIsNeitherGrantedNorReset()
    {
        chooseFolder();
        QCOMPARE(persistent().grant().dir, m_work);
        QJsonObject saved = m_project->value(PersistentWorkspace::key).toObject();
        saved[u"mounted"] = true;
        QVERIFY(m_project->setValue(PersistentWorkspace::key, saved));
        QCOMPARE(persistent().grant().dir, QString());
        QVERIFY(errorText(reset(Removal::Permanent)).contains(u"not available"));
        QCOMPARE(allIn(m_work), QStringList{u"sales.csv"_s});
    }

    void resetIsAuditedAndUsesTheTrash()
    {
        const QByteArray earlier = qgetenv("XDG_DATA_HOME");
        qputenv("XDG_DATA_HOME", m_root->filePath(u"data"_s).toUtf8());
        const auto restore = qScopeGuard([&] { qputenv("XDG_DATA_HOME", earlier); });
        chooseFolder();
        put(u"d/inner.csv"_s);
        plantOddities();
        QVERIFY(QFile::link(outside(), m_work + u"/door"_s));
        m_library->privacy().setBusy(1, true);
        QVERIFY(errorText(reset(Removal::ToTrash)).contains(u"at work"));
        m_library->privacy().setBusy(1, false);

        QVERIFY(persistent().setWritable(true));
        QCOMPARE(
            errorText(removeFromWorkspace(m_work, u"d/inner.csv"_s, Removal::ToTrash)), QString());
        QCOMPARE(errorText(reset(Removal::ToTrash)), QString());
        QCOMPARE(allIn(m_work), QStringList());
        QVERIFY(QFile::exists(m_canary));
#ifdef Q_OS_LINUX
        QCOMPARE(allIn(m_root->filePath(u"data/Trash/files"_s)),
            QStringList({u"d"_s, u"inner.csv"_s, u"sales.csv"_s}));
#endif
        const QJsonValue entry
            = must(AuditChain::read(m_project->dir())).entries.last().json().value(u"data");
        QCOMPARE(entry[u"change"].toString(), u"reset"_s);
    }
};

} // namespace assay::test

using assay::test::WorkspaceFilesTest;
ASSAY_SUITE(WorkspaceFilesTest)
#include "tst_workspace_files.moc"
