#include "store/project_catalog.h"
#include "store_support.h"
#include "support/suite.h"

#include <QDirIterator>
#include <QTemporaryDir>
#include <QTest>

using namespace Qt::StringLiterals;
using namespace assay;
using namespace assay::test;

class ConversationsTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_home;
    std::unique_ptr<Project> m_project;
    qint64 m_id = 0;
    QByteArray m_usualHome = qgetenv("HOME");

    ConversationStore& conversations() { return m_project->conversations(); }
    EventLog& events() { return m_project->events(); }

    QByteArray trashed(const QString& fileName) const
    {
        QDirIterator found(m_home->filePath(u"data/Trash/files"_s), {fileName}, QDir::Files,
            QDirIterator::Subdirectories);
        return found.hasNext() ? readFile(found.next()) : QByteArray();
    }

private slots:
    void init()
    {
        m_project.reset();
        m_home.emplace();
        qputenv("HOME", QFile::encodeName(m_home->path()));
        qputenv("XDG_DATA_HOME", QFile::encodeName(m_home->filePath(u"data"_s)));
        m_project = must(Project::open(m_home->filePath(u"project"_s)));
        m_id = must(conversations().create(u"standard"_s)).id;
    }

    void cleanupTestCase() { qputenv("HOME", m_usualHome); }

    void eventsFormATreeWithAHead()
    {
        ConversationInfo stale = must(conversations().find(m_id));
        const qint64 other = must(conversations().create({})).id;
        QTest::qSleep(2);
        const Event root
            = must(events().append(m_id, 0, u"q"_s, {{u"n"_s, qint64{9007199254740993}}}));
        const Event left = must(events().append(m_id, root.id, u"a"_s, {}));
        const Event right = must(events().append(m_id, root.id, u"a"_s, {}));
        QVERIFY(!events().append(other, root.id, u"a"_s, {}));
        QVERIFY(!events().append(m_id, root.id, u"a"_s, {}, {}, {u"not a hash"_s}));
        QVERIFY(!events().setHead(other, root.id));
        QVERIFY(must(events().all(m_id)) == QList({root, left, right}));
        QCOMPARE(must(conversations().list()).first().headId, right.id);

        QVERIFY(events().setHead(m_id, left.id));
        stale.draft = {{u"text"_s, u"unsent"_s}};
        QVERIFY(conversations().update(stale));
        QCOMPARE(must(conversations().find(m_id)).headId, left.id);
        QCOMPARE(must(conversations().find(m_id)).draft, stale.draft);
    }

    void searchTakesTheQueryAsText()
    {
        ConversationInfo info = must(conversations().find(m_id));
        info.title = u"Quarterly plan"_s;
        QVERIFY(conversations().update(info));
        const QString text = u"Revenue \"NEAR\" 50% <b>Élan</b> 東京都の売上"_s;
        const Event event = must(events().append(m_id, 0, u"q"_s, {}, text));
        for (const QString& query :
            {u"reven"_s, u"\"near"_s, u"50% REV"_s, u"éLAN"_s, u"売上"_s, u"京都の"_s, u"<b>"_s}) {
            const auto hits = must(events().search(query));
            QVERIFY2(hits.size() == 1, qPrintable(query));
            QCOMPARE(hits.first().eventId, event.id);
            QCOMPARE(hits.first().snippet.right(3), u"の売上"_s);
        }
        for (const QString& query :
            {u"rev*"_s, u"revenue OR cost"_s, u"text:rev"_s, u"_"_s, u" "_s})
            QVERIFY2(must(events().search(query)).isEmpty(), qPrintable(query));
        QCOMPARE(must(events().search(u"quarter"_s)).value(0).conversationId, m_id);
    }

    void aConversationGoesToTheTrashWholeOrNotAtAll()
    {
#ifndef Q_OS_LINUX
        QSKIP("Only on Linux can a test have a trash of its own.");
#endif
        const QString own = must(m_project->blobs().put("own"));
        const QString shared = must(m_project->blobs().put("shared"));
        must(events().append(m_id, 0, u"q"_s, {}, {}, {shared}));
        const qint64 id = must(conversations().create({})).id;
        must(events().append(id, 0, u"farewell"_s, {}, u"farewell"_s, {own, shared}));
        const QString work = writeFile(must(conversations().workspaceDir(id)) + u"/out.csv"_s, "1");

        const QString obstacle = writeFile(m_home->filePath(u"data"_s), "in the trash's place");
        QVERIFY(errorText(conversations().moveToTrash(id)).contains(u"nothing was deleted"));
        QCOMPARE(must(events().search(u"farewell"_s)).size(), 1);
        QVERIFY(QFile::exists(work) && m_project->blobs().get(own));

        QVERIFY(!QFileInfo::exists(u"info/conversation-%1.trashinfo"_s.arg(id)));

        QFile::remove(obstacle);
        QCOMPARE(errorText(conversations().moveToTrash(id)), QString());
        QVERIFY(trashed(u"conversation.json"_s).contains("farewell"));
        QCOMPARE(trashed(u"out.csv"_s) + trashed(own) + trashed(shared), QByteArray("1ownshared"));
        QVERIFY(must(events().all(id)).isEmpty() && must(events().search(u"farewell"_s)).isEmpty());
        QVERIFY(!m_project->blobs().get(own) && m_project->blobs().get(shared));
        QVERIFY(must(conversations().create({})).id > id);
    }

    void theCatalogListsProjects()
    {
        const Paths paths = Paths::under(m_home->path());
        ProjectCatalog catalog(paths);
        const QString dir = must(catalog.makeProjectDir(u"../Sales"_s));
        QCOMPARE(QFileInfo(dir).path(), paths.projects);
        QVERIFY(must(catalog.makeProjectDir(u"../Sales"_s)) != dir);
        QVERIFY(Project::open(dir));
        QVERIFY(catalog.remember(dir, u"Old"_s) && catalog.remember(m_project->dir(), u"Open"_s));
        QVERIFY(catalog.remember(dir, u"New"_s));
        QCOMPARE(ProjectCatalog(paths).recent().size(), 2);
        QCOMPARE(catalog.recent().first().name, u"New"_s);
        QVERIFY(errorText(catalog.moveToTrash(m_project->dir())).contains(u"open in another"));
#ifdef Q_OS_LINUX
        QVERIFY(catalog.moveToTrash(dir));
        QVERIFY(trashed(u"project.db"_s).startsWith("SQLite"));
        QCOMPARE(catalog.recent().size(), 1);
#endif
    }

    void theCatalogReadsVersion1AndKeepsANewerFile()
    {
        const Paths paths = Paths::under(m_home->path());
        const QString json = uR"({"version": %1, "projects":
            [{"dir": "%2", "name": "One", "opened": "2025-03-01T09:30:00Z"}]})"_s;
        const QString path = paths.config + u"/projects.json"_s;
        ProjectCatalog catalog(paths);
        writeFile(path, json.arg(u"99"_s, m_project->dir()).toUtf8());
        QVERIFY(errorText(catalog.forget(m_project->dir())).contains(u"newer version"));
        writeFile(path, json.arg(u"1"_s, m_project->dir()).toUtf8());
        QCOMPARE(catalog.recent().value(0).opened.toSecsSinceEpoch(), 1740821400);
        QVERIFY(catalog.forget(m_project->dir()));
        QVERIFY(catalog.recent().isEmpty());
    }
};

ASSAY_SUITE(ConversationsTest)
#include "tst_conversations.moc"
