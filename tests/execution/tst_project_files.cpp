#include "launcher/folder_growth.h"
#include "session.h"
#include "support/suite.h"

#include <QDir>
#include <QLocalServer>
#include <QTest>

using namespace Qt::StringLiterals;
using namespace assay;
using namespace assay::test;

class ProjectFilesTest : public QObject {
    Q_OBJECT

    static std::unique_ptr<Session> sessionWith(const FilesGrant& files)
    {
        QFETCH_GLOBAL(bool, landlock);
        Profile profile = Profile::custom();
        profile.diskBytes = 16 << 20;
        return std::make_unique<Session>(KernelOptions{.profile = profile, .files = files},
            landlock ? landlockRuntime() : realRuntime());
    }

    static QString inFiles(Session& session, const QString& code)
    {
        const StepResult result = session.run(
            u"import os, pathlib, socket\nfiles = pathlib.Path(os.environ['PROJECT_FILES'])\n"_s
            + code);
        return result.error.name.isEmpty() ? textOf(result) : result.error.name;
    }

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<bool>("landlock");
        QTest::newRow("usual") << false;
        if (hasLandlock())
            QTest::newRow("landlock") << true;
    }

    void isReadOnlyAndItsSocketsAreOutOfReach()
    {
        const QTemporaryDir folder;
        const QString dir = QDir(folder.path()).canonicalPath();
        writeFile(dir + u"/notes"_s, "kept");
        QLocalServer listener;
        QVERIFY(listener.listen(dir + u"/socket"_s));
        const QString call = u"socket.socket(socket.AF_UNIX).connect('%1/socket')"_s.arg(dir);
        QCOMPARE(runOutside({realRuntime().python, u"-c"_s, u"import socket;"_s + call}), u""_s);

        const auto session = sessionWith({dir, false, true});
        QCOMPARE(inFiles(*session, u"(files / 'notes').read_text()"_s), u"'kept'"_s);
        QVERIFY(inFiles(*session, u"(files / 'new').touch()"_s).endsWith(u"Error"));
        QVERIFY(!QFile::exists(dir + u"/new"_s));
        QCOMPARE(inFiles(*session, call), u"PermissionError"_s);
        QVERIFY(session->kernel.protection().mechanisms.contains(u"project_files"));
    }

    void onlyWhatCodeAddsCountsAsDisk()
    {
        const QTemporaryDir folder;
        const QString dir = QDir(folder.path()).canonicalPath();
        const QByteArray large(30 << 20, 'x');
        writeFile(dir + u"/held"_s, large);
        const auto session = sessionWith({dir, true, false});
        const QString write = u"(files / '%1').write_bytes(b'x' * (10 << 20)) >> 20"_s;
        QCOMPARE(inFiles(*session, u"_ = (files / 'held').rename(files / 'moved')"_s), u""_s);
        QCOMPARE(inFiles(*session, write.arg(u"first"_s)), u"10"_s);
        QVERIFY(session->kernel.protection().mechanisms.contains(u"project_files_writable"));

        QTest::qWait(1000);
        writeFile(dir + u"/from the user"_s, large);
        QTest::qWait(50);
        QCOMPARE(inFiles(*session, u"len(os.listdir(files))"_s), u"3"_s);
        const QString over = session->run(write.arg(u"second"_s) + u"\nwhile True: pass"_s).message;
        QVERIFY2(over.contains(u"disk limit"), qPrintable(over));
    }

    void aFileMadeJustBeforeTheStartIsNotTheSandboxes()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath(u"held"_s), QByteArray(1 << 16, 'x'));
        launcher::FolderGrowth growth(folder.path().toStdString());
        QTest::qWait(500); // As Python's start does, this leaves time for the first walk.
        growth.noteActivity();
        writeFile(folder.filePath(u"made"_s), QByteArray(1 << 20, 'x'));
        QTRY_VERIFY_WITH_TIMEOUT(growth.latest().bytes >= 1 << 20, patienceMs);
        QCOMPARE(growth.latest().files, 1);
    }

    void cannotMakeTheRuntimeWritable()
    {
        const QString around = QFileInfo(realRuntime().runtimeDir).path();
        const QString message = sessionWith({around, true, true})->run(u"1"_s).message;
        QVERIFY2(message.contains(u"overlaps"), qPrintable(message));
    }
};

ASSAY_SUITE(ProjectFilesTest)
#include "tst_project_files.moc"
