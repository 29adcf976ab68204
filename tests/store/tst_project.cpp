#include "store/schema.h"
#include "store_support.h"
#include "support/suite.h"

#include <QScopeGuard>
#include <QTemporaryDir>
#include <QTest>

#include <csignal>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace Qt::StringLiterals;
using namespace assay;
using namespace assay::test;

class ProjectTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_root;
    QString dir() const { return m_root->filePath(u"it's a ?project"_s); }
    QString databasePath() const { return dir() + u"/project.db"_s; }
    QString refusal() const { return errorText(Project::open(dir())); }

private slots:
    void init() { m_root.emplace(); }

    void isPrivateAndKeepsItsValues()
    {
        auto project = must(Project::open(dir()));
        QVERIFY(!(QFile::permissions(dir()) & (QFile::ExeGroup | QFile::ExeOther)));
        QVERIFY(project->rename(u" Sales "_s));
        QVERIFY(!project->rename(u" "_s));
        QVERIFY(project->setValue(u"notes"_s, u"'; --"_s));
        QVERIFY(!project->runDir(u"../up"_s));
        const QString scratch = must(project->runDir(u"kernel"_s));
        project.reset();
        writeFile(scratch + u"/left by a kill"_s, "x");

        project = must(Project::open(dir()));
        QCOMPARE(project->name(), u"Sales"_s);
        QCOMPARE(project->value(u"notes"_s), QJsonValue(u"'; --"_s));
        QVERIFY(project->value(u"unset"_s).isNull());
        QVERIFY(!QFileInfo::exists(scratch));
    }

    void leavesAnotherFolderAlone()
    {
        writeFile(dir() + u"/letter.txt"_s, "x");
        QVERIFY(refusal().contains(u"not an Assay project"));
        QCOMPARE(entriesOf(dir()), QStringList{u"letter.txt"_s});
    }

    void aKillKeepsTheWorkAndReleasesTheLock()
    {
        const qint64 id = must(must(Project::open(dir()))->conversations().create({})).id;
        const pid_t child = ::fork();
        if (child == 0) {
            const auto project = must(Project::open(dir()));
            must(project->events().append(id, 0, u"last"_s, {}));
            ::raise(SIGSTOP);
            ::_exit(0);
        }
        QVERIFY(child > 0);
        ::waitpid(child, nullptr, WUNTRACED);
        const QString whileHeld = refusal();
        ::kill(child, SIGKILL);
        ::waitpid(child, nullptr, 0);
        QVERIFY(whileHeld.contains(u"open in another"));
        QCOMPARE(must(must(Project::open(dir()))->events().all(id)).size(), 1);
    }

    void refusesWithoutWriting_data()
    {
        QTest::addColumn<int>("offset");
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        QTest::newRow("newer") << 60 << QByteArray("\1") << u"newer version"_s;
        QTest::newRow("foreign") << 68 << QByteArray("ELSE") << u"not the database"_s;
        QTest::newRow("header") << 0 << QByteArray("garbage") << u"damaged"_s;
        QTest::newRow("page") << 4 * 4096 << QByteArray(4096, 'x') << u"damaged"_s;
        QTest::newRow("emptied") << 0 << QByteArray() << u"damaged"_s;
    }

    void refusesWithoutWriting()
    {
        QFETCH(int, offset);
        QFETCH(QByteArray, bytes);
        QFETCH(QString, cause);
        QCOMPARE(refusal(), QString());
        const QByteArray content = bytes.isEmpty()
            ? bytes
            : readFile(databasePath()).replace(offset, bytes.size(), bytes);
        writeFile(databasePath(), content);
        QVERIFY2(refusal().contains(cause), qPrintable(refusal()));
        QCOMPARE(readFile(databasePath()), content);
    }

    void namesAReadOnlyFolder()
    {
        ::chmod(QFile::encodeName(m_root->path()).constData(), 0777);
        // Permissions do not bind root.
        const uid_t user = ::geteuid();
        QVERIFY(user != 0 || ::seteuid(65534) == 0);
        const auto restore = qScopeGuard([user] { std::ignore = ::seteuid(user); });
        QCOMPARE(refusal(), QString());
        ::chmod(QFile::encodeName(dir()).constData(), 0500);
        const QString message = refusal();
        ::chmod(QFile::encodeName(dir()).constData(), 0700);
        QVERIFY(message.contains(u"read-only"));
    }

    void aRefusedWriteLosesNothing()
    {
        const auto project = must(Project::open(dir()));
        const qint64 id = must(project->conversations().create({})).id;
        const Event first = must(project->events().append(id, 0, u"a"_s, {}));
        const QJsonObject large{{u"text"_s, QString(1 << 20, u'x')}};

        rlimit usual{};
        ::getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit tight{1 << 18, usual.rlim_max};
        const auto handler = std::signal(SIGXFSZ, SIG_IGN);
        ::setrlimit(RLIMIT_FSIZE, &tight);
        const auto event = project->events().append(id, first.id, u"b"_s, large);
        const auto blob = project->blobs().put(QByteArray(1 << 20, 'x'));
        ::setrlimit(RLIMIT_FSIZE, &usual);
        std::signal(SIGXFSZ, handler);

        QVERIFY(errorText(event).contains(u"full"));
        QVERIFY(!blob);
        QCOMPARE(entriesOf(dir() + u"/blobs"_s), QStringList());
        QCOMPARE(must(project->conversations().find(id)).headId, first.id);
        QVERIFY(project->events().append(id, first.id, u"b"_s, large));
    }

    void namesAFullDisk()
    {
        const auto database = must(openProjectDatabase(m_root->filePath(u"full.db"_s)));
        QCOMPARE(must(database->scalar(u"PRAGMA journal_mode"_s)).toString(), u"wal"_s);
        QVERIFY(database->run(u"PRAGMA max_page_count = 1"_s));
        QVERIFY(errorText(database->run(u"INSERT INTO properties VALUES ('k', zeroblob(99999))"_s))
                .contains(u"disk is full"));
    }

    void migratesAllOrNothingAfterABackup()
    {
        QVERIFY(must(Project::open(dir()))->rename(u"Kept"_s));
        auto migrations = projectMigrations();
        const QString backup = databasePath() + u".v%1.backup"_s.arg(migrations.size());
        migrations += Migration{u"DELETE FROM properties"_s};
        migrations += Migration{u"NOT SQL"_s};
        QVERIFY(
            errorText(openProjectDatabase(databasePath(), migrations)).contains(u"left as it is"));
        QCOMPARE(must(Project::open(dir()))->name(), u"Kept"_s);

        migrations.removeLast();
        const QString count = u"SELECT count(*) FROM properties"_s;
        QCOMPARE(
            must(must(openProjectDatabase(databasePath(), migrations))->scalar(count)).toInt(), 0);
        QCOMPARE(must(must(openProjectDatabase(backup))->scalar(count)).toInt(), 1);
    }

    void blobsAreCheckedAgainstTheirHash()
    {
        const BlobStore blobs(dir());
        const QString hash = must(blobs.put("abc"));
        QCOMPARE(hash, u"ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad"_s);
        QVERIFY(!blobs.get(u"./"_s + hash));
        writeFile(blobs.path(hash), "abd");
        QVERIFY(errorText(blobs.get(hash)).contains(u"damaged"));
        QVERIFY(blobs.put("abc"));
        QCOMPARE(must(blobs.get(hash)), QByteArray("abc"));
    }
};

ASSAY_SUITE(ProjectTest)
#include "tst_project.moc"
